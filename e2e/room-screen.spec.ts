import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { demoPage, elementTag, expect, openLayout, PHONE, SCRIPT, test } from './support/fixtures';

const scaleOf = (plan: Locator) =>
  plan.evaluate((image) => new DOMMatrix(getComputedStyle(image.parentElement).transform).a);

test.describe('room tabs that do not fit', () => {
  test.use({ viewport: { width: 780, height: 800 }, reducedMotion: 'reduce' });

  test('scroll by arrows, wheel and drag, and follow the room after a second', async ({
    page,
    designer,
  }) => {
    await page.clock.install();
    await page.goto(demoPage('A-2'));
    const strip = designer.button('Summary').locator('..');
    const expectScroll = (left: number) => expect(strip).toHaveJSProperty('scrollLeft', left);
    await designer.settledPicture();
    await page.clock.pauseAt(Date.now() + 600_000);

    await expect(designer.button('Scroll left')).toBeDisabled();
    await designer.button('Scroll right').click();
    await expectScroll(170);
    await designer.button('Scroll left').click();
    await expectScroll(30);

    await strip.hover();
    await page.mouse.wheel(0, 50);
    await expectScroll(80);

    const { x, y } = await strip.boundingBox();
    await page.mouse.move(x + 200, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 260, y + 20, { steps: 4 });
    await page.mouse.up();
    await expectScroll(20);
    await designer.expectRoom('Kitchen and living room');

    for (let step = 0; step < 5; step++) await designer.button(/^Next: /).click();
    await page.clock.runFor(999);
    await expect(designer.button('6 Hall')).not.toBeInViewport();
    await page.clock.runFor(1);
    await expect(designer.button('6 Hall')).toBeInViewport({ ratio: 1 });
  });
});

test('the keyboard alone chooses, and works the details and the plans', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage());
  await designer.option('Floor', 'Oak, three-strip').focus();
  await page.keyboard.press('ArrowRight');
  await designer.expectTotal('681,68 €');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const details = designer.part('details');
  await expect(details.getByRole('heading', { name: 'Floor' })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(details).toContainText(/ManufacturerSaarepuuProduct code.+Material IDFL-00/);
  await expect(details.getByRole('link', { name: "Manufacturer's website" })).toBeVisible();
  await expect(designer.button('Show less')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(designer.button('Details: Floor')).toBeFocused();

  await designer.button('View layout').press('Enter');
  const plans = designer.element.getByRole('tablist', { name: 'Plans' });
  await plans.getByRole('tab', { name: 'Apartment plan' }).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.press('+');
  const plan = designer.element.getByRole('img', { name: 'Kitchen plan' });
  await expect.poll(() => scaleOf(plan)).toBeGreaterThan(1.3);
  const { x } = await plan.boundingBox();
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => Math.round(x - (await plan.boundingBox()).x)).toBe(60);
  await page.keyboard.press('Escape');
  await expect(designer.button('View layout')).toBeFocused();
});

test('the plan panel has its legends, and symbols that follow the room', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage());
  await designer.goTo('Bathroom');
  await designer.button('View layout').click();
  const key = designer.element.getByRole('region', { name: 'Legend' });
  await expect(key.getByRole('heading')).toHaveText([
    'Colour codes',
    'Floor finishes',
    'Layout markings',
    'Layout symbols',
  ]);
  await expect(key.getByRole('tab', { selected: true })).toHaveText(['Apartment', 'Washing rooms']);
  await key.getByRole('tab', { name: 'Electrical plan' }).click();
  await expect(key.getByRole('tabpanel')).toContainText(/socket/i);

  const plan = designer.element.getByRole('img', { name: 'Apartment plan' });
  await designer.button('Zoom in').click();
  await expect.poll(() => scaleOf(plan)).toBeGreaterThan(1.3);
  await designer.button('Zoom out').click();
  await expect.poll(() => scaleOf(plan)).toBeCloseTo(1);
});

test("the project's switches hide the colour legend and the symbols", async ({
  page,
  designer,
  embeddingPage,
}) => {
  await page.route('**/api/start?*', async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    Object.assign(json.data.layout.project, { showSymbols: false, showPlanColors: false });
    await route.fulfill({ response, json });
  });
  await page.goto(await embeddingPage(SCRIPT + elementTag()));
  await designer.button('View layout').click();
  const key = designer.element.getByRole('region', { name: 'Legend' });
  await expect(key.getByRole('heading')).toHaveText(['Floor finishes', 'Layout markings']);
});

test('loading counts the pictures that have arrived', async ({ page, designer }) => {
  let release = () => undefined;
  const held = new Promise((resolve) => (release = resolve));
  const layout = await openLayout(page);
  await page.route(layout.rooms[1].picture.base.desktop, (route) =>
    held.then(() => route.continue()),
  );
  await designer.goTo('Bedroom');
  await expect(designer.element.getByRole('progressbar')).toHaveText('83%');
  release();
  await expect(designer.element.getByRole('progressbar')).toHaveCount(0);
});

test('the note on the picture is closed once for all rooms', async ({ page, designer }) => {
  // Keeping the focus is downloaded after the first room.
  const [script] = await Promise.all([
    page.waitForResponse(/assets\/settle-in/),
    page.goto(demoPage()),
  ]);
  await page.evaluate(`import('${script.url()}').then(() => true)`);
  await designer.button('Close the note').press('Enter');
  await expect(designer.part('picture')).toBeFocused();
  await designer.goTo('Summary');
  await designer.goTo('Hall');
  await expect(designer.part('picture')).not.toContainText('Illustration');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('arrows and bottom buttons lead through the rooms to the summary and back', async ({
    page,
    designer,
  }) => {
    await page.goto(demoPage());
    await expect(designer.button('Previous room')).toBeDisabled();
    await designer.button('Next room').tap();
    await expect(designer.part('total-bar')).toContainText(/KITCHEN AND LIVING ROOM\s+BATHROOM/, {
      useInnerText: true,
    });
    for (const name of ['Bathroom', 'Hall', 'Summary']) await designer.button(name).tap();
    await designer.expectRoom('Summary');
    await designer.button('Previous room').tap();
    await designer.expectRoom('Hall');
  });

  test('details fill the screen and scroll to the chosen product', async ({ page, designer }) => {
    await page.goto(demoPage());
    await designer.option('Floor', 'Grey vinyl plank').tap();
    await designer.button('Details: Floor').tap();
    const dialog = designer.part('dialog');
    await expect(dialog.getByRole('radio', { checked: true })).toBeInViewport({ ratio: 1 });
    expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    await dialog.getByRole('radio', { name: 'Oak herringbone' }).tap();
    await expect(dialog).toContainText(/This choice also changed.*Total with VAT 2\s348,78/);
    await dialog.getByRole('radio', { name: 'Oak, wide plank' }).tap();
    await designer.button('Close').tap();
    await designer.expectTotal('778,30 €');
  });

  test("a rule's notice leaves the tapped option in view", async ({ page, designer }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(demoPage());
    const tile = designer.part('option').filter({ hasText: 'Chocolate walnut' });
    await tile.evaluate((node) => node.scrollIntoView({ block: 'end', behavior: 'instant' }));
    await tile.tap();
    await expect(designer.part('notice')).toBeVisible();
    await expect(tile).toBeInViewport({ ratio: 0.95 });
  });

  test('a plan zooms by pinching', async ({ page, designer }) => {
    await page.goto(demoPage());
    await designer.button('View layout').tap();
    const plan = designer.element.getByRole('img', { name: 'Apartment plan' });
    await plan.waitFor();
    const touch = await page.context().newCDPSession(page);
    for (const [type, gap] of [
      ['touchStart', 20],
      ['touchMove', 50],
      ['touchMove', 120],
    ] as const) {
      const touchPoints = [195 - gap, 195 + gap].map((x, id) => ({ x, y: 280, id }));
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => scaleOf(plan)).toBeGreaterThan(1.3);
    await designer.button('Close plan').tap();
    await expect(designer.part('dialog')).toHaveCount(0);
  });

  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [844, 390],
  ]) {
    test(`at ${width}×${height} the picture, a swatch and the total are all in view`, async ({
      page,
      designer,
      embeddingPage,
    }) => {
      await page.setViewportSize({ width, height });
      await page.goto(await embeddingPage(SCRIPT + elementTag()));
      for (const part of ['picture', 'swatch', 'total', 'primary-button'])
        await expect(designer.part(part).first()).toBeInViewport({ ratio: 0.99 });
      expect((await designer.part('picture').boundingBox()).height).toBeGreaterThan(150);
    });
  }

  test('the menu has the project link and the languages', async ({ page, designer }) => {
    await page.goto(demoPage());
    await designer.button('Menu').tap();
    await expect(designer.element.getByRole('link', { name: 'pohjakodu.example' })).toBeVisible();
    await designer.element.getByLabel('Language').selectOption('Eesti');
    await expect(designer.part('total-bar')).toContainText('Kokku koos käibemaksuga');
  });
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`axe on a ${device}`, { tag: device === 'phone' ? '@again' : [] }, () => {
    test.use({ ...options, reducedMotion: 'reduce' });

    test('finds nothing in the room, its panels or the summary', async ({ page, designer }) => {
      await page.goto(demoPage());
      await designer.choose('Floor', 'Oak herringbone');
      await designer.button('Undo').waitFor();
      await expectAccessible(page);
      for (const [opener, content] of [
        ['Details: Floor', 'Show more'],
        ['View layout', 'Layout symbols'],
      ]) {
        await designer.button(opener).click();
        await designer.element.getByText(content).first().waitFor();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
      await designer.goTo('Summary');
      await designer.expectRoom('Summary');
      await expectAccessible(page);
    });
  });
}
