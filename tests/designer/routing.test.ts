import { expect, test } from 'vitest';
import { KALDA_GERMAN } from '../support/server';
import { useKalda } from './open-designer';

const kalda = useKalda();
const IDS = 'project=1&apartment_layout_id=1';

test.each([
  ['/', '/en/standard/living'],
  ['/et', '/et/standard/living'],
  ['/et/nordic', '/et/nordic/living'],
  ['/et/2/hall', '/et/nordic/hall'],
  ['/en/urban/hall/save', '/en/urban/hall/save'],
  ['/en/urban/hall/terms', '/en/urban/hall'],
  ['/en/urban/summary/', '/en/urban/summary'],
  ['/nordic/hall', '/et/nordic/hall'],
  ['/fr/nordic/hall', '/et/nordic/hall'],
  ['/de/nordic/hall', '/et/nordic/hall'],
  ['/en/gold/hall', '/en/404'],
  ['/en/standard/garage', '/en/404'],
  ['/en/a/b/c/d', '/en/404'],
  ['/en/%E0%A4%A', '/en/404'],
])('%s leads to %s without a new history entry', async (route, path) => {
  expect((await kalda.open(route)).world.history).toEqual([`${path}?${IDS}`]);
});

test('the root keeps the query, except for selections', async () => {
  const designer = await kalda.open('/?wpid=7&selections=["living/floor=FL-002"]');
  expect(designer.route()).toBe(`/en/standard/living?wpid=7&${IDS}`);
});

test.each([
  [{}, 'et-EE', 'et'],
  [{}, 'de', 'en'],
  [{ companyOrigin: KALDA_GERMAN }, 'de-AT', 'de'],
  [{ lang: 'et' }, 'en', 'et'],
  [{ lang: 'de' }, 'en', 'et'],
])('with %j on a page in %s it starts in %s', async (placement, pageLanguage, locale) => {
  expect((await kalda.open('/', placement, pageLanguage)).state().locale).toBe(locale);
});

test('one call brings the first room, one the others, and choosing needs none', async () => {
  const designer = await kalda.open();
  designer.router.goTo({ name: 'room', room: 'hall' });
  designer.choose('hall/floor=FL-002');
  designer.back();
  expect(designer.world.requests.map((url) => url.includes('rooms=first'))).toEqual([true, false]);
});

test('a choice replaces the entry, a room adds one, and Back keeps the choices', async () => {
  const designer = await kalda.open();
  designer.router.goTo({ name: 'room', room: 'hall' });
  designer.choose('hall/floor=FL-002');
  designer.router.switchLanguage('et');
  expect(designer.world.history).toHaveLength(2);
  designer.back();
  expect([designer.path(), designer.held('hall/floor')]).toEqual(['/et/custom/living', 'FL-002']);
  expect((await kalda.open(designer.route())).held('hall/floor')).toBe('FL-002');
});

test('the design outlives the 404 page and a reload there', async () => {
  const lost = await kalda.open('/en/urban/garage');
  const reloaded = await kalda.open(lost.route());
  await reloaded.router.goHome();
  expect(reloaded.path()).toBe('/en/urban/living');
});

test("a route's apartment wins over the page's, until the page names another", async () => {
  const designer = await kalda.open('/et/nordic/hall?project=1&apartment_layout_id=4');
  expect(designer.state().work?.layout.apartment.number).toBe('3');
  await designer.place({ ...designer.where, apartment: '12' });
  expect([designer.path(), designer.state().work?.layout.apartment.number]).toEqual([
    '/et/standard/living',
    '12',
  ]);
});

test('of two quick changes of apartment, the last one holds', async () => {
  const designer = await kalda.open();
  await Promise.all(
    ['2', '1'].map((apartment) => designer.place({ ...designer.where, apartment })),
  );
  expect(designer.state().work?.layout.apartment.number).toBe('1');
});

test('planning variants keep the choices, also those in a room that one of them lacks', async () => {
  const designer = await kalda.open('/en/nordic', { apartment: '2' });
  const [first, second] = designer.state().work?.layout.variants ?? [];
  designer.choose('living/floor=FL-002');
  designer.choose('bedroom-2/floor=FL-005');
  await designer.router.switchVariant(second.id);
  expect([
    designer.state().work?.layout.code,
    designer.held('living/floor'),
    designer.notice(),
  ]).toEqual(['3B', 'FL-002', undefined]);
  designer.choose('living/floor=FL-003');
  await designer.router.switchVariant(first.id);
  expect(['living/floor', 'bedroom-2/floor', 'living/wall'].map(designer.held)).toEqual([
    'FL-003',
    'FL-005',
    '0231',
  ]);
  expect(designer.eventsOf('change')).toHaveLength(5);
});

test("the way out of a page's wrong apartment is the picker", async () => {
  const designer = await kalda.open('/', { apartment: '999' });
  await designer.router.goHome();
  expect(designer.state().page.name).toBe('picker');
});

test('without an apartment the buyer picks one', async () => {
  const designer = await kalda.open('/', { building: undefined, apartment: undefined });
  expect(designer.state().page.name).toBe('picker');
  await designer.router.pickLayout(1, 1);
  expect(designer.world.history).toEqual(['/en', `/en/standard/living?${IDS}`]);
});

test.each([
  [{ apartment: '999' }, 'content', 'Põhjakodu Arendus'],
  [{ companyOrigin: 'https://nobody.example' }, 'company', undefined],
])('%j is the 404 page, and the site is told', async (placement, missing, company) => {
  const designer = await kalda.open('/', placement);
  expect([designer.path(), designer.state().page]).toEqual([
    '/en/404',
    { name: 'not-found', missing },
  ]);
  expect(designer.state().company?.name).toBe(company);
  expect(designer.eventsOf('error')).toMatchObject([{ code: `${missing}-not-found` }]);
});

test('a failed load leaves the address alone and can be retried', async () => {
  const designer = await kalda.open();
  const before = designer.route();
  designer.world.isOffline = true;
  await designer.place({ ...designer.where, apartment: '3' });
  expect([designer.state().page.name, designer.route()]).toEqual(['failed', before]);
  designer.world.isOffline = false;
  await designer.router.retry();
  expect(designer.state().work?.layout.apartment.number).toBe('3');
});
