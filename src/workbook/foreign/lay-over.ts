import { DERIVED_COLUMNS } from '../merging/as-rows';
import {
  byKey,
  isSameCell,
  tablesIn,
  withCells,
  withRefusal,
  type Cells,
  type Rows,
  type TableName,
} from '../merging/cells';
import { valueOf, withSaid, type Said } from './said';

/** What files held before: the last workbook, whole, and the tables that were published since. */
export interface Earlier {
  workbook: Rows;
  tables: Said;
}

/** A draft, or the project as it is. */
interface Target {
  base: Rows;
  rows: Rows;
  /** By tables that are not published yet. */
  said: Said;
}

export interface Tally {
  /** By table. */
  added: Partial<Record<TableName, number>>;
  changed: number;
  /** Edits that stand, since the file says what it said before. */
  kept: number;
  conflicts: number;
}

/**
 * Applies what a table has changed since a file last spoke of each cell. Where someone else has
 * changed that too, the base gets the file's earlier value, so that publishing finds a conflict.
 */
export function layOver(
  target: Target,
  said: Said,
  earlier: Earlier,
): Pick<Target, 'base' | 'rows'> & { tally: Tally } {
  const [base, rows] = [{ ...target.base }, { ...target.rows }];
  const tally: Tally = { added: {}, changed: 0, kept: 0, conflicts: 0 };
  for (const table of tablesIn(said).filter((name) => name !== 'project')) {
    const keyed = (all: Rows): Map<string, Cells> => byKey(table, all[table]);
    const [inBase, inRows, inDraft] = [keyed(base), keyed(rows), keyed(target.said)];
    const [inWorkbook, inTables] = [keyed(earlier.workbook), keyed(earlier.tables)];

    for (const [key, cells] of keyed(said)) {
      const [published, row, drafted = {}] = [inBase.get(key), inRows.get(key), inDraft.get(key)];
      const spoken = inWorkbook.get(key) ?? (inTables.has(key) ? (published ?? {}) : undefined);
      const before = spoken ? withSaid(spoken, inTables.get(key) ?? {}) : published;
      const columns = Object.keys(cells);
      const differs = (other: Cells | undefined, column: string): boolean =>
        !isSameCell(valueOf(other?.[column]), valueOf(cells[column]));

      if (!row) {
        if (before && !columns.some((column) => differs(before, column))) {
          tally.kept += 1;
          continue;
        }
        if (before && !published) {
          inBase.set(key, before);
          tally.conflicts += 1;
        }
        inRows.set(key, withSaid(before ?? {}, cells));
        tally.added[table] = (tally.added[table] ?? 0) + 1;
        continue;
      }

      let result = row;
      for (const column of columns.filter((one) => differs(row, one))) {
        const counts = Number(!(column in DERIVED_COLUMNS));
        if (!differs(column in drafted ? drafted : (before ?? row), column)) {
          tally.kept += counts;
          continue;
        }
        const isOld = before && published && !differs(before, column);
        const value = isOld ? published[column] : valueOf(cells[column]);
        result = withRefusal(withCells(result, { [column]: value }), column);
        if (!before || !published || isOld || !differs(published, column)) continue;
        if (isSameCell(before[column], published[column])) continue;
        inBase.set(key, withCells(inBase.get(key) ?? {}, { [column]: before[column] }));
        tally.conflicts += counts;
      }
      if (result !== row) tally.changed += 1;
      inRows.set(key, result);
    }
    [base[table], rows[table]] = [[...inBase.values()], [...inRows.values()]];
  }
  if (said.options) rows.options = withoutStrayOptions(rows, target.rows, tally);
  return { base, rows, tally };
}

/** A material or a group that was removed stays away, and so gets no new options. */
function withoutStrayOptions(rows: Rows, before: Rows, tally: Tally): Cells[] {
  const old = byKey('options', before.options);
  const materials = new Set(rows.materials?.map(({ material }) => material));
  const groups = new Set(rows.groups?.map(({ group }) => group));
  const kept = [...byKey('options', rows.options)].filter(
    ([key, row]) => old.has(key) || (materials.has(row.material) && groups.has(row.group)),
  );
  tally.added.options = kept.length - old.size;
  return kept.map(([, row]) => row);
}
