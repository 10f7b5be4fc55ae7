import { Kysely, sql } from 'kysely';
import { runMigrations } from '../base/database/migrate';
import { sqliteDialect } from '../base/database/sqlite';

/** The tables of whatever release made a backup, which no type can describe. */
export type AnyDatabase = Kysely<Record<string, Row>>;

export type Row = Record<string, string | number | null>;

export interface Table {
  name: string;
  columns: string[];
  /** Its `id` is counted up by the database. */
  hasSequence: boolean;
}

/**
 * The tables that these migrations make, each after those that it refers to. They are really
 * made, in memory, so no table can be forgotten and nobody else's is taken for ours.
 */
export async function tablesAfter(migrations: string[]): Promise<Table[]> {
  const db: AnyDatabase = new Kysely({ dialect: sqliteDialect(':memory:') });
  try {
    await runMigrations(db, migrations);
    const waiting = new Map<Table, string[]>();
    for (const { name, columns } of await db.introspection.getTables()) {
      const table = {
        name,
        columns: columns.map((column) => column.name),
        hasSequence: await hasSequence(db, name),
      };
      waiting.set(table, await parentsOf(db, name));
    }
    return parentsFirst(waiting);
  } finally {
    await db.destroy();
  }
}

/** Kysely would take any integer key for one. */
async function hasSequence(db: AnyDatabase, table: string): Promise<boolean> {
  const found = sql`select 1 from sqlite_master where name = ${table} and sql like '%autoincrement%'`;
  return (await found.execute(db)).rows.length > 0;
}

async function parentsOf(db: AnyDatabase, table: string): Promise<string[]> {
  const keys = sql<{ table: string }>`select "table" from pragma_foreign_key_list(${table})`;
  return (await keys.execute(db)).rows.map((key) => key.table).filter((name) => name !== table);
}

function parentsFirst(waiting: Map<Table, string[]>): Table[] {
  const ordered: Table[] = [];
  const isPlaced = (parent: string): boolean => ordered.some(({ name }) => name === parent);
  while (waiting.size > 0) {
    const [next] = [...waiting].find(([, parents]) => parents.every(isPlaced)) ?? [];
    if (!next) throw new Error('Tables refer to each other in a circle');
    ordered.push(next);
    waiting.delete(next);
  }
  return ordered;
}
