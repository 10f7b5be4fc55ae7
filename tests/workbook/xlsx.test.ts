import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbookBytes } from '../../src/workbook/read-workbook';
import { IS_THOROUGH } from '../support/thoroughness';
import { Draft, SAMPLES } from './fixtures/draft';
import {
  catalogueOf,
  expectProblem,
  problemsOf,
  readDraft,
  warningsOf,
  zipOf,
} from './fixtures/reading';
import { numberCell, richCell, xlsxOf, type RawCell } from './fixtures/xlsx';

const read = (...args: Parameters<typeof xlsxOf>) => readWorkbookBytes(xlsxOf(...args), 'a.xlsx');

/** Puts the cell into a new column of the first material, or over the column's own. */
function readWithCell(column: string, cell: RawCell, workbookXml = '') {
  const draft = new Draft().set('materials', 2, { [column]: '' });
  const letter = 'ABCDEF'[draft.rows('materials')[0]?.indexOf(column) ?? 0];
  return read(draft, { materials: { cells: { [`${letter}2`]: cell } } }, workbookXml);
}

const STRUCK = '<strike/>';
const RAISED = '<vertAlign val="superscript"/>';
const LOWERED = '<vertAlign val="subscript"/>';

// prettier-ignore
test.each<[string, string, RawCell, object]>([
  ['float noise', 'unit_price', numberCell('27.899999999999999'), { unitPrice: '27.9' }],
  ['noise after subtraction', 'unit_price', numberCell(100.1 - 100), { unitPrice: '0.1' }],
  ['three decimals', 'unit_price', numberCell(1.355, '0.00 "€"'), { unitPrice: '1.355' }],
  ['an unquoted unit', 'unit_price', numberCell(24.6, '0.00 m²'), { unitPrice: '24.6' }],
  ['a formula', 'unit_price', { xml: '<f>2*3</f><v>6</v>' }, { unitPrice: '6' }],
  ['a formula that gives no text', 'install_price', { type: 'str', xml: '<f>""</f><v/>' }, { installPrice: '0' }],
  ['a percentage', 'gloss', numberCell(0.07, '0%'), { gloss: 0.07 }],
  ['a truth value', 'sample_available', { type: 'b', xml: '<v>1</v>' }, { sampleAvailable: true }],
  ['a padded code', 'product_code', numberCell(17, '0000'), { productCode: '0017' }],
  ['a code with decimals', 'product_code', numberCell(90.75, '0.000'), { productCode: '90.750' }],
  ['a barcode', 'product_code', numberCell(4740123456789), { productCode: '4740123456789' }],
  ['rich text', 'name_en', { type: 'inlineStr', xml: '<is><r><t>Oak </t></r><r><rPr><b/></rPr><t>&amp; ash</t></r><rPh><t>x</t></rPh></is>' }, { name: { en: 'Oak & ash' } }],
  ['a struck old price', 'unit_price', richCell([STRUCK, '95'], ' 120'), { unitPrice: '120' }],
  ['a new price in a struck cell', 'unit_price', { ...richCell('95', ['<strike val="0"/>', '120']), isStruck: true }, { unitPrice: '120' }],
  ['a struck word', 'name_en', richCell('Oak ', [STRUCK, 'old '], 'plank'), { name: { en: 'Oak plank' } }],
  ['a raised footnote', 'unit_price', richCell('120', [RAISED, '1']), { unitPrice: '120' }],
  ['a lettered footnote', 'unit_price', richCell('120,50 €', [RAISED, 'a)']), { unitPrice: '120.5' }],
  ['a lowered footnote', 'unit_price', richCell('120', [LOWERED, '2']), { unitPrice: '120' }],
  ['small digits in a name', 'name_en', richCell('CO', [LOWERED, '2'], ' per m', [RAISED, '2']), { name: { en: 'CO₂ per m²' } }],
  ['a euro format', 'unit_price', numberCell(990, '_-* #,##0.00\\ [$€-425]_-;[Red]\\-0'), { unitPrice: '990' }],
  ['a format that names only a country', 'unit_price', numberCell(990, '[$-409]#,##0.00'), { unitPrice: '990' }],
  ['a width formatted in centimetres', 'swatch_width_m', numberCell(60, '0 "cm"'), { swatchWidth: 0.6 }],
  ['an escaped line break', 'description_en', { type: 'inlineStr', xml: '<is><t>a_x000D_\nb</t></is>' }, { description: { en: 'a\nb' } }],
  ['a link formula', 'url', { type: 'str', xml: '<f>HYPERLINK("https://a.example/1","Page")</f><v>Page</v>' }, { url: 'https://a.example/1' }],
])('%s', async (_, column, cell, expected) => {
  expect(catalogueOf(await readWithCell(column, cell)).materials[0]).toMatchObject(expected);
});

// prettier-ignore
test.each<[string, string, RawCell, RegExp]>([
  ['an error', 'install_price', { type: 'e', xml: '<f>X1</f><v>#REF!</v>' }, /#REF!/],
  ['a formula without a result', 'install_price', { xml: '<f>2*3</f><v/>' }, /no stored result/],
  ['a price turned into a date', 'unit_price', numberCell(49460, 'd.mmm'), /date 2035-05-31/],
  ['a struck price with no new one', 'install_price', { ...numberCell(30), isStruck: true }, /"30" is struck through/],
  ['a price struck in its text', 'unit_price', richCell([STRUCK, '95'], ' '), /"95" is struck through/],
  ['a price with raised cents', 'unit_price', richCell('19', [RAISED, '99']), /cents or a footnote/],
  ['a price in kronor', 'unit_price', numberCell(990, '#,##0.00\\ [$SEK]'), /currency SEK/],
  ['a price in "kr"', 'unit_price', numberCell(990, '#,##0\\ "kr"'), /currency kr/],
  ['a price in dollars', 'unit_price', numberCell(990, '[$$-409]#,##0.00'), /currency \$,/],
  ['a price in pounds', 'install_price', numberCell(990, '\\£#,##0'), /currency £/],
  ['a price in złoty', 'unit_price', numberCell(990, '0.00\\ [$zł-415]'), /currency zł/],
  ['a picture from the web', 'swatch', { type: 'e', xml: '<f>_xlfn.IMAGE("https://a.example/1.jpg")</f><v>#VALUE!</v>' }, /is a web address/],
  ['a percentage as a price', 'unit_price', numberCell(0.5, '0%'), /not a number/],
  ['a code turned into a date', 'product_code', numberCell(49460, 'd.mmm'), /into a date/],
  ['a rounded barcode', 'product_code', numberCell('4.74E+12'), /dropped digits/],
  ['a code of 17 digits', 'product_code', numberCell('1.2345678901234501E+16'), /dropped digits/],
])('%s is refused', async (_, column, cell, cause) => {
  expectProblem(await readWithCell(column, cell), `materials, row 2, column ${column}`, cause);
});

test('the 0 that a program stores in place of a result is no price', async () => {
  const cell = { xml: '<f>2*3</f><v>0</v>' };
  const result = await readWithCell('unit_price', cell, '<calcPr fullCalcOnLoad="1"/>');
  expectProblem(result, 'materials, row 2, column unit_price', /no stored result/);
});

test.each([
  ['', numberCell(49460, 'dd\\.mm\\.yyyy')],
  ['<workbookPr date1904="1"/>', numberCell(47998.5, '[$-425]d mmmm yyyy h:mm')],
  ['', { type: 'd', xml: '<v>2035-05-31T00:00:00</v>' }],
])('date and percent cells (%#)', async (workbookXml, date) => {
  const draft = new Draft().setting('project', 'deadline', '');
  const cells = { B4: numberCell(0.24, '0%'), B6: date };
  const { project } = catalogueOf(await read(draft, { project: { cells } }, workbookXml));
  expect(project).toMatchObject({ vat: '24', deadline: '2035-05-31' });
});

test('merged cells repeat their value, and one across the table is a heading', async () => {
  const draft = new Draft().fill('quantities', 'layout', '').set('quantities', 2, { layout: 'L' });
  draft.rows('materials').splice(1, 0, ['Floors']);
  const result = await read(draft, {
    quantities: { merges: ['A2:A9'] },
    materials: { merges: ['A2:E2'] },
  });
  expect(catalogueOf(result)).toEqual(catalogueOf(await readDraft(new Draft())));
  expect(warningsOf(result)).toEqual([expect.stringMatching(/^materials, row 2: .*heading/)]);
});

test('a price merged across two columns is not counted twice', async () => {
  const result = await read(new Draft(), { materials: { merges: ['D2:E2'] } });
  expectProblem(result, 'materials, row 2, column install_price', /merged/);
});

test('a link gives the address, unless the cell spells one out', async () => {
  const draft = new Draft()
    .set('materials', 2, { url: 'Product page' })
    .set('materials', 3, { url: 'https://new.example' });
  const links = { F2: 'https://a.example/?x=1&y=2', F3: 'https://old.example' };
  const { materials } = catalogueOf(await read(draft, { materials: { links } }));
  expect(materials.slice(0, 2).map(({ url }) => url)).toEqual([links.F2, 'https://new.example']);
});

test.each<[string, Uint8Array, RegExp]>([
  ['cut short', xlsxOf(new Draft()).slice(0, 2000), /damaged or cut short/],
  ['.xls', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), /old .xls file or has a password/],
  ['text', Buffer.from('setting,value'), /not an .xlsx or .zip/],
  ['another kind of document', zipOf({ '[Content_Types].xml': '<Types/>' }), /no .xlsx workbook/],
])('a file that is %s is refused', async (_, bytes, cause) => {
  expectProblem(await readWorkbookBytes(bytes, 'a.xlsx'), 'workbook', cause);
});

test('broken XML is a problem of its sheet', async () => {
  expectProblem(await readWithCell('unit', { xml: '<v>' }), 'materials', /damaged/);
});

test.each([
  ['a value', 100_001, '<v>1</v>', ['rules, row 100001']],
  ['a value', 500_000, '<v>1</v>', ['rules, row 500000']],
  ['an empty cell', 100_001, '', []],
])('%s in row %i, past the limit', async (_, row, xml, places) => {
  const draft = new Draft();
  draft.rows('rules')[row - 1] = [''];
  const result = await read(draft, { rules: { cells: { [`A${row}`]: { xml } } } });
  expect(problemsOf(result)).toEqual(
    places.map((place) => `${place}: The sheet goes on past the limit of 100000 rows.`),
  );
});

/** One of the files that a spreadsheet program wrote, with an edit to the XML of one part. */
function readSample(name: string, part?: string, edit = (xml: string) => xml) {
  const parts = unzipSync(readFileSync(join(SAMPLES, 'ordinary', name)));
  const edited = part ? { [part]: edit(strFromU8(parts[part] ?? new Uint8Array())) } : {};
  return readWorkbookBytes(zipOf({ ...parts, ...edited }), name);
}

test('struck text among the shared strings is no part of a price', async () => {
  expect(catalogueOf(await readSample('struck-price.xlsx')).materials[1]?.unitPrice).toBe('120');
});

test('a struck row is one problem, whatever refers to it', async () => {
  expectProblem(await readSample('struck-row.xlsx'), 'materials, row 3', /row is struck through/);
});

const rule = (range: string, format: number) =>
  `<conditionalFormatting sqref="${range}"><cfRule type="expression" dxfId="${format}"><formula>$G3="x"</formula></cfRule></conditionalFormatting>`;

test.each([
  ['a row', rule('A3:E3', 1)],
  ['a price', rule('A1:A2', 0) + rule('H1 D3', 1)],
  [
    'by a look at another sheet',
    '<x14:conditionalFormatting><x14:cfRule><x14:dxf><font><strike/></font></x14:dxf></x14:cfRule><xm:sqref>D3</xm:sqref></x14:conditionalFormatting>',
  ],
])('a conditional format that may strike %s is refused', async (_, rules) => {
  expectProblem(
    await read(new Draft(), { materials: { rules } }),
    'materials, row 3',
    /conditional format/,
  );
});

test('a conditional format that strikes nothing that is read does no harm', async () => {
  const rules = rule('A1:E1048576', 0) + rule('H:K', 1);
  expect(catalogueOf(await read(new Draft(), { materials: { rules } })).materials).toHaveLength(11);
});

test('a link keeps what follows its #', async () => {
  const { materials } = catalogueOf(await readSample('link-with-fragment.xlsx'));
  expect(materials[1]?.url).toBe('https://shop.example/floors#oak');
});

const DRAWING = 'xl/drawings/drawing1.xml';

// prettier-ignore
test.each<[string, string, string?, ((xml: string) => string)?]>([
  ['in its cell', 'picture-in-cell.xlsx'],
  ['over its cell', 'picture-over-cell.xlsx'],
  ['over another column', 'picture-over-cell.xlsx', DRAWING, (xml) => xml.replaceAll('col>5<', 'col>1<')],
  ['begun just above its row', 'picture-over-cell.xlsx', DRAWING, (xml) => xml.replace('row>2</xdr:row><xdr:rowOff>0', 'row>1</xdr:row><xdr:rowOff>170000')],
])("a picture %s is that row's swatch", async (_, ...sample) => {
  const result = await readSample(...sample);
  const pictured = catalogueOf(result).materials.filter(({ swatch }) => swatch);
  expect(pictured.map(({ code }) => code)).toEqual(['F2']);
  const bytes = result.ok ? result.files.get(pictured[0]?.swatch ?? '') : undefined;
  expect(strFromU8(bytes?.subarray(1, 4) ?? new Uint8Array())).toBe('PNG');
});

test('a picture below the table is pointed out', async () => {
  const lower = (xml: string): string => xml.replaceAll('row>2<', 'row>40<');
  expect(warningsOf(await readSample('picture-over-cell.xlsx', DRAWING, lower))).toEqual([
    expect.stringMatching(/^materials, row 41: A picture here is ignored/),
  ]);
});

test('formatted rows with nothing in them count towards no limit', async () => {
  const cells = '<c s="1"/>'.repeat(10);
  const length = IS_THOROUGH ? 1_000_000 : 150_000;
  const rows = Array.from({ length }, (_, at) => `<row r="${at + 13}">${cells}</row>`);
  const pad = (xml: string): string => xml.replace('</sheetData>', `${rows.join('')}</sheetData>`);
  const result = await readSample('struck-price.xlsx', 'xl/worksheets/sheet5.xml', pad);
  expect(catalogueOf(result).materials).toHaveLength(11);
});
