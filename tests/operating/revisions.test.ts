import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASES } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { runProduct, startProduct } from '../support/product';
import { openTestServer } from '../support/server';
import { serveSite, soldProject } from './sites';

const CLOSE_OUT = ['close-out', '--company', 'corners', '--project', 'corners'];

describe.each(DATABASES)('revisions from several processes on %s', (database) => {
  async function openOverdue(apartments: number) {
    const site = await openTestServer(database);
    onTestFinished(site.close);
    await site.import(soldProject(apartments).setting('project', 'deadline', '2020-01-01'));
    const revisions = site.storage.db
      .selectFrom('orders')
      .innerJoin('order_revisions', 'order_id', 'id');
    return { site, revisions: () => revisions.select(['apartment_id', 'kind']).execute() };
  }

  test('a confirmation that races a close-out makes one, and so does a change sent six times', async () => {
    const { site, revisions } = await openOverdue(1);
    const instances = await Promise.all([serveSite(site), serveSite(site)]);
    const [{ token }, buyer] = [
      await person(site, { role: 'admin' }),
      await person(site, { email: 'buyer-1@example.com' }),
    ];
    const flat = await flatOn(instances[0], 'T-1');
    const [saved, { id }] = [await flat.saved(buyer), flat.layout.apartment];
    await Promise.all([
      flat.confirm({ ...buyer, token }, saved.id, { user_id: buyer.id }),
      instances[1].call('closeOut', {
        token,
        params: { project: 'corners' },
        body: { apartments: [{ id, amount_cents: 0 }] },
      }),
    ]);
    expect(await revisions()).toHaveLength(1);

    const body = {
      follows: 1,
      for_buyer: true,
      choices: [{ room: 'a', group: 'floor', material: 'F2' }],
    };
    const replies = await Promise.all(
      [0, 1, 0, 1, 0, 1].map((at) =>
        instances[at].call('drawUpChange', { token, params: { id }, body }),
      ),
    );
    expect(replies.map(({ data }) => data.order.revisions.length)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(await revisions()).toHaveLength(2);
  });

  test('a kill in the middle of closing out 120 apartments, and a second run, close each once', async () => {
    const { site, revisions } = await openOverdue(119);
    const dry = await runProduct([...CLOSE_OUT, '--dry-run'], site.environment);
    expect([dry.stdout, await revisions()]).toEqual([
      expect.stringContaining('To close out: 120.'),
      [],
    ]);

    const first = await startProduct(CLOSE_OUT, site.environment, /^/);
    await vi.waitFor(async () => expect(await revisions()).not.toEqual([]), {
      timeout: 60_000,
      interval: 1,
    });
    await first.stop('SIGKILL');
    expect((await revisions()).length).toBeLessThan(120);

    expect((await runProduct(CLOSE_OUT, site.environment)).code).toBe(0);
    const closed = await revisions();
    expect([closed.length, new Set(closed.map(({ apartment_id }) => apartment_id)).size]).toEqual([
      120, 120,
    ]);
    expect(await runProduct(CLOSE_OUT, site.environment)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Closed out: 0. Agreed already: 120.'),
    });
  });
});
