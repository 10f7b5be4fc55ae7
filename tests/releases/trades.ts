// A building that is agreed stage by stage, with changes, offers, papers, a lead and a CRM.
// All people and prices are invented.
import { expect } from 'vitest';
import { openHistory } from '../server/papers/history';
import { accountsOn } from '../support/accounts';
import { flatOn, person } from '../support/packages';
import type { TestServer } from '../support/server';

const STEPS = 50;

/** What the office tells an admin of it. */
export async function officeReplies(server: TestServer, token: string) {
  const { call } = accountsOn(server);
  async function read(name, id = 0, body?: object) {
    const reply = await call(name, { token, params: { project: 'sadama', id }, body });
    expect(reply.status, `${name}: ${reply.text}`).toBe(200);
    return reply.data;
  }
  const replies = { purchaseList: await read('purchaseList', 0, {}) };
  for (const name of [
    'listApartments',
    'invoiceRows',
    'projectRequests',
    'voidOrders',
    'listLeads',
    'listVersions',
    'listWebhooks',
  ]) {
    replies[name] = await read(name);
  }
  for (const { id } of await server.storage.db.selectFrom('orders').select('id').execute()) {
    const { total_cents, lines, revisions } = await read('readOrder', id);
    replies[`order ${id}`] = {
      total_cents,
      revisions,
      lines: lines.map(({ room, group, material, quantity, cents }) =>
        [room, group, material, quantity, cents].join(' '),
      ),
    };
  }
  return replies;
}

export async function keepTrades() {
  const { site, history } = await openHistory('SQLite', STEPS);
  const { server, admin, ask } = site;
  for (let step = 0; step < STEPS; step++) await history.step();
  const visitor = await person(server, { email: 'visitor@example.com' });
  await (await flatOn(server, 'A-1')).save(visitor, { wants_quote: true });
  await site.cardsPdf({});
  const { key } = (await ask('addApiKey', { name: 'CRM' })).data;
  await ask('addWebhook', { url: 'https://crm.example/events' });
  const card = await server.storage.db
    .selectFrom('room_cards')
    .select('code')
    .executeTakeFirstOrThrow();
  return {
    site,
    facts: { key, card: card.code, replies: await officeReplies(server, admin.token) },
  };
}
