import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, open, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { version } from '../../../package.json';
import { migrationsOf } from '../base/database/migrate';
import {
  connectToDatabase,
  databasePlace,
  readSnapshot,
  sqliteFile,
  type Database,
} from '../base/database/open';
import type { FileStore } from '../base/file-store';
import {
  checkWritable,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  syncFolder,
  writeDurably,
} from '../base/files/durable-writes';
import { hashOf } from '../base/hash';
import { now } from '../base/instants';
import type { Settings } from '../base/settings';
import { fileStoreOf, storePlace } from '../base/storage';
import { filesNamedBy } from '../installation/named-files';
import { readInstallation, readMark } from '../installation/store-mark';
import {
  BackupRefusal,
  CHECKSUMS,
  FILES,
  FORMAT,
  MANIFEST,
  tablePath,
  type Manifest,
} from './format';
import { readRows } from './read-rows';
import { tablesAfter, type AnyDatabase, type Table } from './schema';
import { nextId } from './sequences';
import { severalAtOnce } from '../base/several-at-once';

/** Gone within minutes, made again on demand, or this store's own. Any other is backed up. */
const PASSING_FILES = /^(checks|flattened|marks|temporary)\//;

type Contents = Pick<Manifest, 'created_at' | 'migrations' | 'tables'>;

interface Draft {
  folder: string;
  checksums: Map<string, string>;
  /** Files that the rows refer to, and that are not copied yet. */
  wanted: Set<string>;
}

/**
 * Changes nothing, and does not migrate. The rows are of one moment. The files are read after
 * them, which is enough: a lasting file is stored before any row names it, and never changes.
 */
export async function writeBackup(
  settings: Settings,
  folder: string,
): Promise<{ manifest: Manifest; lostFiles: string[] }> {
  const noData = new BackupRefusal(`There is no database to back up ${databasePlace(settings)}.`);
  if (!settings.databaseUrl && !existsSync(sqliteFile(settings))) throw noData;
  const draft: Draft = { folder, checksums: new Map(), wanted: new Set() };

  const store = fileStoreOf(settings);
  let claiming: Promise<void> | undefined;
  const claim = (): Promise<void> => (claiming ??= claimFolder(folder));

  async function writeTables(snapshot: Database): Promise<Contents> {
    const migrations = await migrationsOf(snapshot);
    if (migrations.length === 0) throw noData;
    const contents: Contents = { created_at: now(), migrations, tables: {} };
    const id = migrations.includes('010-installation') && (await readInstallation(snapshot)).id;
    if (mark && mark.id !== id) {
      throw new BackupRefusal(
        `The files in ${storePlace(settings)} belong to another database than the one ${databasePlace(settings)}. Check DATABASE_URL, DATA_DIR and the S3 settings.`,
      );
    }
    await claim();
    for (const table of await tablesAfter(migrations)) {
      contents.tables[table.name] = await writeTable(snapshot as AnyDatabase, table, draft);
    }
    return contents;
  }

  const mark = await readMark(store);
  const copy = path.join(folder, 'database-copy');
  let isCopied = false;
  const db = await connectToDatabase(settings, migrationsOf).catch(async (error: unknown) => {
    if (settings.databaseUrl || (await isWritable(settings.dataDir))) throw error;
    await claim();
    isCopied = true;
    return connectToCopy(settings, copy);
  });
  const contents = await readSnapshot(db, writeTables).finally(async () => {
    await db.destroy();
    if (isCopied) await rm(copy, { recursive: true });
  });

  const files = await copyFiles(store, draft);
  const manifest: Manifest = { format: FORMAT, release: version, ...contents, files };
  await write(draft, MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
  await syncFolder(path.join(folder, 'tables'));
  const lines = [...draft.checksums.keys()]
    .sort()
    .map((name) => `${draft.checksums.get(name)}  ${name}\n`);
  await writeDurably(path.join(folder, CHECKSUMS), lines.join(''));
  return { manifest, lostFiles: [...draft.wanted] };
}

function isWritable(folder: string): Promise<boolean> {
  return checkWritable(folder).then(
    () => true,
    () => false,
  );
}

/**
 * Even to read, SQLite needs an index beside its log, which it cannot make on a full or read-only
 * disk. A running server would have one, so nothing writes while these are copied.
 */
async function connectToCopy(settings: Settings, dataDir: string): Promise<Database> {
  const [from, to] = [sqliteFile(settings), sqliteFile({ ...settings, dataDir })];
  await mkdir(dataDir);
  await copyFile(from, to);
  if (existsSync(`${from}-wal`)) await copyFile(`${from}-wal`, `${to}-wal`);
  return connectToDatabase({ ...settings, dataDir }, migrationsOf);
}

async function claimFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) {
    throw new BackupRefusal(`${folder} is not empty. A backup needs a new or empty folder.`);
  }
  // It will hold personal data, password hashes and the key that signs downloads.
  await chmod(folder, PRIVATE_FOLDER);
  // Fails for the second of two backups that found the folder empty at the same moment.
  await mkdir(path.join(folder, 'tables'), PRIVATE_FOLDER);
}

async function writeTable(
  snapshot: AnyDatabase,
  table: Table,
  { folder, checksums, wanted }: Draft,
): Promise<Manifest['tables'][string]> {
  const { name } = table;
  const hash = createHash('sha256');
  const file = await open(path.join(folder, tablePath(name)), 'wx', PRIVATE_FILE);
  let count = 0;
  try {
    for await (const rows of readRows(snapshot, table)) {
      const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
      await file.appendFile(text);
      hash.update(text);
      count += rows.length;
      for (const key of rows.flatMap((row) => filesNamedBy(name, row))) wanted.add(key);
    }
    await file.sync();
  } finally {
    await file.close();
  }
  checksums.set(tablePath(name), hash.digest('hex'));
  return { rows: count, next_id: table.hasSequence ? await nextId(snapshot, name) : undefined };
}

async function copyFiles(store: FileStore, draft: Draft): Promise<number> {
  const keys = (await store.list()).filter((key) => !PASSING_FILES.test(key));
  let count = 0;
  await severalAtOnce(keys, async (key) => {
    const bytes = await store.get(key);
    // An upload may have expired since the listing.
    if (!bytes) return;
    await write(draft, FILES + key, bytes);
    draft.wanted.delete(key);
    count++;
  });
  return count;
}

async function write(draft: Draft, name: string, bytes: Uint8Array | string): Promise<void> {
  await writeDurably(path.join(draft.folder, name), bytes);
  draft.checksums.set(name, hashOf(bytes));
}
