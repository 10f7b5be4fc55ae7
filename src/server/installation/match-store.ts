import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { migrationsOf } from '../base/database/migrate';
import { wasMadeByDemo } from '../base/database/migrations/010-installation';
import { databasePlace, type Database } from '../base/database/open';
import type { FileStore } from '../base/file-store';
import { outboxFolder } from '../base/mail/outbox';
import { SettingsError, type Settings } from '../base/settings';
import { fileStoreOf, storePlace } from '../base/storage';
import { namedFiles } from './named-files';
import { readInstallation, readMark, type Mark } from './store-mark';

/** `serve` takes only live data, and `demo` only its own. The other commands take either. */
export type Use = { by: 'serve' | 'command' } | { by: 'demo'; sources: string[] };

/** The store bears the database's mark; it may be given that; or nothing tells yet. */
type Match = 'marked' | 'to mark' | 'undecided';

interface Facts {
  id?: string;
  isDemo: boolean;
  hasStore: boolean;
  /** The database, if it holds a company. */
  filled?: Database;
}

/**
 * Throws unless the command, the database and the file store belong together. It changes nothing,
 * and reads a database that is not migrated yet. `db` is absent where SQLite has no file.
 */
export async function matchStore(
  settings: Settings,
  db: Database | undefined,
  files: FileStore,
  use: Use,
): Promise<Match> {
  // An instance that starts beside this one makes the id, then the mark, then `has_store`.
  const earlyMark = await readMark(files);
  const facts = await factsOf(db);
  const mark = earlyMark ?? (facts.hasStore ? await readMark(files) : undefined);
  const isOurs = mark !== undefined && mark.id === facts.id;
  const isNew = !facts.filled && !facts.hasStore;
  const [database, store] = [`the database ${databasePlace(settings)}`, storePlace(settings)];

  function refuse(reason: string): never {
    throw new SettingsError(
      [
        `The files in ${store} do not belong to ${database}: ${reason}. Nothing was changed.`,
        'Check DATABASE_URL, DATA_DIR and the S3 settings. Each database needs a store of its own.',
        'If this is the right store, and no other server uses it, run "home-designer adopt-files".',
      ].join('\n'),
    );
  }

  // With its files in S3, a server still writes mail to the folder whose mailbox the demo shows.
  const isInDemoFolder = async (): Promise<boolean> =>
    Boolean(settings.s3 && (await readMark(fileStoreOf({ ...settings, s3: undefined })))?.is_demo);
  if (use.by === 'serve' && (facts.isDemo || (await isInDemoFolder()))) {
    throw new SettingsError(
      `The data ${facts.isDemo ? databasePlace(settings) : `in ${settings.dataDir}`} is the demo's, whose passwords are public. Run "home-designer demo" on it, or give "serve" another DATA_DIR or DATABASE_URL.`,
    );
  }
  if (use.by === 'demo' && !facts.isDemo) {
    const isEmpty = isNew && (await isEmptyForDemo(settings, files, mark, use.sources));
    if (isEmpty) return 'to mark';
    throw new SettingsError(
      `The demo lets anyone into any account, so it runs only on data of its own, and ${isNew ? `DATA_DIR or the file store holds` : `${database} holds`} other data. Unset DATA_DIR, DATABASE_URL and S3_URL, or name empty ones.`,
    );
  }

  if (isOurs) return facts.hasStore ? 'marked' : 'to mark';
  // The demo's pictures, copied into a new folder to spare the baking.
  if (isNew && mark?.is_demo && !settings.s3 && !settings.databaseUrl) return 'to mark';
  if (mark) refuse('they belong to another');
  if (facts.hasStore) refuse('its own store bears a mark, and this one has none');

  const stored = await files.list();
  if (facts.filled) {
    const doubt = await doubtAbout(facts.filled, stored);
    return doubt ? refuse(doubt) : 'to mark';
  }
  if (stored.every((key) => key.startsWith('checks/'))) return 'to mark';
  if (settings.s3 || stored.some(isUsersFile)) refuse('it is empty, and the store is not');
  // Copied pictures, or another database's. It is marked once this one names them.
  return 'undecided';
}

async function factsOf(db: Database | undefined): Promise<Facts> {
  const migrations = db ? await migrationsOf(db) : [];
  if (!db || migrations.length === 0) return { isDemo: false, hasStore: false };
  const company = await db.selectFrom('companies').select('id').limit(1).executeTakeFirst();
  const filled = company && db;
  if (!migrations.includes('010-installation')) {
    return { filled, isDemo: await wasMadeByDemo(db), hasStore: false };
  }
  const { id, is_demo, has_store } = await readInstallation(db);
  return { id, filled, isDemo: is_demo === 1, hasStore: has_store === 1 };
}

function isUsersFile(key: string): boolean {
  return /^(attachments|orders|uploads)\//.test(key);
}

/** Pictures that another demo has baked may be there. */
async function isEmptyForDemo(
  settings: Settings,
  files: FileStore,
  mark: Mark | undefined,
  ownSources: string[],
): Promise<boolean> {
  const outbox = outboxFolder(settings);
  if (existsSync(outbox) && (await readdir(outbox)).length > 0) return false;
  if (mark) return mark.is_demo === 1;
  const stored = await files.list();
  const sources = stored.filter((key) => key.startsWith('sources/'));
  return !stored.some(isUsersFile) && !lacksMost(new Set(ownSources), sources);
}

function lacksMost(held: Set<string>, wanted: string[]): boolean {
  return wanted.filter((key) => !held.has(key)).length > wanted.length / 2;
}

/** Why a store without a mark does not look like that of a database which has never had one. */
async function doubtAbout(db: Database, stored: string[]): Promise<string | undefined> {
  const [held, named] = [new Set(stored), await namedFiles(db)];
  // Apart, since every installation may have the same stock rooms among its sources.
  for (const wanted of [[...named].filter(isUsersFile), [...named]]) {
    if (lacksMost(held, wanted)) {
      return `the store lacks most of its files, such as ${wanted.find((key) => !held.has(key))}`;
    }
  }

  const waiting = await db.selectFrom('jobs').select('kind').execute();
  const count = (kind: string): number => waiting.filter((job) => job.kind === kind).length;
  if (stored.length === 0 && count('picture') === 0) return 'the store is empty';
  // A job that was cut off may have stored a PDF that no row names yet.
  const unknown = stored.filter((key) => key.startsWith('orders/') && !named.has(key));
  if (unknown.length > count('order')) {
    return `the store holds the PDFs of orders that it does not know, such as ${unknown[0]}`;
  }
  return undefined;
}
