import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, sqliteFile } from '../../src/server/base/database/open';
import type { Settings } from '../../src/server/base/settings';
import { person } from '../support/packages';
import { jobsDone, openSite, serveSite } from './sites';

const HOLDER = `
  const database = new (require('libsql'))(process.argv[1]);
  database.exec('pragma busy_timeout = 60000; begin immediate');
  console.log('locked');
  process.stdin.resume().on('end', () => database.exec('rollback'));`;

/** Another process takes the write lock. Gives the way to release it. */
async function holdLock(settings: Settings) {
  const holder = spawn(process.execPath, ['-e', HOLDER, sqliteFile(settings)]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  return () => (holder.stdin.end(), once(holder, 'exit'));
}

test('a logout that follows a request which met a lock outlives a kill', async () => {
  const site = await openSite('SQLite');
  const { token } = await person(site);
  const server = await serveSite(site, { STORAGE_TIMEOUT: '1' });
  await jobsDone(site);

  const release = await holdLock(site.settings);
  expect((await server.call('logout', { token })).body.code).toBe('unavailable');
  await release();
  expect((await server.call('logout', { token })).status).toBe(200);
  await server.process.kill();

  expect((await (await serveSite(site)).accounts.user(token)).status).toBe(401);
});

test('no kind of write that met a lock keeps a later one from being stored', async () => {
  const site = await openSite('SQLite');
  const db = await openDatabase({ ...site.settings, storageTimeoutMs: 20 });
  onTestFinished(() => db.destroy());
  const insert = (key: string, into = db) =>
    into.insertInto('rate_counts').values({ key, count: 1, expires_at: '2999' });

  const release = await holdLock(site.settings);
  for (const write of [
    () => insert('plain').execute(),
    () => insert('returning').returning('key').execute(),
    () => db.transaction().execute((transaction) => insert('within', transaction).execute()),
  ]) {
    await expect(write()).rejects.toThrow('locked');
  }
  await release();
  await insert('later').execute();
  expect((await site.dump()).rate_counts).toEqual([expect.stringContaining('"later"')]);
});

test('reads go on while a write waits for the lock', async () => {
  const site = await openSite('SQLite');
  const { db } = site.storage;
  const release = await holdLock(site.settings);
  const writing = db.updateTable('companies').set({ generation: 77 }).execute();
  expect(await site.layout('T-1')).toBeDefined();
  await release();
  await writing;
  expect(await db.selectFrom('companies').select('generation').execute()).toEqual([
    { generation: 77 },
  ]);
});
