import type { Kysely } from 'kysely';
import { inBatches } from '../base/database/batches';
import type { Database } from '../base/database/open';
import type { CatalogueRow, CatalogueTable, CatalogueTables } from '../base/database/tables';
import type { Details } from '../catalogue/details';

export interface WantedRow<Table extends CatalogueTable> {
  codes: string[];
  details: Details[Table];
  parents?: Omit<CatalogueTables[Table], keyof CatalogueRow>;
}

export type IdOf = (...codes: string[]) => number;

/** Makes a project's rows in one table equal the wanted ones, writing only what differs. */
export async function syncRows<Table extends CatalogueTable>(
  transaction: Database,
  projectId: number,
  table: Table,
  wanted: WantedRow<Table>[],
): Promise<IdOf> {
  // Kysely cannot follow a generic table name, and only the shared columns are read here.
  const db = transaction as unknown as Kysely<Record<string, CatalogueRow>>;
  const name: string = table;
  const rows = await db.selectFrom(name).selectAll().where('project_id', '=', projectId).execute();
  const stored = new Map(rows.map((row) => [row.key, row]));
  const ids = new Map<string, number>();
  const additions = [];

  for (const [position, { codes, details, parents }] of wanted.entries()) {
    const key = rowKey(...codes);
    const values = { position, retired: 0, details: JSON.stringify(details), ...parents };
    const row = stored.get(key);
    if (!row) {
      additions.push({ project_id: projectId, key, ...values });
      continue;
    }
    ids.set(key, row.id);
    if (Object.entries(values).every(([column, value]) => row[column as 'key'] === value)) continue;
    await db.updateTable(name).set(values).where('id', '=', row.id).execute();
  }

  const gone = rows.filter((row) => !row.retired && !ids.has(row.key)).map((row) => row.id);
  for (const batch of inBatches(gone)) {
    await db.updateTable(name).set({ retired: 1 }).where('id', 'in', batch).execute();
  }
  for (const batch of inBatches(additions)) {
    const inserted = await db.insertInto(name).values(batch).returning(['id', 'key']).execute();
    for (const { key, id } of inserted) ids.set(key, id);
  }

  return (...codes) => {
    const id = ids.get(rowKey(...codes));
    if (id === undefined) throw new Error(`No row in ${table} for ${rowKey(...codes)}`);
    return id;
  };
}

/** Joins workbook codes into one row key, whatever characters the codes hold. */
export function rowKey(...codes: string[]): string {
  return JSON.stringify(codes);
}
