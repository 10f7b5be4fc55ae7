import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Migrator } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { writeBackup } from '../../src/server/backup/write-backup';
import { MIGRATION_NAMES, migrationsOf } from '../../src/server/base/database/migrate';
import { MIGRATIONS } from '../../src/server/base/database/migrations';
import { connectToDatabase } from '../../src/server/base/database/open';
import { MARK_KEY } from '../../src/server/base/file-store';
import { hashOf } from '../../src/server/base/hash';
import { readSettings } from '../../src/server/base/settings';
import { startServer } from '../../src/server/start-server';
import { accountsOn } from '../support/accounts';
import { emptyFileStore, FILE_STORES } from '../support/buckets';
import { DATABASES, emptyStorage } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { readPdf } from '../support/pdf';
import { runProduct, temporaryFolder } from '../support/product';
import { openTestServer, type TestServer } from '../support/server';
import { expectLivedIn, liveIn } from './lived-in';
import { jobsDone, openSite, PATIENCE, soldProject } from './sites';

const folders = temporaryFolder();
const original = join(folders, 'original');
let count = 0;
const newFolder = () => join(folders, String(++count));
const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

let source: TestServer;
let facts: Awaited<ReturnType<typeof liveIn>>;

beforeAll(async () => {
  source = await openTestServer('SQLite', { PORT: '0' });
  await source.import(soldProject(3));
  const server = await startServer(source.settings, source.storage);
  try {
    facts = await liveIn(source, server.origin);
    await accountsOn(source).resetLink(facts.buyer.email);
    await jobsDone(source);
    expect(await runProduct(['backup', original], source.environment)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('users: 2, saved packages: 2, orders: 1'),
    });
  } finally {
    await server.stop();
  }
});
afterAll(async () => {
  await source.close();
  rmSync(folders, { recursive: true });
});

async function emptyServer(database = 'SQLite', store = 'disk') {
  const server = await openTestServer(database, await emptyFileStore(store));
  onTestFinished(server.close);
  return server;
}

async function emptySettings(database = 'SQLite') {
  const { settings, remove } = await emptyStorage(database);
  onTestFinished(remove);
  return settings;
}

/** What a restore does not carry over. */
const LEFT_BEHIND = ['installation', 'sessions', 'account_links'];

/** PostgreSQL gives a bigint as text. */
async function contentsOf(server: TestServer) {
  const { files } = server.storage;
  const hashes = (await files.list())
    .filter((key) => key !== MARK_KEY)
    .map(async (key) => [key, hashOf(await files.get(key))]);
  const rows = Object.entries(await server.dump())
    .filter(([table]) => !LEFT_BEHIND.includes(table))
    .map(([table, rows]) => [
      table,
      rows.map((row) => row.replace(/("amount_cents":)"(-?\d+)"/, '$1$2')),
    ]);
  return { rows: Object.fromEntries(rows), files: await Promise.all(hashes) };
}

const PLACES = DATABASES.flatMap((database) => FILE_STORES.map((store) => [database, store]));

test.each(PLACES)(
  'a backup moves into %s with files on %s, and back again',
  async (database, store) => {
    const there = await emptyServer(database, store);
    await restoreBackup(there.settings, original);
    expect(await contentsOf(there)).toEqual(await contentsOf(source));

    const [folder, back] = [newFolder(), await emptyServer()];
    const { manifest } = await writeBackup(there.settings, folder);
    const { orders, sessions, account_links, ...unchanged } = manifestIn(original).tables;
    expect([sessions.rows, account_links.rows]).not.toContain(0);
    expect(manifest.tables).toEqual({
      ...unchanged,
      orders: { ...orders, next_id: expect.toSatisfy((id) => id >= orders.next_id + 1_000) },
      sessions: { rows: 0 },
      account_links: { rows: 0 },
    });
    await restoreBackup(back.settings, folder);
    expect(await contentsOf(back)).toEqual(await contentsOf(source));
    await expectLivedIn(there, facts, true);
  },
);

describe.each(DATABASES)('on %s', (database) => {
  test('every table is backed up, and has only columns that the format can hold', async () => {
    const tables = await (await emptyServer(database)).storage.db.introspection.getTables();
    expect(Object.keys(manifestIn(original).tables).sort()).toEqual(
      tables.map(({ name }) => name).sort(),
    );
    const types = tables.flatMap(({ columns }) => columns.map(({ dataType }) => dataType));
    expect(types.filter((type) => !/^(text|integer|bigint|int[48])$/i.test(type))).toEqual([]);
  });

  test('a backup that is made while buyers confirm holds each order whole or not at all', async () => {
    const site = await openSite(database, 'disk', 120);
    const folder = newFolder();
    let sold = 0;
    async function sell() {
      const buyer = await person(site, { email: `buyer-${++sold}@example.com` });
      const flat = await flatOn(site, `T-${sold}`);
      await flat.confirm(buyer, flat.packageId('plus'));
      await new Promise(setImmediate);
    }
    await sell();
    let isDone = false;
    const backup = writeBackup(site.settings, folder).finally(() => (isDone = true));
    while (!isDone && sold < 120) await sell();
    const { orders, order_buyers, saved_packages, audit_events, apartments } = (await backup)
      .manifest.tables;
    expect([orders.rows < sold, apartments.rows]).toEqual([true, 121]);
    expect([order_buyers.rows, saved_packages.rows, audit_events.rows]).toEqual(
      Array(3).fill(orders.rows),
    );
    const restored = await emptyServer(database);
    await restoreBackup(restored.settings, folder);
    expect((await restored.dump()).apartments).toEqual((await site.dump()).apartments);
  });

  test('an older database is backed up as it is, and migrated when it is restored', async () => {
    const settings = readSettings(await emptySettings(database));
    const provider = { getMigrations: async () => MIGRATIONS };
    const db = await connectToDatabase(settings, (db) =>
      new Migrator({ db, provider }).migrateTo('002-jobs'),
    );
    onTestFinished(() => db.destroy());
    await db.insertInto('companies').values({ code: 'old', revision: 7, details: '{}' }).execute();
    const folder = newFolder();
    await writeBackup(settings, folder);
    expect(await migrationsOf(db)).toEqual(['001-catalogue', '002-jobs']);

    const restored = await emptyServer(database);
    await restoreBackup(restored.settings, folder);
    const dump = await restored.dump();
    expect(Object.keys(dump)).toEqual(Object.keys(await source.dump()));
    expect(dump).toMatchObject({
      companies: [expect.stringContaining('"old"')],
      signing_keys: [expect.any(String)],
    });
    expect(await migrationsOf(restored.storage.db)).toEqual(MIGRATION_NAMES);
  });

  test('a database that holds a company is left as it is', async () => {
    const site = await openSite(database);
    const before = await contentsOf(site);
    await expect(restoreBackup(site.settings, original)).rejects.toThrow(
      'already holds data, of corners',
    );
    expect(await contentsOf(site)).toEqual(before);
  });

  test('a row that the database refuses undoes the restore, which can be run again', async () => {
    const folder = copy();
    rewrite(folder, 'tables/orders.jsonl', (text) =>
      text.replace('"project_id":1', '"project_id":9'),
    );
    const server = await emptyServer(database);
    const before = await server.dump();
    await expect(restoreBackup(server.settings, folder)).rejects.toThrow(
      /rows of orders could not be stored: .*foreign key/i,
    );
    expect(await server.dump()).toEqual(before);
    await restoreBackup(server.settings, original);
    expect(await contentsOf(server)).toEqual(await contentsOf(source));
  });
});

function copy() {
  const folder = newFolder();
  cpSync(original, folder, { recursive: true });
  return folder;
}

function edit(folder: string, name: string, change: (text: string) => string) {
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
}

/** With its checksum put right. */
function rewrite(folder: string, name: string, change: (text: string) => string) {
  const checksum = () => hashOf(readFileSync(join(folder, name)));
  const before = checksum();
  edit(folder, name, change);
  edit(folder, 'SHA256SUMS', (text) => text.replace(before, checksum()));
}

const pdfIn = (folder: string) =>
  join(folder, 'files/orders', readdirSync(join(folder, 'files/orders'))[0]);

test.each<[string | RegExp, (folder: string) => void]>([
  ['there is no such folder', (folder) => rmSync(folder, { recursive: true })],
  ['never finished', (folder) => rmSync(join(folder, 'SHA256SUMS'))],
  ['manifest.json is missing', (folder) => rmSync(join(folder, 'manifest.json'))],
  ['manifest.json does not match', (folder) => truncateSync(join(folder, 'manifest.json'), 90)],
  ['orders.jsonl does not match', (folder) => truncateSync(join(folder, 'tables/orders.jsonl'))],
  ['users.jsonl is missing', (folder) => rmSync(join(folder, 'tables/users.jsonl'))],
  [/files\/orders\/\w+.pdf is missing/, (folder) => rmSync(pdfIn(folder))],
  [/files\/orders\/\w+.pdf does not match/, (folder) => appendFileSync(pdfIn(folder), ' ')],
  [
    /lists \d+ of its \d+ files/,
    (folder) => edit(folder, 'SHA256SUMS', (text) => text.replace(/.*\n/, '')),
  ],
  [
    'of SHA256SUMS cannot be read',
    (folder) => edit(folder, 'SHA256SUMS', (text) => text.replace('files/orders', 'files/..')),
  ],
  [
    'has 1 of its 2 rows',
    (folder) => rewrite(folder, 'tables/users.jsonl', (text) => text.replace(/.*\n/, '')),
  ],
  [
    'line 1 of tables/users.jsonl',
    (folder) => rewrite(folder, 'tables/users.jsonl', (text) => text.replace('"role"', '"rank"')),
  ],
  [
    'format 2, from a newer release',
    (folder) => edit(folder, 'manifest.json', () => '{"format":2}'),
  ],
  [
    /newer release.*999-later/,
    (folder) =>
      rewrite(folder, 'manifest.json', (text) => text.replace('"002-jobs"', '$&,"999-later"')),
  ],
])('a backup is refused with "%s" before anything is touched', async (cause, damage) => {
  const [folder, settings] = [copy(), await emptySettings()];
  damage(folder);
  await expect(restoreBackup(readSettings(settings), folder)).rejects.toThrow(cause);
  expect(readdirSync(settings.DATA_DIR)).toEqual([]);
});

test('a stored file with other contents is not overwritten', async () => {
  const { settings, storage } = await emptyServer();
  const [key] = await source.storage.files.list('orders');
  await storage.files.put(key, Buffer.from('other'));
  await expect(restoreBackup(settings, original)).rejects.toThrow(`already holds ${key}`);
  expect([await storage.files.list(), String(await storage.files.get(key))]).toEqual([
    [MARK_KEY, key],
    'other',
  ]);
});

test('a backup is private, and needs a database and an empty folder', async () => {
  expect(statSync(original).mode & 0o077).toBe(0);
  await expect(writeBackup(source.settings, original)).rejects.toThrow('is not empty');
  const settings = await emptySettings();
  await expect(writeBackup(readSettings(settings), newFolder())).rejects.toThrow('no database');
  expect(readdirSync(settings.DATA_DIR)).toEqual([]);
});

test("the commands restore once, and a backup without an order's PDF is no success", async () => {
  const settings = await emptySettings();
  const restore = (...flags: string[]) => runProduct(['restore', original, ...flags], settings);
  expect([(await restore('--dry-run')).code, readdirSync(settings.DATA_DIR)]).toEqual([0, []]);
  expect(await restore()).toMatchObject({ code: 0, stdout: expect.stringContaining('orders: 1') });
  expect(await restore()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot restore .*already holds data.*\n$/),
  });
  rmSync(pdfIn(settings.DATA_DIR));
  const lacking = { code: 1, stderr: expect.stringMatching(/names: 1\.\norders\/\w+\.pdf/) };
  const folder = newFolder();
  expect(await runProduct(['backup', folder], settings)).toMatchObject(lacking);
  expect(await runProduct(['restore', folder, '--dry-run'], {})).toMatchObject(lacking);
});

test.each(DATABASES)(
  'on %s, a lost PDF is made again, and no receipt with it',
  async (database) => {
    const server = await emptyServer(database);
    await restoreBackup(server.settings, original);
    const { call, login } = accountsOn(server);
    const { token } = (await login(facts.buyer.email)).data;
    const ask = () => call('packagePdf', { token, params: { id: facts.order.packageId } });
    const pdfs = () => server.storage.files.list('orders');
    const lose = () => rmSync(pdfIn(server.settings.dataDir));

    lose();
    const running = await startServer({ ...server.settings, port: 0 }, server.storage);
    onTestFinished(running.stop);
    await expect.poll(pdfs, PATIENCE).toHaveLength(1);
    await jobsDone(server);
    lose();
    expect((await ask()).body.code).toBe('pdf-not-ready');
    await jobsDone(server);

    const { pathname, search } = new URL((await ask()).data.url);
    const { text } = await readPdf((await server.app.inject(pathname + search)).rawPayload);
    expect(text).toContain('Oak door');
    expect(await server.newMails(facts.buyer.email)).toEqual([]);
  },
);

test('a second restore of one backup passes the order numbers of the first', async () => {
  const nextOrder = async (minutes: number) => {
    vi.useFakeTimers({
      toFake: ['Date'],
      now: Date.parse(manifestIn(original).created_at) + minutes * 60_000,
    });
    onTestFinished(() => void vi.useRealTimers());
    const { settings } = await emptyServer();
    await restoreBackup(settings, original);
    return (await writeBackup(settings, newFolder())).manifest.tables.orders.next_id;
  };
  expect([await nextOrder(0), await nextOrder(600)]).toEqual([1_002, 1_602]);
});
