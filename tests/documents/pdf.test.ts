import { describe, expect, test } from 'vitest';
import { pdfFileName, placeOf } from '../../src/documents/pdf/names';
import { attachmentHeader } from '../../src/server/files/send-download';
import {
  areaOf,
  bytesOf,
  confirmationOf,
  line,
  pdfOf,
  shareOf,
  sheetOf,
  type Page,
} from './sheets';

const STANDARD = { includedPackageName: { en: 'Standard' } };

test('an offer names the apartment and every fact of a line, under a red badge', async () => {
  const pdf = await pdfOf(sheetOf());
  expect(pdf.title).toBe('Schedule of finishes – Kalda, Building A, Apartment 4');
  expect(pdf.text).toMatch(/Kalda 12, Tallinn.*Two rooms.*Our home.*05\.03\.2031/);
  expect(pdf.text).toContain(
    'FLOOR Oak, wide plank Finishing: Oiled Long boards with a fine finish. ' +
      'Saarepuu SP-1190-N Material ID: FL-002 27,9 m² 1 234,50 €',
  );
  expect(pdf.text).toContain('Total with VAT 1 234,50 € Without VAT 995,56 € VAT 24% 238,94 €');
  expect(pdf.text).toMatch(/this is not an order.*Pictures are illustrations.* 1\/1$/);
  expect(pdf.text).not.toMatch(/Põrandakeskus|signature|Legend|plan\b/);
  const page = pdf.pages[0] as Page;
  expect(await shareOf(page, [179, 38, 30], areaOf(page, 'Not confirmed'))).toBeGreaterThan(0.3);
});

test('an order has a green badge, its terms before the total, and lines to sign on', async () => {
  const sheet = sheetOf();
  const terms = '# Terms\n\nSee [our site](https://a.example).\n\n1. First **rule**\n2. Second';
  const helper = { id: 2, name: 'Kai Kask', email: 'kai@example.com' };
  const pdf = await pdfOf(sheet, confirmationOf(sheet, terms, { helper }));
  expect(pdf.text).toMatch(
    /See our site \(https:\/\/a\.example\)\. 1\. First rule 2\. Second.*Total with VAT/,
  );
  expect(pdf.text).toContain(
    'Kai Kask (kai@example.com) confirmed these choices for Mari Maasikas (mari@example.com) ' +
      'on 05.03.2031 at 00:30 (Europe/Tallinn). Mari Maasikas Buyer: date and signature',
  );
  expect(pdf.text).not.toMatch(/not confirmed/i);
  const page = pdf.pages[0] as Page;
  expect(await shareOf(page, [30, 122, 70], areaOf(page, 'Confirmed'))).toBeGreaterThan(0.3);
});

test.each([
  ['et', /Kinnitamata.*Tamm, lai laud.*3 tk.*Kokku koos käibemaksuga.*Eesti jalus/],
  ['de', /Nicht bestätigt.*Eiche.*3 Stk\..*Gesamt inkl\. MwSt\..*Deutsche Fußzeile/],
  ['ru', /Не подтверждено.*Дубовая доска.*3 шт\..*Итого с НДС.*Eesti jalus/],
] as const)('is written in %s', async (locale, expected) => {
  const sheet = sheetOf([line({ quantity: '3', unit: 'pcs' })]);
  sheet.project.footer = { et: 'Eesti jalus', de: 'Deutsche Fußzeile' };
  const pdf = await pdfOf(sheet, { locale });
  expect(pdf.language).toBe(locale);
  expect(pdf.text).toMatch(expected);
});

describe('prices', () => {
  test('are differences from an included package, and each related work is named once', async () => {
    const hidden = { hidden: true, name: { en: 'Underlay' } };
    const lines = [0, 42000, -12000].map((cents) => line({ cents }));
    const { text } = await pdfOf(
      sheetOf(
        [...lines, line({ ...hidden, cents: 501 }), line({ ...hidden, cents: 1000 })],
        STANDARD,
      ),
    );
    expect(text).toMatch(/m² Included.*m² \+420,00 €.*m² −120,00 €/);
    expect(text).toContain(
      'Living room +300,00 € Related works: Underlay +15,01 € Total with VAT 315,01 €',
    );
    expect(text.split('Underlay')).toHaveLength(2);
  });

  test('have a plain total when there is no VAT', async () => {
    const { text } = await pdfOf(sheetOf([line()], { vat: '0' }));
    expect(text).toContain('Total 1 234,50 €');
    expect(text).not.toContain('VAT');
  });

  test('have no total when there are none, but have one when they cancel out', async () => {
    expect((await pdfOf(sheetOf([line({ cents: 0 })]))).text).not.toMatch(/€|Total|PRICE/);
    expect((await pdfOf(sheetOf([line({ cents: 0 })], STANDARD))).text).not.toMatch(/€|Total/);
    const level = sheetOf([line({ cents: 500 }), line({ cents: -500 })], STANDARD);
    expect((await pdfOf(level)).text).toContain('Living room 0,00 € Total with VAT 0,00 €');
  });
});

test('a special solution is marked and names its files, and one with no price says so', async () => {
  const files = [{ id: 1, name: 'joonis ä.pdf', type: 'application/pdf', file: 'f' }];
  const solution = { name: { en: 'Own floor' }, description: { en: 'As agreed.' }, finishing: {} };
  const { text } = await pdfOf(
    sheetOf(
      [
        line({ ...solution, cents: 9900, special: { id: 1, isPriced: true, files } }),
        line({ ...solution, cents: 0, special: { id: 2, isPriced: false, files: [] } }),
      ],
      STANDARD,
    ),
  );
  expect(text).toMatch(
    /Own floor As agreed\. Attachment: joonis ä\.pdf Special solution.*\+99,00 €/,
  );
  expect(text).toMatch(/Not priced yet.*Total with VAT 99,00 €.*has no price yet/);
  expect(text).not.toContain('Included');
});

test('legends go three to a row', async () => {
  const items = ['one', 'two', 'three', 'four'].map((en) => ({ name: { en }, color: '#0000ff' }));
  const legends = [{ set: 'colors', name: { en: 'Colours' }, items }];
  const page = (await pdfOf(sheetOf([line()], { legends }))).pages[0] as Page;
  const places = items.map(({ name }) => page.pieces.find(({ text }) => text === name.en));
  expect(places.map((place) => place?.y === places[0]?.y)).toEqual([true, true, true, false]);
  expect(places[3]?.x).toBe(places[0]?.x);
});

test('the same content gives the same bytes', async () => {
  expect(Buffer.compare(await bytesOf(sheetOf()), await bytesOf(sheetOf()))).toBe(0);
});

describe('the download name', () => {
  const named = (name: string, number: string) => {
    const sheet = sheetOf([], { apartment: { building: 'A', number } });
    return pdfFileName({ ...sheet, project: { ...sheet.project, name } }, 'en');
  };

  test('is valid in ASCII and in UTF-8', () => {
    expect(attachmentHeader(named('Šokolaadi Õu', '4/2'))).toBe(
      'attachment; filename="Sokolaadi-Ou_A_4-2_Two-rooms_summary.pdf"; ' +
        "filename*=UTF-8''%C5%A0okolaadi-%C3%95u_A_4-2_Two-rooms_summary.pdf",
    );
  });

  test('leaves out what has no letters, and fits a file system', () => {
    const sheet = sheetOf([], { apartment: { building: '/', number: '' } });
    const bare = {
      ...sheet,
      project: { ...sheet.project, name: '🏠' },
      layout: { code: '', name: {} },
    };
    expect(pdfFileName(bare, 'en')).toBe('summary.pdf');
    expect(Buffer.byteLength(named('Ж'.repeat(300), 'Ж'.repeat(300)))).toBeLessThan(255);
  });

  test("of anyone's file cannot leave its header", () => {
    expect(attachmentHeader('../a"\r\nX: (é)\ud800\u202e.pdf')).toBe(
      'attachment; filename="..-a- X- (e).pdf"; filename*=UTF-8\'\'..-a-%20X-%20%28%C3%A9%29.pdf',
    );
  });
});

test('twenty buyers each get a line to sign on, after a note of several pages', async () => {
  const sheet = sheetOf([line({ cents: 100 })]);
  sheet.project.orderNote = { en: `${'Payable on handover. '.repeat(600)}The end.` };
  const buyers = Array.from({ length: 20 }, (_, at) => ({
    name: `Buyer ${at}`,
    email: `${at}@example.com`,
  }));
  const { text } = await pdfOf(sheet, confirmationOf(sheet, undefined, { buyers }));
  expect(text).toMatch(/Total with VAT 1,00 €.*The end\..*Buyer 19 Buyer: date and signature/);
  expect(text.match(/Buyer: date and signature/g)).toHaveLength(20);
});

test.each([
  ['A', '4', 'Haus A, Wohnung 4'],
  ['III', '12b', 'Haus III, Wohnung 12b'],
  ['Haus 1', 'Whg. 4', 'Haus 1, Whg. 4'],
  ['Maja B', '4', 'Maja B, Wohnung 4'],
])('building %s with apartment %s is called %s', (building, number, place) => {
  expect(placeOf({ project: { name: 'Kalda' }, apartment: { building, number } }, 'de')).toBe(
    `Kalda, ${place}`,
  );
});
