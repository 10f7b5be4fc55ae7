import { Draft } from '../../workbook/fixtures/draft';

const COPIES = 10;

/**
 * The sample at ten times its size: 1,200 apartments, 40 layouts and 500 materials. Each copy has
 * its own buildings, buyers and layouts, while every group offers about twelve times as much.
 */
export function tenTimes(materials = 500): Draft {
  const draft = new Draft('kalda');
  const suffixed = (list: string, copy: number): string =>
    list.replace(/(?<=.)(?=\||$)/g, `-${copy}`);

  for (const sheet of ['layouts', 'rooms', 'quantities'])
    multiply(draft, sheet, { layout: suffixed });
  multiply(draft, 'apartments', {
    building: suffixed,
    layouts: suffixed,
    buyers: (list, copy) => list.replaceAll('@', `-${copy}@`),
  });

  const perCopy = draft.rows('materials').length - 1;
  const copies = Math.ceil(materials / perCopy);
  multiply(draft, 'materials', { material: suffixed }, copies);
  multiply(draft, 'options', { material: suffixed, packages: () => '' }, copies);
  const surplus = new Set(
    draft
      .rows('materials')
      .splice(materials + 1)
      .map(([code]) => code),
  );
  draft.sheets.options = draft.rows('options').filter(([, material]) => !surplus.has(material));
  return draft;
}

/** A real catalogue's materials differ, so that no two share a picture. */
export function withOwnColors(draft: Draft): Draft {
  const [header, ...rows] = draft.rows('materials');
  rows.forEach((row, at) => (row[header.indexOf('color')] = `#${(0x400000 + at).toString(16)}`));
  return draft;
}

type Renames = Record<string, (text: string, copy: number) => string>;

/** The first copy stays as the sample has it. */
function multiply(draft: Draft, sheet: string, renames: Renames, copies = COPIES): void {
  const [header = [], ...rows] = draft.rows(sheet);
  for (let copy = 2; copy <= copies; copy += 1) {
    for (const row of rows) {
      draft
        .rows(sheet)
        .push(row.map((text, at) => renames[header[at] ?? '']?.(text, copy) ?? text));
    }
  }
}

const MEASURES: Record<string, string> = {
  floor: 'floor_area',
  underlay: 'floor_area',
  'floor-tile': 'floor_area',
  skirting: 'perimeter',
  wall: 'wall_area',
  'wall-tile': 'wall_area',
};

/** Gives every room of every apartment measures that no other has. */
export function withRoomBook(draft: Draft): Draft {
  draft.rows('groups').forEach(([group], at) => {
    if (MEASURES[group]) draft.set('groups', at + 1, { measure: MEASURES[group] });
  });
  const rows = draft
    .rows('apartments')
    .slice(1)
    .flatMap(([building, apartment, layouts]) =>
      draft
        .rows('rooms')
        .filter(([layout]) => layout === layouts.split('|')[0])
        .map(([, room]) => [building, apartment, room]),
    );
  draft.sheets.roombook = [
    ['building', 'apartment', 'room', 'floor_area', 'perimeter', 'wall_area'],
    ...rows.map((row, at) => [
      ...row,
      ...[5, 10, 25].map((least) => (least + at / 100).toFixed(2)),
    ]),
  ];
  return draft;
}
