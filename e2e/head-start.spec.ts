import { elementTag, expect, SCRIPT, SERVER, test } from './support/fixtures';

const SCRIPT_FILE = /assets\/element/;

test.use({ viewport: { width: 390, height: 780 } });

/** Holds some downloads back, and lists what is asked for. */
async function hold(page, addresses) {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  let release = () => undefined;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(addresses, (route) => held.then(() => route.continue()));
  return { release, matching: (pattern) => requests.filter((url) => pattern.test(url)) };
}

test('texts and data come beside the script, and pictures between it and the room', async ({
  page,
  designer,
  embeddingPage,
}) => {
  const { release, matching } = await hold(page, SCRIPT_FILE);
  const texts = await hold(page, /assets\/de-/);
  const tag = elementTag('building="A" apartment="12" lang="de"');
  const data = page.waitForResponse(/api\/start/);
  await page.goto(await embeddingPage(SCRIPT + tag), { waitUntil: 'commit' });
  await (await data).finished();
  await expect.poll(() => matching(/api\/start|assets\/de-/)).toHaveLength(2);
  const scripts = matching(/assets/);
  // A picture that is asked for once the loader has read the data comes after any of the loader's.
  const last = page.waitForRequest(/last-picture/);
  await designer.element.evaluate(async (element) => {
    const { reply } = element[Symbol.for('home-designer.early-call')];
    await (await reply).clone().json();
    setTimeout(() => (new Image().src = '/last-picture'));
  });
  await last;
  expect(matching(/\/files\//)).toEqual([]);

  release();
  await expect.poll(() => matching(/\/files\//)).toHaveLength(9);
  const early = matching(/\/files\//);
  expect(matching(/assets/)).toEqual(scripts);

  texts.release();
  await expect(designer.part('picture').locator('img')).toHaveCount(9);
  const shown = designer.part('picture').locator('img');
  expect(await shown.evaluateAll((images) => images.map(({ src }) => src))).toEqual(early);
  await expect
    .poll(() => matching(/api\/start/).map((url) => url.includes('rooms=first')))
    .toEqual([true, false]);
});

test('a link into a design gets its data early, and no picture of another room', async ({
  page,
  designer,
}) => {
  const start = `${SERVER}/api/start?company=pohjakodu&building=A&apartment=12`;
  const { layout, openingPictures } = (await (await fetch(start)).json()).data;
  const { release, matching } = await hold(page, SCRIPT_FILE);
  const link = `/en/urban/hall?project=${layout.project.id}&apartment_layout_id=${layout.id}`;
  await page.goto(SERVER + link, { waitUntil: 'commit' });
  await expect.poll(() => matching(/api\/start/)).toHaveLength(1);

  release();
  await designer.settledPicture();
  expect(matching(/api\/start/)).toHaveLength(1);
  expect(matching(/\/files\//)).not.toContain(openingPictures[0].phone);
});
