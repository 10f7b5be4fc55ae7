import Big from 'big.js';
import type { Edit, EditedSheet, TypedCells } from '../../domain/catalogue/edits';
import { LIMITS } from '../limits';
import { asCell } from '../merging/as-rows';
import { codesOf, withCells, withRefusal, type Cells, type Rows } from '../merging/cells';
import { listsSettings } from '../sheet-names';
import type { DecimalMark } from '../values/parser';
import { completeRow } from './new-rows';
import { placeGroups, suggestRooms } from './place-groups';
import { followKeys, type KeyChanges } from './references';
import { columnsIn, typeCells } from './type-cells';

/** It names a row or column that is not there, which no screen of ours does. */
export class ImpossibleEdit extends Error {}

type Of<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>;
type RowEdit = Of<'set' | 'add'>;

/** Rows that no edit touches stay the same objects. */
export function applyEdits(before: Rows, edits: Edit[], mark: DecimalMark): Rows {
  let rows = before;
  for (let at = 0; at < edits.length; at += 1) {
    const edit = edits[at] as Edit;
    if (!isRowEdit(edit)) {
      rows = applyOther(rows, edit);
      continue;
    }
    // A paste is thousands of these, which must not copy their table each.
    const run = [edit];
    for (let next = edits[at + 1]; isRowEdit(next) && next.sheet === edit.sheet;) {
      run.push(next);
      next = edits[++at + 1];
    }
    rows = typeRows(rows, edit.sheet, run, mark);
  }
  return rows;
}

function isRowEdit(edit?: Edit): edit is RowEdit {
  return edit?.kind === 'set' || edit?.kind === 'add';
}

function applyOther(rows: Rows, edit: Exclude<Edit, RowEdit>): Rows {
  switch (edit.kind) {
    case 'remove':
      return removeRows(rows, edit);
    case 'move': {
      const table = [...(rows[edit.sheet] ?? [])];
      const row = rowAt(table, edit.row);
      table.splice(edit.row, 1);
      table.splice(edit.to, 0, row);
      return { ...rows, [edit.sheet]: table };
    }
    case 'raise':
      return { ...rows, materials: rows.materials?.map((row) => raised(row, edit)) };
    case 'place':
      return placeGroups(rows, [edit]);
    case 'suggest-rooms':
      return suggestRooms(rows);
  }
}

function rowAt(table: Cells[], index: number): Cells {
  const row = table[index];
  if (!row) throw new ImpossibleEdit(`row ${index}`);
  return row;
}

function typeRows(rows: Rows, sheet: EditedSheet, edits: RowEdit[], mark: DecimalMark): Rows {
  const before = rows[sheet] ?? [];
  const table = [...before];
  const columns = columnsIn(sheet, rows);
  for (const edit of edits) {
    const unknown = Object.keys(edit.cells).find((column) => !columns.includes(column));
    if (unknown !== undefined) throw new ImpossibleEdit(unknown);
    const isFull = listsSettings(sheet) || table.length >= LIMITS.rows;
    if (edit.kind === 'add' && isFull) throw new ImpossibleEdit(`another row of ${sheet}`);
    const index = edit.kind === 'add' ? table.push({}) - 1 : edit.row;
    const old = rowAt(table, index);
    const typed = typeCells(sheet, old, edit.cells, { rows, mark });
    const row = withOnePrice(typed, edit.cells);
    // A code that is emptied by a slip must not quietly become another.
    table[index] = codesOf(sheet, old).at(-1) ? row : completeRow(sheet, row, table);
    keepOneChoice(sheet, table, index, old);
  }
  return followKeys({ ...rows, [sheet]: table }, sheet, renames(sheet, before, table));
}

/** A material has a price or is on request, and what was said last stands. */
function withOnePrice(row: Cells, typed: TypedCells): Cells {
  if (!row.on_request || ('unit_price' in typed && 'on_request' in typed && typed.unit_price))
    return row;
  if ('on_request' in typed) return withRefusal(withCells(row, { unit_price: null }), 'unit_price');
  return row.unit_price === undefined ? row : withCells(row, { on_request: null });
}

/** One package is the default, and a package starts each group with one option. */
function keepOneChoice(sheet: EditedSheet, table: Cells[], index: number, old: Cells): void {
  const row = table[index] as Cells;
  const isNewDefault = sheet === 'packages' && row.default && !old.default;
  const listOf = (one: Cells): string[] => (one.packages ?? []) as string[];
  const gained = listOf(row).filter((code) => !listOf(old).includes(code));
  if (!isNewDefault && gained.length === 0) return;
  for (const [at, other] of table.entries()) {
    if (at === index) continue;
    if (isNewDefault && other.default) table[at] = withCells(other, { default: null });
    if (other.group !== row.group || !listOf(other).some((code) => gained.includes(code))) continue;
    const left = listOf(other).filter((code) => !gained.includes(code));
    table[at] = withCells(other, { packages: left.length > 0 ? left : null });
  }
}

/** An old key that another row still has, or a new one that another has too, leads nowhere sure. */
function renames(sheet: EditedSheet, before: Cells[], after: Cells[]): KeyChanges {
  const keyOf = (row: Cells): string => JSON.stringify(codesOf(sheet, row));
  const changes: KeyChanges = new Map();
  // An option that is given another material is another option.
  if (sheet === 'options' || sheet === 'quantities') return changes;
  for (const [at, old] of before.entries()) {
    const codes = after[at] === old ? [] : codesOf(sheet, after[at] as Cells);
    if (codes.length > 0 && codes.every(Boolean) && JSON.stringify(codes) !== keyOf(old))
      changes.set(keyOf(old), codes);
  }
  if (changes.size === 0) return changes;
  const counts = new Map<string, number>();
  for (const key of after.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Map(
    [...changes].filter(
      ([old, codes]) => !counts.has(old) && counts.get(JSON.stringify(codes)) === 1,
    ),
  );
}

function removeRows(rows: Rows, { sheet, rows: indexes }: Of<'remove'>): Rows {
  if (listsSettings(sheet)) throw new ImpossibleEdit(`the row of ${sheet}`);
  const keyOf = (row: Cells): string => JSON.stringify(codesOf(sheet, row));
  const table = rows[sheet] ?? [];
  const gone = new Set(indexes);
  const left = table.filter((_, at) => !gone.has(at));
  const changes: KeyChanges = new Map(indexes.map((at) => [keyOf(rowAt(table, at)), undefined]));
  for (const row of left) changes.delete(keyOf(row));
  return followKeys({ ...rows, [sheet]: left }, sheet, changes);
}

/** To the cent, half away from zero, or to as many decimals as the price had. */
function raised(row: Cells, { seller, percent, columns }: Of<'raise'>): Cells {
  if (seller !== undefined && row.seller !== seller) return row;
  const cells = columns.flatMap((column) => {
    const price = row[column] as string | undefined;
    if (price === undefined) return [];
    const decimals = Math.max(2, price.split('.')[1]?.length ?? 0);
    const exact = Big(price).times(Big(percent).plus(100)).times('0.01');
    return [[column, asCell('materials', column, exact.round(decimals).toFixed())] as const];
  });
  return withCells(row, Object.fromEntries(cells));
}
