import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Draft, SAMPLES } from './fixtures/draft';
import {
  catalogueOf,
  expectProblem,
  problemsOf,
  readDraft,
  readFiles,
  warningsOf,
} from './fixtures/reading';
import { xlsxOf } from './fixtures/xlsx';

/** The second material costs 30 € to fit, under a header of this name. */
function withFitting(header: string, price = '30'): Draft {
  return new Draft()
    .dropColumn('materials', 'install_price')
    .set('materials', 3, { [header]: price });
}

describe('headers', () => {
  test.each([
    'Install price (€/pcs)',
    'install_price [EUR]',
    'Install price, €/m²',
    'Install price €',
    'Install price per m2',
    'Install price\n(excl. VAT 24%)',
    'Install price (netto, ohne MwSt.)',
    'InstallPrice¹',
  ])('%j is read', async (header) => {
    const result = await readDraft(withFitting(header));
    expect([catalogueOf(result).materials[1]?.installPrice, warningsOf(result)]).toEqual([
      '30',
      [],
    ]);
  });

  test.each([
    ['Install price (SEK)', /currency SEK/],
    ['Install price NOK', /currency NOK/],
    ['Install price incl. 24% VAT', /include VAT/],
    ['Install price, $/m²', /currency \$/],
    ['Install price (incl. VAT)', /include VAT/],
    ['Install price (brutto)', /include VAT/],
    ['Install price (km-ga)', /include VAT/],
    ['Install price in cents', /changes what the numbers mean/],
    ['Install price (%)', /changes what the numbers mean/],
  ])('%j is refused', async (header, cause) => {
    const result = await readDraft(withFitting(header));
    expectProblem(result, 'materials, row 1, column install_price', cause);
  });

  test('beside the plain name, one with a remark is another column', async () => {
    const result = await readDraft(new Draft().fill('materials', 'Unit price (incl. VAT)', '99'));
    expect(catalogueOf(result).materials[0]?.unitPrice).toBe('20.54');
  });

  test.each([
    ['Prices in SEK', /currency SEK/],
    ['Preise inkl. MwSt.', /include VAT/],
  ])('so is the title "%s"', async (title, cause) => {
    const text = `${title}\n${new Draft().csv('materials')}`;
    expectProblem(
      await readDraft(new Draft(), { 'materials.csv': text }),
      'materials, row 1',
      cause,
    );
  });
});

test.each([
  'Preisliste Grosshandel Müller',
  'Prices with custom doors and an elevator',
  'Net prices. Buyers see them with VAT',
  'Hinnad ei sisalda käibemaksu (EUR)',
])('the title "%s" changes nothing', async (title) => {
  const text = `${title}\n${new Draft().csv('materials')}`;
  expect(problemsOf(await readDraft(new Draft(), { 'materials.csv': text }))).toEqual([]);
});

describe('what would not be read', () => {
  const renamed = (sheet: string, from: string, to: string): Draft => {
    const draft = new Draft();
    const [header = []] = draft.rows(sheet);
    header[header.indexOf(from)] = to;
    return draft;
  };
  const rulesNamed = (name: string): Draft => {
    const draft = new Draft();
    draft.sheets[name] = draft.rows('rules');
    delete draft.sheets.rules;
    return draft;
  };

  // prettier-ignore
  test.each<[string, RegExp, Draft]>([
    ['project, row 6, column setting', /"credit" is unknown. Did you mean "credits"\?.* with #/, new Draft().setting('project', 'credit', 'yes')],
    ['project, row 6, column setting', /"currency" is unknown/, new Draft().setting('project', 'currency', 'SEK')],
    ['workbook', /"rule.csv" looks like the sheet "rules"/, rulesNamed('rule')],
    ['workbook', /looks like the sheet "rules"/, rulesNamed('Rules (new)')],
    ['workbook', /looks like the sheet "rules"/, rulesNamed('Reeglid')],
    ['options, row 1, column package', /Did you mean "packages"\?.* with #/, renamed('options', 'packages', 'package')],
    ['groups, row 1, column is hidden', /Did you mean "hidden"/, renamed('groups', 'hidden', 'is hidden')],
    ['groups, row 1, column apply_to_all', /Did you mean "applies_to_all"/, renamed('groups', 'applies_to_all', 'apply_to_all')],
    ['apartments, row 1, column Buyer', /Did you mean "buyers"/, new Draft().fill('apartments', 'Buyer', 'a@b.example')],
    ['materials, row 1, column instal_price', /Did you mean "install_price"/, withFitting('instal_price')],
    ['materials, row 1, column Paigaldus', /may be prices.*name it install_price.* with #/, withFitting('Paigaldus', '12,50 €/m2')],
    ['materials, row 1, column E', /may be prices/, withFitting('')],
    ['options, row 1, column Aufpreis', /name it additional_price/, renamed('options', 'additional_price', 'Aufpreis').set('options', 3, { Aufpreis: '-15' })],
    ['materials, row 2, column unit', /currency SEK/, new Draft().set('materials', 2, { unit: 'SEK/pcs' })],
    ['materials, row 1, column Currency', /currency NOK/, new Draft().fill('materials', 'Currency', 'EUR').set('materials', 3, { Currency: 'NOK' })],
  ])('is refused at %s: %s', async (place, cause, draft) => {
    expectProblem(await readDraft(draft), place, cause);
  });

  test('also numbers to the right of the last header', async () => {
    const draft = withFitting('');
    draft.rows('materials')[0]?.pop();
    expectProblem(
      await readFiles({ 'a.xlsx': xlsxOf(draft) }),
      'materials, row 1, column E',
      /may be prices/,
    );
  });

  // prettier-ignore
  test.each<[string, number, Draft]>([
    ['numbers beside the price that is there', 1, new Draft().fill('materials', 'list_price', '9.50')],
    ['words', 1, withFitting('Notes', 'ask Mari')],
    ['bar codes', 1, withFitting('EAN', '4740123456789')],
    ['dates', 1, withFitting('Checked', '01.02.2035')],
    ['a language that we lack', 1, new Draft().fill('materials', 'name_fi', 'Tammi')],
    ['a name that is only similar', 1, new Draft().fill('materials', 'gross', 'x')],
    ['a sheet of its own', 1, new Draft().add('sales', { who: 'Mari' })],
    ['a heading among the settings', 1, new Draft().setting('project', 'Looks', '')],
    ['a column marked as a note', 0, withFitting('# our cost')],
    ['a setting marked as a note', 0, new Draft().setting('project', '# checked by', 'Mari')],
    ['a sheet marked as a note', 0, rulesNamed('#rules')],
  ])('is let pass if it is %s', async (_, warnings, draft) => {
    const result = await readDraft(draft);
    expect([problemsOf(result), warningsOf(result).length]).toEqual([[], warnings]);
  });
});

describe('lists pasted together', () => {
  const readApartments = (...lines: string[]) =>
    readDraft(new Draft(), { 'apartments.csv': lines.join('\n') });
  const HEADER = 'building,apartment,layouts,status';

  test('are each read by their own header', async () => {
    const result = await readApartments(
      ...[HEADER, 'A,1,L,available', 'A,2,L,sold'],
      ...['Apartment,Building,Status,Layouts,Buyers', '1,B,sold,L,b@example.com'],
      ...[HEADER, 'C,1,L,reserved'],
    );
    expect(
      catalogueOf(result).apartments.map(
        ({ building, number, buyers }) => building + number + buyers.join(),
      ),
    ).toEqual(['A1', 'A2', 'B1b@example.com', 'C1']);
  });

  test('each need the required columns', async () => {
    const result = await readApartments(
      'building,apartment,layouts',
      'A,1,L',
      HEADER,
      'B,1,L,sold',
    );
    expectProblem(result, 'apartments, row 1, column status', /missing/);
  });

  test.each(['apartments', 'rules', 'quantities', 'project'])(
    'a row of %s above the header is refused',
    async (sheet) => {
      const draft = new Draft().add('apartments', {
        building: 'B',
        apartment: '1',
        layouts: 'L',
        status: 'sold',
      });
      draft.rows(sheet).unshift(draft.rows(sheet).pop() ?? []);
      expectProblem(await readDraft(draft), `${sheet}, row 1`, /above the header in row 2/);
    },
  );
});

test.each([
  ['m²', 'pack (2.2 m²)', '88.66', false],
  ['m²', 'm', '88.66', false],
  ['pcs', 'jm', '88.66', false],
  ['m²', 'qm', '88.66', true],
  ['pcs', 'set', '88.66', true],
  ['m²', 'pcs', '0', true],
])(
  'a group priced per %s with one option per %s at %s is accepted: %s',
  async (usual, unit, unit_price, ok) => {
    const draft = new Draft()
      .fill('materials', 'unit', usual)
      .set('materials', 3, { unit, unit_price });
    const result = await readDraft(draft);
    expect(result.ok).toBe(ok);
    for (const problem of problemsOf(result))
      expect(problem).toMatch(/^options, .*"F2".*same unit/);
  },
);

test('a buyer with a letter of another alphabet is refused', async () => {
  const result = await readDraft(
    new Draft().set('apartments', 2, { buyers: 'buyer.\u043ene@example.com' }),
  );
  expectProblem(result, 'apartments, row 2, column buyers', 'character 7 is "\u043e" (U+043E)');
});

test('an .xlsx beside CSV files is refused if it has our sheets too', async () => {
  const draft = new Draft();
  const xlsx = xlsxOf(draft);
  expectProblem(await readDraft(draft, { 'a.xlsx': xlsx }), 'workbook', /"a.xlsx".*out of date/);
  const oneSheet = { 'a.xlsx': xlsx, 'rules.csv': draft.csv('rules') };
  expectProblem(await readFiles(oneSheet), 'workbook', /"rules.csv".*out of date/);

  const foreign = new Draft();
  for (const name of Object.keys(foreign.sheets)) Reflect.deleteProperty(foreign.sheets, name);
  foreign.add('Prices', { code: '1' });
  expect((await readDraft(draft, { 'b.xlsx': xlsxOf(foreign) })).ok).toBe(true);
});

test("a .zip from Windows has its names in its country's code page", async () => {
  const zip = readFileSync(join(SAMPLES, 'ordinary/windows-zip.zip'));
  const result = await readFiles({ 'a.zip': zip }, 'a.zip');
  expect(result.ok && [...result.paths.keys()]).toEqual(['образцы/дуб.png']);
});

test.each([
  ['the same', () => 'gone'],
  ['another', (row: number) => `gone ${row}`],
])('a mistake on every row, with %s text, is said once with a count', async (_, statusOf) => {
  const rows = Array.from({ length: 4200 }, (_, row) => `A,${row},L,${statusOf(row)}`);
  const text = ['building,apartment,layouts,status', ...rows].join('\n');
  const result = await readDraft(new Draft(), { 'apartments.csv': text });
  expectProblem(result, 'apartments, row 2, column status', '4200 times, down to row 4201.');
});
