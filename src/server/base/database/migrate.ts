import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type Kysely, type Migration } from 'kysely';
import { MIGRATIONS } from './migrations';
import { isPostgres } from './postgres';

export const MIGRATION_NAMES = Object.keys(MIGRATIONS).sort();

/** The migrations that the database has had, in order. Throws if a newer release made any. */
export async function migrationsOf<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const table = DEFAULT_MIGRATION_TABLE;
  const lookUp = isPostgres(db)
    ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${table}`
    : sql`select 1 from sqlite_master where name = ${table}`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];

  const { rows } = await sql<{ name: string }>`select name from ${sql.table(table)}`.execute(db);
  const names = rows.map(({ name }) => name).sort();
  const newer = newerRelease(names);
  if (newer) throw new Error(`${newer} Nothing was changed.`);
  return names;
}

/** Says so, if any of these migrations is not ours. */
export function newerRelease(migrations: string[]): string | undefined {
  const unknown = migrations.filter((name) => !MIGRATION_NAMES.includes(name));
  if (unknown.length === 0) return undefined;
  return `it is from a newer release of Home Designer, with the migration ${unknown.join(', ')}. Use that release or a later one.`;
}

/** All or nothing. Instances that start together take turns. */
export async function migrate<Tables>(db: Kysely<Tables>): Promise<void> {
  if ((await migrationsOf(db)).length === MIGRATION_NAMES.length) return;
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  // Left unsaid, another schema's table of migrations would be taken for ours.
  const migrationTableSchema = isPostgres(db) ? await currentSchema(db) : undefined;
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error) throw error as Error;
}

/** Without noting them as done. */
export async function runMigrations(
  db: Parameters<Migration['up']>[0],
  names: string[],
): Promise<void> {
  for (const name of names) await (MIGRATIONS[name] as Migration).up(db);
}

async function currentSchema<Tables>(db: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  if (!rows[0]?.name) throw new Error('its search_path names no schema that this user may use.');
  return rows[0].name;
}
