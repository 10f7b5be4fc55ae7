import type { ReadWorkbook } from '../read-workbook';
import {
  differingColumns,
  UNKNOWN,
  withCells,
  type Cells,
  type CellValue,
  type Rows,
} from './cells';

const ORIGIN_COLUMNS = ['origins', 'german_origins'];

/**
 * Makes up the base of a project's first file. Nobody knows whether its company settings are newer
 * or older than today's, so each that differs is a conflict. Its origins are simply added, and a
 * setting that it does not list stays.
 */
export function withoutBase(
  today: Rows,
  sent: Rows,
  columns: Partial<ReadWorkbook['columns']>,
): { base: Rows; sent: Rows } {
  const [[current], [own = {}]] = [today.company ?? [], sent.company ?? []];
  if (!current) return { base: {}, sent };

  const base: Cells = { ...current };
  const wanted: Cells = { ...current };
  for (const column of differingColumns(current, own)) {
    if (ORIGIN_COLUMNS.includes(column)) wanted[column] = union(current[column], own[column]);
    else if (columns.company?.includes(column) ?? true) {
      base[column] = UNKNOWN;
      wanted[column] = own[column];
    }
  }
  return { base: { company: [base] }, sent: { ...sent, company: [withCells(wanted, {})] } };
}

function union(...lists: (CellValue | undefined)[]): string[] {
  return [...new Set(lists.flatMap((list) => (Array.isArray(list) ? list : [])))];
}
