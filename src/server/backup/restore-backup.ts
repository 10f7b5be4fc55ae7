import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { MIGRATION_NAMES, migrationsOf, runMigrations } from '../base/database/migrate';
import { databasePlace, inspectDatabase, openDatabase, type Database } from '../base/database/open';
import type { FileStore } from '../base/file-store';
import { hashOf } from '../base/hash';
import { MINUTE } from '../base/instants';
import type { Settings } from '../base/settings';
import { openFileStore } from '../base/storage';
import { lockCatalogues } from '../catalogue/generation';
import { matchStore } from '../installation/match-store';
import { markStore, readInstallation } from '../installation/store-mark';
import { BackupRefusal, FILES, type Manifest } from './format';
import { readBackup, rowsOf, type Backup } from './read-backup';
import { tablesAfter, type AnyDatabase, type Row, type Table } from './schema';
import { nextId, setNextId } from './sequences';
import { severalAtOnce } from '../base/several-at-once';

const ROWS_AT_ONCE = 100;

const TOKEN_TABLES = [
  'sessions',
  'account_links',
  'client_links',
  'social_attempts',
  'set_up_links',
] as const;

/** And one more for each minute of the backup's age. docs/backups.md states it. */
const SKIPPED_ORDERS = 1_000;

/**
 * Fills a database that holds no company. The files go first and the rows in one transaction,
 * so a restore that breaks off can simply be run again.
 */
export async function restoreBackup(settings: Settings, folder: string): Promise<Backup> {
  const backup = await readBackup(folder);
  const files = await openFileStore(settings);
  await inspectDatabase(settings, async (db) => {
    if (db && (await migrationsOf(db)).length > 0) await refuseIfInUse(db, settings);
    await matchStore(settings, db, files, { by: 'command' });
  });
  const missing = await filesToCopy(backup, files);
  const db = await openDatabase(settings, 'patient');
  try {
    await markStore({ db, files });
    await severalAtOnce(missing, async (key) =>
      files.put(key, await readFile(path.join(folder, FILES + key))),
    );
    await db.transaction().execute(async (transaction) => {
      await lockCatalogues(transaction);
      await refuseIfInUse(transaction, settings);
      // With the original's id, a trial restore could pass for the owner of the live files.
      const { id } = await readInstallation(transaction);
      await rebuild(transaction as AnyDatabase, backup);
      await transaction
        .updateTable('installation')
        .set({ id, has_store: 1, scrubs_due: 0 })
        .execute();
      await allowForLostTime(transaction, backup.manifest);
    });
    // Only now is it known whether this is a demo.
    await markStore({ db, files });
  } finally {
    await db.destroy();
  }
  return backup;
}

/** A backup knows nothing of the logouts, spent links and orders that came after it. */
async function allowForLostTime(db: Database, { created_at }: Manifest): Promise<void> {
  for (const table of TOKEN_TABLES) await db.deleteFrom(table).execute();
  // It grows with time, so a second restore of one backup passes the first one's numbers too.
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(created_at)) / MINUTE));
  const next = await nextId(db as AnyDatabase, 'orders');
  await setNextId(db as AnyDatabase, 'orders', next + SKIPPED_ORDERS + minutes);
}

/** Everything that anyone has entered belongs to a company. */
async function refuseIfInUse(db: Database, settings: Settings): Promise<void> {
  const companies = await db.selectFrom('companies').select('code').orderBy('id').execute();
  if (companies.length === 0) return;
  const codes = companies.map(({ code }) => code).join(', ');
  throw new BackupRefusal(
    `the database ${databasePlace(settings)} already holds data, of ${codes}. Restore into a new ${settings.databaseUrl ? 'database' : 'DATA_DIR'}.`,
  );
}

/** A store that outlived its database may have most of them already. */
async function filesToCopy({ files }: Backup, store: FileStore): Promise<string[]> {
  const stored = new Set(await store.list());
  const keys = [...files.keys()];
  await severalAtOnce(
    keys.filter((key) => stored.has(key)),
    async (key) => {
      if (hashOf((await store.get(key)) ?? '') === files.get(key)) return;
      throw new BackupRefusal(
        `the file store already holds ${key}, with other contents. Remove it, or restore into an empty store.`,
      );
    },
  );
  return keys.filter((key) => !stored.has(key));
}

/** The rows go into the tables of their own release, and are migrated as a database would be. */
async function rebuild(db: AnyDatabase, { folder, manifest, tables }: Backup): Promise<void> {
  for (const { name } of (await tablesAfter(MIGRATION_NAMES)).toReversed()) {
    await db.schema.dropTable(name).execute();
  }
  await runMigrations(db, manifest.migrations);
  // A migration may add rows of its own, such as a new signing key.
  for (const { name } of tables.toReversed()) await db.deleteFrom(name).execute();
  for (const table of tables) {
    await insertRows(db, folder, table);
    const next = manifest.tables[table.name]?.next_id;
    if (next) await setNextId(db, table.name, next);
  }
  await runMigrations(db, MIGRATION_NAMES.slice(manifest.migrations.length));
}

async function insertRows(db: AnyDatabase, folder: string, table: Table): Promise<void> {
  const rows: Row[] = [];
  async function flush(): Promise<void> {
    if (rows.length === 0) return;
    try {
      await db.insertInto(table.name).values(rows.splice(0)).execute();
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new BackupRefusal(`the rows of ${table.name} could not be stored: ${reason}`, {
        cause,
      });
    }
  }
  for await (const row of rowsOf(folder, table)) if (rows.push(row) === ROWS_AT_ONCE) await flush();
  await flush();
}
