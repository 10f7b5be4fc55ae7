import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { changeAccounts } from '../../src/server/accounts/transactions';
import { openDatabase } from '../../src/server/base/database/open';
import { Outage } from '../../src/server/base/outage';
import { readSettings } from '../../src/server/base/settings';
import { DATABASES, emptyStorage } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { startRelay } from '../support/relay';
import { openSite, PATIENCE } from './sites';

const crowd = <Result>(length: number, ask: () => Promise<Result>) => Array.from({ length }, ask);

/** On a server that gives up on silence after two seconds. */
async function behindRelay() {
  const { settings, remove } = await emptyStorage('PostgreSQL');
  const relay = await startRelay(settings.DATABASE_URL, 5432);
  const db = await openDatabase(readSettings({ DATABASE_URL: relay.url, STORAGE_TIMEOUT: '2' }));
  onTestFinished(async () => (relay.stop(), await db.destroy(), remove()));
  return { db, relay, read: () => sql`select 1`.execute(db) };
}

describe.runIf(DATABASES.includes('PostgreSQL'))('a crowd at PostgreSQL', () => {
  test('is served, though its line is longer than the timeout', async () => {
    const { db } = await behindRelay();
    const answers = crowd(250, () => sql`select pg_sleep(0.1)`.execute(db));
    expect(await Promise.all(answers)).toHaveLength(250);
  });

  test('that waits for one company leaves connections for everyone else', async () => {
    const { db, read } = await behindRelay();
    let open: () => void;
    const gate = new Promise<void>((resolve) => (open = resolve));
    const changes = crowd(30, () => changeAccounts(db, 1, () => gate));
    await Promise.all([read(), changeAccounts(db, 2, read)]).finally(open);
    expect(await Promise.all(changes)).toHaveLength(30);
  });

  test('that could share the turns of companies that are publishing leaves connections too', async () => {
    const { db, read } = await behindRelay();
    const changes = [];
    await changeAccounts(db, 1, () =>
      changeAccounts(db, 2, async () => {
        for (const company of [1, 2])
          changes.push(
            ...crowd(30, () => changeAccounts(db, company, async () => company, 'shared')),
          );
        for (let count = 0; count < 20; count++) await read();
      }),
    );
    expect(await Promise.all(changes)).toHaveLength(60);
  });

  test("waits for a slow confirmation only in that confirmation's apartment", async () => {
    const site = await openSite('PostgreSQL');
    const { db } = site.storage;
    const [slow, other] = [await flatOn(site, 'T-1'), await flatOn(site, 'T-2')];
    const first = await person(site, { email: 'buyer-1@example.com' });
    const second = await person(site, { email: 'buyer-2@example.com' });
    const [one, another] = [await slow.saved(first), await slow.saved(first, 'a/floor=F2')];
    const waiting = (count: number) =>
      vi.waitFor(async () => {
        const { rows } = await sql`select from pg_stat_activity
          where datname = current_database() and wait_event_type = 'Lock'`.execute(db);
        expect(rows).toHaveLength(count);
      }, PATIENCE);

    const replies = [];
    await db.transaction().execute(async (blocker) => {
      // An order's row names its apartment, so the confirmation stops in the middle of writing it.
      await sql`select from apartments where id = ${slow.layout.apartment.id} for update`.execute(
        blocker,
      );
      replies.push(slow.confirm(first, one.id));
      await waiting(1);
      replies.push(slow.confirm(first, another.id));
      await waiting(2);
      expect((await other.confirm(second, (await other.saved(second)).id)).status).toBe(200);
    });
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 409]);
  });

  test('is told of an outage together, not one timeout after another', async () => {
    const { db, relay, read } = await behindRelay();
    relay.silence();
    const asked = [...crowd(100, read), ...crowd(100, () => changeAccounts(db, 1, read))];
    const outages = await Promise.all(asked.map((answer) => answer.catch((error) => error)));
    expect(outages.filter((outage) => outage instanceof Outage)).toHaveLength(200);
    expect(new Set(outages).size).toBeLessThanOrEqual(10);
    relay.mend();
    await changeAccounts(db, 1, read);
  });

  test('is not shut out by connections that broke while they were opened', async () => {
    const { relay, read } = await behindRelay();
    for (let count = 0; count < 10; count++) {
      relay.cutAt('idle_in_transaction');
      await expect(read()).rejects.toThrow(Outage);
      relay.mend();
    }
    expect((await read()).rows).toHaveLength(1);
  });
});
