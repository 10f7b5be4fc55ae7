import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readWorkbook } from '../../src/workbook/read-workbook';
import { Draft, SAMPLES } from './fixtures/draft';
import { catalogueOf, expectProblem, readDraft, readFiles, warningsOf } from './fixtures/reading';

const kalda = new Draft('kalda');
const expected = catalogueOf(await readWorkbook(join(SAMPLES, 'kalda')));
const clean = kalda.csv('materials');
const semicolons = kalda.csv('materials', ';');
const eachLine = (edit: (line: string) => string): string => clean.replace(/^.+$/gm, edit);
const [header = ''] = clean.split('\n');

test.each<[string, string | Uint8Array]>([
  ['semicolons', semicolons],
  ['tabs', kalda.csv('materials', '\t')],
  ['a sep= line', `sep=;\r\n${semicolons}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${clean}`],
  ['UTF-16LE', iconv.encode(clean, 'utf16le', { addBOM: true })],
  ['UTF-16BE', iconv.encode(clean, 'utf16be', { addBOM: true })],
  ['UTF-16 without a BOM', iconv.encode(clean, 'utf16le')],
  ['Windows-1257', iconv.encode(clean, 'windows-1257')],
  ['Windows-1252', iconv.encode(clean, 'windows-1252')],
  ['title rows', `Prices, net, in euros, 2035\n\nMaterial\n${semicolons}`],
  ['empty rows and columns', eachLine((line) => `,${line},,\n , ,`)],
  ['a separator after each row', eachLine((line) => (line === header ? line : `${line},`))],
  ['a header in words', clean.replace(header, header.toUpperCase().replaceAll('_', ' '))],
  ['a repeated header', clean.replace('\nSK-01', `\n${header}\nSK-01`)],
  ['stray spaces', clean.replaceAll(',"', ', "').replaceAll('",', '" ,\u00a0')],
  ['decomposed accents', clean.normalize('NFD')],
  ['codes guarded as formulas', clean.replace('\n0017', '\n="0017"')],
  ['codes guarded with an apostrophe', clean.replace('\n0017', "\n'0017")],
  ['a stray NUL', clean.replace('FL-001', 'FL-001\0')],
])('%s read as the clean file does', async (_, content) => {
  const result = await readDraft(kalda, { 'materials.csv': content });
  expect(catalogueOf(result)).toEqual(expected);
});

test.each([
  (sheet: string) => `${sheet.toUpperCase()}.CSV`,
  (sheet: string) => `Kalda - ${sheet}.csv`,
  (sheet: string) => `${sheet}.txt`,
  (sheet: string) => `${sheet}-Table 1.csv`,
  (sheet: string) => `${sheet}-Tabelle 1.csv`,
])('files may be named in other ways (%#)', async (nameOf) => {
  const files = Object.keys(kalda.sheets).map((sheet) => [nameOf(sheet), kalda.csv(sheet)]);
  const result = await readFiles({ ...Object.fromEntries(files), 'README.txt': 'Hello' });
  expect(catalogueOf(result)).toEqual(expected);
});

describe('code pages', () => {
  const named = (name_en: string): string =>
    new Draft().set('materials', 2, { name_en }).csv('materials');

  test.each([
    ['Šokolaad, beež', 'windows-1257'],
    ['Ламинат', 'windows-1251'],
    ['Ламинат дуб, цвет RALбелый', 'windows-1251'],
    ['Wärme', 'windows-1252'],
    ['Nordic® 60×60, ½ m²', 'windows-1252'],
    ['Tür weiß', 'macroman'],
    ['Tür weiß', 'cp850'],
    ['Eiche geölt', 'windows-1252'],
    ['Eiche geölt', 'macroman'],
    ['Eiche geölt', 'cp850'],
  ])('%s in %s', async (name, codePage) => {
    const files = { 'materials.csv': iconv.encode(named(name), codePage) };
    const result = await readDraft(new Draft(), files);
    expect(catalogueOf(result).materials[0]?.name.en).toBe(name);
    expect(warningsOf(result)).toEqual([]);
  });

  test.each([
    ['Cerámica Piña, ¼ rund', 'windows-1252'],
    ['Paradyż, 12‰', 'windows-1257'],
  ])("a supplier's own letters, as in %s, are read in %s", async (name_en, codePage) => {
    const text = new Draft('kalda').set('materials', 2, { name_en }).csv('materials', ';');
    const result = await readDraft(kalda, { 'materials.csv': iconv.encode(text, codePage) });
    expect(catalogueOf(result).materials[0]?.name.en).toBe(name_en);
  });

  test.each(['macroman', 'windows-1252'])('one word in %s, with lone CRs', async (codePage) => {
    const text = 'layout;room;name_en\rL;a;Küche\rL;b;Room b\rL;c;Room c\r';
    const result = await readDraft(new Draft(), { 'rooms.csv': iconv.encode(text, codePage) });
    expect(catalogueOf(result).layouts[0]?.rooms[0]?.name.en).toBe('Küche');
  });

  test('a letter far down a long file still tells the encoding', async () => {
    const text = `${named('F1')}${'\n,,,,'.repeat(50_000)}\nX,Eiche geölt,pcs,1,`;
    const result = await readDraft(new Draft(), { 'materials.csv': iconv.encode(text, 'cp1252') });
    expect(catalogueOf(result).materials.at(-1)?.name.en).toBe('Eiche geölt');
  });

  test.each([
    ['Šokolaad', 'windows-1252'],
    ['Šokolaad, beež', 'windows-1252'],
    ['Jäääär Ø', 'windows-1257'],
    ['Crème', 'windows-1252'],
    ['Rīga', 'windows-1257'],
    ['Façade', 'windows-1252'],
    ['Põrand', 'macroman'],
    ['Köök', 'macroman'],
    ['Köök', 'cp850'],
  ])('%s alone does not tell that it is %s, and is refused', async (name, codePage) => {
    const files = { 'materials.csv': iconv.encode(named(name), codePage) };
    expectProblem(await readDraft(new Draft(), files), 'materials', /encoding.*"CSV UTF-8"/);
  });

  test.each(['windows-1252', 'windows-1257'])('every sheet reads in %s', async (codePage) => {
    const files = Object.keys(kalda.sheets).map((sheet) => [
      `${sheet}.csv`,
      iconv.encode(kalda.csv(sheet, ';'), codePage),
    ]);
    expect(catalogueOf(await readDraft(kalda, Object.fromEntries(files)))).toEqual(expected);
  });

  test.each(['windows-1252', 'windows-1257', 'macroman', 'cp850'])(
    'a sheet in %s that is padded with no-break spaces is read rightly, or refused',
    async (codePage) => {
      for (const sheet of Object.keys(kalda.sheets)) {
        const text = kalda.csv(sheet, '\t').replaceAll(/\t(?!")/g, '\t\u00a0');
        const bytes = iconv.encode(text, codePage);
        if (iconv.decode(bytes, codePage) !== text) continue;
        const result = await readDraft(kalda, { [`${sheet}.csv`]: bytes });
        if (result.ok) expect(result.catalogue).toEqual(expected);
        else expectProblem(result, sheet, /encoding.*"CSV UTF-8"/);
      }
    },
  );

  test('two encodings in one file are refused', async () => {
    const mixed = Buffer.concat([
      Buffer.from(named('Põrand')),
      Buffer.from('\nX,K\xf6\xf6k,pcs,1,', 'latin1'),
    ]);
    const result = await readDraft(new Draft(), { 'materials.csv': mixed });
    expectProblem(result, 'materials', /mixes UTF-8/);
  });
});

test.each([
  ['\t', '"Nordic" oak'],
  ['\t', '"Nordic oak'],
  [',', '"Nordic" oak'],
  [';', '"Nordic" oak, 12"'],
])('between %j, the name %s needs no quoting', async (separator, name) => {
  const draft = new Draft()
    .set('materials', 2, { name_en: 'NAME' })
    .set('materials', 4, { name_en: 'INCH' });
  const text = draft.csv('materials', separator).replace('NAME', name).replace('INCH', 'Tile 6"');
  const { materials } = catalogueOf(await readDraft(draft, { 'materials.csv': text }));
  expect(materials.slice(0, 3).map(({ name }) => name.en)).toEqual([name, 'F2', 'Tile 6"']);
});

describe('broken files', () => {
  const corners = new Draft().csv('materials');

  test.each<[string, string | Uint8Array, string, RegExp]>([
    ['a bare decimal comma', corners.replace('88.66', '88,66'), ', row 3, column F', /6 cells/],
    [
      'a bare comma in a name',
      corners.replace('F2,pcs,88.66,', 'a,b,pcs,1,2'),
      ', row 3, column F',
      /quotation/,
    ],
    ['an open quote', corners.replace('F2,F2', 'F2,"F2'), ', row 3', /not closed/],
    [
      'a column twice',
      corners.replace('install_price', 'Unit price'),
      ', row 1, column unit_price',
      /twice/,
    ],
    ['no header', corners.replace(/.*\n/, ''), ', row 1', /No row names the columns/],
    ['no content', '', '', /empty/],
    ['binary content', new Uint8Array([1, 0, 0, 0, 2, 0, 0, 0]), '', /not text/],
    ['too many rows', `${corners}${'\n'.repeat(100_000)}x`, ', row 100012', /100000 rows/],
    ['too many columns', `${corners}${','.repeat(200)}x`, ', row 12', /200 columns/],
    ['too many bytes', Buffer.alloc(21 * 2 ** 20, 'a'), '', /limit is 20 MB/],
  ])('%s', async (_, content, place, cause) => {
    const result = await readDraft(new Draft(), { 'materials.csv': content });
    expectProblem(result, `materials${place}`, cause);
  });

  test('bare decimal commas in every row do not pass for two prices', async () => {
    const result = await readDraft(new Draft(), { 'materials.csv': corners.replaceAll('.', ',') });
    expect(result.ok || result.problems.length).toBe(11);
  });

  test('rows are numbered as a spreadsheet shows them', async () => {
    const text = corners.replace('F1,F1', 'F1,"Two\nlines"').replace('88.66', 'ask');
    const result = await readDraft(new Draft(), { 'materials.csv': `sep=,\nTitle\n\n${text}` });
    expectProblem(result, 'materials, row 5, column unit_price', /not a number/);
  });
});
