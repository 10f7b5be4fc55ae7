import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { purchaseRows, toOrder } from '../../../src/domain/order/purchases';
import { DATABASES } from '../../support/databases';
import { readSpreadsheet } from '../../support/spreadsheet';
import { SAMPLES } from '../../workbook/fixtures/draft';
import { openPapers, plainSadama, rowsOfCsv, wanted, type PapersSite } from './papers-site';

const ANSWERS = JSON.parse(readFileSync(join(SAMPLES, 'sadama-answers.json'), 'utf8')).purchases;
const TILING = { stages: ['tiling'] };

test.each([
  ['10', '0', '2.5', '10', 4],
  ['10.0000000000000000000001', '0', '2.5', '12.5', 5],
  ['100', '10', '1.1', '110', 100],
  ['0', '7', '2.77', '0', 0],
  ['1', '0.1', null, '1.01', null],
  ['1.1', '10', null, '1.21', null],
])(
  '%s with %s%% of waste, in packs of %s, is %s',
  (quantity, waste_percent, pack_size, order_quantity, packs) => {
    expect(toOrder(quantity, { waste_percent, pack_size })).toEqual({ order_quantity, packs });
  },
);

test('buildings that were sent together share their last pack, whichever list is opened', () => {
  const tile = { key: 'T', seller: '', material: 'T', waste_percent: '0', pack_size: '1.44' };
  const listOf = (needs: Record<string, string>) => {
    const parts = Object.entries(needs).map(([building, quantity]) => ({
      stage: '',
      building,
      quantity,
    }));
    const scope = { stages: [], sellers: [], buildings: Object.keys(needs) };
    return { scope, products: [{ ...tile, parts, apartments: [] }] } as never;
  };
  const change = ({ products, scope }, ...sent) => purchaseRows(products, scope, sent)[0].change;
  const [both, a] = [listOf({ A: '10.2', B: '10.2' }), listOf({ A: '10.2' })];
  const grown = listOf({ B: '11.5' });
  expect([change(a, both), change(both, a, both), change(grown, both)]).toEqual(['0', '0', '1.44']);
  expect(change(listOf({ A: '10.2', B: '11.5' }), grown, both)).toBe('0');
  expect(change(both, listOf({ B: '10.2' }), a)).toBe('-1.44');
});

describe.each(DATABASES)('purchase lists on %s', (database) => {
  let site: PapersSite;
  beforeAll(async () => {
    site = await openPapers(database);
    return site.close;
  });
  const list = async (scope: object = {}) => (await site.ask('purchaseList', scope)).data;
  const byMaterial = async (scope: object) =>
    Object.fromEntries((await list(scope)).rows.map((row) => [row.material, row]));
  const changes = async (scope: object) =>
    Object.fromEntries(
      (await list(scope)).rows
        .filter(({ change }) => change !== '0')
        .map((row) => [row.material, row.change]),
    );

  test("the sample's lists are right", async () => {
    for (const { stages, buildings, materials } of ANSWERS) {
      const file = await site.download(
        await site.ask('purchaseFile', { stages, buildings, format: 'csv' }),
      );
      expect(file.body).toMatch(/^seller,material,unit,quantity,order_quantity,packs,/);
      const figures = (code: string, { quantity, order_quantity }) => [
        code,
        Number(quantity),
        Number(order_quantity),
      ];
      expect(
        rowsOfCsv(file.body)
          .map((row) => figures(row.material, row as never))
          .sort(),
      ).toEqual(
        Object.entries<never>(materials)
          .map(([code, row]) => figures(code, row))
          .sort(),
      );
    }
  });

  test('agreed and provisional stand apart, with the apartments that they go to', async () => {
    await (await site.home('B-1')).confirm('tiling', wanted('bathroom/wall-tile=BT-30'));
    const { 'BT-30': chosen, 'TP-C': taps } = await byMaterial({ ...TILING, buildings: ['B'] });
    expect(chosen).toMatchObject({
      seller: 'Plaadimaja AS',
      provisional: '0',
      sent: null,
      change: null,
    });
    expect(chosen.apartments).toEqual([
      { building: 'B', number: '1', agreed: chosen.quantity, provisional: '0' },
    ]);
    expect(chosen.packs).toBe(Math.ceil((chosen.quantity * 1.1) / chosen.pack_size));
    expect([taps.agreed, taps.provisional, taps.apartments.length]).toEqual(['2', '18', 9]);

    const ofSeller = await list({ ...TILING, sellers: ['Veepood OÜ'] });
    expect(ofSeller.rows.map(({ material }) => material)).toEqual(['TP-C']);
    expect(ofSeller.sellers).toEqual(['Plaadimaja AS', 'Veepood OÜ']);
  });

  test('a sent list is kept, and later ones show what is more and what is less, whatever their scope', async () => {
    const scope = { ...TILING, buildings: ['B'] };
    const seen = await list(scope);
    const mark = () => site.ask('markPurchasesSent', { ...scope, expected_digest: seen.digest });
    const { id } = (await mark()).data;
    expect((await mark()).data.id).toBe(id);
    expect(await changes(scope)).toEqual({});
    expect((await list({ stages: ['kitchen'] })).rows[0].sent).toBeNull();

    await (
      await site.home('B-1', site.admin)
    ).change(1, wanted('bathroom/wall-tile=BT-10', 'bathroom/taps=TP-K'));
    expect((await mark()).body.code).toBe('changed-meanwhile');
    const sent = seen.rows.find(({ material }) => material === 'BT-30').order_quantity;
    const now = await byMaterial(scope);
    expect(now['BT-30']).toMatchObject({ quantity: '0', sent, change: `-${sent}`, apartments: [] });
    expect(Number(now['BT-10'].change)).toBeGreaterThan(0);
    expect(await changes({ ...scope, sellers: ['Veepood OÜ'] })).toEqual({
      'TP-C': '-2',
      'TP-K': '2',
    });
    // Building A's 90 taps were never sent for.
    expect(await changes({ ...TILING, sellers: ['Veepood OÜ'] })).toEqual({
      'TP-C': '88',
      'TP-K': '2',
    });

    const { id: later } = (await site.ask('markPurchasesSent', { sellers: ['Veepood OÜ'] })).data;
    expect(Object.keys(await changes(scope)).sort()).toEqual(['BT-10', 'BT-30']);
    const kept = await site.download(await site.ask('sentPurchaseFile', { format: 'csv' }, id));
    expect(rowsOfCsv(kept.body).map((row) => [row.material, row.order_quantity])).toEqual(
      seen.rows.map((row) => [row.material, row.order_quantity]),
    );
    await site.ask('forgetSentPurchases', undefined, later);
    expect((await list()).sent_lists).toMatchObject([{ id, scope, sent_by: 'Aadu Admin' }]);
    expect(await changes(scope)).toMatchObject({ 'TP-K': '2' });
  });

  test("the sheet has numbers, today's codes and sellers, and a row for each apartment", async () => {
    await site.server.import(
      plainSadama()
        .change('materials', 'TP-K', { product_code: '=K-2', seller: 'New taps' })
        .change('materials', 'TP-C', { pack_size: '12' }),
    );
    const file = await site.download(
      await site.ask('purchaseFile', { ...TILING, buildings: ['B'], format: 'xlsx' }),
    );
    expect(file.headers['content-disposition']).toMatch(/sadama_purchases_tiling_B_[\d-]+\.xlsx/);
    const { Purchases, Apartments } = readSpreadsheet(file.rawPayload);
    expect(
      Purchases.rows.filter((row) => String(row['Material code']).startsWith('TP')),
    ).toMatchObject([
      { Seller: 'New taps', 'Product code': '=K-2', 'To order': 2, Agreed: 2, 'More or less': 2 },
      {
        Seller: 'Veepood OÜ',
        'To order': 24,
        Packs: 2,
        Provisional: 18,
        'Already sent': 20,
        'More or less': 4,
      },
    ]);
    expect(Apartments.rows.filter((row) => row['Material code'] === 'TP-C')).toHaveLength(8);
  });

  test('what leaves the workbook keeps its packs, and an order without its layout is named', async () => {
    const scope = { ...TILING, buildings: ['A'] };
    const a2 = await site.home('A-2');
    await a2.confirm('wiring', []);
    await (await site.home('A-1')).confirm('tiling', wanted('bathroom/wall-tile=BT-30'));
    const { 'BT-30': before } = await byMaterial(scope);
    const draft = plainSadama().change('apartments', 'A,2', { layouts: '3B' });
    for (const sheet of ['materials', 'options'])
      draft.sheets[sheet] = draft.rows(sheet).filter((row) => !row.includes('BT-30'));
    draft.sheets.roombook = draft.rows('roombook').filter((row) => !row.join().startsWith('A,2,'));
    await site.server.import(draft);
    expect((await byMaterial(scope))['BT-30']).toEqual({ ...before, is_retired: true });
    expect([
      (await list(scope)).incomplete,
      (await list({ stages: ['wiring'] })).incomplete,
    ]).toEqual([['A-2'], []]);
    expect((await site.cardsPdf({ apartment_id: a2.id, stage: 'tiling' })).text).toContain(
      'is missing from this card',
    );
  });

  test('an unknown stage or building is named, and not taken for an empty list', async () => {
    expect((await site.ask('purchaseList', { stages: ['roof'] })).body.message).toContain(
      'stages: roof',
    );
    expect((await site.ask('purchaseList', { buildings: ['Z'] })).body.message).toContain(
      'buildings: Z',
    );
    expect((await site.ask('sentPurchaseFile', { format: 'csv' }, 99)).body.code).toBe('not-found');
  });
});
