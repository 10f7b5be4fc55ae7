import Papa from 'papaparse';
import { printableLine } from '../pdf/plain-text';

export type CellType = 'text' | 'number' | 'money' | 'date';

/** A sheet in no file format yet. Numbers are exact decimals, and dates `YYYY-MM-DD`. */
export interface Table {
  name: string;
  columns: { header: string; type: CellType }[];
  /** Empty text is an empty cell. */
  rows: string[][];
  /** How many columns stay in view when scrolling sideways. */
  keyColumns: number;
}

export type Column<Row> = [
  header: string,
  value: (row: Row) => string | number | null | undefined,
  type?: CellType,
];

export function tableOf<Row>(
  name: string,
  keyColumns: number,
  columns: Column<Row>[],
  rows: Row[],
): Table {
  // Most cells repeat, and cleaning them is the slow part.
  const cleaned = new Map<string, string>();
  function clean(text: string): string {
    if (!cleaned.has(text)) cleaned.set(text, printableLine(text));
    return cleaned.get(text) as string;
  }
  return {
    name,
    keyColumns,
    columns: columns.map(([header, , type = 'text']) => ({ header, type })),
    rows: rows.map((row) => columns.map(([, value]) => clean(String(value(row) ?? '')))),
  };
}

/** Under the columns' keys, which are the same in every language. */
export function csvOf<Row>(columns: Record<string, Column<Row>>, rows: Row[]): string {
  const table = tableOf('', 0, Object.values(columns), rows);
  // An apostrophe keeps a spreadsheet from running text as a formula. A credit stays a number.
  const escapeFormulae = /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/;
  return `${Papa.unparse([Object.keys(columns), ...table.rows], { escapeFormulae })}\r\n`;
}
