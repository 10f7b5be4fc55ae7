import { Webhook } from 'standardwebhooks';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WEBHOOK_BODIES } from '../../../src/contract/webhook-events';
import { DAY, HOUR, MINUTE } from '../../../src/server/base/instants';
import { startDelivering } from '../../../src/server/integrations/deliver';
import { DATABASES } from '../../support/databases';
import { flatOn, person, type Person } from '../../support/packages';
import { startReceiver } from '../../support/receiver';
import { Draft } from '../../workbook/fixtures/draft';
import { letPass, outcome } from '../accounts/open-accounts';
import { withRequests } from '../requests/requests-site';

const PATIENTLY = { timeout: 60_000 };
const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });

async function receiving(...answer: Parameters<typeof startReceiver>) {
  const receiver = await startReceiver(...answer);
  onTestFinished(receiver.stop);
  return receiver;
}

describe.each(DATABASES)('webhooks on %s', (database) => {
  const site = withRequests(database, { WEBHOOKS_ALLOW_PRIVATE: '1' });
  const { as } = site;
  const add = async (url: string, by: Person = site.admin, events?: string[]) =>
    (await as(by, 'addWebhook', 0, { url, events })).data;
  const deliveries = async (by = site.admin) => (await as(by, 'listDeliveries')).data.deliveries;
  const newest = async () => (await deliveries())[0];

  let stop: (() => Promise<void>) | undefined;
  function deliver({ webhooksAllowPrivate = true, timeoutMs = HOUR } = {}) {
    const { storage, settings, app } = site.server;
    const onError = (error: unknown) => app.log.error(error);
    ({ stop } = startDelivering(
      storage.db,
      { ...settings, webhooksAllowPrivate },
      onError,
      timeoutMs,
    ));
  }
  afterEach(() => stop?.());

  test('each event is sent once, signed, as the OpenAPI document has it, and names no person', async () => {
    const [all, some] = [await receiving(), await receiving()];
    const { secret } = await add(all.url);
    await add(some.url, site.admin, ['order.voided']);
    expect((await as(site.admin, 'listWebhooks')).text).not.toContain(secret);

    const { order } = (await site.a1.confirm('wiring', [sockets(1)])).data;
    // A refused call leaves no event.
    await site.a1.change(7, [sockets(2)]);
    await site.accept(
      await site.offered([{ room: 'hall', stage: 'wiring', name: 'Bell', price: 25 }]),
    );
    await (await flatOn(site.server, 'A-3')).save(await person(site.server));
    await as(site.admin, 'voidOrder', order.id, { reason: 'A mistake' });
    deliver();
    await expect.poll(() => [all.received.length, some.received.length], PATIENTLY).toEqual([6, 1]);

    const place = { project: 'sadama', building: 'A', apartment: '1', apartment_id: site.a1.id };
    expect(all.events()).toMatchObject([
      {
        type: 'order.revised',
        data: { ...place, order_id: order.id, revision: 1, amount_cents: 11_739 },
      },
      { type: 'request.made', data: place },
      {
        type: 'order.revised',
        data: { kind: 'change', amount_cents: 12_400, total_cents: 24_139 },
      },
      { type: 'offer.accepted', data: { amount_cents: 12_400 } },
      { type: 'lead.made', data: { kind: 'design', apartment: '3' } },
      { type: 'order.voided', data: { order_id: order.id } },
    ]);
    const { webhooks } = (await site.server.get('/api/openapi.json')).body;
    for (const { body, headers } of all.received) {
      const event = JSON.parse(body);
      expect(new Webhook(secret).verify(body, headers)).toEqual(event);
      expect(WEBHOOK_BODIES[event.type].data.parse(event.data)).toEqual(event.data);
      expect(webhooks).toHaveProperty([event.type]);
      expect(body).not.toMatch(/@|Person /);
    }
  });

  test('a receiver that fails gets the event again within a minute, and when it is sent again', async () => {
    const receiver = await receiving((reply, count) =>
      reply.writeHead(count > 1 ? 204 : 503).end(),
    );
    const { id, secret } = await add(receiver.url);
    await as(site.admin, 'testWebhook', id);
    // The clock stands still from here.
    letPass(0);
    deliver();
    await expect
      .poll(async () => (await newest()).next_try_at, PATIENTLY)
      .toSatisfy((at) => at !== null && Date.parse(at) < Date.now() + 10_000);
    expect(await newest()).toMatchObject({ state: 'waiting', status: 503, problem: 'status' });
    letPass(MINUTE);
    await expect.poll(newest, PATIENTLY).toMatchObject({ state: 'delivered', tries: 2 });
    await as(site.admin, 'resendDelivery', (await newest()).id);
    await expect.poll(newest, PATIENTLY).toMatchObject({ state: 'delivered', tries: 3 });

    const { message_id } = await newest();
    for (const { body, headers } of receiver.received) {
      expect(headers['webhook-id']).toBe(message_id);
      const verified = new Webhook(secret).verify(body, headers);
      expect(verified).toMatchObject({ type: 'webhook.test' });
    }
    expect(receiver.received).toHaveLength(3);
  });

  test('one that hangs delays no mail, no other webhook and no other company', async () => {
    await site.server.import(new Draft());
    const foreigner = await person(site.server, { role: 'admin', company_id: 2 });
    const hanging = await receiving(() => undefined);
    const [neighbour, foreign] = [await receiving(), await receiving()];
    const hooks = [
      await add(hanging.url),
      await add(neighbour.url),
      await add(foreign.url, foreigner),
    ];
    for (let count = 0; count < 10; count++) await as(site.admin, 'testWebhook', hooks[0].id);
    deliver();
    await expect.poll(() => hanging.received, PATIENTLY).toHaveLength(1);

    await site.ask({ room: 'living', text: 'Hello' });
    await as(foreigner, 'testWebhook', hooks[2].id);
    await expect
      .poll(() => [...neighbour.events(), ...foreign.events()], PATIENTLY)
      .toMatchObject([{ type: 'request.made' }, { type: 'webhook.test' }]);
    expect(await site.server.newMails(site.a1.buyer.email)).toHaveLength(1);
    expect(hanging.received).toHaveLength(1);

    expect(await deliveries(foreigner)).toHaveLength(1);
    for (const [name, id] of [
      ['testWebhook', hooks[0].id],
      ['removeWebhook', hooks[0].id],
      ['resendDelivery', (await deliveries()).at(-1).id],
    ])
      expect(await outcome(as(foreigner, name, id))).toBe('not-found');
  });

  test('silence is a failed try, a redirect is not followed, and 410 ends the tries', async () => {
    const target = await receiving();
    for (const answer of [
      () => undefined,
      (reply) => reply.writeHead(307, { location: target.url }).end(),
      (reply) => reply.writeHead(410).end(),
    ])
      await as(site.admin, 'testWebhook', (await add((await receiving(answer)).url)).id);
    deliver({ timeoutMs: 2_000 });
    await expect.poll(deliveries, PATIENTLY).toMatchObject([
      { state: 'failed', status: 410 },
      { state: 'waiting', problem: 'redirect' },
      { state: 'waiting', problem: 'timeout' },
    ]);
    expect(target.connections()).toBe(0);
  });

  test('a private address is refused on connecting, also behind a name', async () => {
    const receiver = await receiving();
    for (const host of ['127.0.0.1', 'localhost'])
      await as(site.admin, 'testWebhook', (await add(`http://${host}:${receiver.port}/`)).id);
    deliver({ webhooksAllowPrivate: false });
    await expect
      .poll(deliveries, PATIENTLY)
      .toMatchObject([{ problem: 'private' }, { problem: 'private' }]);
    expect(receiver.connections()).toBe(0);
  });
});

describe('a webhook on a server with the default settings', () => {
  const site = withRequests('SQLite');

  test('is refused by its cause if its address is private or none', async () => {
    const { port } = await receiving();
    const add = (url: string) => site.as(site.admin, 'addWebhook', 0, { url });
    for (const host of ['127.0.0.1', 'localhost', '[::1]', '2130706433']) {
      const { body } = await add(`http://${host}:${port}/`);
      expect([host, body.code]).toEqual([host, 'private-address']);
      expect(body.message).toContain('WEBHOOKS_ALLOW_PRIVATE=1');
    }
    for (const url of ['crm.example', 'ftp://crm.example', 'https://'])
      expect(await outcome(add(url))).toBe('invalid-webhook-url');
  });
});

describe('a receiver that never recovers', () => {
  const site = withRequests('SQLite', { WEBHOOKS_ALLOW_PRIVATE: '1' });

  test('is tried for days, and the delivery then shows as failed', async () => {
    const receiver = await receiving((reply) => reply.writeHead(500).end());
    const { id } = (await site.as(site.admin, 'addWebhook', 0, { url: receiver.url })).data;
    await site.as(site.admin, 'testWebhook', id);
    const { storage, settings } = site.server;
    const began = Date.now();
    const stored = storage.db.selectFrom('webhook_deliveries').select(['state', 'tries']);
    for (let tries = 1; tries <= 20; tries++) {
      const runner = startDelivering(storage.db, settings, (error) => expect.fail(String(error)));
      await vi.waitUntil(async () => (await stored.execute())[0].tries === tries, {
        ...PATIENTLY,
        interval: 5,
      });
      await runner.stop();
      const job = await storage.db
        .selectFrom('jobs')
        .select('run_at')
        .where('kind', '=', 'webhook')
        .executeTakeFirst();
      if (job?.run_at) vi.setSystemTime(job.run_at);
    }
    expect((Date.now() - began) / DAY).toBeCloseTo(4, 0);
    expect(await stored.execute()).toEqual([{ state: 'failed', tries: 20 }]);
  });
});
