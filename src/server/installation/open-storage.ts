import { existsSync } from 'node:fs';
import { Kysely } from 'kysely';
import { migrate, MIGRATION_NAMES, migrationsOf, runMigrations } from '../base/database/migrate';
import {
  connectToDatabase,
  inspectDatabase,
  openDatabase,
  sqliteFile,
  type Database,
  type Patience,
} from '../base/database/open';
import { sqliteDialect } from '../base/database/sqlite';
import type { Settings } from '../base/settings';
import { fileStoreOf, openFileStore, type Storage } from '../base/storage';
import { matchStore, type Use } from './match-store';
import { markStore } from './store-mark';

/** A wrong setting is refused before a database is made or migrated. */
export async function openStorage(
  settings: Settings,
  patience?: Patience,
  use: Use = { by: 'command' },
): Promise<Storage> {
  const files = await openFileStore(settings);
  const match = await inspectDatabase(settings, (db) => matchStore(settings, db, files, use));
  const storage = { db: await openDatabase(settings, patience), files };
  try {
    if (match === 'to mark') await markStore(storage, use.by === 'demo' || undefined);
    return storage;
  } catch (error) {
    await storage.db.destroy();
    throw error;
  }
}

/**
 * Lets `look` read the data as this release would have it, and leaves it as it is. An earlier
 * release's database is migrated in a transaction that is rolled back.
 */
export async function lookAtStorage(
  settings: Settings,
  look: (storage: Storage) => Promise<void>,
): Promise<void> {
  const files = fileStoreOf(settings);
  await inspectDatabase(settings, (db) => matchStore(settings, db, files, { by: 'command' }));
  const isThere = settings.databaseUrl ?? existsSync(sqliteFile(settings));
  const db: Database = isThere
    ? await connectToDatabase(settings, migrationsOf)
    : new Kysely({ dialect: sqliteDialect(':memory:') });
  try {
    if (!isThere) await migrate(db);
    const due = MIGRATION_NAMES.slice((await migrationsOf(db)).length);
    if (due.length === 0) return await look({ db, files });
    const transaction = await db.startTransaction().execute();
    try {
      await runMigrations(transaction, due);
      await look({ db: transaction, files });
    } finally {
      await transaction.rollback().execute();
    }
  } finally {
    await db.destroy();
  }
}
