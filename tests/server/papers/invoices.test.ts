import { beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { readSpreadsheet } from '../../support/spreadsheet';
import { outcome } from '../accounts/open-accounts';
import { openPapers, plainSadama, rowsOfCsv, wanted, type PapersSite } from './papers-site';

describe.each(DATABASES)('rows to invoice on %s', (database) => {
  let site: PapersSite;
  beforeAll(async () => {
    site = await openPapers(database);
    return site.close;
  });
  const rowsOf = async (order: { id: number }) =>
    (await site.ask('invoiceRows')).data.rows.filter(({ order_id }) => order_id === order.id);
  const mark = (step: string, ids: string[], invoice_number?: string) =>
    site.ask('markInvoiceRows', { step, ids, invoice_number });
  const exported = async (order: { id: number }, rows = 'open') =>
    rowsOfCsv(
      (await site.download(await site.ask('invoiceFile', { format: 'csv', rows }))).body,
    ).filter((row) => row.order === String(order.id));

  /** Two sockets at 95 € and 24% VAT, a stage at no cost, and a third socket with the fee of 75 €. */
  async function ordered(name: string) {
    const home = await site.home(name);
    await home.confirm('wiring', wanted('living/sockets=EL-U*2'));
    await home.confirm('tiling');
    const { order } = (await home.change(2, wanted('living/sockets=EL-U*3'))).data;
    return { home, order, ids: [`${order.id}-1`, `${order.id}-3`] };
  }

  test('each revision with an amount is a row, which leaves the export once it is invoiced', async () => {
    const { home, order, ids } = await ordered('A-1');
    expect(await rowsOf(order)).toMatchObject([
      {
        id: ids[0],
        state: 'open',
        net_cents: 19000,
        vat_cents: 4560,
        gross_cents: 23560,
        buyers: [{ email: home.buyer.email }],
      },
      {
        id: ids[1],
        state: 'open',
        net_cents: 17000,
        vat_cents: 4080,
        gross_cents: 21080,
        kind: 'change',
      },
    ]);
    expect(await outcome(mark('pay', ids))).toBe('not-invoiced');
    expect(await outcome(mark('invoice', ids, ' '))).toBe('invoice-number-missing');
    expect(await outcome(mark('invoice', [ids[0], `${order.id}-2`], '7'))).toBe('not-found');
    for (const attempt of ['first', 'retry'])
      expect(await outcome(mark('invoice', [ids[0]], '=0017')), attempt).toBe('ok');
    // All or nothing, so the second row stays open.
    expect(await outcome(mark('invoice', ids.toReversed(), '8'))).toBe('already-invoiced');
    expect(await exported(order)).toMatchObject([
      {
        reference: ids[1],
        type: 'charge',
        net: '170.00',
        vat: '40.80',
        gross: '210.80',
        vat_percent: '24',
        email: home.buyer.email,
      },
    ]);

    expect((await mark('pay', [ids[0]])).data.rows[0]).toMatchObject({
      state: 'paid',
      invoice_number: '=0017',
    });
    expect((await exported(order, 'all'))[0]).toMatchObject({
      state: 'paid',
      invoice_number: "'=0017",
    });
    expect(await outcome(mark('uninvoice', [ids[0]]))).toBe('invoice-settled');
    await mark('unpay', [ids[0]]);
    expect((await mark('uninvoice', [ids[0]])).data.rows[0]).toMatchObject({
      state: 'open',
      invoice_number: null,
    });
    const { events } = (await site.ask('auditTrail')).data;
    expect(events.slice(0, 4).map(({ action }) => action)).toEqual([
      'unmark-invoiced',
      'unmark-paid',
      'mark-paid',
      'mark-invoiced',
    ]);
  });

  test.each([
    ['void', 'A-2'],
    ['resale', 'A-4'],
  ])(
    'after a %s, what was invoiced gets a row to credit, and the rest is cancelled',
    async (ended_by, name) => {
      const { home, order, ids } = await ordered(name);
      await mark('invoice', [ids[0]], '101');
      await (ended_by === 'void'
        ? site.ask('voidOrder', { reason: 'Off' }, order.id)
        : site.ask('resell', { follows: 3 }, home.id));
      const buyers = [{ email: home.buyer.email }];
      expect(await rowsOf(order)).toMatchObject([
        { id: ids[0], state: 'invoiced', ended_by },
        {
          id: `${ids[0]}-credit`,
          state: 'open',
          credits: '101',
          net_cents: -19000,
          gross_cents: -23560,
          buyers,
        },
        { id: ids[1], state: 'cancelled' },
      ]);
      expect(await exported(order)).toMatchObject([
        { type: 'credit', gross: '-235.60', credits_invoice: '101' },
      ]);

      // Its invoice had gone out too, and is noted late.
      await mark('invoice', [ids[1]], '102');
      await mark('invoice', [`${ids[0]}-credit`], 'K-1');
      expect(await exported(order)).toMatchObject([{ gross: '-210.80', credits_invoice: '102' }]);
      expect(await outcome(mark('uninvoice', [ids[0]]))).toBe('invoice-settled');
    },
  );

  test('a revision across two VAT rates is one row, and a line for each rate in the export', async () => {
    const { home, order } = await ordered('A-6');
    await site.server.import(plainSadama().setting('project', 'vat', '20'));
    await home.change(3, wanted('living/sockets=EL-U*4'));
    expect((await rowsOf(order)).at(-1)).toMatchObject({ net_cents: 17000, vat_cents: 3780 });
    const file = await site.download(await site.ask('invoiceFile', { format: 'xlsx' }));
    const { rows } = readSpreadsheet(file.rawPayload)['To invoice'];
    expect(rows.filter((row) => row.Reference === `${order.id}-4`)).toMatchObject([
      { 'VAT %': 20, Net: 75, Gross: 90 },
      { 'VAT %': 24, Net: 95, Gross: 117.8 },
    ]);
  });
});
