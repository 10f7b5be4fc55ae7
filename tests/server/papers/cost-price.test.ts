import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { ACCOUNT_ENDPOINTS } from '../../../src/contract/account-endpoints';
import { ENDPOINTS, PATHS, type EndpointName } from '../../../src/contract/endpoints';
import { outboxFolder } from '../../../src/server/base/mail/outbox';
import { startDelivering } from '../../../src/server/integrations/deliver';
import { ORDER_JOB } from '../../../src/server/orders/order-pdf';
import { parseMail } from '../../support/mail';
import { person, postForm } from '../../support/packages';
import { readPdf } from '../../support/pdf';
import { startReceiver } from '../../support/receiver';
import { KALDA } from '../../support/server';
import { printingOn } from '../downloads/open-downloads';
import { openPapers, plainSadama, wanted } from './papers-site';

/** The material's, that of two included taps, and the offer's. In euros or cents, in any language. */
const COSTS =
  /7\s?654[.,]?31|15\s?308[.,]?62|4\s?321[.,]?97|costPrice|includedCost|cost_price|margin_cents/;

async function textOf(bytes: Buffer): Promise<string> {
  if (bytes.subarray(0, 4).toString() === '%PDF') return (await readPdf(bytes)).text;
  if (bytes.subarray(0, 2).toString() !== 'PK') return bytes.toString();
  return Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join();
}

// tests/server/callers searches every call's reply too, but has no such history behind them.
test('a cost reaches nobody but admins, in no reply, PDF, mail, webhook or export', async () => {
  const draft = plainSadama()
    .fill('materials', 'cost_price', '7654.31')
    .setting('company', 'public_prices', 'yes');
  const site = await openPapers('SQLite', draft, { WEBHOOKS_ALLOW_PRIVATE: '1' });
  const { server, admin, ask } = site;
  const [receiver, printing] = [await startReceiver(), printingOn(server)];
  onTestFinished(
    async () => void (await Promise.all([receiver.stop(), printing.printer.close(), site.close()])),
  );
  const found = new Map<string, string>();
  const note = (name: string, text: string) => found.set(name, `${found.get(name) ?? ''}\n${text}`);

  await ask('addWebhook', { url: receiver.url });
  const { key } = (await ask('addApiKey', { name: 'CRM' })).data;
  const designer = await person(server, { role: 'designer' });
  await site.call('chooseNotices', {
    token: designer.token,
    body: { orders: 'at-once', requests: 'at-once' },
  });
  const { buyer, flat, id, ...a1 } = await site.home('A-1');
  note(
    'confirm',
    (await a1.confirm('tiling', wanted('bathroom/taps=TP-K', 'living/sockets=EL-U*2'))).text,
  );
  const asked = await postForm(server, buyer, '/api/requests', {
    apartment_layout_id: String(flat.id),
    room: 'hall',
    text: 'A bell?',
  });
  const terms = {
    last_day: '2099-01-01',
    lines: [{ room: 'hall', stage: 'wiring', name: 'Bell', price: 25, cost: '4321.97' }],
  };
  const { open_offer } = (
    await postForm(server, admin, `/api/office/requests/${asked.data.id}/offers`, {
      terms: JSON.stringify(terms),
    })
  ).data;
  const answer = { offer_id: open_offer.id, expected_digest: open_offer.digest };
  note(
    'accept',
    (
      await site.call('acceptOffer', {
        token: buyer.token,
        params: { id: asked.data.id },
        body: answer,
      })
    ).text,
  );
  const { order, package_id } = (await a1.confirm(undefined)).data;
  const change = { follows: 3, choices: wanted('bathroom/taps=TP-B') };
  await (await site.home('A-3', buyer)).flat.save(await person(server), { wants_quote: true });
  await printing.work(ORDER_JOB);

  const bodies: Partial<Record<EndpointName, object[]>> = {
    previewChange: [change],
    drawUpChange: [change],
    previewCloseOut: [{}],
    markPurchasesSent: [{}],
    purchaseList: [{}],
    printRoomCards: [{ apartment_id: id }],
    orderPdf: [{}],
    designPdf: [{ apartment_layout_id: flat.id, package_id: 'custom' }],
    ...Object.fromEntries(
      ['orderList', 'purchaseFile', 'sentPurchaseFile', 'invoiceFile', 'leadList'].map((name) => [
        name,
        [{ format: 'xlsx' }, { format: 'csv' }],
      ]),
    ),
  };
  const readings = (Object.keys(ENDPOINTS) as EndpointName[]).filter(
    (name) =>
      ENDPOINTS[name].method === 'GET' &&
      ENDPOINTS[name].access !== 'admin' &&
      !(name in ACCOUNT_ENDPOINTS),
  );
  const query = {
    ...{ url: KALDA, company: 1, project: 'sadama', apartment_layout_id: flat.id, layout: flat.id },
    ...{ package_id, lang: 'en', search: 'buyer' },
  };
  for (const name of [
    ...(Object.keys(bodies) as EndpointName[]),
    ...readings,
    'exportUser' as const,
  ]) {
    await site.printCards();
    for (const token of [designer.token, buyer.token, key]) {
      for (const one of new Set([order.id, id, flat.id, package_id])) {
        for (const body of bodies[name] ?? [undefined]) {
          const params = {
            id: one,
            project: 'sadama',
            number: 2,
            roomId: flat.roomId('bathroom'),
            userId: buyer.id,
          };
          const reply = await site.call(name, { token, params, query, body });
          if (reply.status !== 200) continue;
          const isNew = !found.has(name) || (bodies[name]?.length ?? 0) > 1;
          note(name, reply.text);
          const link = String(reply.data?.url);
          if (isNew && link.includes('/download?'))
            note(`${name} file`, await textOf((await site.download(reply)).rawPayload));
        }
        if (!/:id/.test(PATHS[name])) break;
      }
    }
  }

  const { code } = await server.storage.db
    .selectFrom('room_cards')
    .select('code')
    .executeTakeFirstOrThrow();
  note('card page', (await server.get(`/card/${code}`)).text);
  await server.deliverMail();
  const outbox = outboxFolder(server.settings);
  for (const file of readdirSync(outbox)) {
    const { text, html, attachments } = await parseMail(readFileSync(join(outbox, file)));
    note('mail', text + html);
    for (const { content } of attachments) note('attachment', await textOf(content));
  }
  const delivering = startDelivering(server.storage.db, server.settings, console.error);
  const { deliveries } = (await ask('listDeliveries')).data;
  await expect.poll(() => receiver.received.length, { timeout: 60_000 }).toBe(deliveries.length);
  await delivering.stop();
  for (const { body } of receiver.received) note('webhook', body);

  expect([...found].filter(([, text]) => COSTS.test(text)).map(([name]) => name)).toEqual([]);
  const files = [
    'orderList',
    'purchaseFile',
    'sentPurchaseFile',
    'invoiceFile',
    'orderPdf',
    'designPdf',
    'revisionPdf',
    'handOverPdf',
    'roomCardsProgress',
  ];
  for (const name of [...files.map((one) => `${one} file`), 'attachment', 'mail']) {
    expect(found.get(name), name).toMatch(/Matt black|Bell|Change/);
  }
  expect(found.get('webhook')).toContain('order.revised');
  // These three hand out files as they were uploaded.
  expect(readings.filter((name) => !found.has(name)).sort()).toEqual([
    'agreedFile',
    'requestFile',
    'specialFile',
  ]);
  // The search does find them where they belong.
  expect(await textOf((await site.download(await ask('projectWorkbook'))).rawPayload)).toContain(
    '7654.31',
  );
  expect((await ask('officeRequest', undefined, asked.data.id)).text).toMatch(COSTS);
  expect(JSON.stringify(await server.dump())).toContain('15308.62');
});
