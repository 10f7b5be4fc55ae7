import type { ReactNode } from 'react';
import { screenReaderOnly } from '../../theme/base.css';
import * as styles from './papers.css';

export interface Column<Row> {
  header: string;
  /** By default a figure. The first column is text, and names its row. */
  look?: keyof typeof styles.cell;
  /** As CSS takes it, so that tables below each other line up. */
  width?: string;
  show: (row: Row) => ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string;
}

/** On a phone each row becomes a short list. */
export function DataTable<Row>({ label, columns, rows, keyOf }: DataTableProps<Row>): ReactNode {
  const lookOf = ({ look }: Column<Row>, at: number): keyof typeof styles.cell =>
    look ?? (at === 0 ? 'text' : 'figure');
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th
              key={at}
              scope="col"
              className={styles.head[lookOf(column, at)]}
              style={{ width: column.width }}
            >
              <span className={column.look === 'actions' ? screenReaderOnly : undefined}>
                {column.header}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} className={styles.row}>
            {columns.map((column, at) => {
              const Cell = at === 0 ? 'th' : 'td';
              return (
                <Cell
                  key={at}
                  scope={at === 0 ? 'row' : undefined}
                  className={styles.cell[lookOf(column, at)]}
                  data-header={column.header}
                >
                  <div>{column.show(row)}</div>
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
