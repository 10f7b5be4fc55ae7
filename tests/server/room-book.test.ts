import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { accountsOn } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { KALDA, openTestServer, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

/** Both are of layout 2A, whose living room usually has 27.35 m² of floor. */
const FLATS = [
  // (46.50 + 12.50) × 28.20 × 1.24, less (27.90 + 11) × 28.20 × 1.24
  { number: '1', area: 28.2, cents: 206_311 - 136_026 },
  // Likewise with 27.53
  { number: '4', area: 27.53, cents: 201_409 - 132_794 },
];

const sadama = (): Draft =>
  new Draft('sadama')
    .dropColumn('rooms', 'scene')
    .set('apartments', 2, { buyer_names: 'Mari Salajane', phones: '+372 5550 0001' })
    .set('materials', 2, { cost_price: '31.4159' });

describe.each(DATABASES)('two apartments of one layout on %s', (database) => {
  let server: TestServer;
  let call: ReturnType<typeof accountsOn>['call'];
  let admin: { token: string };
  let sales;
  const office = async (name, options = {}) =>
    (await call(name, { token: admin.token, params: { project: 'sadama' }, ...options })).data;
  const ofEach = (read) => Promise.all(sales.map(read));
  const totals = FLATS.map(({ cents }) => cents);

  async function orderList() {
    const { url } = await office('orderList', {
      body: { format: 'csv' },
      headers: { locale: 'en' },
    });
    const { pathname, search } = new URL(url);
    const { body } = await server.app.inject(pathname + search);
    const rows = Papa.parse<Record<string, string>>(body.trim(), { header: true }).data;
    return rows.filter((row) => row.building === 'A' && row.material?.startsWith('FL-'));
  }

  beforeAll(async () => {
    server = await openTestServer(database);
    await server.import(sadama());
    ({ call } = accountsOn(server));
    admin = await person(server, { role: 'admin' });
    sales = [];
    for (const { number } of FLATS) {
      const flat = await flatOn(server, `A-${number}`);
      const buyer = await person(server, { email: `buyer-a${number}@example.com` });
      sales.push({ number, flat, buyer, saved: await flat.saved(buyer, 'living/floor=FL-002') });
    }
    return () => server.close();
  });

  test('get their own prices in the public reply, also when it is repeated', async () => {
    for (let round = 0; round < 2; round++) {
      const shown = await ofEach(({ flat, buyer, saved }) => flat.shown(buyer, saved.id));
      expect(shown).toMatchObject(totals.map((cents) => ({ expected_total_cents: cents })));
    }
  });

  test('get their own quantities in the lists of selections', async () => {
    const floors = await ofEach(async ({ flat }) => {
      const params = { project: 'sadama', roomId: flat.roomId('living') };
      const { data } = await call('tab', {
        params,
        query: { apartment_layout_id: flat.id, url: KALDA },
      });
      return data.data[0].selections[0].material.quantity;
    });
    expect(floors).toEqual(FLATS.map(({ area }) => area));
  });

  test('get their own totals on the dashboard and the board', async () => {
    const cards = await ofEach(async ({ flat, buyer }) => {
      const { data } = await call('apartments', { token: buyer.token });
      return data[`layout-${flat.id}`].find(({ package: { custom } }) => custom).package
        .total_cents;
    });
    const { apartments } = await office('board');
    expect(cards).toEqual(totals);
    expect([apartments[0].extras_cents, apartments[3].extras_cents]).toEqual(totals);
  });

  test('get their own standard quantities in the order list', async () => {
    const rows = await orderList();
    const areas = ['1', '4', '7'].map((number) =>
      Number(rows.find((row) => row.apartment === number)?.quantity),
    );
    // The room book leaves out the studio A-7.
    expect(areas).toEqual([28.2, 27.53, 24.6]);
  });

  test('keep their own totals once confirmed', async () => {
    const orders = await ofEach(async ({ flat, buyer, saved }) => {
      const reply = await flat.confirm(buyer, saved.id, await flat.shown(buyer, saved.id));
      return reply.data.order.total_cents;
    });
    expect(orders).toEqual(totals);
  });

  test('tell neither visitors nor buyers of costs, names or phones', async () => {
    const [{ flat, buyer, saved }] = sales;
    const query = { apartment_layout_id: flat.id, url: KALDA, project_id: flat.layout.project.id };
    const params = { project: 'sadama', roomId: flat.roomId('living'), id: saved.id };
    for (const name of [
      'start',
      'projects',
      'address',
      'materials',
      'packages',
      'packageSelections',
      'tabs',
      'tab',
      'holdings',
      'apartments',
    ] as const) {
      const reply = await call(name, {
        token: buyer.token,
        params,
        query: { ...query, layout: flat.id },
      });
      expect([name, reply.status]).toEqual([name, 200]);
      expect(reply.text).not.toMatch(/31\.4159|Salajane|5550 0001/);
    }
  });

  test('follow a new room book at once', async () => {
    await server.import(sadama().set('roombook', 2, { floor_area: '0' }));
    const { priceList } = await server.layout('A-1');
    expect(priceList.slots[0]).toMatchObject({ group: 'floor', quantity: '0' });
  });
});
