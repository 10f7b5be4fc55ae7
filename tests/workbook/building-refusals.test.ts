import { describe, expect, test } from 'vitest';
import { Draft } from './fixtures/draft';
import { expectProblem, problemsOf, readDraft } from './fixtures/reading';
import { group, material, measured, sadama, withVat } from './fixtures/sadama';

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
      "an allowance below the included option's successor",
      group('wall-tile', { allowance: '35' }).change('materials', 'BT-10', {
        replaced_by: 'BT-30',
      }),
      'groups, row 10, column allowance',
      '"BT-30", which is 44.45',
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

  test("a successor on request, in a package's or a rule's place", async () => {
    const inPackage = material('FL-003', { replaced_by: 'FL-900' });
    expect(problemsOf(await readDraft(inPackage))).toEqual([
      expect.stringMatching(/^options.*column packages.*"nordic"/),
    ]);
    const byRule = material('SK-02', { replaced_by: 'SK-03' }).change('materials', 'SK-03', {
      on_request: 'yes',
      unit_price: '',
    });
    expect(problemsOf(await readDraft(byRule))).toContainEqual(
      expect.stringMatching(/^rules, row 4, column then_materials.*"SK-03"/),
    );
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
