import { groupBy } from '../../domain/by-code';
import {
  byKey,
  tablesIn,
  withCells,
  type Cells,
  type CellValue,
  type Rows,
} from '../merging/cells';

/**
 * What tables have said: rows with their keys, and only the cells that they had columns for.
 * A cell that was empty holds `EMPTY`, since one that is left out is not spoken of.
 */
export type Said = Rows;

export const EMPTY = '';

/** The project's row of `Said` is free to name the files. */
const FILES = '(files)';

export function fromFile(said: Said, name: string): Said {
  return { ...said, project: [{ [FILES]: [name] }] };
}

export function filesOf({ project }: Said): string[] {
  return (project?.[0]?.[FILES] ?? []) as string[];
}

export function valueOf(said: CellValue | undefined): CellValue | undefined {
  return said === EMPTY ? undefined : said;
}

export function withSaid(row: Cells, said: Cells): Cells {
  return withCells(
    row,
    Object.fromEntries(Object.keys(said).map((column) => [column, valueOf(said[column])])),
  );
}

/** What both have said, where the later one has the last word. */
export function saidTogether(earlier: Said, later: Said): Said {
  const together = { ...earlier };
  for (const table of tablesIn(later)) {
    const all = [...byKey(table, earlier[table]), ...byKey(table, later[table])];
    together[table] = [...groupBy(all, ([key]) => key).values()].map(
      (same) => Object.assign({}, ...same.map(([, row]) => row)) as Cells,
    );
  }
  const files = [...new Set([...filesOf(earlier), ...filesOf(later)])];
  return { ...together, project: files.length > 0 ? [{ [FILES]: files }] : [] };
}
