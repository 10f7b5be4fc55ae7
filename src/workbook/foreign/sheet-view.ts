import type { LineKind } from '../../domain/catalogue/tables';
import type { GridRow } from '../grids/grid';
import type { Sheet } from './choose-sheets';

const ROWS_SHOWN = 30;
const LONGEST_TEXT = 80;

/** How a sheet has been understood, for a person to look over. */
export interface SheetView {
  name: string;
  is_taken: boolean;
  /** 0 if it has none. */
  header_row: number;
  /** Of all its lists. The first `width` are over the rows that are shown. */
  columns: { header: string; role: string; is_empty: boolean }[];
  width: number;
  row_count: number;
  buildings: string[];
  /** The numbers of its subtotals and notes. */
  passed_over: number[];
  rows: { number: number; kind: LineKind | 'title'; cells: string[] }[];
}

export function sheetView({ survey, isTaken }: Sheet): SheetView {
  const { name, titles, lists, lines, grid } = survey;
  const [{ header, columns }] = lists;
  const pictured = new Set(grid.pictures?.map(({ column }) => column));
  const shown = (row: GridRow, kind: LineKind | 'title'): SheetView['rows'][0] => ({
    ...{ number: row.number, kind },
    cells: row.cells.map((cell) =>
      cell && (!cell.mergedFrom || (kind === 'row' && cell.mergedFrom === 'above'))
        ? cell.text.slice(0, LONGEST_TEXT)
        : '',
    ),
  });
  const later = lists
    .slice(1)
    .flatMap((list) => list.columns)
    .filter((one) => !columns.some((first) => first.name === one.name));
  return {
    name,
    is_taken: isTaken,
    header_row: header.main?.number ?? 0,
    columns: [...columns, ...new Map(later.map((one) => [one.name, one])).values()].map(
      ({ name: text, role, cells, index }) => ({
        ...{ header: text, role },
        is_empty: cells.length === 0 && !pictured.has(index),
      }),
    ),
    width: columns.length,
    buildings: [...survey.buildings],
    row_count: lines.filter(({ kind }) => kind === 'row').length,
    passed_over: lines.flatMap(({ kind, row }) =>
      kind === 'total' || kind === 'note' ? row.number : [],
    ),
    rows: [
      ...titles.map((row) => shown(row, 'title')),
      ...header.rows.map((row) => shown(row, 'header')),
      ...lines.slice(0, ROWS_SHOWN).map(({ row, kind }) => shown(row, kind)),
    ],
  };
}
