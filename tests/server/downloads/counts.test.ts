import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ORDER_JOB } from '../../../src/server/orders/order-pdf';
import { misplacedText } from '../../documents/sheets';
import { flatOn, person, type Person } from '../../support/packages';
import { readPdf } from '../../support/pdf';
import { readSpreadsheet } from '../../support/spreadsheet';
import { Draft } from '../../workbook/fixtures/draft';
import { rowOf } from '../packages/open-packages';
import { openDownloads, type Downloads } from './open-downloads';

/** Its prices hold VAT, so that each sum below can be checked against the sample by hand. */
function sadama() {
  const draft = new Draft('sadama').dropColumn('rooms', 'scene');
  const group = (code: string, cells: Record<string, string>) =>
    draft.set('groups', rowOf(draft, 'groups', code), cells);
  group('wall-tile', { allowance: '35' });
  group('splashback', { credit_percent: '0' });
  group('handles', { max_count: '2' });
  for (const code of ['fronts', 'worktop', 'splashback', 'handles', 'dishwasher'])
    group(code, { heading_en: 'Kitchen' });
  for (const code of ['switches', 'sockets']) group(code, { heading_en: 'Electrics' });
  draft.set('materials', rowOf(draft, 'materials', 'HD-S'), {
    unit_price: '4',
    install_price: '1',
  });
  return draft
    .fill('materials', 'cost_price', '7777.77')
    .setting('project', 'prices_with_vat', 'yes');
}

const PINS = [
  { at: { x: 0.2, y: 0.3 }, note: '110 cm' },
  { at: { x: 0.6, y: 0.3 }, note: '' },
  { at: null, note: '=behind the TV' },
];

let shop: Downloads;
beforeAll(async () => {
  shop = await openDownloads('SQLite', {}, sadama());
});
afterAll(() => shop.close());

const asAdmin = (params: object, body?: object) => ({
  ...{ token: shop.admin.token, headers: { locale: 'en' } },
  ...{ params: { project: 'sadama', ...params }, body },
});

async function saleOf(number: number) {
  const buyer = await person(shop.server, { email: `buyer-a${number}@example.com` });
  const flat = await flatOn(shop.server, `A-${number}`);
  const office = async () =>
    (await shop.accounts.call('apartmentChoices', asAdmin({ id: flat.layout.apartment.id }))).data;
  return { buyer, flat, office };
}

async function pdfOf({ token }: Person, id: number) {
  const link = await shop.accounts.call('packagePdf', { token, params: { id } });
  const { rawPayload } = await shop.follow(link);
  if (process.env.DUMP) (await import('node:fs')).writeFileSync(`/tmp/texts/${id}.pdf`, rawPayload);
  const pdf = await readPdf(rawPayload);
  expect(misplacedText(pdf)).toEqual([]);
  return pdf.text;
}

async function orderList(format: string) {
  return shop.follow(await shop.accounts.call('orderList', asAdmin({}, { format })));
}

test('an order with counts, credits and an allowance reads the same on every paper', async () => {
  const { buyer, flat, office } = await saleOf(1);
  const selections = [
    { ...flat.pick('living/sockets=EL-2'), count: 3, pins: PINS },
    { ...flat.pick('living/fronts=KF-O'), count: 0 },
    { ...flat.pick('living/splashback=90.750'), count: 0 },
    { ...flat.pick('living/handles=HD-S'), count: 2 },
    flat.pick('bathroom/wall-tile=BT-30'),
  ];
  const { id } = (await flat.save(buyer, { selections })).data.package;
  expect((await flat.confirm(buyer, id)).status).toBe(200);
  await shop.work(ORDER_JOB);

  const text = await pdfOf(buyer, id);
  // 38.45 + 33.50 a socket.
  expect(text).toMatch(/Electrics .*Double socket .*3 × 71,95 € .*3 pcs \+215,85 €/);
  // 5.11 m at 385 + 70.
  expect(text).toContain(
    'Kitchen – KITCHEN FRONTS Left out Instead of: Matt white ' +
      '60% of its price of 2 325,05 € is credited. – −1 395,03 €',
  );
  expect(text).toContain('Left out Instead of: White gloss tile – No credit');
  expect(text).toMatch(/2 × 70,00 €, less the included 70,00 € .*? 28 pcs 2 × 14 \+70,00 €/);
  // The room book's 21.57 m², at 44.45 + 41 less 35 + 31.
  expect(text).toMatch(
    /Included up to 35,00 €\/m²\. This one costs 44,45 €\/m²\. .*? 21,57 m² \+419,54 €/,
  );
  expect(text).toContain('Total with VAT −689,64 € Without VAT −556,16 € VAT 24% −133,48 €');
  expect(text).not.toMatch(/Olive|DISHWASHER|SAUNA|on request|7 ?777/);
  const [receipt] = await shop.server.newMails(buyer.email);
  expect(receipt.text.replaceAll('\u00a0', ' ')).toContain('Total with VAT: −689,64 €');

  const csv = (await orderList('csv')).body;
  expect(csv).not.toContain('7777');
  expect(csv.split('\r\n')[0]).toMatch(/,replaces,note,count,places$/);
  const { data } = Papa.parse<Record<string, string>>(csv.trim(), { header: true });
  const rows = (apartment: string, group: string) =>
    data.filter(
      (row) => row.building === 'A' && row.apartment === apartment && row.group === group,
    );
  const places =
    'No. 1 on the plan: 110 cm · No. 2 on the plan · No. 3, place to be agreed: =behind the TV';
  expect(rows('1', 'sockets')).toMatchObject([{ quantity: '3', count: '3', places }]);
  expect(rows('1', 'handles')).toMatchObject([{ quantity: '28', count: '2' }]);
  expect(rows('1', 'fronts')).toMatchObject([
    { material: 'KF-W', material_name: 'Matt white', quantity: '0', count: '0', note: 'Left out' },
  ]);
  expect([...rows('1', 'dishwasher'), ...rows('3', 'sockets')]).toEqual([]);
  expect(rows('3', 'wall-tile')).toMatchObject([{ status: 'provisional', quantity: '20.14' }]);

  const { Quantities, Extras } = await readSpreadsheet((await orderList('xlsx')).rawPayload);
  const confirmed = Object.fromEntries(
    Quantities.rows.map((row) => [row['Material code'], row.Confirmed]),
  );
  expect(confirmed).toMatchObject({ 'EL-2': 3, 'HD-S': 28, 'KF-W': 0 });
  expect(Object.keys(confirmed)).not.toContain('KF-O');
  expect(Object.keys(confirmed)).not.toContain('SA-1');
  expect(Extras.rows[0]).toMatchObject({ Net: -556.16, VAT: -133.48, Gross: -689.64 });

  const { choices } = (await office()).orders[0];
  const shown = Object.fromEntries(choices.rooms[0].lines.map((line) => [line.group.en, line]));
  expect(shown).toMatchObject({
    'Extra sockets': { count: 3, piece_cents: 7195, pins: [{ number: 1, note: '110 cm' }, {}, {}] },
    'Kitchen fronts': { count: 0, name: { en: 'Matt white' }, cents: -139503 },
  });
  expect(shown).not.toHaveProperty('Dishwasher');
  expect(JSON.stringify(choices)).not.toContain('7777');
});

test('what is on request is neither free nor included, and the total says so', async () => {
  const { buyer, flat, office } = await saleOf(4);
  const alone = await pdfOf(buyer, (await flat.saved(buyer, 'bathroom/sauna=SA-1')).id);
  expect(alone).toMatch(/Electric sauna .*? 1 set Price on request/);
  expect(alone).toContain('Bathroom Price on request');
  const note = 'Not in this total, since the price is on request: Electric sauna (Bathroom)';
  expect(alone).toContain(note);
  const bathroom = (await office()).draft.rooms.find(({ name }) => name.en === 'Bathroom');
  expect(bathroom.lines.at(-1)).toMatchObject({ cents: null, on_request: true });

  const selections = ['bathroom/sauna=SA-1', 'bathroom/heating=HT-1'].map(flat.pick);
  const { id } = (await flat.save(buyer, { name: 'Warm', selections })).data.package;
  const text = await pdfOf(buyer, id);
  // 4.61 m² at 41.30 + 18 with 60 on top, and the thermostat that comes with it.
  expect(text).toContain('Bathroom (without what is on request) +333,37 €');
  expect(text).toContain('Related works: Thermostat +83,00 €');
  expect(text).toContain(note);
});
