import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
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
import { catalogueOf, expectProblem, problemsOf, readDraft, warningsOf } from './fixtures/reading';

/** Its rows are found by the cells that they begin with. */
class Sadama extends Draft {
  constructor() {
    super('sadama');
  }

  change(sheet: string, key: string, cells: Record<string, string>): this {
    const index = this.rows(sheet).findIndex((row) => `${row.join()},`.startsWith(`${key},`));
    return this.set(sheet, index + 1, cells);
  }

  rename(sheet: string, column: string, written: string): this {
    return this.set(sheet, 1, { [column]: written });
  }
}

const sadama = (): Sadama => new Sadama();
const group = (code: string, cells: Record<string, string>) =>
  sadama().change('groups', code, cells);
const material = (code: string, cells: Record<string, string>) =>
  sadama().change('materials', code, cells);
const measured = (cells: Record<string, string>) => sadama().set('roombook', 2, cells);
const withVat = () => sadama().setting('project', 'prices_with_vat', 'yes');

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

describe('is refused', () => {
  test.each<[string, Draft, string, string]>([
    [
      'an allowance below the included price',
      group('wall-tile', { allowance: '16.49' }),
      'groups, row 10, column allowance',
      '"BT-10", which is 16.5',
    ],
    [
      'an allowance below what the rules include',
      group('skirting', { allowance: '5' }).set('rules', 2, { then_materials: 'SK-02' }),
      'groups, row 3, column allowance',
      '"SK-02", which is 7.15',
    ],
    [
      'a negative allowance',
      group('wall-tile', { allowance: '-1' }),
      'groups, row 10, column allowance',
      'negative',
    ],
    [
      'an allowance in another currency',
      group('wall-tile', { allowance: '35 $' }),
      'groups, row 10, column allowance',
      '$',
    ],
    [
      'an allowance with nothing included',
      group('wall-tile', { allowance: '35' }).setting('project', 'included_package', ''),
      'groups, row 10, column allowance',
      'included_package',
    ],
    ['a count of 0', group('sockets', { max_count: '0' }), 'groups, row 15, column max_count', '1'],
    [
      'a broken count',
      group('sockets', { max_count: '2.5' }),
      'groups, row 15, column max_count',
      'whole',
    ],
    [
      'a credit above the price',
      group('fronts', { credit_percent: '120' }),
      'groups, row 6, column credit_percent',
      '100',
    ],
    [
      'a credit that may be a share',
      group('fronts', { credit_percent: '0.6' }),
      'groups, row 6, column credit_percent',
      '60',
    ],
    [
      'a credit under a short header',
      sadama().rename('groups', 'credit_percent', 'Credit %'),
      'groups, row 1, column Credit %',
      '"credit_percent"',
    ],
    [
      'marks in a hidden group',
      group('thermostat', { marks: 'yes' }),
      'groups, row 18, column marks',
      'hidden',
    ],
    [
      'an empty price without the flag',
      material('SA-1', { on_request: '' }),
      'materials, row 51, column unit_price',
      'empty',
    ],
    [
      'a worded price without the flag',
      material('SA-1', { on_request: 'no', unit_price: 'ask' }),
      'materials, row 51, column unit_price',
      'not a number',
    ],
    [
      'an unclear flag',
      material('SA-1', { on_request: 'maybe' }),
      'materials, row 51, column on_request',
      '"maybe"',
    ],
    [
      'a price with the flag',
      material('SA-1', { unit_price: '0' }),
      'materials, row 51, column unit_price',
      'on request, but has a price',
    ],
    [
      'a price on request in a hidden group',
      group('sauna', { hidden: 'yes' }),
      'options, row 52, column material',
      'never see a hidden group',
    ],
    [
      'a package that lists a price on request',
      sadama().change('options', 'sauna', { packages: 'urban' }),
      'options, row 52, column packages',
      'these do: "urban".',
    ],
    [
      'a price on request that cannot be left out',
      group('sauna', { optional: 'no' }),
      'options, row 52, column packages',
      '"standard", "nordic", "urban"',
    ],
    [
      'a rule that leads to a price on request',
      sadama().add('rules', {
        if_group: 'heating',
        if_material: 'HT-2',
        then_group: 'floor',
        then_materials: 'FL-900',
      }),
      'rules, row 20, column then_materials',
      '"FL-900" is on request',
    ],
    [
      'a price on request in another unit',
      material('FL-900', { unit: 'pcs' }),
      'options, row 55, column material',
      'per "pcs"',
    ],
    [
      'an empty pack',
      material('FL-001', { pack_size: '0' }),
      'materials, row 2, column pack_size',
      '0.001',
    ],
    [
      'negative waste',
      material('FL-001', { waste_percent: '-5' }),
      'materials, row 2, column waste_percent',
      'negative',
    ],
    [
      'a cost that may be thousands',
      material('FL-001', { cost_price: '1.355' }),
      'materials, row 2, column cost_price',
      '1355',
    ],
    [
      'an unknown successor',
      material('FL-001', { replaced_by: 'FL-02' }),
      'materials, row 2, column replaced_by',
      'Did you mean "FL-002"?',
    ],
    [
      'a successor that one group lacks',
      material('BT-20', { replaced_by: 'BT-30' }),
      'materials, row 33, column replaced_by',
      'group "floor-tile"',
    ],
    [
      'successors in a circle',
      material('FL-001', { replaced_by: 'FL-002' }).change('materials', 'FL-002', {
        replaced_by: 'FL-001',
      }),
      'materials, row 2, column replaced_by',
      '"FL-001" → "FL-002" → "FL-001"',
    ],
    [
      'a material that succeeds itself',
      material('FL-001', { replaced_by: 'FL-001' }),
      'materials, row 2, column replaced_by',
      'circle',
    ],
    [
      'an unknown stage',
      group('heating', { stage: 'wirng' }),
      'groups, row 17, column stage',
      'Did you mean "wiring"?',
    ],
    [
      'a stage twice',
      sadama().add('stages', { stage: 'kitchen', name_en: 'Again' }),
      'stages, row 6, column stage',
      'row 5',
    ],
    [
      'a rule into an earlier stage',
      group('dishwasher', { stage: 'tiling' }),
      'rules, row 19, column then_group',
      '"fronts" of stage "kitchen" may not restrict "dishwasher" of the earlier stage "tiling"',
    ],
    [
      "a rule from a hidden group's later stage",
      sadama().add('rules', {
        if_group: 'underlay',
        if_material: 'UL-1',
        then_group: 'taps',
        then_materials: 'TP-C',
      }),
      'rules, row 20, column then_group',
      '"underlay" of stage "finishes"',
    ],
    [
      'a deadline of an unknown building',
      sadama().set('deadlines', 2, { building: 'C' }),
      'deadlines, row 2, column building',
      'no building "C"',
    ],
    [
      'a deadline of an unknown apartment',
      sadama().set('deadlines', 4, { apartment: '22' }),
      'deadlines, row 4, column apartment',
      'no apartment "22"',
    ],
    [
      "a building's deadline twice",
      sadama().set('deadlines', 3, { stage: 'wiring' }),
      'deadlines, row 3, column building',
      'row 2',
    ],
    [
      'two last deadlines of one apartment',
      sadama()
        .set('deadlines', 4, { stage: 'kitchen' })
        .change('apartments', 'B,2', { deadline: '2035-06-01' }),
      'deadlines, row 4, column deadline',
      'Row 43',
    ],
    [
      'an unknown room',
      measured({ room: 'livng' }),
      'roombook, row 2, column room',
      'Did you mean "living"?',
    ],
    [
      "another layout's room",
      measured({ room: 'wc' }),
      'roombook, row 2, column room',
      'Layout "2A" has no room "wc"',
    ],
    [
      "another variant's room",
      sadama().set('roombook', 12, { room: 'bedroom-2' }),
      'roombook, row 12, column room',
      'Layout "3B"',
    ],
    [
      "another apartment's layout",
      measured({ layout: '3B' }),
      'roombook, row 2, column layout',
      'It has "2A"',
    ],
    [
      'an unknown apartment',
      measured({ apartment: '01' }),
      'roombook, row 2, column apartment',
      'Did you mean "1"?',
    ],
    ['a room twice', measured({ room: 'bedroom' }), 'roombook, row 3, column room', 'row 2'],
    [
      'a measure that the room book lacks',
      group('skirting', { measure: 'perimetre' }),
      'groups, row 3, column measure',
      'Did you mean "perimeter"?',
    ],
    [
      "a measure under one of the sheet's own names",
      group('skirting', { measure: 'Room' }),
      'groups, row 3, column measure',
      'cannot be the name',
    ],
    [
      'a negative measure',
      measured({ floor_area: '-1' }),
      'roombook, row 2, column floor_area',
      'negative',
    ],
    [
      'a measure that may be thousands',
      measured({ floor_area: '28,200' }),
      'roombook, row 2, column floor_area',
      '28200',
    ],
    [
      'measures in millimetres',
      sadama().rename('roombook', 'perimeter', 'Perimeter (mm)'),
      'roombook, row 1, column perimeter',
      '(mm)',
    ],
    [
      'a measure too large for cents',
      measured({ floor_area: '900000000' }).change('materials', 'FL-002', { unit_price: '90000' }),
      'roombook, row 2, column floor_area',
      'too large',
    ],
    [
      'a count too large for cents',
      group('sockets', { max_count: '999' })
        .change('materials', 'EL-U', { unit_price: '900000000' })
        .change('quantities', '1A,living,sockets', { quantity: '100' }),
      'quantities, row 11, column quantity',
      'too large',
    ],
    [
      'gross prices in a net project',
      group('wall-tile', { allowance: '35' }).rename('groups', 'allowance', 'Allowance incl. VAT'),
      'groups, row 1, column allowance',
      'prices_with_vat',
    ],
    [
      'net prices in a gross project',
      withVat().rename('materials', 'unit_price', 'Unit price (excl. VAT)'),
      'materials, row 1, column unit_price',
      'none would be added',
    ],
    [
      'a net fee in a gross project',
      withVat().set('project', 9, { setting: 'change_fee (netto)' }),
      'project, row 9, column setting',
      'none would be added',
    ],
  ])('%s', async (_, draft, place, cause) => {
    expectProblem(await readDraft(draft), place, cause);
  });

  test('all of it at once', async () => {
    const draft = group('wall-tile', { allowance: '1' })
      .change('options', 'sauna', { packages: 'urban' })
      .change('materials', 'FL-002', { unit_price: 'ask' })
      .set('roombook', 2, { room: 'attic' });
    const sheets = problemsOf(await readDraft(draft)).map((problem) => problem.split(',')[0]);
    expect(sheets).toEqual(['groups', 'materials', 'options', 'roombook']);
  });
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
