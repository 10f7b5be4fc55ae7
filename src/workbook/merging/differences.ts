import {
  byKey,
  differingColumns,
  isReordered,
  tablesIn,
  type Cells,
  type Rows,
  type TableName,
} from './cells';

export interface ChangedRow {
  before: Cells;
  after: Cells;
  columns: string[];
}

export interface TableDifference {
  table: TableName;
  added: Cells[];
  changed: ChangedRow[];
  removed: Cells[];
  reordered: boolean;
}

/** Only the tables in which something differs. */
export function differencesBetween(from: Rows, to: Rows): TableDifference[] {
  return tablesIn(to, from).flatMap((table) => {
    if (from[table] === to[table]) return [];
    const [before, after] = [byKey(table, from[table]), byKey(table, to[table])];
    const onlyIn = (rows: typeof before, others: typeof before): Cells[] =>
      [...rows].filter(([key]) => !others.has(key)).map(([, row]) => row);
    const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
    const changed = [...after].flatMap(([key, row]) => {
      const old = before.get(key) ?? row;
      const columns = differingColumns(old, row);
      return columns.length > 0 ? { before: old, after: row, columns } : [];
    });
    const reordered = isReordered([...before.keys()], [...after.keys()]);
    const differs = reordered || added.length + changed.length + removed.length > 0;
    return differs ? { table, added, changed, removed, reordered } : [];
  });
}

export function differenceIn(all: TableDifference[], table: TableName): TableDifference {
  const none = { table, added: [], changed: [], removed: [], reordered: false };
  return all.find((difference) => difference.table === table) ?? none;
}
