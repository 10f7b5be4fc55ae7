import { groupBy } from '../../domain/by-code';
import type { Edit } from '../../domain/catalogue/edits';
import type { Draft, Row } from './draft';

export interface Spot {
  room: string;
  group: string;
}

/** Groups against rooms, for one layout or for all at once. */
export interface QuantityMatrix {
  rooms: string[];
  groups: string[];
  /** A spot's rows of the quantities sheet, one for each layout that has the group there. */
  rowsAt: (spot: Spot) => Row[];
  /** Puts the group into the room wherever it is not yet, or else takes it out. */
  toggle: (spot: Spot) => Edit[];
  /** An empty text takes the group out. */
  type: (entries: (Spot & { text: string })[]) => Edit[];
}

export function quantityMatrix({ sheets }: Draft, onlyLayout: string): QuantityMatrix {
  const isShown = ({ cells }: Row): boolean =>
    Boolean(cells.layout && cells.room) && [cells.layout, ''].includes(onlyLayout);
  const rooms = groupBy(sheets.rooms.rows.filter(isShown), ({ cells }) => cells.room ?? '');
  const keyOf = ({ room, group }: Partial<Spot>): string => JSON.stringify([room, group]);
  const placed = groupBy(sheets.quantities.rows.filter(isShown), ({ cells }) => keyOf(cells));
  const rowsAt = (spot: Spot): Row[] => placed.get(keyOf(spot)) ?? [];
  const layoutsWithout = (spot: Spot): string[] =>
    (rooms.get(spot.room) ?? [])
      .map(({ cells }) => cells.layout ?? '')
      .filter((layout) => !rowsAt(spot).some(({ cells }) => cells.layout === layout));
  const sheet = 'quantities';
  function removal(spots: Spot[]): Edit[] {
    const rows = spots.flatMap(rowsAt).map(({ index }) => index);
    return rows.length > 0 ? [{ kind: 'remove', sheet, rows }] : [];
  }

  return {
    rooms: [...rooms.keys()],
    groups: sheets.groups.rows.flatMap(({ cells }) => cells.group ?? []),
    rowsAt,
    toggle: (spot) =>
      rowsAt(spot).length > 0
        ? removal([spot])
        : layoutsWithout(spot).map((layout) => ({ kind: 'place', layout, ...spot })),
    type(entries) {
      const filled = entries.filter(({ text }) => text.trim());
      const typed = filled.flatMap(({ text: quantity, ...spot }): Edit[] => {
        const rows = rowsAt(spot);
        // A layout that leaves the group out on purpose does not get it with a new figure.
        if (rows.length > 0)
          return rows.map(({ index }) => ({ kind: 'set', sheet, row: index, cells: { quantity } }));
        return layoutsWithout(spot).map((layout) => ({
          ...{ kind: 'add', sheet },
          cells: { layout, ...spot, quantity },
        }));
      });
      return [...typed, ...removal(entries.filter(({ text }) => !text.trim()))];
    },
  };
}
