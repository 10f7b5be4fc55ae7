import Big from 'big.js';
import { groupBy } from '../../domain/by-code';
import { nameIn } from '../merging/as-rows';
import { withCells, type Cells, type Rows } from '../merging/cells';
import { knownRoom, tradeOf } from './trades';

const UNIT_OF = { floor_area: 'm²', wall_area: 'm²', perimeter: 'm' };

type Place = Record<'layout' | 'room' | 'group', string>;

/** The quantity is left empty where nothing tells it, so that no guess becomes a price. */
export function placeGroups(rows: Rows, places: Place[]): Rows {
  const groups = new Map(rows.groups?.map((row) => [row.group, row]));
  const measured = measuredRooms(rows);
  const keyOf = ({ layout, room, group }: Cells): string => JSON.stringify([layout, room, group]);
  const placed = new Set(rows.quantities?.map(keyOf));
  const added = places
    .filter((place) => !placed.has(keyOf(place)))
    .map(({ layout, room, group: code }) => {
      const group = groups.get(code) ?? {};
      const isSingle = tradeOf(nameIn(group))?.isSingle && isCounted(unitOf(rows, code));
      const quantity = group.measure
        ? meanOf(measured.get(JSON.stringify([layout, room])) ?? [], String(group.measure))
        : undefined;
      return withCells({ layout, room, group: code }, { quantity: isSingle ? '1' : quantity });
    });
  return { ...rows, quantities: [...(rows.quantities ?? []), ...added] };
}

/** For groups that are in no room of a layout yet, by what their names and the rooms' say. */
export function suggestRooms(rows: Rows): Rows {
  const everywhere = new Set(rows.quantities?.map(({ group }) => group));
  const furnished = new Set(rows.quantities?.map(({ layout }) => layout));
  const groups = (rows.groups ?? []).map((group) => {
    const { measure } = tradeOf(nameIn(group)) ?? {};
    if (!measure || group.measure || everywhere.has(group.group)) return group;
    const fits = unitOf(rows, group.group) === UNIT_OF[measure];
    return fits && rows.roombook?.some((row) => row[measure]) ? { ...group, measure } : group;
  });
  const placed = groupBy(rows.quantities ?? [], ({ layout, room }) =>
    JSON.stringify([layout, room]),
  );
  const trades = new Map(groups.map((group) => [group.group, tradeOf(nameIn(group))]));
  const narrowestFirst = [...trades].sort(
    ([, a], [, b]) => (a?.rooms.length ?? 0) - (b?.rooms.length ?? 0),
  );
  const places = (rows.rooms ?? []).flatMap((row) => {
    const { layout, room } = row;
    const kind = knownRoom(nameIn(row))?.kind;
    const own = placed.get(JSON.stringify([layout, room])) ?? [];
    // Two floors in one room would both be charged for its whole area.
    const covered = new Set(own.map(({ group }) => trades.get(group)?.words));
    const fitting = narrowestFirst.filter(([group, trade]) => {
      if (!kind || !trade?.rooms.includes(kind) || (everywhere.has(group) && furnished.has(layout)))
        return false;
      return !trade.measure || (!covered.has(trade.words) && covered.add(trade.words));
    });
    return groups
      .filter(({ group }) => fitting.some(([code]) => code === group))
      .map(({ group }) => ({ layout, room, group }) as Place);
  });
  return placeGroups({ ...rows, groups }, places);
}

function isCounted(unit: unknown): boolean {
  return unit === 'pcs' || unit === 'set';
}

function unitOf({ options = [], materials = [] }: Rows, group: unknown): unknown {
  const first = options.find((option) => option.group === group)?.material;
  return materials.find(({ material }) => material === first)?.unit;
}

/** The room book's rows by layout and room. */
function measuredRooms({ apartments = [], roombook = [] }: Rows): Map<string, { row: Cells }[]> {
  const keyOf = ({ building, apartment }: Cells): string => JSON.stringify([building, apartment]);
  const layoutsOf = new Map(apartments.map((row) => [keyOf(row), row.layouts as string[]]));
  const all = roombook.flatMap((row) =>
    (row.layout ? [row.layout] : (layoutsOf.get(keyOf(row)) ?? [])).map((layout) => ({
      key: JSON.stringify([layout, row.room]),
      row,
    })),
  );
  return groupBy(all, ({ key }) => key);
}

function meanOf(rooms: { row: Cells }[], measure: string): string | undefined {
  const figures = rooms.flatMap(({ row }) => row[measure] ?? []).map(String);
  if (figures.length === 0) return undefined;
  const sum = figures.reduce((total, figure) => total.plus(figure), Big(0));
  return sum.div(figures.length).round(2).toFixed();
}
