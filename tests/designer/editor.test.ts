import { expect, test, vi } from 'vitest';
import { findAgain, labelsIn, textOf } from '../../src/designer/editor/draft';
import { createDrafting } from '../../src/designer/editor/drafting';
import { pastedCells } from '../../src/designer/editor/pasted-cells';
import { quantityMatrix } from '../../src/designer/editor/quantity-matrix';
import { pathTo, placeAt } from '../../src/designer/office/places';
import type { Edit } from '../../src/domain/catalogue/edits';
import { SERVER } from '../support/server';
import { useKalda } from './open-designer';
import { loggedIn } from './people';

const kalda = useKalda();
const NOWHERE = { project: undefined, building: undefined, apartment: undefined };
let admins = 0;

async function openEditor(email = `admin-${++admins}@example.com`) {
  const { stored } = await loggedIn(kalda.server, email, 'admin');
  const designer = await kalda.open('/en/office', NOWHERE, '', stored, SERVER);
  const drafting = (await designer.loadAccount()).part(createDrafting);
  await drafting.open({ project_id: 1 });
  const draft = () => drafting.$draft.get().value;
  const price = () => textOf(draft().sheets.materials.rows[0], 'unit_price');
  return { ...designer, ...drafting, email, draft, price };
}

const priced = (unit_price: string): Edit[] => [
  { kind: 'set', sheet: 'materials', row: 0, cells: { unit_price } },
];

test('each part of the editor has a path', () => {
  for (const place of [
    { section: 'edit', projectId: 2, tab: 'materials' },
    { section: 'edit', draftId: 7, tab: 'rules' },
    { section: 'edit', tab: 'new' },
  ] as const)
    expect(placeAt(pathTo(place))).toEqual(place);
  expect(placeAt('/office/board/materials')).toBeUndefined();
});

test('what is typed without a connection shows, waits and is saved in order', async () => {
  const editor = await openEditor();
  editor.world.isOffline = true;
  const saved = Promise.all([editor.edit(priced('31')), editor.edit(priced('32,50'))]);
  await vi.waitFor(() => expect(editor.$saving.get().state).toBe('offline'));
  expect(editor.price()).toBe('32,50');

  editor.world.isOffline = false;
  editor.wait(3_000);
  expect(await saved).toEqual([true, true]);
  expect([editor.price(), editor.$saving.get().state]).toEqual(['32.5', 'saved']);
  expect((await openEditor(editor.email)).price()).toBe('32.5');
});

test('a raise whose answer is lost is not made twice, and what was typed after it is kept', async () => {
  const editor = await openEditor();
  await editor.edit(priced('100'));
  editor.world.losesAnswers = true;
  const raised = editor.edit([{ kind: 'raise', percent: '10', columns: ['unit_price'] }]);
  const typed = editor.edit([
    { kind: 'set', sheet: 'materials', row: 1, cells: { seller: 'Next' } },
  ]);
  await vi.waitFor(() => expect(editor.$saving.get().state).toBe('offline'));
  editor.world.losesAnswers = false;
  editor.wait(3_000);
  expect(await Promise.all([raised, typed])).toEqual([true, true]);
  expect([editor.price(), editor.draft().sheets.materials.rows[1].cells.seller]).toEqual([
    '110',
    'Next',
  ]);
  expect(editor.toasts.$toasts.get()).toEqual([]);
});

test("a tab that has fallen behind says so, and shows the other's rows", async () => {
  const one = await openEditor();
  const other = await openEditor(one.email);
  await one.edit([{ kind: 'move', sheet: 'materials', row: 0, to: 1 }]);
  expect(await other.edit(priced('1'))).toBe(false);
  expect(other.draft().sheets).toEqual(one.draft().sheets);
  expect(other.toasts.$toasts.get()).toMatchObject([{ tone: 'error' }]);
});

test('a row that is on its way can be typed into, and rows that are about to move cannot', async () => {
  const editor = await openEditor();
  const then = editor.draft();
  const { length, 1: second } = then.sheets.materials.rows;
  void editor.edit([{ kind: 'add', sheet: 'materials', cells: { name_en: 'Ash' } }]);
  expect(textOf(editor.draft().sheets.materials.rows[length], 'name_en')).toBe('Ash');
  await editor.edit([{ kind: 'set', sheet: 'materials', row: length, cells: { unit: 'qm' } }]);
  expect(editor.draft().sheets.materials.rows.slice(length)).toMatchObject([
    { cells: { material: 'ash', unit: 'm²' } },
  ]);

  const removing = editor.edit([{ kind: 'remove', sheet: 'materials', rows: [0] }]);
  expect(await editor.edit(priced('1'))).toBe(false);
  await removing;
  expect(findAgain(then, editor.draft(), 'materials', second)).toMatchObject({
    index: 0,
    cells: second.cells,
  });
  expect(
    findAgain(then, editor.draft(), 'materials', then.sheets.materials.rows[0]),
  ).toBeUndefined();
});

test.each([
  ['"Natur" oak\t10\nAsh\t20\nOak "Rustic"\t30', ['"Natur" oak|10', 'Ash|20', 'Oak "Rustic"|30']],
  ['"Natur\t10\nTile 12"\t20', ['"Natur|10', 'Tile 12"|20']],
  ['"Two\nlines ""x"""\t10\r\nAsh\t', ['Two\nlines "x"|10', 'Ash|']],
])('a paste keeps each price in its row: %j', (text, rows) => {
  expect(pastedCells(text).map((cells) => cells.join('|'))).toEqual(rows);
});

test('a paste that takes several calls is one step', async () => {
  const editor = await openEditor();
  const before = editor.draft().sheets.materials.rows.length;
  const description_en = 'õ'.repeat(2_000);
  const rows = Array.from({ length: 300 }, (_, at): Edit => ({
    ...{ kind: 'add', sheet: 'materials' },
    cells: { material: `P-${at}`, name_en: 'Plank', unit: 'm2', unit_price: '5', description_en },
  }));
  expect(await editor.edit(rows)).toBe(true);
  expect(editor.draft()).toMatchObject({ change_count: 300, problem_count: 0 });
  expect(labelsIn(editor.draft(), 'materials', 'en').get('P-7')).toBe('Plank (P-7)');
  await editor.undo();
  expect(editor.draft().sheets.materials.rows).toHaveLength(before);
});

test('the table of quantities edits one layout, or all that have the room', async () => {
  const editor = await openEditor();
  const spot = { room: 'bedroom', group: 'floor' };
  const matrix = (layout = '') => quantityMatrix(editor.draft(), layout);
  const figures = () =>
    matrix()
      .rowsAt(spot)
      .map(({ cells }) => `${cells.layout} ${cells.quantity}`);
  const layouts = matrix()
    .rowsAt(spot)
    .map(({ cells }) => cells.layout);
  expect(layouts.length).toBeGreaterThan(1);

  await editor.edit(matrix(layouts[0]).toggle(spot));
  await editor.edit(matrix().type([{ ...spot, text: '12,5' }]));
  expect(figures()).toEqual(layouts.slice(1).map((layout) => `${layout} 12.5`));
  await editor.edit(matrix().type([{ ...spot, text: '' }]));
  await editor.edit(matrix().type([{ ...spot, text: '9' }]));
  expect(figures()).toEqual(layouts.map((layout) => `${layout} 9`));
});
