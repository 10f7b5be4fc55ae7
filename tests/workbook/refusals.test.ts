import { expect, test } from 'vitest';
import { Draft } from './fixtures/draft';
import { expectProblem, problemsOf, readDraft, warningsOf } from './fixtures/reading';

const rule = (
  if_group: string,
  if_material: string,
  then_group: string,
  then_materials: string,
) => ({
  if_group,
  if_material,
  then_group,
  then_materials,
});

// prettier-ignore
const CELLS: [sheet: string, row: number, column: string, text: string, cause: RegExp][] = [
  ['materials', 2, 'product_code', '4,74E+12', /damaged code/],
  ['materials', 2, 'material', '', /empty/],
  ['materials', 2, 'name_en', '', /at least one language/],
  ['materials', 2, 'install_price', 'included', /not a number/],
  ['materials', 2, 'color', 'oak', /not a colour/],
  ['materials', 2, 'url', 'javascript:alert(1)', /not a web address/],
  ['materials', 2, 'gloss', '2', /too large/],
  ['materials', 2, 'swatch_width_m', '0', /too small/],
  ['materials', 2, 'description_en', 'a'.repeat(10_001), /limit of 10000 characters/],
  ['apartments', 2, 'layouts', 'l', /no layout "l".*Did you mean "L"/],
  ['apartments', 2, 'status', 'rented', /available, reserved, sold/],
  ['apartments', 2, 'buyers', 'Mari', /not an e-mail/],
  ['apartments', 2, 'buyers', 'mari@example.e', /not an e-mail/],
  ['apartments', 2, 'buyers', 'mari@example.ee?', /not an e-mail/],
  ['apartments', 2, 'buyers', '[mari@example.ee]', /not an e-mail/],
  ['groups', 2, 'hidden', 'maybe', /yes, no/],
  ['rooms', 2, 'layout', 'M', /no layout "M"/],
  ['rooms', 2, 'scene', 'bedrom', /Did you mean "bedroom"/],
  ['quantities', 2, 'layout', '', /does not repeat the cell above/],
  ['quantities', 2, 'room', 'd', /no room "d"/],
  ['quantities', 2, 'group', 'trims', /Did you mean "trim"/],
  ['quantities', 2, 'quantity', '-1', /negative/],
  ['quantities', 2, 'quantity', '', /empty/],
  ['options', 2, 'material', 'F01', /Did you mean "F1"/],
  ['options', 2, 'material', 'nothing', /no material "nothing"/],
  ['options', 2, 'group', 'flor', /Did you mean "floor"/],
  ['options', 2, 'packages', 'basic, plus', /Put "\|" between/],
  ['packages', 3, 'default', 'yes', /row 2 already is/],
  ['packages', 2, 'default', '', /No package is the default/],
  ['packages', 2, 'default', 'perhaps', /yes, no/],
  ['rules', 2, 'if_group', 'tirm', /no group "tirm"/],
  ['rules', 2, 'if_material', 'F1', /"trim" has no option "F1"/],
  ['rules', 2, 'then_materials', 'D1|D9', /"door" has no option "D9"/],
  ['rules', 2, 'then_materials', '|', /empty/],
];

test.each(CELLS)('%s, row %i, column %s (%#)', async (sheet, row, column, text, cause) => {
  const result = await readDraft(new Draft().set(sheet, row, { [column]: text }));
  expectProblem(result, `${sheet}, row ${row}, column ${column}`, cause);
});

test.each([
  ['company', 2, 'id', '12', /all digits/],
  ['company', 4, 'web', 'ftp://corners.example', /not a web address/],
  ['company', 5, 'email', '', /empty/],
  ['company', 9, 'locales', 'en|fi', /"fi" is not one of the languages/],
  ['company', 10, 'origins', 'null', /not a web address/],
  ['company', 10, 'origins', 'https://*.corners.example', /wildcard/],
  ['project', 2, 'id', '2035', /all digits/],
  ['project', 5, 'included_package', 'basics', /Did you mean "basic"/],
  ['project', 6, 'timezone', 'Tallinn', /not a time zone/],
] as const)('%s, row %i: %s "%s"', async (sheet, row, setting, text, cause) => {
  const result = await readDraft(new Draft().setting(sheet, setting, text));
  expectProblem(result, `${sheet}, row ${row}, column value (${setting})`, cause);
});

// prettier-ignore
const NEW_ROWS: [sheet: string, cells: Record<string, string>, place: string, cause: RegExp][] = [
  ['packages', { package: 'summary', name_en: 'S' }, 'row 4, column package', /reserved/],
  ['packages', { package: '..', name_en: 'S' }, 'row 4, column package', /reserved/],
  ['packages', { package: '007', name_en: 'S' }, 'row 4, column package', /all digits/],
  ['rooms', { layout: 'L', room: 'summary', name_en: 'S' }, 'row 5, column room', /reserved/],
  ['groups', { group: 'taps', name_en: 'Taps' }, 'row 6, column group', /no options/],
  ['layouts', { layout: 'M', name_en: 'M' }, 'row 3, column layout', /no rooms/],
  ['rules', rule('door', 'D1', 'floor', 'F1'), 'row 2, column then_group', /rows 2, 3, 4, 6 form a circle/],
  ['rules', rule('door', 'D1', 'door', 'D1'), 'row 6, column then_group', /itself/],
  ['symbols', { set: 'electric', name_en: 'Socket' }, 'row 2, column icon', /icon or a color/],
];

test.each(NEW_ROWS)('a new row in %s: %o', async (sheet, cells, place, cause) => {
  expectProblem(await readDraft(new Draft().add(sheet, cells)), `${sheet}, ${place}`, cause);
});

test.each([
  ['company', 'setting'],
  ['layouts', 'layout'],
  ['apartments', 'apartment'],
  ['rooms', 'room'],
  ['groups', 'group'],
  ['quantities', 'group'],
  ['materials', 'material'],
  ['options', 'material'],
])('a duplicate in %s names both rows', async (sheet, column) => {
  const draft = new Draft();
  const row = draft.rows(sheet).push([...(draft.rows(sheet)[1] ?? [])]);
  const place = `${sheet}, row ${row}, column ${column}`;
  expectProblem(await readDraft(draft), place, /Duplicate.*row 2/);
});

test.each(['company', 'layouts', 'rooms', 'groups', 'quantities', 'materials', 'options'])(
  'a missing %s sheet is one problem',
  async (sheet) => {
    const draft = new Draft();
    Reflect.deleteProperty(draft.sheets, sheet);
    expectProblem(await readDraft(draft), sheet, /missing/);
  },
);

test.each([
  ['materials', 'material'],
  ['materials', 'unit_price'],
  ['options', 'group'],
  ['rooms', 'room'],
  ['packages', 'default'],
  ['project', 'value'],
])('a missing column %s.%s is one problem', async (sheet, column) => {
  const result = await readDraft(new Draft().dropColumn(sheet, column));
  expectProblem(result, `${sheet}, row 1, column ${column}`, /missing/);
});

test('a total that would not fit into exact cents is refused', async () => {
  const draft = new Draft()
    .set('materials', 2, { unit_price: '900000000' })
    .set('quantities', 3, { quantity: '900000' });
  expectProblem(await readDraft(draft), 'quantities, row 3, column quantity', /too large/);
});

test('all problems come at once, in reading order', async () => {
  const draft = new Draft('kalda')
    .set('options', 3, { material: 'FL-02' })
    .set('materials', 13, { material: '1,7E+01' })
    .set('materials', 2, { unit_price: 'ask', color: 'oak' })
    .set('apartments', 3, { apartment: '1' })
    .setting('company', 'vat', '');
  expect(problemsOf(await readDraft(draft)).map((line) => line.split(':')[0])).toEqual([
    'company, row 6, column value (vat)',
    'apartments, row 3, column apartment',
    'materials, row 2, column unit_price',
    'materials, row 2, column color',
    'materials, row 13, column material',
    'options, row 3, column material',
  ]);
});

const withScene = (draft: Draft): Draft => draft.set('rooms', 2, { scene: 'bedroom' });

// prettier-ignore
const WARNINGS: [string, (draft: Draft) => Draft][] = [
  ['rules, row 6, column then_group: Group "door" has rules from "trim" and "floor"', (draft) => draft.add('rules', rule('floor', 'F1', 'door', 'D2'))],
  ['rooms, row 5, column room: Room "d" has no visible group', (draft) => draft.add('rooms', { layout: 'L', room: 'd', name_en: 'D' })],
  ['rooms, row 2, column type: "sauna" is ignored', (draft) => draft.set('rooms', 2, { type: 'sauna' })],
  ['symbols, row 2, column set: "garden" is ignored', (draft) => draft.add('symbols', { set: 'garden', name_en: 'Tap', color: '#00f' })],
  ['quantities, row 3, column group: Groups "trim" and "floor" share', (draft) => withScene(draft).fill('materials', 'color', '#abc').set('groups', 3, { surface: 'floor' }).set('groups', 5, { surface: 'floor' })],
  ['groups, row 5, column surface: These have neither a swatch nor a colour, so the room pictures do not show them: "F1", "F2", "F3".', (draft) => withScene(draft).set('groups', 5, { surface: 'floor' })],
  ['groups, row 5, column surface: None of the rooms', (draft) => withScene(draft).set('groups', 5, { surface: 'flor' })],
  ['materials, row 1, column Notes: The column is unknown', (draft) => draft.fill('materials', 'Notes', 'checked')],
  ['materials, row 13: The row is taken for a total', (draft) => draft.add('materials', { material: 'Kokku', unit_price: '474,14 €' })],
  ['materials, row 2, column name_en: "PÃµrand" has garbled letters', (draft) => draft.fill('materials', 'name_en', 'PÃµrand')],
  ['apartments, row 2, column apartment: "1.0" is kept', (draft) => draft.set('apartments', 2, { apartment: '1.0' })],
];

test.each(WARNINGS)('only a warning: %s', async (start, edit) => {
  const result = await readDraft(edit(new Draft()));
  expect(problemsOf(result)).toEqual([]);
  expect(warningsOf(result)).toEqual([expect.stringContaining(start)]);
});
