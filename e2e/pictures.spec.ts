import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { runProduct, temporaryFolder } from '../tests/support/product';
import { Draft } from '../tests/workbook/fixtures/draft';
import {
  demoPage,
  elementTag,
  expect,
  openLayout,
  PHONE,
  SCRIPT,
  SERVER,
  test,
} from './support/fixtures';
import { distance, hue, surfaceColors, type Rgb } from './support/pixels';

const WALNUT: Rgb = [0x5d, 0x40, 0x30];
const ANTHRACITE: Rgb = [0x46, 0x47, 0x4a];

const ROOMS = [
  [
    'Kitchen and living room',
    'kitchen-living',
    'floor',
    'wall',
    'Floor',
    'Chocolate walnut',
    WALNUT,
  ],
  ['Bedroom', 'bedroom/bare', 'floor', 'wall', 'Floor', 'Chocolate walnut', WALNUT],
  ['Hall', 'hallway/bare', 'floor', 'wall', 'Floor', 'Chocolate walnut', WALNUT],
  [
    'Bathroom',
    'shower-room/bare',
    'floor-tile',
    'wall-tile',
    'Floor tiles',
    'Anthracite 60×60',
    ANTHRACITE,
  ],
] as const;

for (const [room, scene, floor, wall, group, material, color] of ROOMS) {
  test(`${scene}: a floor changes the floor's pixels and leaves the walls'`, async ({
    page,
    designer,
  }) => {
    await page.goto(demoPage());
    await designer.goTo(room);
    const before = await surfaceColors(await designer.settledPicture(), scene, [floor, wall]);
    await designer.choose(group, material);
    const after = await surfaceColors(await designer.settledPicture(), scene, [floor, wall]);

    expect(distance(before[floor], color)).toBeGreaterThan(100);
    // The room's light and reflections keep it from being the swatch's very colour.
    expect(distance(after[floor], color)).toBeLessThan(50);
    expect(distance(after[wall], before[wall])).toBeLessThan(0.5);
  });
}

test('the taps are the ones that were paid for', async ({ page, designer }) => {
  await page.goto(demoPage());
  await designer.goTo('Bathroom');
  const look = async () =>
    surfaceColors(await designer.settledPicture(), 'shower-room/bare', ['taps', 'wall-tile']);
  const chrome = await look();
  await designer.choose('Taps', 'Brushed brass');
  const brass = await look();
  await designer.choose('Taps', 'Matt black');
  const black = await look();
  expect(Math.abs(chrome.taps[0] - chrome.taps[2])).toBeLessThan(15);
  expect(brass.taps[0] - brass.taps[2]).toBeGreaterThan(60);
  expect(Math.max(...black.taps)).toBeLessThan(90);
  expect(distance(black['wall-tile'], chrome['wall-tile'])).toBeLessThan(0.5);
});

test('a dropped kitchen leaves the wall in its paint', async ({ page, designer }) => {
  await page.goto(demoPage());
  await designer.choose('Kitchen fronts', 'Midnight blue');
  await designer.choose('Wall paint', 'Clay');
  const look = async () =>
    (await surfaceColors(await designer.settledPicture(), 'kitchen-living', ['fronts'])).fronts;
  const [red, , blue] = await look();
  expect(blue - red).toBeGreaterThan(10);
  await designer.element.getByRole('radio', { name: /^No,/ }).first().check();
  const bare = await look();
  expect(bare[0] - bare[2]).toBeGreaterThan(30);
});

test('new materials with only a colour or only a swatch are in the room after one import', async ({
  page,
  designer,
}) => {
  const draft = new Draft()
    .setting('company', 'id', 'newcomer')
    .setting('company', 'origins', 'https://newcomer.example')
    .set('rooms', 2, { scene: 'hallway' })
    .set('groups', 5, { surface: 'floor' })
    .add('materials', {
      material: 'N1',
      name_en: 'Blue',
      unit: 'pcs',
      unit_price: '1',
      color: '#2040c0',
    })
    .add('materials', {
      material: 'N2',
      name_en: 'Green',
      unit: 'pcs',
      unit_price: '1',
      swatch: 'green.jpg',
    })
    .add('options', { group: 'floor', material: 'N1' })
    .add('options', { group: 'floor', material: 'N2' });
  const green = sharp({ create: { width: 900, height: 600, channels: 3, background: '#20a040' } });
  const folder = temporaryFolder({
    ...draft.csvFiles(),
    'green.jpg': await green.jpeg().toBuffer(),
  });
  const { stdout } = await runProduct(['import', folder], {
    DATA_DIR: process.env.DEMO_DATA as string,
  });
  rmSync(folder, { recursive: true });
  expect(stdout).toMatch(/Baking pictures \S+ (\d+)\/\1/);

  await page.goto(`${SERVER}/?company=newcomer`);
  await designer.button('Start designing').click();
  for (const [material, color] of [
    ['Blue', [0x20, 0x40, 0xc0]],
    ['Green', [0x20, 0xa0, 0x40]],
  ] as const) {
    await designer.choose('Floor', material);
    const { floor } = await surfaceColors(await designer.settledPicture(), 'hallway/bare', [
      'floor',
    ]);
    // Daylight and its sheen make a floor paler than its swatch, but leave its hue.
    expect(Math.abs(hue(floor) - hue([...color]))).toBeLessThan(10);
    expect(Math.max(...floor) - Math.min(...floor)).toBeGreaterThan(60);
  }
});

test('a choice cross-fades with no blank frame, and with no request once idle', async ({
  page,
  designer,
}) => {
  const layout = await openLayout(page);
  const picture = await designer.settledPicture();
  await page.waitForFunction(
    (addresses) => addresses.every((address) => performance.getEntriesByName(address).length > 0),
    layout.rooms[0].picture.overlays.map((overlay) => overlay.picture.desktop),
  );
  await page.context().setOffline(true);

  const watching = await picture.evaluateHandle((node) => {
    const seen = { frames: 0, blank: 0, fading: 0, kept: 0 };
    const first = [...node.querySelectorAll('img')];
    (function look() {
      const images = [...node.querySelectorAll('img')];
      const opacities = images
        .filter((image) => image.naturalWidth > 0)
        .map((image) => Number(getComputedStyle(image).opacity));
      seen.frames++;
      if (opacities.filter((opacity) => opacity === 1).length < 9) seen.blank++;
      if (opacities.some((opacity) => opacity > 0 && opacity < 1)) seen.fading++;
      seen.kept = first.filter((image) => image.isConnected).length;
      requestAnimationFrame(look);
    })();
    return seen;
  });
  for (const paint of ['Sage', 'Clay', 'Sage', 'Mist blue'])
    await designer.choose('Wall paint', paint);
  await designer.settledPicture();
  await expect(picture.locator('img')).toHaveCount(9);
  await expect.poll(async () => (await watching.jsonValue()).kept).toBe(8);
  const seen = await watching.jsonValue();
  expect(seen.blank).toBe(0);
  expect(seen.fading).toBeGreaterThan(0);
});

test('a picture that fails gives the board of materials, and can be loaded again', async ({
  page,
  designer,
}) => {
  await page.route('**/files/*', (route) => route.abort());
  await page.goto(demoPage());
  await expect(designer.part('material-board')).toContainText('Oak, three-strip');
  await page.unrouteAll();
  await designer.button('Load the picture again').click();
  await expect((await designer.settledPicture()).locator('img')).toHaveCount(9);
});

test('the picture opens large, and the summary has one for each room', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage());
  await designer.button('Enlarge the picture').click();
  await expect(designer.part('dialog').getByRole('img')).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('Escape');
  await expect(designer.button('Enlarge the picture')).toBeFocused();
  await designer.goTo('Summary');
  await expect(designer.part('picture')).toHaveCount(4);
  for (const picture of await designer.part('picture').all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture.getByRole('img')).toHaveAttribute('aria-busy', 'false');
  }
});

test.describe('budgets on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  for (const room of ['living', 'bedroom', 'bathroom', 'hall']) {
    test(`${room} needs at most 110 kB of script and 150 kB of pictures`, async ({
      page,
      embeddingPage,
    }) => {
      await page.addInitScript(() => {
        window.firstView = new Promise((resolve) =>
          addEventListener('hd-ready', ({ target }) => {
            const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
            const shown = [...target.shadowRoot.querySelectorAll('img')].map(({ src }) => src);
            resolve([...new Set([...loaded, ...shown])]);
          }),
        );
      });
      for (const packageCode of ['standard', 'urban']) {
        await page.goto(`${await embeddingPage(SCRIPT + elementTag())}#/de/${packageCode}/${room}`);
        const bytes = { script: 0, pictures: 0 };
        for (const url of await page.evaluate(() => window.firstView)) {
          const body = await (await page.request.get(url)).body();
          if (url.endsWith('.js')) bytes.script += gzipSync(body).length;
          if (url.includes('/files/')) bytes.pictures += body.length;
        }
        console.log(`${packageCode} ${room}: ${JSON.stringify(bytes)}`);
        expect(Math.min(bytes.script, bytes.pictures)).toBeGreaterThan(20_000);
        expect(bytes.script).toBeLessThanOrEqual(110_000);
        expect(bytes.pictures).toBeLessThanOrEqual(150_000);
      }
    });
  }
});
