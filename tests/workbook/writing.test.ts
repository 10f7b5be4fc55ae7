import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readStockScene } from '../../src/scenes/format/stock';
import {
  readWorkbook,
  readWorkbookBytes,
  type Workbook,
  type WorkbookResult,
} from '../../src/workbook/read-workbook';
import { columnsOf } from '../../src/workbook/sheets/field';
import { SCHEMAS } from '../../src/workbook/sheets/schemas';
import { writeWorkbook } from '../../src/workbook/write-workbook';
import { fieldOf } from '../../src/workbook/writing/columns';
import { Draft, SAMPLES } from './fixtures/draft';
import { catalogueOf, problemsOf, readDraft, zipOf } from './fixtures/reading';

const svg = (color: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="${color}"/></svg>`;

function sound(result: WorkbookResult): Workbook {
  if (!result.ok) throw new Error(problemsOf(result).join('\n'));
  return result;
}

/** As text, since that is how an import tells whether anything has changed. */
async function expectRoundTrip(workbook: Workbook) {
  const { name, bytes } = await writeWorkbook(workbook);
  const again = catalogueOf(await readWorkbookBytes(bytes, name));
  expect(JSON.stringify(again, null, 1)).toBe(JSON.stringify(workbook.catalogue, null, 1));
  return { name, parts: unzipSync(bytes) };
}

test.each([
  ['kalda', 'kalda.xlsx'],
  ['sadama', 'sadama.xlsx'],
  ['corners', expect.stringMatching(/\.xlsx$/)],
  ['corners-full-price', expect.stringMatching(/\.xlsx$/)],
  ['../../demo/workbook', 'kalda.zip'],
])('%s reads back with no change', async (sample, name) => {
  const written = await expectRoundTrip(sound(await readWorkbook(join(SAMPLES, sample))));
  expect(written.name).toEqual(name);
});

test('every setting reads back, also where it differs from its default', async () => {
  const flags = ['newsletter', 'public_prices', 'credits', 'listed', 'prices_with_vat'];
  const shown = ['show_plans_in_pdf', 'show_symbols', 'show_plan_colors', 'show_quote'];
  for (const answer of ['yes', 'no']) {
    const filled: Record<string, string> = {
      ...Object.fromEntries([...flags, ...shown].map((flag) => [flag, answer])),
      ...{ designer_url: 'https://a.example/kodu?x=1#/et', url: 'https://a.example/maja' },
      ...{ german_origins: 'https://b.example', logo: 'a.svg', favicon: 'a.svg' },
      ...{ address: 'Kalda 1', vat: '5.5', deadline: '2999-12-31', timezone: 'Europe/Vienna' },
      ...{ imprint_url: 'https://a.example/i', privacy_url: 'https://a.example/p#x' },
      ...{ order_note_de: 'Zahlbar bei Übergabe.', change_fee: '75.5', sales_email: 'a@b.example' },
      ...{ terms_et: 'Lühike.', funding_logo_en: 'a.svg', pdf_footer_et: 'Jalus' },
      downloaded_from: 'v1-0123',
    };
    const draft = new Draft();
    for (const sheet of ['company', 'project'] as const) {
      for (const setting of columnsOf(SCHEMAS[sheet]).filter((name) => name in filled))
        draft.setting(sheet, setting, filled[setting] ?? '');
      // A new setting fails here until it is filled in above.
      expect(draft.rows(sheet).map(([name = '']) => fieldOf(name))).toEqual(
        expect.arrayContaining(Object.keys(SCHEMAS[sheet])),
      );
    }
    await expectRoundTrip(sound(await readDraft(draft, { 'a.svg': svg('red') })));
  }
});

test("files keep their author's paths, or else get readable ones", async () => {
  const layer = { layout: 'L', room: 'a', group: 'floor', material: 'F1', layer: '-1' };
  const draft = new Draft()
    .setting('company', 'logo', 'Pildid/märk.svg')
    .setting('company', 'terms_et', 'tingimused.md')
    .setting('company', 'terms_en', '# Terms\n\nShort.')
    .set('layouts', 2, { wardrobe_plans: 'a.svg|same.svg|b.svg' })
    .set('rooms', 2, { image: 'a.svg' })
    .set('rooms', 3, { scene: 'bedroom' })
    .set('rooms', 4, { scene: 'hallway' })
    .set('materials', 2, { swatch: 'c.svg' })
    .add('layers', { ...layer, image: 'b.svg' })
    .add('symbols', { set: 'electric', name_en: 'Socket', icon: 'c.svg' });
  const scene = [...(await readStockScene('bathroom')).files];
  const own = {
    ...{ 'Pildid/märk.svg': svg('red'), 'a.svg': svg('blue'), 'same.svg': svg('blue') },
    ...{ 'b.svg': svg('tan'), 'c.svg': svg('teal') },
    ...Object.fromEntries(scene.map(([name, bytes]) => [`bedroom/${name}`, bytes])),
  };
  const workbook = sound(await readDraft(draft, { ...own, 'tingimused.md': '- a\n    - b' }));

  const kept = await expectRoundTrip(workbook);
  expect(Object.keys(kept.parts).sort()).toEqual(
    [...Object.keys(own), 'corners.xlsx', 'terms-en.md', 'tingimused.md'].sort(),
  );
  const named = await expectRoundTrip({ ...workbook, paths: new Map() });
  expect(Object.keys(named.parts).filter((path) => path.endsWith('.svg'))).toEqual([
    'brand/logo.svg',
    'plans/L-wardrobe-plans.svg',
    'plans/L-wardrobe-plans-2.svg',
    'plans/L-wardrobe-plans-3.svg',
    'swatches/F1.svg',
  ]);
});

test('codes and would-be formulas are text, in frozen sheets whose new rows are text too', async () => {
  const texts = ['=1+1', '+372 555', '-2+3', '@SUM(A1)'];
  const codes = ['0017', '90.750'];
  const draft = new Draft();
  texts.forEach((name_en, index) => draft.set('materials', index + 2, { name_en }));
  codes.forEach((product_code, index) => draft.set('materials', index + 2, { product_code }));
  const { parts } = await expectRoundTrip(sound(await readDraft(draft)));
  const part = (name: string): string => strFromU8(parts[`xl/${name}.xml`] ?? new Uint8Array());

  for (const text of [...texts, ...codes])
    expect(part('sharedStrings')).toContain(`<t>${text}</t>`);
  const materials = part('worksheets/sheet8');
  expect(materials).not.toContain('<f>');
  expect(materials).toMatch(/<pane ySplit="1"[^>]*frozen/);
  const style = Number(/<col min="1" style="(\d+)"/.exec(materials)?.[1]);
  expect(materials).toContain(`<c r="A2" s="${style}" t="s">`);
  const formats = [...(part('styles').split('<cellXfs')[1] ?? '').matchAll(/<xf\b[^>]*>/g)];
  const format = /numFmtId="(\d+)"/.exec(formats[style]?.[0] ?? '')?.[1];
  expect(part('styles')).toContain(`numFmtId="${format}" formatCode="@"`);
});

const AWKWARD = [
  '0017',
  '90.750',
  '1E5',
  '=A1',
  '-',
  '_x000D_',
  '_x005F_x0041_',
  '__proto__',
  'constructor',
  '<b>&amp;',
  '🏠',
  'TRUE',
  '1,355',
  'a\nb',
  "'x",
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 12 }));
const decimal = fc.oneof(
  fc.stringMatching(/^[1-9]\d{0,5}\.\d{4,20}$/),
  fc.stringMatching(/^\d{1,4}\.\d{1,2}$/),
  fc.constantFrom('0', '1.3550', '0.0000001', '999999.0000000001'),
);
const material = fc.record({
  name_ru: text,
  description_de: text,
  seller: text,
  unit_price: decimal,
  install_price: decimal.map((value) => `-${value}`),
  gloss: fc.constantFrom('', '0', '35%', '1'),
  swatch_width_m: fc.constantFrom('', '0.001', '1.2500'),
  sample_available: fc.constantFrom('', 'jah'),
  pattern: fc.constantFrom('straight', 'kalasaba'),
  piece_length_m: fc.constantFrom('0.6', '1200 mm', '6 m'),
  piece_width_m: fc.constantFrom('', '7.5 cm'),
  grout_color: fc.constantFrom('', '#001122'),
  grout_width_mm: fc.constantFrom('', '0', '2.5'),
});
const CODES = AWKWARD.filter((code) => !code.includes('\n'));
const several = <Value>(one: fc.Arbitrary<Value>, length: number): fc.Arbitrary<Value[]> =>
  fc.array(one, { minLength: length, maxLength: length });
// A workbook costs far more than a row, so each has many random rows.
const project = fc.record({
  materials: several(material, 2 * CODES.length),
  deadlines: several(
    fc.date({ min: new Date('1990-01-01'), max: new Date('2200-01-01'), noInvalidDate: true }),
    8,
  ),
  quantities: several(decimal, 8),
  footer: text,
});

test.each(['', '0', '24%', '0.5%', '7.1250'])(
  'a random catalogue with a VAT of "%s" reads back with no change',
  async (vat) => {
    await fc.assert(
      fc.asyncProperty(project, async ({ materials, deadlines, quantities, footer }) => {
        const draft = new Draft()
          .setting('project', 'vat', vat)
          .setting('project', 'pdf_footer_de', footer);
        quantities.forEach((quantity, at) => draft.set('quantities', at + 2, { quantity }));
        for (const [at, day] of deadlines.entries()) {
          const place = { building: 'R', apartment: `${at}`, layouts: 'L', status: 'sold' };
          draft.add('apartments', { ...place, deadline: day.toISOString().slice(0, 10) });
        }
        for (const [at, cells] of materials.entries()) {
          const code = CODES[at] ?? `R${at}`;
          if (draft.rows('materials').some(([taken]) => taken === code)) continue;
          draft.add('materials', {
            material: code,
            name_en: code,
            unit: code,
            product_code: code,
            ...cells,
          });
          draft.add('options', {
            group: 'floor',
            material: code,
            additional_price: cells.unit_price,
          });
        }
        await expectRoundTrip(sound(await readWorkbookBytes(zipOf(draft.csvFiles()), 'random')));
      }),
      { seed: 2035 + vat.length, numRuns: 1, endOnFailure: true },
    );
  },
);
