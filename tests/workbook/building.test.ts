import { join } from 'node:path';
import { expect, test } from 'vitest';
import { byCode } from '../../src/domain/by-code';
import { measuredLayout } from '../../src/domain/catalogue/measured-layout';
import {
  readWorkbook,
  readWorkbookBytes,
  type Workbook,
  type WorkbookResult,
} from '../../src/workbook/read-workbook';
import { writeWorkbook } from '../../src/workbook/write-workbook';
import { Draft, SAMPLES } from './fixtures/draft';
import { catalogueOf, problemsOf, readDraft, warningsOf } from './fixtures/reading';
import { group, material, measured, sadama, withVat } from './fixtures/sadama';

const plain = await readWorkbook(join(SAMPLES, 'sadama'));
const newWarnings = (result: WorkbookResult): string[] =>
  warningsOf(result).filter((warning) => !warningsOf(plain).includes(warning));

test('the sample is read, with a warning for each apartment that its room book leaves out', () => {
  const { project, groups, materials, stages, deadlines } = catalogueOf(plain);
  expect(project.changeFee).toBe('75');
  expect(byCode(groups, 'worktop')).toMatchObject({
    optional: true,
    creditPercent: '62.5',
    stage: 'kitchen',
  });
  expect(byCode(groups, 'sockets')).toMatchObject({ maxCount: 10, marks: true });
  expect(byCode(materials, 'FL-004')).toMatchObject({
    costPrice: '79.94',
    wastePercent: '7',
    packSize: '2.196',
  });
  expect(byCode(materials, 'SA-1').onRequest).toBe(true);
  expect(stages?.map(({ deadline }) => deadline)).toEqual([
    '2035-01-31',
    '2035-03-15',
    '2035-04-30',
    undefined,
  ]);
  expect(deadlines?.[2]).toEqual({
    stage: 'wiring',
    deadline: '2035-03-10',
    building: 'B',
    apartment: '2',
  });
  const leftOut = plain.warnings.filter(({ cause }) => cause.code === 'not-in-room-book');
  expect(leftOut.map(({ row }) => row)).toEqual([8, 15, 22, 29, 36, 43, 50]);
  expect(warningsOf(plain)).toContainEqual(
    expect.stringMatching(/marks: .*"1A", "2A", "3A", "3B"/),
  );
});

test.each<[string, Draft, RegExp]>([
  [
    'a column that no group uses',
    measured({ height: '2.7' }),
    /^roombook, row 1, column height: No group/,
  ],
  [
    'an area for a length',
    group('skirting', { measure: 'floor_area' }).dropColumn('roombook', 'perimeter'),
    /^groups, row 3, column measure: .*per "m",/,
  ],
  [
    'an allowance that takes nothing off',
    group('dishwasher', { allowance: '500' }),
    /^groups, row 20, column allowance: .*nothing off/,
  ],
  [
    'fitting that an allowance of 0 leaves included',
    group('doors', { allowance: '0' }),
    /^groups, row 13, column allowance: .*"DR-W"/,
  ],
  [
    'stages out of order',
    sadama().set('stages', 3, { deadline: '2035-01-01' }),
    /^stages, row 3, column deadline: .*"wiring"/,
  ],
])('is warned of: %s', async (_, draft, warning) => {
  const result = await readDraft(draft);
  expect([problemsOf(result), newWarnings(result)]).toEqual([[], [expect.stringMatching(warning)]]);
});

test.each<[string, Draft]>([
  ['an allowance at the included price', group('wall-tile', { allowance: '16.50' })],
  ['an allowance of 0', group('switches', { allowance: '0' })],
  [
    'gross prices in a gross project',
    withVat().rename('materials', 'unit_price', 'Unit price (incl. VAT)'),
  ],
  [
    'a net cost in a gross project',
    withVat().rename('materials', 'cost_price', 'Cost price (net)'),
  ],
  [
    'a chain of successors',
    material('FL-001', { replaced_by: 'FL-002' }).change('materials', 'FL-002', {
      replaced_by: 'FL-003',
    }),
  ],
  [
    'a rule that offers a price on request second',
    sadama().add('rules', {
      if_group: 'heating',
      if_material: 'HT-2',
      then_group: 'floor',
      then_materials: 'FL-900|FL-002',
    }),
  ],
  [
    "a rule from a hidden group's early stage",
    sadama().add('rules', {
      if_group: 'thermostat',
      if_material: 'TH-1',
      then_group: 'taps',
      then_materials: 'TP-C',
    }),
  ],
])('is let pass: %s', async (_, draft) => {
  const result = await readDraft(draft);
  expect([problemsOf(result), newWarnings(result)]).toEqual([[], []]);
});

test('the sheets read the same as people save them', async () => {
  const draft = material('SA-1', { unit_price: 'on request', on_request: 'Jah' })
    .change('groups', 'floor', { measure: 'Floor area (m²)', credit_percent: '0%' })
    .change('groups', 'sockets', { max_count: '10 tk' })
    .rename('roombook', 'floor_area', 'FLOOR AREA (m²)')
    .rename('roombook', 'perimeter', 'Perimeter, jm');
  const rows = draft
    .rows('roombook')
    .map((row) => row.map((text) => text.replace('.', ',')).reverse());
  draft.sheets['Room book'] = [['Room book of Sadama'], [], ...rows];
  delete draft.sheets.roombook;
  const result = await readDraft(draft, { 'Room book.csv': draft.csv('Room book', ';') });
  expect(JSON.stringify(catalogueOf(result))).toBe(JSON.stringify(catalogueOf(plain)));
});

test('every new column reads back, and measures under any name', async () => {
  const svg = (size: number): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="8"/>`;
  const draft = material('TP-C', {
    photos: 'a.svg|b.svg',
    replaced_by: 'TP-K',
    waste_percent: '0.5%',
  })
    .change('apartments', 'A,1', {
      floor: '-1',
      buyer_names: 'Mari Mets|Jaan Mets',
      phones: '+372 5550 0001; 0170 5550002',
    })
    .change('groups', 'wall-tile', { heading_ru: 'Плитка', allowance: '35', measure: 'plan' })
    .change('groups', 'doors', { measure: 'doors_ru' })
    .set('roombook', 4, { plan: '0', doors_ru: '' });
  const first = await readDraft(draft, { 'a.svg': svg(8), 'b.svg': svg(9) });
  const { apartments, materials } = catalogueOf(first);
  expect(apartments[0]).toMatchObject({ floor: '-1', phones: ['+372 5550 0001', '0170 5550002'] });
  expect(byCode(materials, 'TP-C').photos).toHaveLength(2);
  const { bytes, name } = await writeWorkbook(first as Workbook);
  const again = catalogueOf(await readWorkbookBytes(bytes, name));
  expect(JSON.stringify(again)).toBe(JSON.stringify(catalogueOf(first)));
});

test("an apartment's measures replace the usual quantities, where it has any", async () => {
  const catalogue = catalogueOf(
    await readDraft(
      measured({ floor_area: '0', wall_area: '' }).set('roombook', 12, { perimeter: '' }),
    ),
  );
  const quantities = (apartment: number, code: string): string[] =>
    measuredLayout(catalogue, byCode(catalogue.layouts, code), catalogue.apartments[apartment - 1])
      .slots.slice(0, 5)
      .map(({ quantity }) => quantity);
  const usual = (code: string): string[] => quantities(0, code);
  // The living room's floor, skirting, underlay, walls and kitchen fronts.
  expect(quantities(1, '2A')).toEqual(['0', '21.71', '0', ...usual('2A').slice(3)]);
  expect(quantities(2, '3A')).toEqual(['31.38', '22.48', '31.38', '53.76', usual('3A')[4]]);
  expect(quantities(2, '3B')).toEqual(['40.77', usual('3B')[1], '40.77', '60.66', usual('3B')[4]]);
  expect(quantities(7, '1A')).toEqual(['24.6', '19.93', '24.6', '47.91', '5.02']);
});

test('a room book that was exported empty does not pass unnoticed', async () => {
  const result = await readDraft(sadama(), { 'roombook.csv': '' });
  expect(newWarnings(result)).toEqual([
    expect.stringMatching(
      /^groups, row 2, column measure: .*"floor_area", "perimeter", "wall_area"/,
    ),
  ]);
});
