import { expect, test } from 'vitest';
import { useKalda } from './open-designer';

const kalda = useKalda();

/** A-2 has a variant with a second bedroom, and one without. */
async function openFlat(route = '/', stored = new Map()) {
  const designer = await kalda.open(route, { apartment: '2' }, '', stored);
  const [larger, smaller] = designer.state().work.layout.variants.map(({ id }) => id);
  return { ...designer, larger, smaller, switchTo: designer.router.switchVariant };
}

test('a choice for all rooms that is taken back in one variant stays taken back', async () => {
  const designer = await openFlat();
  const standard = designer.held('hall/doors');
  designer.choose('hall/doors=DR-O');
  await designer.switchTo(designer.smaller);
  designer.choose(`hall/doors=${standard}`);
  await designer.switchTo(designer.larger);
  expect(['hall/doors', 'bedroom-2/doors'].map(designer.held)).toEqual([standard, standard]);
  expect(designer.eventsOf('change').at(-1).total_cents).toBe(0);
});

test('the choices come along when a switch of variant is tried again', async () => {
  const designer = await openFlat('/en/standard/summary');
  designer.choose('living/wall=17');
  designer.world.isOffline = true;
  await designer.switchTo(designer.smaller);
  designer.world.isOffline = false;
  await designer.router.retry();
  expect([designer.state().work.layout.id, designer.path(), designer.held('living/wall')]).toEqual([
    designer.smaller,
    '/en/custom/summary',
    '17',
  ]);
});

test('a room that the open variant lacks keeps its choices through a reload', async () => {
  const designer = await openFlat();
  designer.choose('bedroom-2/floor=FL-002');
  await designer.switchTo(designer.smaller);
  const reloaded = await openFlat(designer.route());
  await reloaded.switchTo(reloaded.larger);
  expect(reloaded.held('bedroom-2/floor')).toBe('FL-002');
});

test('Back into another variant, or another apartment, keeps the latest choices', async () => {
  const designer = await openFlat();
  await designer.switchTo(designer.smaller);
  designer.choose('living/wall=17');
  designer.back();
  await designer.rest();
  expect([designer.state().work.layout.id, designer.held('living/wall')]).toEqual([
    designer.larger,
    '17',
  ]);

  designer.router.goTo({ name: 'summary' });
  designer.choose('living/wall=0412');
  await designer.router.pickLayout(1, 1);
  designer.world.history.splice(-2, 1);
  designer.back();
  await designer.rest();
  expect([designer.path(), designer.held('living/wall')]).toEqual(['/en/custom/living', '0412']);
});

test("each apartment's last unsaved design is offered back, in today's language", async () => {
  const { world, choose } = await openFlat();
  expect(world.stored.size).toBe(0);
  choose('living/wall=17');
  const other = await kalda.open('/', {}, '', world.stored);
  expect(other.notice()).toBeUndefined();
  other.choose('living/wall=0412');

  const again = await openFlat('/et', world.stored);
  expect([again.notice().kind, again.held('living/wall')]).toEqual(['earlier', '0017']);
  await again.router.resumeDraft(again.notice().draft);
  expect([again.path(), again.held('living/wall'), again.notice()]).toEqual([
    '/et/custom/living',
    '17',
    undefined,
  ]);
  again.choose('living/wall=0017');
  expect((await openFlat('/', world.stored)).notice()).toBeUndefined();
});

test('looking at another variant or package does not erase the design that is on offer', async () => {
  const { world, choose } = await openFlat();
  choose('living/wall=17');
  const again = await openFlat('/', world.stored);
  await again.switchTo(again.smaller);
  again.choosing.choosePackage('nordic');
  expect((await openFlat('/', world.stored)).notice()).toMatchObject({ kind: 'earlier' });
});

test("another package asks before it drops the choices of another variant's room", async () => {
  const designer = await openFlat();
  designer.choose('bedroom-2/floor=FL-002');
  await designer.switchTo(designer.smaller);
  designer.prompts.beforePackageChange(() => undefined);
  expect(designer.prompts.$prompt.get()).toMatchObject({ losesChoices: true });
});

test("a rule's notice stays when Back only closes a panel", async () => {
  const designer = await openFlat();
  designer.router.goTo({ name: 'room', room: 'living', group: 'floor' });
  designer.world.history.push(designer.route());
  designer.choose('living/floor=FL-004');
  designer.back();
  expect(designer.notice()).toMatchObject({ kind: 'rules' });
});

test("a chosen language holds in the next apartment, until the site's own changes", async () => {
  const { world, router } = await kalda.open('/', {}, 'en');
  router.switchLanguage('et');
  const localeIn = async (placement) =>
    (await kalda.open('/', placement, 'en', world.stored)).state().locale;
  expect(await localeIn({ apartment: '3' })).toBe('et');
  expect((await kalda.open('/', {}, 'fi', world.stored)).state().locale).toBe('en');
});

test('switching variant on the summary stays on the summary', async () => {
  const designer = await openFlat('/en/standard/summary');
  await designer.switchTo(designer.smaller);
  expect(designer.route()).toMatch(new RegExp(`/summary.*apartment_layout_id=${designer.smaller}`));
});
