import {
  byKey,
  differingColumns,
  isReordered,
  tablesIn,
  withCells,
  type Cells,
  type CellValue,
  type Rows,
  type TableName,
} from './cells';

interface TablePatch {
  /** By row key. Null empties a cell. */
  set: [string, Record<string, CellValue | null>][];
  /** With the position that each ends at. */
  add: [number, Cells][];
  remove: string[];
  /** The keys of the rows that stay, if their order changes. */
  order?: string[];
}

/** Leads from one state of a catalogue to another, and is as small as their difference. Stored. */
export type Patch = Partial<Record<TableName, TablePatch>>;

/** Of the tables that `to` has. */
export function patchBetween(from: Rows, to: Rows): Patch {
  const patch: Patch = {};
  for (const table of tablesIn(to).filter((name) => from[name] !== to[name])) {
    const [before, after] = [byKey(table, from[table]), byKey(table, to[table])];
    const set: TablePatch['set'] = [];
    const add: TablePatch['add'] = [];
    for (const [position, [key, row]] of [...after].entries()) {
      const old = before.get(key);
      const columns = old ? differingColumns(old, row) : [];
      if (!old) add.push([position, row]);
      if (columns.length === 0) continue;
      set.push([key, Object.fromEntries(columns.map((column) => [column, row[column] ?? null]))]);
    }
    const remove = [...before.keys()].filter((key) => !after.has(key));
    const order = isReordered([...before.keys()], [...after.keys()])
      ? [...after.keys()].filter((key) => before.has(key))
      : undefined;
    if (order || set.length + add.length + remove.length > 0) {
      patch[table] = { set, add, remove, order };
    }
  }
  return patch;
}

export function applyPatch(rows: Rows, patch: Patch): Rows {
  const patched = { ...rows };
  for (const table of tablesIn(patch)) {
    const { set, add, remove, order = [] } = patch[table] as TablePatch;
    const keyed = byKey(table, rows[table]);
    for (const key of remove) keyed.delete(key);
    for (const [key, cells] of set) {
      const row = keyed.get(key);
      if (row) keyed.set(key, withCells(row, cells));
    }
    const list = [...new Set([...order, ...keyed.keys()])].flatMap<Cells>(
      (key) => keyed.get(key) ?? [],
    );
    for (const [position, row] of add) list.splice(position, 0, row);
    patched[table] = list;
  }
  return patched;
}
