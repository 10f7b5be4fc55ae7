import { designerOn } from './support/designer';
import { elementTag, expect, SCRIPT, SERVER, test } from './support/fixtures';

const FILLER = '<div style="height:3000px">Long text</div>';
const FOOTER = '<p id="footer">Footer</p>';
const HEAVY = /\/assets\/|\/api\/|\/files\//;

/** Holds back the requests that match, and gives the function that lets them go. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('in a clipped, transformed box under a sticky header, dialogs and toasts show whole', async ({
  page,
  designer,
  companyPage,
}) => {
  await page.goto(
    await companyPage(`${SCRIPT}<style>home-designer { height: 100% }</style>
      <header style="position:sticky;top:0;z-index:2147483647;height:160px;background:red"></header>
      <div style="width:400px;height:560px;overflow:hidden;transform:translateX(20px)">${elementTag()}</div>`),
  );
  await expect(designer.button('Menu')).toBeVisible();
  await designer.button('View layout').click();
  const isOnTop = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return [left + 12, right - 12].every((x) =>
      [top + 12, bottom - 12].every((y) =>
        node.contains(node.getRootNode().elementFromPoint(x, y)),
      ),
    );
  };
  expect((await designer.part('dialog').boundingBox()).width).toBeGreaterThan(1000);
  expect(await designer.part('dialog').evaluate(isOnTop)).toBe(true);
  await page.keyboard.press('Escape');

  await page.route(/assets\/details-panel/, (route) => route.abort());
  await designer.button('Details: Floor').click();
  const toast = designer.part('toast');
  await toast.evaluate((node) => (node.style.pointerEvents = 'auto'));
  expect((await toast.boundingBox()).y).toBeLessThan(100);
  expect(await toast.evaluate(isOnTop)).toBe(true);
});

for (const [kind, css, size] of [
  ['a full page', '', { width: 1440, height: 900 }],
  ['a column', 'main { width: 600px; margin: auto }', { width: 600, height: 900 }],
  [
    'a fixed height',
    '@layer site { home-designer { height: 500px } }',
    { width: 1440, height: 500 },
  ],
] as const) {
  test(`it fills ${kind}, and the loader holds its place`, async ({
    page,
    designer,
    embeddingPage,
  }) => {
    const release = await holdBack(page, /assets\/element/);
    const body = `${SCRIPT}<style>${css}</style><main>${elementTag()}${FOOTER}</main>`;
    await page.goto(await embeddingPage(body));
    expect(await designer.element.boundingBox()).toMatchObject(size);
    const footer = await page.locator('#footer').boundingBox();

    release();
    await designer.settledPicture();
    expect(await designer.part('root').boundingBox()).toMatchObject(size);
    expect(await page.locator('#footer').boundingBox()).toEqual(footer);
    await expect(designer.part('total')).toBeInViewport({ ratio: 1 });
  });
}

test('with the style of the embed code, nothing shifts however late the loader is', async ({
  page,
  designer,
  embeddingPage,
}) => {
  const release = await holdBack(page, '**/home-designer.js');
  const tag = elementTag('building="A" apartment="12" style="display:block;height:80svh"');
  await page.goto(await embeddingPage(SCRIPT + tag + FOOTER), { waitUntil: 'domcontentloaded' });
  await page.screenshot();
  release();
  await designer.settledPicture();
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) =>
        sources.map(({ node, previousRect, currentRect }) => [
          node?.textContent,
          previousRect.toJSON(),
          currentRect.toJSON(),
        ]),
      );
  });
  expect(shifts).toEqual([]);
});

test('far down a page, or hidden, it fetches nothing but the loader', async ({
  page,
  embeddingPage,
}) => {
  const requests = [];
  page.on('request', (request) => HEAVY.test(request.url()) && requests.push(request.url()));
  const hidden = elementTag('building="A" apartment="3" hidden');
  await page.goto(`${await embeddingPage(SCRIPT + FILLER + elementTag() + hidden)}#/pricing`, {
    waitUntil: 'networkidle',
  });
  expect(requests).toEqual([]);

  await page.evaluate(() => scrollTo(0, 1500));
  await designerOn(page).settledPicture();
  const starts = () => requests.filter((url) => url.includes('rooms=first'));
  expect(starts()).toHaveLength(1);

  const second = designerOn(page, 1);
  await second.element.evaluate((element) => {
    element.hidden = false;
    element.scrollIntoView();
  });
  await second.expectRoom('Kitchen and living room');
  expect(starts()).toHaveLength(2);
});

test('a link to a design far down a page brings it into view', async ({
  page,
  designer,
  embeddingPage,
}) => {
  await page.goto(`${await embeddingPage(SCRIPT + FILLER + elementTag())}#/en/nordic/hall`);
  await expect(designer.part('total')).toBeInViewport();
});

test("a copy of the loader in the site's own cache finds the scripts and the API", async ({
  page,
  designer,
  embeddingPage,
}) => {
  const body = await (await fetch(`${SERVER}/home-designer.js`)).text();
  await page.route('**/cache/min/all.js', (route) =>
    route.fulfill({ body: `var before=1;${body}\n;var after=1`, contentType: 'text/javascript' }),
  );
  await page.goto(await embeddingPage(`<script src="/cache/min/all.js"></script>${elementTag()}`));
  await designer.choose('Floor', 'Oak, wide plank');
  await designer.goTo('Summary');
  await designer.expectTotal('681,68 €');
});

test('a script or a first call that fails can be tried again', async ({
  page,
  designer,
  embeddingPage,
}) => {
  await page.route(/assets\/element/, (route) => route.abort());
  await page.route('**/api/start?*', (route) => route.abort());
  await page.goto(await embeddingPage(SCRIPT + elementTag()));
  const retry = designer.button('Loading failed. Try again');
  await retry.waitFor();
  await page.unroute(/assets\/element/);
  await retry.click();
  await designer.expectRoom('The designer could not be loaded');
  await page.unrouteAll();
  await designer.button('Try again').click();
  await designer.expectRoom('Kitchen and living room');
  await expect(retry).toHaveCount(0);

  const loader = await (await fetch(`${SERVER}/home-designer.js`)).text();
  const failed = page.waitForEvent('requestfailed');
  await page.route(/assets\/gone/, (route) => route.abort());
  await page.addScriptTag({ content: loader.replace('assets/element', 'assets/gone') });
  await failed;
  await designer.choose('Floor', 'Oak, wide plank');
  await designer.expectTotal('681,68 €');
});
