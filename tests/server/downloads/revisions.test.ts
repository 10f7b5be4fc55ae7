import Papa from 'papaparse';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { closeOut, previewCloseOut } from '../../../src/server/ordering/close-out';
import { orderOfApartment } from '../../../src/server/orders/stored-order';
import { person } from '../../support/packages';
import { readPdf } from '../../support/pdf';
import { readSpreadsheet } from '../../support/spreadsheet';
import { misplacedText } from '../../documents/sheets';
import { openSadama, sadama } from '../orders-site';
import { printingOn } from './open-downloads';

const sockets = (count: number, room = 'living') => ({
  ...{ room, group: 'sockets', material: 'EL-U', count },
});
const pins = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ at: { x: 0.2 + at / 10, y: 0.5 }, note: '' }));
const taps = { room: 'bathroom', group: 'taps', material: 'TP-B' };
const heatedTiles = {
  ...{ if_group: 'heating', if_material: 'HT-2' },
  ...{ then_group: 'floor-tile', then_materials: 'BT-40' },
};
const unpictured = () => sadama().dropColumn('rooms', 'scene').add('rules', heatedTiles);

let site: Awaited<ReturnType<typeof openSadama>>;
let printing: ReturnType<typeof printingOn>;
beforeAll(async () => {
  site = await openSadama('SQLite', unpictured());
  printing = printingOn(site.server);
});
afterEach(() => void vi.useRealTimers());
afterAll(async () => {
  await printing.printer.close();
  await site.server.close();
});

const follow = async (link: Promise<{ data: { url: string } }>) => {
  const { pathname, search } = new URL((await link).data.url);
  return (await site.server.app.inject(pathname + search)).rawPayload;
};

/** Nothing bakes here, and a PDF would wait for its swatches. */
async function print() {
  await site.server.storage.db.deleteFrom('jobs').where('kind', '=', 'picture').execute();
  await printing.work('order');
}

async function pdfOf(...[name, options]: Parameters<typeof site.call>) {
  await print();
  const pdf = await readPdf(
    await follow(site.call(name, { ...options, headers: { locale: 'en' } })),
  );
  expect(misplacedText(pdf)).toEqual([]);
  return pdf.text;
}

const officePdf = (id: number, revision?: number | 'standing') =>
  pdfOf('orderPdf', {
    token: site.admin.token,
    params: { id },
    query: revision ? { revision } : {},
  });

async function mailsTo(email: string) {
  await print();
  const mails = await site.server.newMails(email);
  return mails.map((mail) => ({ ...mail, text: mail.text.replace(/\s+/g, ' ') }));
}

async function list(format: 'xlsx' | 'csv') {
  const options = { params: { project: 'sadama' }, body: { format }, headers: { locale: 'en' } };
  return follow(site.call('orderList', { ...options, token: site.admin.token }));
}

async function extrasOf(number: string) {
  const { Extras } = readSpreadsheet(await list('xlsx'));
  return Extras.rows.filter((row) => row.Building === 'A' && row.Apartment === number);
}

test('a stage and a change each have a paper and a receipt, and the order has one of all', async () => {
  const home = await site.home('A-1');
  const { token, email } = home.buyer;
  const { id } = (await home.confirm('wiring', [sockets(3), taps])).data.order;
  const first = await officePdf(id);
  expect(first).toContain('Revision 1: Confirmation Stages: Wiring and heating Other stages are');
  expect(first).toContain(
    'Amount of this revision with VAT 352,17 € Without VAT 284,01 € VAT 24% 68,16 € ' +
      'Total of the order so far 352,17 €',
  );
  expect(first).not.toMatch(/Bathroom|TAPS/);
  const [receipt] = await mailsTo(email);
  expect(receipt.subject).toMatch(new RegExp(`Order no. ${id}, revision 1$`));
  expect(receipt.text).toMatch(/Stages: Wiring and heating.*by 15\.03\.2035: Tiles and plumbing/);

  await home.change(1, [sockets(4)], { for_buyer: true, reason: 'For the piano' });
  const second = await pdfOf('revisionPdf', { token, params: { id, number: 2 } });
  expect(second).toMatch(
    /Revision 2: Change Reason: For the piano.*Agreed before: 3 × .*, 352,17 €/,
  );
  expect(second).toMatch(
    /Extra sockets: 4 × .* \(before: 3 × .*\) \+117,39 € Change fee \+93,00 € Amount of this revision with VAT 210,39 € .* so far 562,56 €/,
  );
  const [changed] = await mailsTo(email);
  expect(changed.subject).toMatch(/^Your order has been changed/);
  expect(changed.text).toMatch(/4 × .*before: 3 × .*\+117,39 € Change fee: 93,00 €.*far: 562,56 €/);
  expect(changed.attachments[0].filename).toMatch(/_revision-2\.pdf$/);
  expect(await officePdf(id, 1)).toBe(first);

  const standing = await pdfOf('standingPdf', { token, params: { id } });
  expect(await officePdf(id)).toBe(standing);
  expect(standing).toMatch(/Revision 1: .* 352,17 € Revision 2: .*fee of 93,00 € 210,39 €/);
  expect(standing).toMatch(/\+469,56 € Change fees \+93,00 € Total with VAT 562,56 €/);
  expect(standing).not.toContain('signature');

  const draft = await home.save([sockets(1), taps]);
  const drafted = await pdfOf('packagePdf', { token, params: { id: draft.id } });
  expect(drafted.match(/€ Agreed/g)).toEqual(['€ Agreed']);
  expect(drafted).toMatch(/Not confirmed.*\+469,56 € Agreed.*Only the lines marked “Agreed”/);
  const [parts, total] = drafted.split('Prices by room')[1].split('Total with VAT');
  const centsIn = (text: string) =>
    [...text.matchAll(/(−?[\d ]+,\d\d) €/g)].map(([, sum]) =>
      Number(sum.replace(/[ ,]/g, '').replace('−', '-')),
    );
  expect(centsIn(parts).reduce((sum, cents) => sum + cents)).toBe(centsIn(total)[0]);
  expect(centsIn(total)[0]).toBeGreaterThan(56_256);

  await site.call('voidOrder', {
    token: site.admin.token,
    params: { id },
    body: { reason: 'Off' },
  });
  expect((await mailsTo(email))[0].text).toContain('None of its PDFs is valid any more');
  expect(await officePdf(id)).toMatch(/Void.*This order has been cancelled/);
  expect((await site.call('standingPdf', { token, params: { id } })).status).toBe(404);
});

test("a change's pins have the numbers of the whole order, and it shows only its rooms", async () => {
  const home = await site.home('A-4');
  const { id } = (await home.confirm('wiring', [sockets(2), sockets(1, 'bedroom')])).data.order;
  await home.change(1, [{ ...sockets(2, 'bedroom'), pins: pins(2) }]);
  const text = await officePdf(id, 2);
  expect(text).toContain('No. 3 on the plan No. 4 on the plan');
  expect(text).not.toMatch(/Living|No\. [12]\b/);

  await home.change(2, [sockets(0)]);
  expect(await officePdf(id, 3)).toMatch(/Left out Agreed before: 2 × .*: none .* −234,78 €/);
  expect(await officePdf(id)).toContain('No. 1 on the plan No. 2 on the plan');
});

test('a stage in which nothing is wanted says so', async () => {
  const { id } = (await (await site.home('A-17')).confirm('wiring')).data.order;
  expect(await officePdf(id)).toMatch(/None of the optional extras is ordered.*so far 0,00 €/);
});

test('the papers after a resale tell nothing of the sale before it', async () => {
  const home = await site.home('A-9');
  const admin = { token: site.admin.token, params: { id: home.id } };
  const { id } = (await home.confirm('wiring', [sockets(3)])).data.order;
  const next = await person(site.server);
  await site.call('resell', { ...admin, body: { follows: 1 } });
  await site.call('addBuyer', { ...admin, body: { email: next.email } });

  const left = await mailsTo(home.buyer.email);
  expect(left).toMatchObject([{ attachments: [] }]);
  expect(left[0].subject).toContain('no longer yours');
  const ask = async ({ token }: { token: string }, number: number) =>
    (await site.call('revisionPdf', { token, params: { id, number } })).status;
  expect([await ask(next, 1), await ask(home.buyer, 1), await ask(home.buyer, 2)]).toEqual([
    404, 404, 404,
  ]);
  for (const name of ['revisionPdf', 'standingPdf'] as const) {
    const text = await pdfOf(name, { token: next.token, params: { id, number: 2 } });
    expect(text).toMatch(/Start of a new sale.* 0,00 €/);
    expect(text).not.toMatch(/buyer-a9|[1-9]\d*,\d\d €|Revision 1|signature/);
  }
  expect(await officePdf(id, 1)).toContain('buyer-a9@example.com');

  expect(await extrasOf('9')).toMatchObject([
    { Revision: 1, Gross: 352.17, Email: 'buyer-a9@example.com', Note: 'Before a resale' },
    { Revision: 2, Gross: 0, Kind: 'Start of a new sale' },
    { Status: 'provisional' },
  ]);
});

test('the order list has the agreed lines, the standard around them, and each rate to invoice', async () => {
  const home = await site.home('A-12');
  const heating = { room: 'bathroom', group: 'heating', material: 'HT-2', count: 1 };
  await home.confirm('wiring', [sockets(1), heating]);
  const { data } = Papa.parse<Record<string, string>>(String(await list('csv')), { header: true });
  const slots = (apartment: string) =>
    Object.fromEntries(
      data
        .filter((row) => row.building === 'A' && row.apartment === apartment)
        .map((row) => [`${row.room}/${row.group}`, `${row.material} ${row.status}`]),
    );
  const [standard, settled] = [slots('13'), slots('12')];
  expect(settled).toMatchObject({
    'living/sockets': 'EL-U confirmed',
    'bathroom/floor-tile': 'BT-40 provisional',
    'bathroom/taps': standard['bathroom/taps'],
  });
  expect(standard['bathroom/floor-tile']).toBe('BT-20 provisional');

  await site.server.import(unpictured().setting('company', 'vat', '20'));
  const { id } = (await home.change(1, [sockets(2)])).data.order;
  expect((await extrasOf('12')).slice(1)).toMatchObject([
    { Revision: 2, 'VAT %': 20, Net: 75, VAT: 15, 'Of which fee': 90 },
    { Revision: 2, 'VAT %': 24, Net: 94.67, VAT: 22.72 },
    { Status: 'provisional', 'VAT %': 20 },
  ]);
  expect(await officePdf(id, 2)).toContain(
    '207,39 € Without VAT, at 20% 75,00 € VAT 20% 15,00 € Without VAT, at 24% 94,67 € VAT 24% 22,72 €',
  );
  await site.server.import(unpictured());
});

test("a close-out from the command line is the company's, and says what was set and why", async () => {
  const [home, { db }] = [await site.home('A-16'), site.server.storage];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2035-03-20T12:00:00Z') });
  const catalogues = createCatalogues(db);
  const catalogue = await catalogues.one({});
  const due = catalogue.apartments.filter(
    ({ building, number }) => building === 'A' && ['5', '16'].includes(number),
  );
  await closeOut(
    { db, catalogues },
    catalogue,
    await previewCloseOut(db, catalogue, due, 'tiling'),
    {
      stage: 'tiling',
      actor: { name: 'home-designer close-out' },
    },
  );
  const [mail] = await mailsTo(home.buyer.email);
  expect(mail.text).toMatch(
    /has passed without a confirmation.*Wiring and heating; Tiles and plumbing.*Extra sockets: none.*Taps: \w.*by 30\.04\.2035/,
  );
  vi.useRealTimers();

  const { id } = await orderOfApartment(db, due[0].id);
  const text = await officePdf(id);
  expect(text).toMatch(/Määratud.*Standard pärast tähtaega.*alles broneeritud/);
  expect(text).toContain(`${catalogue.company.name} määras standardi 20.03.2035`);
  expect(text).not.toMatch(/home-designer|allkiri/);
});
