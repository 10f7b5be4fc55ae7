import { expect, test } from 'vitest';
import { priceParts } from '../../src/designer/design/price-parts';
import { roomGroups } from '../../src/designer/design/room-groups';
import { totalOf } from '../../src/designer/design/totals';
import { summaryOf } from '../../src/designer/packages/summary';
import type { Work } from '../../src/designer/state';
import { useKalda } from './open-designer';

const kalda = useKalda();

test("a rule's change is reported with its cost, and can be undone", async () => {
  const designer = await kalda.open();
  designer.choose('living/floor=FL-004');
  expect(designer.notice()).toMatchObject({
    changes: [
      {
        room: 'living',
        group: 'skirting',
        from: { material: 'SK-01' },
        material: 'SK-02',
        cents: 9_662,
      },
      {
        room: 'living',
        group: 'underlay',
        from: { material: 'UL-1' },
        material: 'UL-2',
        cents: 15_092,
      },
    ],
  });
  designer.choosing.undo();
  expect([designer.path(), designer.notice()]).toEqual(['/en/standard/living', undefined]);
  expect(designer.eventsOf('change')).toMatchObject([{ total_cents: 234_878 }, { total_cents: 0 }]);
});

test('when the rule lifts, the earlier choice is offered back once, and not forced', async () => {
  const designer = await kalda.open();
  designer.choose('living/worktop=WT-2');
  designer.choose('living/fronts=KF-V');
  designer.router.goTo({ name: 'summary' });
  expect([designer.held('living/worktop'), designer.notice()]).toEqual(['WT-3', undefined]);

  designer.choose('living/fronts=KF-O');
  expect(designer.held('living/worktop')).toBe('WT-3');
  expect(designer.notice()).toMatchObject({
    availableAgain: [{ group: 'worktop', material: 'WT-2' }],
  });
  designer.choose('living/wall=17');
  expect(designer.notice()).toBeUndefined();
});

test('what the buyer never chose is not offered back', async () => {
  const designer = await kalda.open();
  designer.choose('living/floor=FL-004');
  designer.choose('living/floor=FL-001');
  expect(designer.held('living/skirting')).toBe('SK-02');
  expect(designer.notice()).toMatchObject({ availableAgain: [] });
});

test("an option's price holds what it forces, and its details name the parts", async () => {
  const { work } = (await kalda.open()).state();
  const floors = roomGroups(work, 'living').find(({ group }) => group.code === 'floor');
  expect(floors.options.find(({ material }) => material.code === 'FL-004').cents).toBe(234_878);
  expect(priceParts(work, { room: 'living', group: 'floor', material: 'FL-004' })).toMatchObject([
    { material: 'UL-2', cents: 15_092 },
    { material: 'SK-02', cents: 9_662 },
  ]);
});

test("a later choice of the buyer's own is not second-guessed", async () => {
  const designer = await kalda.open();
  for (const choice of ['fronts=KF-V', 'worktop=WT-4', 'fronts=KF-O'])
    designer.choose(`living/${choice}`);
  expect(designer.notice()).toBeUndefined();
});

test('a rule that reaches another room is reported too', async () => {
  const designer = await kalda.open();
  designer.choose('bathroom/taps=TP-K');
  expect(designer.notice()).toMatchObject({
    changes: [{ room: 'living', group: 'handles', material: 'HD-K' }],
  });
});

test('a forbidden or repeated choice does nothing', async () => {
  const designer = await kalda.open();
  for (const choice of ['skirting=SK-03', 'underlay=UL-2', 'floor=FL-001'])
    designer.choose(`living/${choice}`);
  expect(designer.eventsOf('change')).toEqual([]);
});

test('a package that replaces own choices can be undone', async () => {
  const designer = await kalda.open();
  designer.choose('living/floor=FL-002');
  designer.choosing.choosePackage('urban');
  expect([designer.path(), designer.notice()]).toEqual(['/en/urban/living', { kind: 'package' }]);
  designer.choosing.undo();
  expect(designer.held('living/floor')).toBe('FL-002');
});

test('a swatch that applies to all rooms shows what the total would rise by', async () => {
  const designer = await kalda.open();
  const doors = roomGroups(designer.state().work as Work, 'hall').find(
    ({ group }) => group.code === 'doors',
  );
  designer.choose('hall/doors=DR-O');
  expect(doors?.options[1]?.cents).toBe(totalOf(designer.state().work as Work));
});

test('the visible lines and the related works add up to the total', async () => {
  const work = (await kalda.open('/en/urban/summary')).state().work as Work;
  const visible = work.layout.rooms.flatMap(({ code }) => roomGroups(work, code));
  expect(visible.map(({ group }) => group.code)).not.toContain('underlay');
  const { lines } = summaryOf(work);
  expect(lines.filter(({ hidden }) => !hidden)).toHaveLength(visible.length);
  expect(lines.reduce((sum, { cents }) => sum + cents, 0)).toBe(1_055_920);
});

test('a tap is held at once, and its route, draft and event follow the paint or the next move', async () => {
  const designer = await kalda.open();
  const { world, $settled } = designer;
  world.unpainted = [];
  const look = () => [
    designer.path(),
    world.stored.size,
    designer.eventsOf('change').length,
    $settled.get() === designer.state(),
  ];
  designer.choose('living/floor=FL-002');
  expect(designer.held('living/floor')).toBe('FL-002');
  expect(look()).toEqual(['/en/standard/living', 0, 0, false]);
  world.unpainted.shift()();
  expect(look()).toEqual(['/en/custom/living', 1, 1, true]);

  designer.choose('living/floor=FL-003');
  designer.router.goTo({ name: 'room', room: 'hall' });
  world.unpainted.shift()();
  expect(world.history).toHaveLength(2);
  for (const route of world.history) {
    expect((await kalda.open(route)).held('living/floor')).toBe('FL-003');
  }
});
