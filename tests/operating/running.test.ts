import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MARK_KEY } from '../../src/server/base/file-store';
import * as queue from '../../src/server/base/jobs/queue';
import { runJob, runJobs } from '../../src/server/base/jobs/runner';
import { Outage } from '../../src/server/base/outage';
import { openProcessPool } from '../../src/server/base/process-pool';
import { startHousekeeping } from '../../src/server/housekeeping/start-housekeeping';
import { DATABASES } from '../support/databases';
import { person } from '../support/packages';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';
import { stillAlive } from './children';
import { openSite, PATIENCE, serveSite } from './sites';

async function open(database?: string, variables?: Record<string, string>) {
  const server = await openTestServer(database, variables);
  onTestFinished(server.close);
  return server;
}

test("a request's log line has the id that its reply has, and not its address", async () => {
  const server = await open('SQLite', { LOG_LEVEL: 'info' });
  const { headers } = await server.get('/api/company?company=SECRET', {
    'x-request-id': 'chosen-by-client',
  });
  const requestId = headers['x-request-id'];
  expect(requestId).toMatch(/^[\da-f-]{36}$/);
  expect(server.log.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: 'info',
      time: expect.stringMatching(/Z$/),
      requestId,
      status: 404,
      req: { method: 'GET', url: '/api/company' },
    },
  ]);
  expect((await server.get('/files/%zzSECRET')).headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
  expect(server.log.join()).not.toContain('SECRET');
});

test("a trusted proxy's request id is kept, if it looks like one", async () => {
  const server = await open('SQLite', { TRUST_PROXY: '1' });
  const idFor = async (id: string) =>
    (await server.get('/healthz', { 'x-request-id': id })).headers['x-request-id'];
  expect(await idFor('from-the-proxy')).toBe('from-the-proxy');
  expect(await idFor('"}, {"level":')).toMatch(/^[\da-f-]{36}$/);
});

test('stopping finishes a request in flight, and waits for no unused connection', async () => {
  const { process } = await serveSite(await openSite('SQLite'));
  const unused = connect(Number(new URL(process.origin).port), '127.0.0.1').on(
    'error',
    () => undefined,
  );
  await once(unused, 'connect');
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${process.origin}/api/reset-password/send`, { method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = process.stop();
  await process.printed(/Stopping/);
  slow.end(JSON.stringify({ company_id: 1, email: 'late@example.com' }));
  const [reply] = await once(slow, 'response');
  expect([reply.statusCode, reply.headers.connection, await stopped]).toEqual([200, 'close', 0]);
  expect(process.output()).not.toContain('cut off');
});

describe.each(DATABASES)('on %s', (database) => {
  const job = (key: string) => [{ key, payload: {} }];

  test('a job that outlasts its worker is due again at once, and an outage costs no attempt', async () => {
    const { db } = (await open(database)).storage;
    await queue.enqueue(db, 'test', job('endless'));
    const errors = [];
    const onError = (error: unknown) => errors.push(error);
    let runner;
    await new Promise((begun) => {
      const test = { run: () => new Promise<void>(begun), retryDelaysMs: [] };
      runner = runJobs({ db, kinds: { test }, concurrency: 1, onError, graceMs: 0 });
    });
    await runner.stop();
    const claimed = await queue.claimNext(db, ['test']);
    expect([claimed, errors]).toMatchObject([{ key: 'endless', attempts: 1 }, []]);

    const run = () => Promise.reject(new Outage('file store', 'away'));
    await runJob(db, claimed, { run, retryDelaysMs: [] }, onError);
    expect(await db.selectFrom('jobs').selectAll().execute()).toMatchObject([
      { attempts: 0, run_at: expect.any(String) },
    ]);
  });

  test('housekeeping takes what is over, and nothing else', async () => {
    const site = await openSite(database);
    const { db, files } = site.storage;
    const times = { old: '2001-01-01T00:00:00.000Z', new: '2999-01-01T00:00:00.000Z' };
    const { id: user_id } = await person(site);
    await db.deleteFrom('sessions').execute();
    const folder = join(site.settings.dataDir, 'files/orders');
    mkdirSync(folder, { recursive: true });
    for (const [age, expires_at] of Object.entries(times)) {
      await db
        .insertInto('sessions')
        .values({ token_hash: age, user_id, created_at: times.old, expires_at })
        .execute();
      await db
        .insertInto('temporary_files')
        .values({ file: `temporary/${age}`, expires_at })
        .execute();
      await files.put(`temporary/${age}`, Buffer.from(age));
      const upload = {
        company_id: 1,
        file_name: age,
        content: `{"waiting":["${age}"]}`,
        pictures: '[]',
        expires_at,
      };
      const { id } = await db
        .insertInto('workbook_uploads')
        .values(upload)
        .returning('id')
        .executeTakeFirst();
      await files.put(`uploads/${id}-${age}`, Buffer.from(age));
      writeFileSync(join(folder, `file.${age}.partial`), '');
    }
    utimesSync(join(folder, 'file.old.partial'), 0, 0);
    await queue.enqueue(db, 'receipt', job('failed'));
    await queue.enqueue(db, 'picture', job('failed'));
    await db.updateTable('jobs').set({ run_at: null }).where('key', '=', 'failed').execute();

    const errors = [];
    await startHousekeeping(site.storage, site.settings, (error) => errors.push(error)).stop();
    const { sessions, temporary_files, workbook_uploads } = await site.dump();
    const kept = [expect.stringContaining(times.new)];
    expect([errors, sessions, temporary_files, workbook_uploads]).toEqual([[], kept, kept, kept]);
    expect([await files.list(), readdirSync(folder)]).toEqual([
      [MARK_KEY, 'temporary/new', 'uploads/2-new'],
      ['file.new.partial'],
    ]);
    // The favicon is still to be baked, so somebody may be waiting to hear of failed pictures.
    expect(
      await db.selectFrom('jobs').select('kind').where('key', '=', 'failed').execute(),
    ).toEqual([{ kind: 'picture' }]);
  });
});

test('a child process that dies fails its own task, and no other', async () => {
  const folder = temporaryFolder({
    'package.json': '{"type":"module"}',
    'child.js': 'export default (isFatal) => (isFatal ? process.exit(1) : process.pid);',
  });
  const pool = openProcessPool('child', pathToFileURL(join(folder, 'main.js')).href, {
    size: 1,
    idleTimeoutMs: 60_000,
  });
  onTestFinished(async () => (await pool.destroy(), rmSync(folder, { recursive: true })));
  const [fatal, waiting] = [pool.run(true), pool.run(false)];
  await expect(fatal).rejects.toThrow('exited');
  const pid = await waiting;

  process.kill(pid, 'SIGINT');
  expect(await pool.run(false)).toBe(pid);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => [stillAlive([pid]), pool.threads], PATIENCE).toEqual([[], []]);
  expect(await pool.run(false)).not.toBe(pid);
});
