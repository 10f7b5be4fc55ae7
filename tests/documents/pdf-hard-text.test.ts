import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCents } from '../../src/domain/money';
import type { Pdf } from '../support/pdf';
import {
  areaOf,
  confirmationOf,
  line,
  misplacedText,
  pdfOf,
  shareOf,
  sheetOf,
  type Page,
} from './sheets';

const LONG_WORD = 'Grundstücksverkehrsgenehmigungszuständigkeitsamt';

const numbered = (stem: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}`);

function expectSoundPages(pdf: Pdf, totalCents: number) {
  const { pages } = pdf;
  expect(misplacedText(pdf)).toEqual([]);
  expect(pages.map(({ pieces }) => pieces.at(-1)?.text)).toEqual(
    pages.map((_, index) => `${index + 1}/${pages.length}`),
  );
  const total = `Total with VAT ${formatCents(totalCents).replaceAll('\u00a0', ' ')}`;
  expect(pages.filter(({ text }) => text.includes(total))).toEqual([pages.at(-1)]);
}

test('any letter is drawn, and only an emoji becomes a placeholder', async () => {
  const name = { en: 'Кухня ā ≥ 🏠 po\u0303rand\nsecond\tline' };
  const letters = [...'Кухняā≥□õŠžßÜ€−²'];
  const description = { en: letters.join('\n') };
  const pdf = await pdfOf(sheetOf([line({ name, description, cents: -12000 })]));
  const page = pdf.pages[0] as Page;
  expect(page.text).toMatch(/Кухня ā ≥ □ põrand second line.*−120,00 €/);
  expect(areaOf(page, 'second line').y).toBeGreaterThan(areaOf(page, 'Кухня').y);

  // A broken font subset extracts as perfect text and draws nothing.
  expect(page.pieces.map(({ text }) => text)).toEqual(expect.arrayContaining(letters));
  for (const piece of page.pieces) {
    expect(await shareOf(page, [255, 255, 255], piece), piece.text).toBeLessThan(0.97);
  }
});

test("trade symbols and Word's bullets are printed", async () => {
  const name = { en: 'Head ⌀250, 5 ㎡ \uf0b7 2 ㎥ \uf0a7 60 ℃ \uf0d8 3 ㎜ ✕ 4' };
  const { pages } = await pdfOf(sheetOf([line({ name })]));
  expect(pages[0]?.text).toContain('Head Ø250, 5 m² • 2 m³ ▪ 60 °C ► 3 mm × 4');
});

test.each(['=1+1', '<img src=x>', ') Tj (\\', 'two\r\nlines', '{name} $&'])(
  'a package named %j stays text',
  async (name) => {
    const pdf = await pdfOf(sheetOf([line()], { packageName: { et: name } }));
    expect(pdf.text).toContain(`PACKAGE ${name.replace('\r\n', ' ')} OFFER DATE`);
  },
);

test('long words and texts overlap nothing and lose nothing', async () => {
  const long = { en: LONG_WORD };
  const words = { description: numbered('d', 1500), terms: numbered('t', 4000) };
  const footer = numbered('f', 400);
  const sheet = sheetOf(
    [
      line({ name: long, groupName: long, manufacturer: LONG_WORD, productCode: LONG_WORD }),
      line({ description: { en: words.description.join(' ') }, unit: LONG_WORD }),
      line({ cents: 99_999_999_99 }),
    ],
    { packageName: long, apartment: { building: LONG_WORD, number: LONG_WORD } },
  );
  sheet.project = {
    code: 'kalda',
    name: LONG_WORD,
    address: 'Pikk tänav 1, '.repeat(15),
    footer: { en: footer.join(' ') },
  };
  sheet.company.name = LONG_WORD.repeat(3);
  sheet.rooms = [{ code: 'living', name: long, numbers: numbered('', 30), layers: ['gone'] }];
  const pdf = await pdfOf(sheet, confirmationOf(sheet, words.terms.join(' ')));

  expectSoundPages(pdf, sheet.totalCents);
  expect(pdf.text).toContain(`${LONG_WORD} (continued)`);
  expect(pdf.text.match(/\bd\d+\b/g)).toEqual(words.description);
  expect(pdf.text.match(/\bt\d+\b/g)).toEqual(words.terms);
  expect(pdf.text.match(/\bf\d+\b/g)).toEqual(footer);
});

test('pages stay sound wherever they break', async () => {
  const lengths = fc.array(fc.nat(250), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(
    fc.array(lengths, { minLength: 1, maxLength: 3 }),
    fc.nat(150),
    async (rooms, clauses) => {
      const lines = rooms.flatMap((room, at) =>
        room.map((count) => line({ room: `${at}`, description: { en: 'word '.repeat(count) } })),
      );
      const sheet = sheetOf(lines, {
        rooms: rooms.map((_, at) => ({ code: `${at}`, name: {}, numbers: [], layers: ['gone'] })),
      });
      const terms = '# Heading\n\nA clause.\n\n- An item\n\n'.repeat(clauses);
      const pdf = await pdfOf(sheet, confirmationOf(sheet, terms));
      expectSoundPages(pdf, sheet.totalCents);
      expect(pdf.text.split('FL-002').length - 1).toBe(lines.length);
      expect(pdf.text.split('An item').length - 1).toBe(clauses);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 8 });
});
