import { groupBy } from '../../domain/by-code';
import { nameKey } from '../../domain/search';
import { nameIn } from '../merging/as-rows';
import { codesOf, withCells, type Cells, type Rows } from '../merging/cells';
import type { SheetName } from '../sheet-names';
import { KEY_COLUMNS } from '../writing/columns';

/** `columns` hold the key of a row of `target`. The last of them may be a list. */
interface Reference {
  sheet: SheetName;
  columns: string[];
  target: SheetName;
}

const TARGETS: Partial<Record<SheetName, Record<string, SheetName>>> = {
  project: { included_package: 'packages' },
  apartments: { layouts: 'layouts' },
  rooms: { layout: 'layouts' },
  groups: { stage: 'stages' },
  materials: { replaced_by: 'materials' },
  options: { group: 'groups', material: 'materials', packages: 'packages' },
  quantities: { layout: 'layouts', 'layout room': 'rooms', group: 'groups' },
  rules: {
    ...{ if_group: 'groups', if_material: 'materials', 'if_group if_material': 'options' },
    ...{ then_group: 'groups', then_materials: 'materials' },
    'then_group then_materials': 'options',
  },
  roombook: { 'building apartment': 'apartments', layout: 'layouts' },
  deadlines: { stage: 'stages', 'building apartment': 'apartments' },
  layers: {
    ...{ layout: 'layouts', 'layout room': 'rooms', group: 'groups', material: 'materials' },
    ...{ 'layout room group': 'quantities', 'group material': 'options' },
  },
};

const REFERENCES = Object.entries(TARGETS).flatMap(([sheet, targets]) =>
  Object.entries(targets).map(([columns, target]): Reference => ({
    sheet: sheet as SheetName,
    columns: columns.split(' '),
    target,
  })),
);

/** The sheet of the named things that a column holds the codes of. */
export function targetOf(sheet: SheetName, column: string): SheetName | undefined {
  return column === 'room' && sheet !== 'rooms' ? 'rooms' : TARGETS[sheet]?.[column];
}

const indexes = new WeakMap<Cells[], Map<string, string[]>>();

/**
 * The code that a text means: a code itself, or a name in any language or a code in another
 * spelling, if only one thing has it.
 */
export function codeMeant(target: SheetName, rows: Cells[], text: string): string | undefined {
  const index = indexes.get(rows) ?? codesByName(target, rows);
  indexes.set(rows, index);
  const [code, other] = index.get(`=${text}`) ?? index.get(looseKey(text)) ?? [];
  return other === undefined ? code : undefined;
}

/** Unlike in an apartment's number, a leading zero makes another material. */
function looseKey(text: string): string {
  return nameKey(text.replace(/\b0+/g, (zeros) => 'o'.repeat(zeros.length)));
}

function codesByName(target: SheetName, rows: Cells[]): Map<string, string[]> {
  const pairs = rows.flatMap((row) => {
    const code = codesOf(target, row).at(-1) ?? '';
    const keys = [code, ...Object.values(nameIn(row))].map(looseKey).filter(Boolean);
    return [`=${code}`, ...keys].map((key) => ({ key, code }));
  });
  return new Map(
    [...groupBy(pairs, ({ key }) => key)].map(([key, all]) => [
      key,
      [...new Set(all.map(({ code }) => code))],
    ]),
  );
}

/** Maps the old key of a row of `target` to its new one, or to nothing if the row is gone. */
export type KeyChanges = Map<string, string[] | undefined>;

/** Makes every row that refers to these follow them, or go with them. */
export function followKeys(rows: Rows, target: SheetName, changes: KeyChanges): Rows {
  if (changes.size === 0) return rows;
  let result = target === 'rooms' ? followRooms(rows, changes) : rows;
  for (const reference of REFERENCES.filter((one) => one.target === target)) {
    const before = result[reference.sheet] ?? [];
    const after = before.flatMap<Cells>((row) => followed(reference, row, changes) ?? []);
    const isSame = after.length === before.length && after.every((row, at) => row === before[at]);
    if (!isSame) result = { ...result, [reference.sheet]: after };
  }
  return result;
}

function followed(
  { sheet, columns }: Reference,
  row: Cells,
  changes: KeyChanges,
): Cells | undefined {
  const [parents, last = ''] = [columns.slice(0, -1), columns.at(-1)];
  const value = row[last];
  const keyOf = (code: unknown): string =>
    JSON.stringify([...parents.map((column) => row[column]), code]);
  if (Array.isArray(value)) {
    if (!value.some((code) => changes.has(keyOf(code)))) return row;
    const list = value.flatMap((code) =>
      changes.has(keyOf(code)) ? (changes.get(keyOf(code))?.at(-1) ?? []) : code,
    );
    if (list.length === 0 && sheet === 'rules') return undefined;
    return withCells(row, { [last]: list.length > 0 ? list : null });
  }
  if (!changes.has(keyOf(value))) return row;
  const key = changes.get(keyOf(value));
  if (key) return withCells(row, Object.fromEntries(columns.map((name, at) => [name, key[at]])));
  return KEY_COLUMNS[sheet].includes(last) ? undefined : withCells(row, { [last]: null });
}

/** A row of the room book may name no layout, and is then for each that its apartment has. */
function followRooms(rows: Rows, changes: KeyChanges): Rows {
  const keyOf = (...codes: unknown[]): string => JSON.stringify(codes);
  const layoutsOf = new Map(
    rows.apartments?.map((row) => [keyOf(row.building, row.apartment), row.layouts as string[]]),
  );
  const left = new Set(rows.rooms?.map((row) => keyOf(row.layout, row.room)));
  const roombook = (rows.roombook ?? []).flatMap<Cells>((row) => {
    const layouts = row.layout ? [row.layout] : layoutsOf.get(keyOf(row.building, row.apartment));
    const keys = (layouts ?? []).map((layout) => keyOf(layout, row.room));
    const changed = keys.find((key) => changes.has(key));
    if (!changed) return row;
    const room = changes.get(changed)?.at(-1);
    const renamed = room === undefined || room === row.room ? [] : [withCells(row, { room })];
    return [...(keys.some((key) => left.has(key)) ? [row] : []), ...renamed];
  });
  return { ...rows, roombook };
}
