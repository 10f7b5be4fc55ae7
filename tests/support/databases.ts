import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import pg from 'pg';
import type { Database } from '../../src/server/base/database/open';
import { isPostgres } from '../../src/server/base/database/postgres';
import { temporaryFolder } from './product';

const POSTGRES = process.env.TEST_DATABASE_URL;

export const DATABASES = POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for an empty database of that kind, and an empty data folder. */
export async function emptyStorage(kind: string) {
  const DATA_DIR = temporaryFolder();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = kind === 'PostgreSQL' ? new URL(`/${name}`, POSTGRES).href : '';
  if (url) await administer(`create database ${name}`);
  return {
    settings: { DATA_DIR, DATABASE_URL: url },
    async remove() {
      rmSync(DATA_DIR, { recursive: true });
      if (url) await administer(`drop database ${name} with (force)`);
    },
  };
}

/** Every row of every table, as sorted JSON texts. */
export async function dumpOf(db: Database) {
  const dump: Record<string, string[]> = {};
  for await (const [table, rows] of isPostgres(db) ? postgresTables(db) : sqliteTables(db)) {
    dump[table] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return dump;
}

type TableRows = AsyncGenerator<[table: string, rows: object[]]>;

async function* postgresTables(db: Database): TableRows {
  for (const name of (await db.introspection.getTables()).map(({ name }) => name).sort()) {
    const { rows } = await sql<object>`select * from ${sql.table(name)}`.execute(db);
    yield [name, rows];
  }
}

/** The driver is slow to hand over a row, so a table comes as one text. */
async function* sqliteTables(db: Database): TableRows {
  const tables = await sql<{ name: string; fields: string }>`
    select name,
      (select group_concat(printf('%Q, "%w"', name, name)) from pragma_table_info(m.name)) as fields
    from sqlite_master as m
    where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*'
    order by name`.execute(db);
  for (const { name, fields } of tables.rows) {
    const { rows } = await sql<{ json: string }>`
      select json_group_array(json_object(${sql.raw(fields)})) as json
      from ${sql.table(name)}`.execute(db);
    yield [name, JSON.parse(rows[0].json)];
  }
}
