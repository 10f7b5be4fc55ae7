import type { FilledTable } from '../../../src/domain/catalogue/tables';
import { layOver } from '../../../src/workbook/foreign/lay-over';
import { readTable, type TableTask } from '../../../src/workbook/foreign/read-table';
import { rowsOf } from '../../../src/workbook/merging/as-rows';
import { codesOf, type Rows } from '../../../src/workbook/merging/cells';
import { differencesBetween } from '../../../src/workbook/merging/differences';
import { describeProblem, readWorkbook } from '../../../src/workbook/read-workbook';
import { catalogueOf } from '../fixtures/reading';

export const SADAMA = rowsOf(catalogueOf(await readWorkbook('tests/samples/sadama')));

/** What a file changes, as `{ 'FL-001': { unit_price: '29' } }`, and how it was read. */
export async function brought(
  table: FilledTable,
  file: TableTask['file'],
  task: Partial<TableTask> = {},
) {
  const rows: Rows = task.rows ?? SADAMA;
  const result = await readTable({
    table,
    file,
    rows,
    mapping: {},
    memories: [],
    isInOffice: false,
    ...task,
  });
  const laid = layOver({ base: rows, rows, said: {} }, result.said, { workbook: {}, tables: {} });
  const changes = differencesBetween(rows, laid.rows).flatMap(({ table: name, added, changed }) =>
    [...changed, ...added.map((after) => ({ after, columns: Object.keys(after) }))].map(
      ({ after, columns }) => {
        const key = codesOf(name, after).filter(Boolean).join('/');
        const cells = columns.map((column) => [column, after[column] ?? null]);
        return [name === table ? key : `${name} ${key}`, Object.fromEntries(cells)];
      },
    ),
  );
  return {
    ...result,
    rows: laid.rows,
    changes: Object.fromEntries(changes),
    problems: result.problems.map(describeProblem),
    warnings: result.warnings.map(describeProblem),
  };
}
