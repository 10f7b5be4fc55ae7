import Big from 'big.js';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { loadOrders } from '../../../src/server/orders/stored-order';
import { homesOf } from '../../../src/server/reports/apartment-lines';
import { cardOf } from '../../../src/server/reports/room-cards/card-content';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { overdue, withUnitPrices } from '../orders-site';
import { openPapers, plainSadama, rowsOfCsv, wanted } from './papers-site';

const STAGES = ['wiring', 'tiling', 'finishes', 'kitchen'];
const HOMES = ['A-1', 'A-2', 'B-1'];
const STEPS = 60;
const WISHES = wanted(
  ...[
    'living/sockets=EL-U*3',
    'living/sockets=EL-2*1',
    'living/sockets=EL-2*0',
    'bathroom/taps=TP-K',
  ],
  ...[
    'bathroom/heating=HT-1*1',
    'bathroom/heating=HT-1*0',
    'bathroom/wall-tile=BT-30',
    'bathroom/taps=TP-C',
  ],
  ...[
    'living/floor=FL-004',
    'living/floor=FL-006',
    'living/worktop=WT-1*0',
    'living/worktop=WT-3*1',
  ],
);
const ACTIONS = [
  ...[
    'confirm',
    'confirm',
    'confirm',
    'change',
    'change',
    'change',
    'invoice',
    'invoice',
    'invoice',
  ],
  ...['close out', 'resell', 'void', 'import', 'send'],
];

const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);

/** Without the keys that come to nothing. */
function added(entries: [key: string, quantity: string][]) {
  const sums = new Map<string, Big>();
  for (const [key, quantity] of entries) sums.set(key, Big(quantity).plus(sums.get(key) ?? 0));
  return Object.fromEntries(
    [...sums].flatMap(([key, one]) => (one.eq(0) ? [] : [[key, one.toFixed()]])),
  );
}

function base() {
  const draft = overdue(plainSadama(), 'wiring', 'tiling').fill(
    'apartments',
    'buyers',
    'buyer@example.com',
  );
  const isKept = (building: string, number: string) =>
    building === 'building' || HOMES.includes(`${building}-${number}`);
  for (const sheet of ['apartments', 'roombook']) {
    draft.sheets[sheet] = draft
      .rows(sheet)
      .filter(([building, number]) => isKept(building, number));
  }
  delete draft.sheets.deadlines;
  return draft;
}

test.each(DATABASES)(
  'on %s, after any history the papers agree with the orders',
  async (database) => {
    const numbers = fc.sample(fc.nat(1_000_000), { seed: 18, numRuns: STEPS * 20, unbiased: true });
    const pick = <Thing>(things: Thing[]): Thing =>
      things[(numbers.pop() as number) % things.length];
    const site = await openPapers(database, base());
    onTestFinished(site.close);
    const { ask, admin, server } = site;
    const { db } = server.storage;
    const buyer = await person(server, { email: 'buyer@example.com' });
    const homes = [];
    for (const name of HOMES) homes.push({ ...(await site.home(name, buyer)), name });
    let sent: Record<string, string> | undefined;
    const toOrder = (rows) => added(rows.map((row) => [row.material, row.order_quantity]));

    const actions = {
      async confirm({ save, flat }) {
        const saved = await save([pick(WISHES), pick(WISHES), pick(WISHES)]);
        if (saved) await flat.confirm(admin, saved.id, { stage: pick(STAGES), user_id: buyer.id });
      },
      change: ({ change, order }) => change(order?.revisions.length ?? 1, [pick(WISHES)]),
      async 'close out'({ id }) {
        const apartments = (await ask('previewCloseOut', { stage: 'tiling', apartment_ids: [id] }))
          .data;
        await ask('closeOut', { stage: 'tiling', apartments });
      },
      async resell({ id, order }) {
        await ask('resell', { follows: order?.revisions.length ?? 1 }, id);
        await ask('addBuyer', { email: buyer.email }, id);
      },
      void: ({ order }) => ask('voidOrder', { reason: 'Off' }, order?.id),
      import: () =>
        server.import(
          withUnitPrices(base().setting('project', 'vat', pick(['22', '24'])), {
            'EL-U': pick(['48.15', '71']),
          }),
        ),
      async invoice() {
        const { rows } = (await ask('invoiceRows')).data;
        if (rows.length > 0)
          await ask('markInvoiceRows', {
            ids: [pick<{ id }>(rows).id],
            step: 'invoice',
            invoice_number: '1',
          });
      },
      async send() {
        await ask('markPurchasesSent', {});
        sent = toOrder((await ask('purchaseList', {})).data.rows);
      },
    };

    const met = new Set<string>();
    for (let step = 0; step < STEPS; step++) {
      await actions[pick(ACTIONS)](pick(homes));
      const valid = await db
        .selectFrom('orders')
        .select('id')
        .where('voided_at', 'is', null)
        .execute();
      const orders = await loadOrders(
        db,
        valid.map(({ id }) => id),
      );
      for (const home of homes)
        home.order = orders.find(({ apartmentId }) => apartmentId === home.id);
      const agreed = homes.flatMap(({ name, order }) =>
        (order?.sheet.lines ?? []).map((line) => ({ ...line, name })),
      );

      const { rows } = (await ask('purchaseList', {})).data;
      const shares = (side: string) =>
        added(
          rows.flatMap(({ material, apartments }) =>
            apartments.map((one) => [`${one.building}-${one.number} ${material}`, one[side]]),
          ),
        );
      expect(shares('agreed')).toEqual(
        added(agreed.map((line) => [`${line.name} ${line.material}`, line.quantity])),
      );
      if (sent)
        expect(
          added(rows.map((row) => [row.material, Big(row.order_quantity).minus(row.change)])),
        ).toEqual(sent);
      if (rows.some(({ change }) => change?.startsWith('-'))) met.add('less');

      const catalogue = await createCatalogues(db).one({});
      const onCards = [];
      for await (const home of homesOf(db, catalogue, catalogue.apartments)) {
        const linesOn = (stage?: string) =>
          cardOf(catalogue, home, stage).rooms.flatMap(({ code, lines }) =>
            lines
              .filter(({ count }) => count > 0)
              .map((line) => ({
                ...line,
                room: code,
                name: `${home.apartment.building}-${home.apartment.number}`,
              })),
          );
        const slots = (lines) =>
          lines.map(({ room, group, material }) => `${room}/${group}=${material}`).sort();
        expect(slots(STAGES.flatMap(linesOn))).toEqual(slots(linesOn()));
        expect(cardOf(catalogue, home).revision?.number).toBe(home.order?.revisions.length);
        onCards.push(...linesOn());
      }
      const bySlot = (lines) =>
        added(
          lines.map((line) => [
            `${line.name} ${line.room}/${line.group}=${line.material}`,
            line.quantity,
          ]),
        );
      expect(bySlot(onCards.filter(({ isProvisional }) => !isProvisional))).toEqual(bySlot(agreed));
      const open = onCards.filter(({ isProvisional }) => isProvisional);
      expect(shares('provisional')).toEqual(
        added(open.map((line) => [`${line.name} ${line.material}`, line.quantity])),
      );

      // Once all that is open has been invoiced, the books hold exactly the orders' totals.
      const all = (await ask('invoiceRows')).data.rows;
      const booked = all.filter(({ state }) => state !== 'cancelled');
      for (const { id, order } of homes) {
        const own = booked.filter(({ apartment }) => apartment.id === id);
        expect(sum(own.map((row) => row.net_cents + row.vat_cents))).toBe(
          order?.sheet.totalCents ?? 0,
        );
      }
      for (const row of all)
        met.add(row.credits ? `credit after ${row.ended_by}` : row.state).add(row.kind);

      const { total, fees, stages, groups } = (await ask('insights')).data;
      const net = (parts) => sum(parts.map(({ net_cents }) => net_cents));
      expect([total.net_cents, net([...stages, fees]), net([...groups, fees])]).toEqual(
        Array(3).fill(net(booked)),
      );
    }

    const schedule = rowsOfCsv(
      (await site.download(await ask('orderList', { format: 'csv' }))).body,
    );
    const byStage = [];
    for (const stage of STAGES)
      byStage.push(...(await ask('purchaseList', { stages: [stage] })).data.rows);
    const byMaterial = (rows) => added(rows.map(({ material, quantity }) => [material, quantity]));
    expect(byMaterial(byStage)).toEqual(byMaterial(schedule));
    expect([...met]).toEqual(
      expect.arrayContaining([
        'change',
        'invoiced',
        'cancelled',
        'credit after void',
        'credit after resale',
        'less',
      ]),
    );
  },
);
