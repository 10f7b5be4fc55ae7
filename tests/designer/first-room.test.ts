import { expect, test, vi } from 'vitest';
import { totalOf } from '../../src/designer/design/totals';
import { awaitsWholeLayout } from '../../src/designer/routing/whole-layout';
import { Draft } from '../workbook/fixtures/draft';
import { useKalda } from './open-designer';

const kalda = useKalda();
kalda.fetchesAllRooms = false;

const isPartial = (designer) => designer.state().work.layout.isFirstRoomOnly === true;

test('choices in the first room outlast the arrival of the others, unnoticed', async () => {
  const designer = await kalda.open();
  designer.choose('living/floor=FL-002');
  const [before, events] = [designer.state().work, designer.world.events.length];
  expect([isPartial(designer), designer.world.requests.length]).toEqual([true, 1]);

  await designer.completeLayout();
  const { work } = designer.state();
  expect([isPartial(designer), designer.world.events.length]).toEqual([false, events]);
  expect(work.design).toBe(before.design);
  expect(totalOf(work)).toBe(totalOf(before));
});

test.each([
  ['a room', '/en/standard/hall'],
  ['choices', '/en?selections=["hall/floor=FL-002"]'],
])('a route with %s gets all rooms at once', async (_, route) => {
  expect(isPartial(await kalda.open(route))).toBe(false);
});

test('another room and the account wait for the rest', async () => {
  const [walker, saver] = [await kalda.open(), await kalda.open()];
  walker.router.goTo({ name: 'room', room: 'hall' });
  expect(awaitsWholeLayout(walker.state())).toBe(true);
  await vi.waitFor(() => expect(isPartial(walker)).toBe(false));
  expect(walker.path()).toBe('/en/standard/hall');

  await saver.loadAccount();
  expect(isPartial(saver)).toBe(false);
});

test("a picked apartment starts with its first room, unless the account's code is in use", async () => {
  const designer = await kalda.open('/', { apartment: undefined });
  await designer.router.pickLayout(1, 1);
  expect(isPartial(designer)).toBe(true);
  await designer.loadAccount();
  await designer.router.pickLayout(1, 2);
  expect(isPartial(designer)).toBe(false);
});

test('the rest does not get in the way of a route that is being opened', async () => {
  const designer = await kalda.open();
  await Promise.all([
    designer.completeLayout(),
    designer.place({ ...designer.where, apartment: '3' }),
  ]);
  expect(designer.state().work.layout.apartment.number).toBe('3');
});

test('without the rest, leaving the room fails with a retry that keeps the choices', async () => {
  const designer = await kalda.open();
  designer.world.isOffline = true;
  await expect(designer.completeLayout()).rejects.toThrow('could not be loaded');
  designer.choose('living/floor=FL-002');
  designer.router.goTo({ name: 'summary' });
  await vi.waitFor(() => expect(designer.state().page.name).toBe('failed'));

  designer.world.isOffline = false;
  await designer.router.retry();
  expect([designer.path(), designer.held('living/floor'), isPartial(designer)]).toEqual([
    '/en/custom/summary',
    'FL-002',
    false,
  ]);
});

test('a choice that staff withdraw between the two calls is told as lost', async () => {
  const designer = await kalda.open();
  designer.choose('living/floor=FL-004');
  const draft = new Draft('kalda');
  draft.sheets.options = draft.rows('options').filter((row) => row[1] !== 'FL-004');
  draft.sheets.rules = draft.rows('rules').filter((row) => !row.join().includes('FL-004'));
  await kalda.server.import(draft);

  await designer.completeLayout();
  expect(designer.notice()).toMatchObject({ kind: 'outdated', lost: [{ material: 'FL-004' }] });
  expect([designer.held('living/floor'), isPartial(designer)]).toEqual(['FL-001', false]);
});

test('a default package that is replaced between the two calls leads to the new one', async () => {
  await kalda.server.import(new Draft('kalda'));
  const designer = await kalda.open();
  const draft = new Draft('kalda');
  for (const [sheet, rows] of Object.entries(draft.sheets)) {
    draft.sheets[sheet] = rows.map((row) =>
      row.map((text) => text.replace(/(?<=^|\|)standard(?=\||$)/, 'basic')),
    );
  }
  await kalda.server.import(draft);
  await designer.completeLayout();
  expect([designer.path(), isPartial(designer)]).toEqual(['/en/basic/living', false]);
});

test("the first room's call does not grow with other rooms' options", async () => {
  const bytes = async (query = '') =>
    (await kalda.server.get(`/api/start?company=1&building=A&apartment=1${query}`)).text.length;
  const draft = new Draft('kalda');
  await kalda.server.import(draft);
  const [first, whole] = [await bytes('&rooms=first'), await bytes()];
  for (let number = 0; number < 100; number++) {
    const material = `TILE-${number}`;
    draft.add('materials', { material, name_en: material, unit: 'm²', unit_price: '20' });
    draft.add('options', { group: 'wall-tile', material });
  }
  await kalda.server.import(draft);
  expect(await bytes('&rooms=first')).toBe(first);
  expect(await bytes()).toBeGreaterThan(whole + 100 * 200);
});
