import type { FieldChange, Preview, Thing } from '../../../contract/workbook-preview';
import { nameIn, textOfCell, typeOfCell } from '../../../workbook/merging/as-rows';
import { codesOf, type Cells, type TableName } from '../../../workbook/merging/cells';
import type { ChangedRow, TableDifference } from '../../../workbook/merging/differences';

export function thingOf(table: TableName, row: Cells): Thing {
  return { codes: codesOf(table, row), name: nameIn(row) };
}

export function fieldChange(
  table: TableName,
  column: string,
  { before, after }: Pick<ChangedRow, 'before' | 'after'>,
): FieldChange {
  return {
    column,
    type: typeOfCell(table, column),
    before: textOfCell(table, column, before[column]),
    after: textOfCell(table, column, after[column]),
  };
}

export function fieldChanges(table: TableName, row: ChangedRow): FieldChange[] {
  return row.columns.map((column) => fieldChange(table, column, row));
}

/** How many times larger or smaller. From 0 there is no such figure. */
export function factorOf({ before, after }: Pick<FieldChange, 'before' | 'after'>): number {
  const [from, to] = [Number(before), Number(after)];
  if (from === 0) return 1;
  return from * to > 0 ? Math.max(from / to, to / from) : Number.MAX_VALUE;
}

/** Every cell of a sheet, as if its rows were settings. */
export function settingChanges({ table, added, changed, removed }: TableDifference): FieldChange[] {
  const whole = (before: Cells, after: Cells): ChangedRow => ({
    before,
    after,
    columns: Object.keys({ ...before, ...after }),
  });
  const rows = [
    ...added.map((row) => whole({}, row)),
    ...changed,
    ...removed.map((row) => whole(row, {})),
  ];
  if (table !== 'help') return rows.flatMap((row) => fieldChanges(table, row));
  return rows.flatMap((row) => {
    const codes = codesOf(table, { ...row.before, ...row.after });
    return fieldChanges(table, row)
      .filter(({ type }) => type === 'file')
      .map((field) => ({ ...field, column: [table, ...codes, field.column].join(' · ') }));
  });
}

const PRICE_COLUMNS = ['unit_price', 'install_price', 'additional_price'] as const;

/** The largest change first. */
export function priceChanges(things: Preview['things']): Preview['prices'] {
  return things
    .filter(({ kind }) => kind === 'materials' || kind === 'options')
    .flatMap(({ changed }) => changed)
    .flatMap(({ fields, ...thing }) =>
      PRICE_COLUMNS.flatMap((column) => {
        const field = fields.find((candidate) => candidate.column === column);
        return field
          ? { ...thing, column, before: field.before ?? '0', after: field.after ?? '0' }
          : [];
      }),
    )
    .sort((a, b) => factorOf(b) - factorOf(a));
}
