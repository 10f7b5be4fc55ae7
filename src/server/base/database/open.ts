import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Kysely, type Dialect } from 'kysely';
import { keepPrivate } from '../files/data-folder';
import { checkWritable, PRIVATE_FILE } from '../files/durable-writes';
import { MINUTE } from '../instants';
import { reasonOf } from '../outage';
import { SettingsError, type Settings } from '../settings';
import { migrate, migrationsOf } from './migrate';
import { postgresDialect, tlsAdvice } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Tables } from './tables';

export type Database = Kysely<Tables>;

/** A request must not wait long for the database. A migration, an import or a backup may. */
export type Patience = 'prompt' | 'patient';

/** Opens the database that the settings name, and brings its tables up to date. */
export async function openDatabase(
  settings: Settings,
  patience: Patience = 'prompt',
): Promise<Database> {
  const db = await connectToDatabase(settings, async (db) => {
    await prepareDataFolder(settings);
    await migrate(db);
  });
  if (patience === 'patient') return db;
  await db.destroy();
  return new Kysely<Tables>({ dialect: dialectFor(settings, patience) });
}

/** Makes and migrates nothing. There is no database to look at where SQLite has no file yet. */
export async function inspectDatabase<Result>(
  settings: Settings,
  inspect: (db: Database | undefined) => Promise<Result>,
): Promise<Result> {
  const isThere = settings.databaseUrl ?? existsSync(sqliteFile(settings));
  const db = isThere ? await connectToDatabase(settings, migrationsOf) : undefined;
  return inspect(db).finally(() => db?.destroy());
}

/** Connects patiently and does only `prepare`, whose failure becomes a `SettingsError`. */
export async function connectToDatabase(
  settings: Settings,
  prepare: (db: Database) => Promise<unknown>,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: dialectFor(settings, 'patient') });
    await prepare(db);
    return db;
  } catch (cause) {
    await db?.destroy();
    const reason = reasonOf(cause);
    const advice = settings.databaseUrl ? tlsAdvice(reason) : '';
    const message = `Cannot open the database ${databasePlace(settings)}: ${reason}${advice}`;
    throw new SettingsError(message, { cause });
  }
}

/** Never DATABASE_URL itself, which may hold a password. */
export function databasePlace({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? 'at DATABASE_URL' : `in ${dataDir}`;
}

export function sqliteFile({ dataDir }: Settings): string {
  return path.join(dataDir, 'home-designer.sqlite');
}

async function prepareDataFolder(settings: Settings): Promise<void> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl) {
    await checkWritable(dataDir);
    // SQLite would make it readable by all. It gives its other two files this one's mode.
    const file = sqliteFile(settings);
    if (!existsSync(file)) await writeFile(file, '', { flag: 'a', mode: PRIVATE_FILE });
  }
  await keepPrivate(dataDir);
}

function dialectFor(settings: Settings, patience: Patience): Dialect {
  const { databaseUrl, storageTimeoutMs } = settings;
  if (databaseUrl) return postgresDialect(databaseUrl, storageTimeoutMs, patience === 'patient');
  return sqliteDialect(sqliteFile(settings), patience === 'patient' ? MINUTE : storageTimeoutMs);
}

/** Runs reads against one moment of the database, whatever is being written meanwhile. */
export function readSnapshot<Result>(
  db: Database,
  read: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  if (db.isTransaction) return read(db);
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(read);
}
