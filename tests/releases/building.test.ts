import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { hashOf } from '../../src/server/base/hash';
import { orderedFileKeys } from '../../src/server/orders/project-orders';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { gatherList } from '../../src/server/reports/order-list/gather-list';
import { writeList } from '../../src/server/reports/order-list/write-list';
import { startServer } from '../../src/server/start-server';
import { useKalda } from '../designer/open-designer';
import { loggedIn } from '../designer/people';
import { jobsDone, PATIENCE } from '../operating/sites';
import { accountsOn } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { flatOn, PDF, person } from '../support/packages';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));
const FORMS = ['data folder', ...DATABASES.map((name) => `backup, in ${name}`)];

describe.each(RELEASES)('a building that %s ran', (release) => {
  const folder = join(import.meta.dirname, release, 'building');
  const facts = JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'));

  // Soon after, so that its sessions and mailed links have not expired.
  const now = Date.parse(facts.madeAt) + 60_000;
  beforeAll(() => void vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true }));
  afterAll(() => void vi.useRealTimers());

  describe.each(FORMS)('from its %s', (form) => {
    const isBackup = form !== 'data folder';
    const DATA_DIR = temporaryFolder();
    afterAll(() => rmSync(DATA_DIR, { recursive: true }));
    const site = useKalda(async () => {
      if (!isBackup) cpSync(join(folder, 'data-folder'), DATA_DIR, { recursive: true });
      const server = await openTestServer(form.split(' in ')[1], {
        PORT: '0',
        ...(!isBackup && { DATA_DIR }),
      });
      if (isBackup) await restoreBackup(server.settings, join(folder, 'backup'));
      return server;
    });
    const open = ({ route, stored = {} }) =>
      site.open(route, { project: 'corners', building: 'T' }, '', new Map(Object.entries(stored)));
    const logIn = async () => ({
      ...facts.mari,
      token: (await accountsOn(site.server).login(facts.mari.email)).data.token,
    });

    test('has its packages, its room name, and both orders with their papers', async () => {
      const { server } = site;
      const [mari, admin] = [await logIn(), await person(server, { role: 'admin' })];
      const download = async ({ token }, name, params) => {
        const { data } = await accountsOn(server).call(name, { token, params });
        const { pathname, search } = new URL(data.url);
        return (await server.app.inject(pathname + search)).rawPayload;
      };
      const { voided, confirmed, draft } = facts;
      const { packages, room_names } = await (await flatOn(server, 'T-1')).holdings(mari);
      const totals = packages.map(({ id, order }) => [id, order?.total_cents]);
      expect(Object.fromEntries(totals)).toEqual({
        [voided.packageId]: undefined,
        [confirmed.packageId]: confirmed.total,
      });
      const board = await accountsOn(server).call('board', {
        token: admin.token,
        params: { project: 'corners' },
      });
      expect(
        board.data.apartments.find(({ order }) => order?.id === confirmed.id).order,
      ).toMatchObject({
        total_cents: confirmed.total,
        buyer: { id: facts.mari.id, name: 'Mari Maasikas' },
        layout: { code: 'L' },
      });
      expect(await orderedFileKeys(server.storage.db)).toHaveLength(2);
      expect(room_names).toEqual({ b: 'Nursery' });
      expect((await (await flatOn(server, 'T-1', 1)).holdings(mari)).packages).toMatchObject([
        draft,
      ]);
      for (const { id, pdfHash, special, file } of [voided, confirmed]) {
        expect(hashOf(await download(admin, 'orderPdf', { id }))).toBe(pdfHash);
        expect(await download(mari, 'specialFile', { id: special, fileId: file.id })).toEqual(PDF);
      }
    });

    test('gives the same order list', async () => {
      const catalogue = await createCatalogues(site.server.storage.db).one({});
      const list = await gatherList(site.server.storage.db, catalogue);
      const rowsOf = (csv: Uint8Array) =>
        Papa.parse(Buffer.from(csv).toString().trim(), { header: true }).data;
      // Later releases may add columns.
      expect(rowsOf(await writeList({ list, locale: 'en', format: 'csv' }))).toMatchObject(
        rowsOf(readFileSync(join(folder, 'order-list.csv'))),
      );
    });

    test('sends the mail that was waiting, once', async () => {
      const { server } = site;
      const running = await startServer(server.settings, server.storage);
      const counts = Object.fromEntries(facts.waiting.map((to) => [to, 0]));
      const count = async () => {
        for (const to of facts.waiting) counts[to] += (await server.newMails(to)).length;
        return Object.values(counts);
      };
      try {
        await expect.poll(count, PATIENCE).not.toContain(0);
        await jobsDone(server);
      } finally {
        await running.stop();
      }
      expect(await count()).toEqual(facts.waiting.map(() => 1));
    });

    test('opens its long and short links', async () => {
      const { long, short } = facts.links;
      expect((await open({ route: long.split('#')[1] })).held('a/floor')).toBe('F2');
      const { status, text } = await site.server.get(short);
      expect(status).toBe(200);
      expect(text).toContain(long.split('selections=').at(-1));
    });

    // Restoring ends sessions and mailed links.
    if (isBackup) return;

    test('takes its verification link', async () => {
      const { link, token } = facts.newcomer;
      expect((await accountsOn(site.server).verify(link, token)).status).toBe(200);
    });

    test("goes on with its browsers' unsaved choices", async () => {
      expect((await open(facts.browsers.visitor)).held('a/floor')).toBe('F2');
      // The apartment has been ordered anew since, and its agreed lines would cover the choices.
      const { order } = (await open(facts.browsers.editing)).state().holdings;
      const { token } = await loggedIn(site.server, 'voiding@example.com', 'admin');
      const voiding = { token, params: { id: order.id }, body: { reason: 'Cancelled' } };
      await accountsOn(site.server).call('voidOrder', voiding);
      const { state, held } = await open(facts.browsers.editing);
      const { saved, design } = state().work;
      expect([saved.id, held('a/floor'), held('b/floor')]).toEqual([
        facts.voided.packageId,
        'F3',
        'F2',
      ]);
      expect(design.choices.flatMap(({ special }) => special?.id ?? [])).toEqual([
        facts.voided.special,
      ]);
    });
  });
});

test('an order of 0.1.0 whose PDF was still to be made gets it, and its receipt', async () => {
  const DATA_DIR = temporaryFolder();
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  cpSync(join(import.meta.dirname, '0.1.0/building/data-folder'), DATA_DIR, { recursive: true });
  const old = new Sqlite(join(DATA_DIR, 'home-designer.sqlite'));
  old.exec(`delete from order_pdfs where order_id = 3; delete from jobs where kind <> 'receipt';
    update jobs set kind = 'order', key = '3', payload = '{}', attempts = 0, run_at = '2026-01-01'`);
  old.close();

  const server = await openTestServer('SQLite', { DATA_DIR, PORT: '0' });
  const running = await startServer(server.settings, server.storage);
  onTestFinished(() => running.stop().then(server.close));
  await jobsDone(server);
  const receipts = await server.newMails('kati@example.com');
  expect(receipts.map(({ attachments }) => attachments.length)).toEqual([1]);
});
