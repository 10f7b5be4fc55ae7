import type { GraveChange, GraveKind } from '../../../contract/workbook-preview';
import type { TableName } from '../../../workbook/merging/cells';
import type { ChangedRow } from '../../../workbook/merging/differences';
import type { Plan } from '../plan';
import { fieldChange, thingOf } from '../preview/changes';

export type Merge = Omit<Plan, 'grave'>;

export function cellChange(
  kind: GraveKind,
  sheet: TableName,
  column: string,
  row: Pick<ChangedRow, 'before' | 'after'>,
): GraveChange {
  const thing = thingOf(sheet, { ...row.before, ...row.after });
  return { kind, sheet, ...thing, field: fieldChange(sheet, column, row) };
}

export function changedCells(
  { differences }: Merge,
  kind: GraveKind,
  isMeant: (table: TableName, column: string) => boolean,
): GraveChange[] {
  return differences.flatMap(({ table, changed }) =>
    changed.flatMap((row) =>
      row.columns
        .filter(
          (column) => isMeant(table, column) && (kind === 'large-change' || table !== 'roombook'),
        )
        .map((column) => cellChange(kind, table, column, row)),
    ),
  );
}
