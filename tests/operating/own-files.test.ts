import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Migrator } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hashPassword } from '../../src/server/accounts/passwords';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { writeBackup } from '../../src/server/backup/write-backup';
import { migrationsOf } from '../../src/server/base/database/migrate';
import { MIGRATIONS } from '../../src/server/base/database/migrations';
import { connectToDatabase, inspectDatabase } from '../../src/server/base/database/open';
import { readSettings } from '../../src/server/base/settings';
import { fileStoreOf } from '../../src/server/base/storage';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { sweepUnusedFiles } from '../../src/server/housekeeping/unused-files';
import type { Use } from '../../src/server/installation/match-store';
import { namedFiles } from '../../src/server/installation/named-files';
import { openStorage } from '../../src/server/installation/open-storage';
import { ownsStore } from '../../src/server/installation/store-mark';
import { fileIdsOf } from '../../src/workbook/write-workbook';
import { emptyFileStore, FILE_STORES } from '../support/buckets';
import { DATABASES, emptyStorage } from '../support/databases';
import { PDF } from '../support/packages';
import { runProduct } from '../support/product';
import { openSite } from './sites';

type Variables = Record<string, string>;

const SERVE: Use = { by: 'serve' };
const DEMO: Use = { by: 'demo', sources: ['sources/demo'] };
const RELEASE = join(import.meta.dirname, '../releases/0.1.0');

async function empty(database = 'SQLite') {
  const { settings, remove } = await emptyStorage(database);
  onTestFinished(remove);
  return settings;
}

/** Says whether the store is the database's afterwards. */
async function start(variables: Variables, use: Use = SERVE) {
  const storage = await openStorage(readSettings(variables), 'prompt', use);
  return ownsStore(storage).finally(() => storage.db.destroy());
}

const storeOf = (variables: Variables) => fileStoreOf(readSettings(variables));
const migrationsAt = (variables: Variables) =>
  inspectDatabase(readSettings(variables), async (db) => (await migrationsOf(db)).length);

async function released() {
  const settings = await empty();
  cpSync(join(RELEASE, 'data-folder'), settings.DATA_DIR, { recursive: true });
  return settings;
}

describe.each(DATABASES.flatMap((database) => FILE_STORES.map((store) => [database, store])))(
  'a database on %s with its files on %s',
  (database, store) => {
    /** Settings for another database, with the site's store. */
    async function besides({ environment, settings }) {
      if (store === 'S3') return { ...environment, ...(await empty()) };
      if (database === 'PostgreSQL') return { ...environment, DATABASE_URL: '' };
      const other = await empty();
      cpSync(join(settings.dataDir, 'files'), join(other.DATA_DIR, 'files'), { recursive: true });
      return other;
    }

    test('shares them with no other, be that new or restored from its backup', async () => {
      const site = await openSite(database, store);
      const other = await besides(site);
      const backup = join((await empty()).DATA_DIR, 'backup');
      await writeBackup(site.settings, backup);

      await expect(start(other)).rejects.toThrow('they belong to another. Nothing was changed');
      await expect(start(other, DEMO)).rejects.toThrow('runs only on data of its own');
      await expect(restoreBackup(readSettings(other), backup)).rejects.toThrow('adopt-files');
      expect(readdirSync(other.DATA_DIR)).not.toContain('home-designer.sqlite');
      expect(await start(site.environment)).toBe(true);
    });
  },
);

test('a trial restore is refused the live files, and the live database an empty store', async () => {
  const [live, trial] = [await openSite('SQLite'), await empty()];
  const backup = join((await empty()).DATA_DIR, 'backup');
  await writeBackup(live.settings, backup);
  await restoreBackup(readSettings(trial), backup);
  rmSync(join(trial.DATA_DIR, 'files'), { recursive: true });
  renameSync(join(live.settings.dataDir, 'files'), join(trial.DATA_DIR, 'files'));

  await expect(start(trial)).rejects.toThrow('they belong to another');
  await expect(writeBackup(readSettings(trial), `${backup}2`)).rejects.toThrow('another database');
  await expect(start(live.environment)).rejects.toThrow('this one has none');
});

test('a store that outlived its database is adopted, and the former owner cleans it no more', async () => {
  const site = await openSite('SQLite');
  const { db, files } = site.storage;
  const backup = join((await empty()).DATA_DIR, 'backup');
  await writeBackup(site.settings, backup);
  for (const name of readdirSync(site.settings.dataDir).filter((name) => name !== 'files')) {
    rmSync(join(site.settings.dataDir, name));
  }
  for (const command of [['adopt-files'], ['restore', backup]]) {
    expect(await runProduct(command, site.environment)).toMatchObject({ code: 0, stderr: '' });
  }
  expect(await start(site.environment)).toBe(true);

  await files.put('attachments/new', PDF);
  await db.insertInto('unused_files').values({ file: 'attachments/new', since: '' }).execute();
  await sweepUnusedFiles(site.storage);
  expect(await files.list('attachments')).toEqual(['attachments/new']);
});

test('an empty folder in the place of a running store takes no file', async () => {
  const { settings, storage } = await openSite('SQLite');
  rmSync(join(settings.dataDir, 'files'), { recursive: true });
  mkdirSync(join(settings.dataDir, 'files'));
  await expect(storage.files.put('orders/new.pdf', PDF)).rejects.toThrow('is gone');
});

test("every file of the demo's workbook counts as one that its database names", async () => {
  const settings = await empty();
  const workbook = join(import.meta.dirname, '../../demo/workbook');
  await runProduct(['import', workbook, '--no-wait'], settings);
  const { db } = await openStorage(readSettings(settings));
  onTestFinished(() => db.destroy());
  const [catalogue] = await createCatalogues(db).list({});
  const expected = fileIdsOf(catalogue).map((id) => `sources/${id}`);
  expect([...(await namedFiles(db))].sort()).toEqual(expected.sort());
  expect(await storeOf(settings).list('sources')).toEqual(expect.arrayContaining(expected));
});

describe('data without a mark', () => {
  test("is adopted by the database that names it, and is never the demo's", async () => {
    const settings = await released();
    await expect(start(settings, DEMO)).rejects.toThrow('runs only on data of its own');
    expect(await migrationsAt(settings)).toBe(8);
    expect(await start(settings)).toBe(true);
  });

  test.each<[string, (files: string) => void]>([
    ['lacks most of its files', (files) => rmSync(files, { recursive: true })],
    [
      'orders that it does not know',
      (files) => cpSync(join(RELEASE, 'building/data-folder/files'), files, { recursive: true }),
    ],
  ])('is refused before any migration: %s', async (reason, spoil) => {
    const settings = await released();
    spoil(join(settings.DATA_DIR, 'files'));
    await expect(start(settings)).rejects.toThrow(reason);
    expect([await migrationsAt(settings), await storeOf(settings).list('marks')]).toEqual([8, []]);
  });

  test('is not taken by an empty database', async () => {
    const settings = await released();
    rmSync(join(settings.DATA_DIR, 'home-designer.sqlite'));
    await expect(start(settings)).rejects.toThrow('it is empty, and the store is not');
    await expect(start(settings, DEMO)).rejects.toThrow('runs only on data of its own');

    for (const folder of ['orders', 'attachments']) {
      rmSync(join(settings.DATA_DIR, 'files', folder), { recursive: true });
    }
    expect(await start(settings)).toBe(false);
  });

  test.runIf(FILE_STORES.includes('S3'))('in a bucket is not taken by a restore', async () => {
    const settings = { ...(await empty()), ...(await emptyFileStore('S3')) };
    await storeOf(settings).put('sources/live', PDF);
    await expect(restoreBackup(readSettings(settings), join(RELEASE, 'backup'))).rejects.toThrow(
      'it is empty, and the store is not',
    );
  });

  /** As that release left a database with the demo's company and admin. */
  async function withDemoAdmin(database: string, importedAt: string) {
    const settings = await empty(database);
    const provider = { getMigrations: async () => MIGRATIONS };
    const db = await connectToDatabase(readSettings(settings), (db) =>
      new Migrator({ db, provider }).migrateTo('009-unused-files'),
    );
    onTestFinished(() => db.destroy());
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    await insert('companies', { code: 'pohjakodu', revision: 1, details: '{}' });
    await insert('users', {
      ...{ company_id: 1, name: 'Anu', email: 'admin@example.com', role: 'admin', locale: 'en' },
      ...{
        is_subscribed: 0,
        created_at: '2026-02',
        password_hash: await hashPassword('demo-admin-1'),
      },
    });
    const event = { company_id: 1, actor_name: '', action: 'import', details: '{}' };
    await insert('audit_events', { ...event, at: importedAt });
    await storeOf(settings).put('pictures/a', PDF);
    const admin = db.selectFrom('users').select('password_hash');
    return { settings, password: async () => (await admin.executeTakeFirst()).password_hash };
  }

  test.each(DATABASES)('that the demo made on %s is never served as live', async (database) => {
    const { settings, password } = await withDemoAdmin(database, '2026-03');
    await expect(start(settings)).rejects.toThrow("is the demo's");
    expect([await start(settings, DEMO), await password()]).toEqual([true, expect.any(String)]);
    await expect(start(settings)).rejects.toThrow("is the demo's");
  });

  test("that a demo once ran on is live, and loses the demo's password", async () => {
    const { settings, password } = await withDemoAdmin('SQLite', '2026-01');
    await expect(start(settings, DEMO)).rejects.toThrow('runs only on data of its own');
    expect([await start(settings), await password()]).toEqual([true, null]);
  });
});

describe('the demo', () => {
  test('and a server refuse what the other has begun, also after a restore', async () => {
    const [live, demo, restored] = [await empty(), await empty(), await empty()];
    await Promise.all([start(live), start(demo, DEMO)]);
    await writeBackup(readSettings(demo), join(demo.DATA_DIR, 'backup'));
    await restoreBackup(readSettings(restored), join(demo.DATA_DIR, 'backup'));
    expect(
      await Promise.all([
        runProduct(['demo'], live),
        runProduct(['serve'], demo),
        runProduct(['serve'], restored),
      ]),
    ).toMatchObject([
      { code: 1, stderr: expect.stringMatching(/^The demo .* Unset DATA_DIR.*\n$/) },
      ...Array(2).fill({ code: 1, stderr: expect.stringContaining("is the demo's") }),
    ]);
  });

  test.each(['outbox/real.eml', 'files/sources/live'])('refuses a folder with %s', async (file) => {
    const settings = await empty();
    mkdirSync(join(settings.DATA_DIR, file, '..'), { recursive: true });
    writeFileSync(join(settings.DATA_DIR, file), '');
    await expect(start(settings, DEMO)).rejects.toThrow('runs only on data of its own');
  });

  test.each([SERVE, DEMO])('can lend its baked files to a new folder for $by', async (use) => {
    const [demo, copy] = [await empty(), await empty()];
    await start(demo, DEMO);
    cpSync(join(demo.DATA_DIR, 'files'), join(copy.DATA_DIR, 'files'), { recursive: true });
    expect([await start(copy, use), await start(demo, DEMO)]).toEqual([true, true]);
  });
});
