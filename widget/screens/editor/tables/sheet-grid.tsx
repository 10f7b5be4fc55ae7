import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { TableReading } from '../../../../src/contract/table-endpoints';
import { createBringing } from '../../../../src/designer/editor/bringing';
import type { FilledTable } from '../../../../src/domain/catalogue/tables';
import { InlineSelect } from '../../../kit/inline-select';
import { screenReaderOnly } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { useColumnName } from '../field-words';
import * as styles from './tables.css';

type Sheet = TableReading['sheets'][0];

interface SheetGridProps {
  table: FilledTable;
  reading: TableReading;
}

/** A sheet's first rows, with our guess above each column. */
export function SheetGrid({ table, reading }: SheetGridProps): ReactNode {
  const { t } = useLingui();
  const bringing = usePart(createBringing);
  const mapping = useStore(bringing.$mapping);
  const [wished, setWished] = useState<string>();
  const taken = reading.sheets.filter(({ is_taken: isTaken }) => isTaken);
  const sheet = taken.find(({ name }) => name === wished) ?? taken[0];
  if (!sheet) return null;
  const { name, columns, width, rows, row_count: count } = sheet;
  const buildings = sheet.buildings.join(', ');
  const headerRow = mapping.header_rows?.[name] ?? sheet.header_row;
  const headerText = (row: number): string => (row === 0 ? t`No header` : t`Header in row ${row}`);
  const select = (column: Sheet['columns'][0]): ReactNode => (
    <RoleSelect table={table} roles={reading.roles} column={column} />
  );

  return (
    <div className={styles.sheet}>
      <div className={styles.sheetBar}>
        {taken.length > 1 && (
          <InlineSelect
            label={t`Sheet to show`}
            value={name}
            options={taken.map((one) => ({ value: one.name, label: one.name }))}
            onChange={setWished}
          >
            {t`Sheet ${name}`}
          </InlineSelect>
        )}
        <InlineSelect
          label={t`Header row`}
          value={String(headerRow)}
          options={[0, ...rows.map(({ number }) => number)].map((row) => ({
            value: String(row),
            label: headerText(row),
          }))}
          onChange={(row) =>
            void bringing.correct({ header_rows: { ...mapping.header_rows, [name]: Number(row) } })
          }
        >
          {headerText(headerRow)}
        </InlineSelect>
        <p className={styles.count}>
          {buildings && `${t`Building ${buildings}`} · `}
          {t`Rows to read: ${count}`}
        </p>
      </div>
      <div
        className={styles.scroller}
        role="region"
        tabIndex={0}
        aria-label={t`The first rows of ${name}`}
      >
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col" className={styles.head}>
                <span className={screenReaderOnly}>{t`Row`}</span>
              </th>
              {columns.slice(0, width).map((column) => (
                <th key={column.header} scope="col" className={styles.head}>
                  {select(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row key={row.number} row={row} columns={columns.slice(0, width)} />
            ))}
          </tbody>
        </table>
      </div>
      {columns.length > width && (
        <div className={styles.sheetBar}>
          {t`Under a later header:`}
          {columns.slice(width).map((column) => (
            <span key={column.header} className={styles.later}>
              {column.header} {select(column)}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function RoleSelect(props: {
  table: FilledTable;
  roles: string[];
  column: Sheet['columns'][0];
}): ReactNode {
  const {
    table,
    roles,
    column: { header, role },
  } = props;
  const { t } = useLingui();
  const bringing = usePart(createBringing);
  const { columns } = useStore(bringing.$mapping);
  const columnName = useColumnName();
  const own = new Map([
    ['', t`Leave out`],
    ['package', t`Package`],
  ]);
  const labelOf = (one: string): string => own.get(one) ?? columnName(one, table);
  const value = useStore(bringing.$isReading) ? (columns?.[header] ?? role) : role;
  return (
    <InlineSelect
      label={t`What the column ${header} is`}
      className={styles.role[value ? 'taken' : 'left']}
      value={value}
      options={['', ...roles].map((one) => ({ value: one, label: labelOf(one) }))}
      onChange={(chosen) => void bringing.setColumn(header, chosen)}
    >
      {labelOf(value)}
    </InlineSelect>
  );
}

function Row({ row, columns }: { row: Sheet['rows'][0]; columns: Sheet['columns'] }): ReactNode {
  const { t } = useLingui();
  const { number, kind, cells } = row;
  const mark = {
    row: '',
    header: t`Header`,
    title: t`Title`,
    heading: t`Heading`,
    building: t`Building`,
    total: t`Subtotal`,
    note: t`Note`,
  }[kind];
  const isText = kind !== 'row' && kind !== 'header' && kind !== 'total';
  return (
    <tr data-kind={kind} className={styles.row}>
      <th scope="row" className={styles.number}>
        {number} {mark}
      </th>
      {isText ? (
        <td colSpan={Math.max(1, columns.length)} className={styles.wide}>
          {cells.filter(Boolean).join(' ')}
        </td>
      ) : (
        columns.map(({ header, role }, index) => (
          <td key={header} className={styles.cell} data-left={!role}>
            {cells[index]}
          </td>
        ))
      )}
    </tr>
  );
}
