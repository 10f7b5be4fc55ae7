import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Edit } from '../../src/domain/catalogue/edits';
import { applyEdits, ImpossibleEdit } from '../../src/workbook/editing/apply-edits';
import { checkDraft } from '../../src/workbook/editing/check-draft';
import { codeFor, newProjectRows } from '../../src/workbook/editing/new-rows';
import { codeMeant } from '../../src/workbook/editing/references';
import { knownRoom, tradeOf } from '../../src/workbook/editing/trades';
import { rowsOf } from '../../src/workbook/merging/as-rows';
import { codesOf, refusalsIn, type Rows } from '../../src/workbook/merging/cells';
import { readWorkbook } from '../../src/workbook/read-workbook';
import { SAMPLES } from './fixtures/draft';
import { catalogueOf } from './fixtures/reading';

let sadama: Required<Rows>;
beforeAll(async () => {
  sadama = rowsOf(catalogueOf(await readWorkbook(join(SAMPLES, 'sadama'))));
});

const indexOf = (sheet, key: string, rows: Rows = sadama) =>
  rows[sheet].findIndex((row) => codesOf(sheet, row).filter(Boolean).join('/') === key);
const rowOf = (rows: Rows, sheet, key: string) => rows[sheet][indexOf(sheet, key, rows)];
const set = (sheet, key: string, cells): Edit => ({
  kind: 'set',
  sheet,
  row: indexOf(sheet, key),
  cells,
});
const remove = (sheet, key: string): Edit => ({
  kind: 'remove',
  sheet,
  rows: [indexOf(sheet, key)],
});
const edited = (...edits: Edit[]) => applyEdits(sadama, edits, ',');
const problems = (rows: Rows) =>
  checkDraft(sadama, rows).problems.map(
    ({ sheet, column, message }) => `${sheet}.${column}: ${message}`,
  );

describe('typing', () => {
  test.each([
    ['materials', 'FL-002', 'unit_price', '1 355,90 €', '1355.9'],
    ['materials', 'FL-002', 'install_price', '0', undefined],
    ['materials', 'FL-002', 'pack_size', '2,196', '2.196'],
    ['materials', 'FL-002', 'unit', 'qm', 'm²'],
    ['materials', 'FL-002', 'name_en', ' =SUM(A1) <b> ', '=SUM(A1) <b>'],
    ['groups', 'floor', 'stage', 'KÜCHE', 'kitchen'],
    ['apartments', 'A/3', 'layouts', '3a / Avar 2-toaline', ['3A', '3B']],
    [
      'apartments',
      'A/3',
      'buyers',
      'Mari@Example.com; juku@example.com',
      ['mari@example.com', 'juku@example.com'],
    ],
    ['apartments', 'A/3', 'deadline', '31.05.2035', '2035-05-31'],
    ['roombook', 'A/1/living', 'floor_area', '28,4 m²', '28.4'],
  ])('%s %s reads %s typed as "%s"', (sheet, key, column, text, value) => {
    const row = rowOf(edited(set(sheet, key, { [column]: text })), sheet, key);
    expect([row[column], refusalsIn(row)]).toEqual([value, []]);
  });

  test.each([
    ['unit_price', '1.355', /ambiguous/],
    ['unit_price', '1,355', /ambiguous/],
    ['unit_price', 'ask Mari', /not a number/],
    ['unit_price', '', /Give a price/],
    ['unit', '', /must be filled in/],
    ['seller', '#N/A', /formula's error/],
    ['replaced_by', 'FL-02', /not in the project.*FL-002/],
  ])('%s typed as "%s" is one problem, until it is mended', (column, text, message) => {
    const wrong = edited(set('materials', 'FL-001', { [column]: text }));
    expect(problems(wrong)).toEqual([expect.stringMatching(message)]);
    const old = String(rowOf(sadama, 'materials', 'FL-001')[column] ?? '');
    expect(applyEdits(wrong, [set('materials', 'FL-001', { [column]: old })], ',')).toEqual(sadama);
  });

  test('an emptied code is a problem, and not another code', () => {
    const rows = edited(set('materials', 'FL-002', { material: '' }));
    expect(problems(rows)).toContain('materials.material: This must be filled in.');
  });

  test('a name finds its thing only if no other has it, and zeros count', () => {
    const meant = (text: string) => codeMeant('materials', sadama.materials, text);
    expect(['17', '0017', '017', 'fl 001', 'oak, WIDE plank', 'Must'].map(meant)).toEqual([
      ...['17', '0017', undefined, 'FL-001', 'FL-002', undefined],
    ]);
  });

  test('a price and "on request" take turns', () => {
    const asked = edited(set('materials', 'FL-002', { on_request: 'yes' }));
    expect(rowOf(asked, 'materials', 'FL-002')).not.toHaveProperty('unit_price');
    const priced = edited(set('materials', 'FL-900', { unit_price: '120' }));
    expect(rowOf(priced, 'materials', 'FL-900')).not.toHaveProperty('on_request');
    expect([...problems(asked), ...problems(priced)]).toEqual([]);
  });

  test('a tick takes the default, or a package, from where it was', () => {
    const rows = edited(
      set('packages', 'urban', { default: 'yes' }),
      set('options', 'floor/FL-002', { packages: 'nordic' }),
    );
    expect(rows.packages.map((row) => row.default)).toEqual([undefined, undefined, true]);
    const nordic = rows.options.filter(({ packages }) => packages?.includes('nordic'));
    expect(nordic.filter(({ group }) => group === 'floor')).toMatchObject([{ material: 'FL-002' }]);
    expect(nordic.filter(({ group }) => group === 'skirting')).toHaveLength(1);
  });

  test('a row or column that is not there is refused', () => {
    for (const edit of [
      set('materials', 'nothing', { unit: 'm' }),
      set('materials', 'FL-001', { constructor: 'x' }),
      set('roombook', 'A/1/living', { '(cutout)': '1' }),
      { kind: 'add', sheet: 'project', cells: {} },
      { kind: 'remove', sheet: 'company', rows: [0] },
    ])
      expect(() => edited(edit as Edit)).toThrow(ImpossibleEdit);
  });
});

describe('what refers to a row', () => {
  test.each([
    ['materials', 'SK-02', 'material'],
    ['groups', 'floor', 'group'],
    ['packages', 'standard', 'package'],
    ['layouts', '3B', 'layout'],
    ['stages', 'wiring', 'stage'],
    ['apartments', 'B/2', 'apartment'],
    ['rooms', '3A/bedroom-2', 'room'],
  ])('follows a new code on %s', (sheet, key, column) => {
    const rows = edited(set(sheet, key, { [column]: 'renamed' }));
    expect(problems(rows)).toEqual([]);
    const back = set(sheet, key, { [column]: key.split('/').at(-1) });
    expect(applyEdits(rows, [back], ',')).toEqual(sadama);
  });

  test("keeps a room's measures for both variants when one renames the room", () => {
    const rows = edited(set('rooms', '3A/hall', { room: 'entry' }));
    expect(problems(rows)).toEqual([]);
    for (const room of ['hall', 'entry'])
      expect(rowOf(rows, 'roombook', `A/2/${room}`).floor_area).toBe('7.63');
  });

  test('stays where it is if the new code is taken', () => {
    const rows = edited(set('materials', 'FL-002', { material: 'FL-001' }));
    expect(rows.options).toBe(sadama.options);
    expect(problems(rows)).toContainEqual(expect.stringContaining('Duplicate: row 1'));
  });

  test.each([
    ['materials', 'SK-02'],
    ['options', 'skirting/SK-02'],
    ['groups', 'fronts'],
    ['packages', 'urban'],
    ['layouts', '3B'],
    ['rooms', '3A/bedroom-2'],
    ['apartments', 'B/2'],
  ])('goes with a row of %s', (sheet, key) => {
    expect(problems(edited(remove(sheet, key)))).toEqual([]);
  });

  test('a rule loses a material, and goes with its last', () => {
    const { rules } = edited(remove('materials', 'SK-02'));
    const skirting = rules.filter((rule) => rule.then_group === 'skirting');
    expect(skirting.map((rule) => `${rule.if_material} ${rule.then_materials}`)).toEqual([
      ...['FL-001 SK-01', 'FL-002 SK-01', 'FL-005 SK-01,SK-03'],
    ]);
  });
});

test("a seller's prices rise by a percentage, to the cent, half away from zero", () => {
  const raise = { kind: 'raise', seller: 'Värviladu AS', percent: '10', columns: ['unit_price'] };
  const rows = edited(raise as Edit);
  const changed = rows.materials.filter((row, at) => row !== sadama.materials[at]);
  expect(changed.map((row) => `${row.unit_price}+${row.install_price}`)).toEqual([
    ...['2.04+6.2', '2.48+6.2', '2.92+6.2', '2.92+6.2', '2.92+6.2'],
  ]);
  const all = edited({ kind: 'raise', percent: '-2.5', columns: ['unit_price', 'install_price'] });
  expect(rowOf(all, 'materials', 'FL-001')).toMatchObject({
    unit_price: '27.2',
    install_price: '10.73',
  });
  expect(rowOf(all, 'materials', 'FL-900')).not.toHaveProperty('unit_price');
});

describe('a new project', () => {
  const empty = () => newProjectRows({ company: sadama.company, help: [] }, 'uus', 'Uus');

  test('says what it lacks', () => {
    expect(checkDraft({}, empty()).problems.map(({ sheet }) => sheet)).toEqual([
      ...['layouts', 'rooms', 'groups', 'quantities', 'materials', 'options'],
    ]);
  });

  test('as a copy has the choices, and nobody who lives there and no date', () => {
    const copy = newProjectRows({ company: sadama.company, help: [] }, 'uus', 'Uus', sadama);
    expect(checkDraft({}, copy).problems).toEqual([]);
    expect(copy).toMatchObject({
      materials: sadama.materials,
      rules: sadama.rules,
      apartments: [],
    });
    expect(JSON.stringify(copy)).not.toMatch(/buyer-|2035|Sadama/);
  });

  test('makes codes from names, which an address can hold', () => {
    const names = ['Köök-elutuba', 'Summary', '2035', 'Ванная 2', '!!'];
    expect(names.map((name) => codeFor(name, () => false))).toEqual([
      ...['kook-elutuba', 'summary-2', 'n2035', 'ванная-2', 'n'],
    ]);
    const add = (sheet, cells): Edit => ({ kind: 'add', sheet, cells });
    const rows = applyEdits(
      empty(),
      [
        add('groups', { name_de: 'Boden' }),
        add('groups', { name_de: 'Boden' }),
        add('rooms', { name_et: 'Vannituba' }),
      ],
      ',',
    );
    expect(rows.groups).toMatchObject([{ group: 'boden', surface: 'floor' }, { group: 'boden-2' }]);
    expect(rows.rooms).toMatchObject([{ room: 'vannituba', scene: 'bathroom' }]);
  });
});

describe('suggested rooms', () => {
  test.each(['et', 'en', 'de'])(
    "are those of the sample's own groups, by their names in %s",
    (locale) => {
      for (const group of sadama.groups) {
        const trade = tradeOf({ [locale]: group[`name_${locale}`] });
        expect([trade?.surface, trade?.measure], String(group.group)).toEqual([
          // The sample leaves these three unpictured.
          ['skirting', 'handles', 'taps'].includes(group.group) ? group.group : group.surface,
          group.measure,
        ]);
        expect(trade).toBeDefined();
      }
      for (const room of sadama.rooms)
        expect(knownRoom({ [locale]: room[`name_${locale}`] })?.scene).toBe(
          room.room === 'wc' ? 'wc' : room.scene,
        );
    },
  );

  test.each([
    ['Duširuum', 'shower-room'],
    ['Duschbad', 'shower-room'],
    ['Gäste-WC', 'wc'],
    ['Bad/WC', 'bathroom'],
    ['Kochnische', 'kitchen-compact'],
  ])('picture "%s" as %s', (name, scene) => expect(knownRoom({ en: name })?.scene).toBe(scene));

  test.each([
    ['Vanity unit', 'vanity'],
    ['Einbauschrank', 'wardrobe'],
    ['Köögimööbel', 'fronts'],
  ])('show "%s" on the surface %s', (name, surface) => {
    expect(tradeOf({ en: name })?.surface).toBe(surface);
  });

  test('take the mean of the room book, and guess no other quantity', () => {
    const groups = sadama.groups.map(({ measure, ...group }) => group);
    const rows = applyEdits(
      { ...sadama, groups, quantities: [] },
      [{ kind: 'suggest-rooms' }],
      ',',
    );
    expect(rows.groups.map(({ measure }) => measure)).toEqual(
      sadama.groups.map(({ measure }) => measure),
    );
    const quantity = (key: string) => rowOf(rows, 'quantities', key).quantity;
    const studios = sadama.apartments.filter(({ layouts }) => layouts[0] === '1A');
    const areas = studios.flatMap(
      ({ building, apartment }) =>
        Number(rowOf(sadama, 'roombook', `${building}/${apartment}/living`)?.floor_area) || [],
    );
    expect(Number(quantity('1A/living/floor'))).toBeCloseTo(
      areas.reduce((a, b) => a + b) / areas.length,
      2,
    );
    expect(['1A/hall/doors', '1A/living/fronts', '1A/living/handles'].map(quantity)).toEqual([
      ...['1', undefined, undefined],
    ]);
    expect(rowOf(rows, 'quantities', '1A/bathroom/floor')).toBeUndefined();
    expect(applyEdits(rows, [{ kind: 'suggest-rooms' }], ',')).toEqual(rows);
  });

  test.each([
    ...['Vannitoa põrand', 'Bathroom floor', 'Пол в ванной', 'Rõdu põrand', 'Kitchen wall tiles'],
    ...['Ceiling paint', 'Laevärv', 'Entrance door', 'Välisuks', 'Akzentwand'],
  ])('are none for "%s", which only sounds like a trade', (en) => {
    expect(tradeOf({ en })).toBeUndefined();
  });

  test('give a room one floor, and the one that names it first', () => {
    const groups = ['Floor', 'Vinyl floor', 'Bedroom floor'].map((name) => ({
      group: name,
      name_en: name,
    }));
    const rows = applyEdits(
      { ...sadama, groups, quantities: [] },
      [{ kind: 'suggest-rooms' }],
      ',',
    );
    const inLayout = rows.quantities.filter(({ layout }) => layout === '2A');
    expect(inLayout.map(({ room, group }) => `${room}: ${group}`)).toEqual([
      ...['living: Floor', 'bedroom: Bedroom floor', 'hall: Floor'],
    ]);
  });

  test('never price by the area what is sold by the piece', () => {
    const materials = sadama.materials.map((row) => ({ ...row, unit: 'set' }));
    const groups = sadama.groups.map(({ measure, ...group }) => group);
    const rows = applyEdits(
      { ...sadama, materials, groups, quantities: [] },
      [{ kind: 'suggest-rooms' }],
      ',',
    );
    expect(rows.groups.filter(({ measure }) => measure)).toEqual([]);
  });
});
