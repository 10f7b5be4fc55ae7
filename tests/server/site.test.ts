import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { keepScripts } from '../../src/server/site/kept-scripts';
import { temporaryFolder } from '../support/product';
import { KALDA, KALDA_GERMAN, openTestServer, SERVER, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

const SLY_NAME = '</script><img src=x> $& Corners';
let server: TestServer;

beforeAll(async () => {
  server = await openTestServer();
  await server.import(new Draft('kalda'));
  await server.import(new Draft().setting('company', 'name', SLY_NAME));
});
afterAll(() => server.close());

async function companyOfPage(url: string, host = 'designer.example') {
  const { status, text } = await server.get(url, { host });
  expect(status).toBe(200);
  return JSON.parse(/id="company">(.*?)<\/script>/s.exec(text)?.[1] ?? '');
}

test.each([
  ['/en/nordic/living?project=1', 'designer.example', KALDA],
  ['/en?company=corners', 'designer.example', 'https://corners.example'],
  [`/de?company=${encodeURIComponent(KALDA_GERMAN)}&project=1`, 'designer.example', KALDA_GERMAN],
  ['/en/nordic/living%3Fproject%3D1', 'designer.example', KALDA],
  ['/de/anything?company=corners', 'pohjakodu-wohnen.example', KALDA_GERMAN],
  ['/', 'designer.example', undefined],
  ['/?project=kalda', 'designer.example', undefined],
])('the host page %s on %s is for %s', async (url, host, origin) => {
  expect((await companyOfPage(url, host))?.origin).toBe(origin);
});

test.each(['127.0.0.1:4610', 'localhost:4610'])(
  'a company that lists our host %s does not get its pages',
  async (host) => {
    const own = await openTestServer('SQLite', { PUBLIC_URL: '', PORT: '4610' });
    onTestFinished(() => own.close());
    await own.import(new Draft('kalda'));
    await own.import(new Draft().setting('company', 'origins', `https://${host}`));
    expect((await own.get('/en/auth?company=pohjakodu', { host })).text).toContain(KALDA);
  },
);

test("the office without a company asks whose, or is the only company's", async () => {
  const asking = await server.get('/de/office/1/orders');
  expect(asking.text).toMatch(/Welches Büro.*<input id="company" name="company"/s);
  expect(asking.text).not.toMatch(/corners|pohjakodu/i);
  const mistyped = await server.get('/en/office?company=%22%3E%3Cb');
  expect(mistyped.text).toMatch(/no company with this id.*value="&quot;&gt;&lt;b"/s);

  const own = await openTestServer();
  onTestFinished(own.close);
  await own.import(new Draft());
  expect((await own.get('/en/office/1')).headers.location).toBe('/en/office/1?company=corners');
});

test("a company's name stays text in the host page", async () => {
  expect((await companyOfPage('/?company=corners')).name).toBe(SLY_NAME);
});

test('the loader names this server, and leads to a script that any site may cache', async () => {
  const loader = await server.get('/home-designer.js?v=2', { host: 'other.example' });
  expect(loader.text).toContain(JSON.stringify(SERVER));
  expect(loader.text).not.toContain('SERVER_ORIGIN');
  const path = /\/assets\/[\w.-]+/.exec(loader.text)?.[0] ?? '';
  const { headers } = await server.get(path, { 'accept-encoding': 'br', origin: KALDA });
  expect(headers).toMatchObject({
    'access-control-allow-origin': '*',
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});

test.each(['/assets/gone.js', '/files/x', '/symbols/x.svg'])('%s is no page', async (url) => {
  expect((await server.get(url)).status).toBe(404);
});

test('health follows the database', async () => {
  const own = await openTestServer();
  own.app.log.level = 'silent';
  expect((await own.get('/healthz')).status).toBe(200);
  await own.storage.db.destroy();
  expect((await own.get('/healthz')).status).toBe(503);
  await own.close();
});

test("legends are built in, and a project's own set replaces just that set", async () => {
  const itemsOf = async (query: string, wanted: string) =>
    (await server.get(`/api/legends${query}`)).data.find(({ set }) => set === wanted).items;
  const counts = ['colors', 'floor-finishes', 'markings'].map(
    async (set) => (await itemsOf('', set)).length,
  );
  expect(await Promise.all(counts)).toEqual([6, 4, 3]);
  const icon = await server.get(new URL((await itemsOf('', 'electric'))[0].icon).pathname);
  expect(icon.text).toMatch(/^<svg/);

  const draft = new Draft().setting('company', 'name', SLY_NAME);
  await server.import(draft.add('symbols', { set: 'colors', name_en: 'Brick', color: '#aa3311' }));
  expect(await itemsOf('?project=2', 'colors')).toMatchObject([
    { name: { en: 'Brick' }, color: '#aa3311' },
  ]);
  expect(await itemsOf('?project=2', 'markings')).toHaveLength(3);
});

test("a page that stayed open across an upgrade still gets the old release's scripts", async () => {
  const url = '/assets/summary.css-0ldRelea.js';
  expect((await server.get(url)).status).toBe(404);
  const release = temporaryFolder({ 'summary.css-0ldRelea.js': 'export default 1' });
  await keepScripts(server.storage.files, release);
  rmSync(release, { recursive: true });
  expect(await server.get(url, { origin: KALDA })).toMatchObject({
    status: 200,
    text: 'export default 1',
    headers: {
      'content-type': 'text/javascript; charset=utf-8',
      'access-control-allow-origin': '*',
    },
  });
});
