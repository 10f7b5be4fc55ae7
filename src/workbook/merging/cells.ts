import type { Cause } from '../causes/cause';
import type { SheetName } from '../sheet-names';
import { KEY_COLUMNS } from '../writing/columns';

export type CellValue = string | number | boolean | string[];

/** A row by column. A cell that is empty, or says what an empty one would, is left out. */
export type Cells = Partial<Record<string, CellValue>>;

/** The workbook's sheets, and the scenes that its rooms name. */
export type TableName = SheetName | 'scenes';

/** A catalogue in the form in which it is compared, merged and kept in versions. */
export type Rows = Partial<Record<TableName, Cells[]>>;

/** They are the same in all of a company's projects. */
export const COMPANY_TABLES: readonly TableName[] = ['company', 'help'];

/** For a base. No cell can hold this, so whatever stands there counts as changed. */
export const UNKNOWN = '\0';

export function tablesIn(...all: Partial<Record<TableName, unknown>>[]): TableName[] {
  return [...new Set(all.flatMap((rows) => Object.keys(rows)))] as TableName[];
}

export function codesOf(table: TableName, row: Cells): string[] {
  const columns = table === 'scenes' ? ['scene'] : KEY_COLUMNS[table];
  return columns.map((column) => String(row[column] ?? ''));
}

/** Rows that share their codes, as rules and symbols may, are told apart by their order. */
export function byKey(table: TableName, rows: readonly Cells[] = []): Map<string, Cells> {
  const keyed = new Map<string, Cells>();
  const counts = new Map<string, number>();
  for (const row of rows) {
    const key = JSON.stringify(codesOf(table, row));
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    keyed.set(count === 0 ? key : key + count, row);
  }
  return keyed;
}

export function isSameCell(one: CellValue | undefined, other: CellValue | undefined): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

export function differingColumns(one: Cells, other: Cells): string[] {
  if (one === other) return [];
  return Object.keys({ ...other, ...one }).filter(
    (column) => !isSameCell(one[column], other[column]),
  );
}

/** Gives a copy, in which `undefined` and null empty their cells. */
export function withCells(row: Cells, cells: Partial<Record<string, CellValue | null>>): Cells {
  const filled = Object.entries({ ...row, ...cells }).filter(
    ([, value]) => (value ?? null) !== null,
  );
  return Object.fromEntries(filled) as Cells;
}

/** Whether the keys that both lists hold are in another order. */
export function isReordered(one: readonly string[], other: readonly string[]): boolean {
  const [inOne, inOther] = [new Set(one), new Set(other)];
  return !isSameCell(
    one.filter((key) => inOther.has(key)),
    other.filter((key) => inOne.has(key)),
  );
}

/** What was typed into a cell of a draft, and makes no sense there. It waits beside the cell. */
export interface Refusal {
  text: string;
  cause: Cause;
}

const REFUSED = '(refused) ';

export function withRefusal(row: Cells, column: string, refusal?: Refusal): Cells {
  return withCells(row, { [REFUSED + column]: refusal && JSON.stringify(refusal) });
}

export function refusalsIn(row: Cells): [column: string, Refusal][] {
  return Object.keys(row)
    .filter((name) => name.startsWith(REFUSED))
    .map((name) => [name.slice(REFUSED.length), JSON.parse(String(row[name])) as Refusal]);
}
