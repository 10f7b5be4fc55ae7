import Big from 'big.js';
import { expect, onTestFinished, test } from 'vitest';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { loadOrders } from '../../../src/server/orders/stored-order';
import { homesOf } from '../../../src/server/reports/apartment-lines';
import { cardOf } from '../../../src/server/reports/room-cards/card-content';
import { DATABASES } from '../../support/databases';
import { openHistory, STAGES } from './history';
import { rowsOfCsv } from './papers-site';

const STEPS = 90;

const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);

/** Without the keys that come to nothing. */
function added(entries: [key: string, quantity: string][]) {
  const sums = new Map<string, Big>();
  for (const [key, quantity] of entries) sums.set(key, Big(quantity).plus(sums.get(key) ?? 0));
  return Object.fromEntries(
    [...sums].flatMap(([key, one]) => (one.eq(0) ? [] : [[key, one.toFixed()]])),
  );
}

test.each(DATABASES)(
  'on %s, after any history the papers agree with the orders',
  async (database) => {
    const { site, homes, history } = await openHistory(database, STEPS);
    onTestFinished(site.close);
    const { ask, server } = site;
    const { db } = server.storage;

    const met = new Set<string>();
    for (let step = 0; step < STEPS; step++) {
      await history.step();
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
      if (history.sent)
        expect(
          added(rows.map((row) => [row.material, Big(row.order_quantity).minus(row.change)])),
        ).toEqual(added(history.sent.map((row) => [row.material, row.order_quantity])));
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
      for (const { special, material, name } of orders.flatMap(({ sheet }) => sheet.lines)) {
        if (special) met.add(name.en ?? name.et);
        if (material === 'SA-1') met.add('priced on request');
      }
      if (open.some(({ special }) => special)) met.add('an offer that waits');
      for (const { reason } of orders.flatMap(({ revisions }) => revisions)) met.add(reason);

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
        ...['Cork', 'Door turned round', 'Marble', 'priced on request', 'an offer that waits'],
        'Discontinued',
      ]),
    );
  },
);
