import { readPdf } from '../tests/support/pdf';
import { demoPage, elementTag, expect, PHONE, SCRIPT, SERVER, test } from './support/fixtures';
import { packagesOn, registerByApi } from './support/packages';

const WALNUT = /walnut/;
const floors = ({ element }) => element.getByRole('radiogroup', { name: 'Floor', exact: true });

/** Drops the requests that match until a second after the first of them. */
async function dropForASecond(page, pattern) {
  let first;
  await page.route(pattern, (route) =>
    Date.now() - (first ??= Date.now()) < 1_000 ? route.abort() : route.continue(),
  );
}

test('a language, a picture, a notice and the summary each outlast a dropped network', async ({
  page,
  designer,
}) => {
  await dropForASecond(page, /\/files\//);
  await dropForASecond(page, /assets\/summary-screen/);
  await dropForASecond(page, /assets\/et-/);
  let isNoticeAway = true;
  await page.route(/assets\/notice-card/, (route) =>
    isNoticeAway ? route.abort() : route.continue(),
  );
  await page.goto(demoPage('A-8'));
  await designer.settledPicture();
  await expect(designer.part('swatch').locator('img').first()).toBeVisible();

  await floors(designer).getByRole('radio', { name: WALNUT }).check();
  await expect(designer.element.getByRole('progressbar').last()).toBeVisible();
  isNoticeAway = false;
  await expect(designer.part('notice')).toContainText('This choice also changed');

  await designer.goTo('Summary');
  await designer.element.getByRole('combobox', { name: 'Language' }).selectOption('et');
  await designer.expectRoom('Kokkuvõte');
});

test('a price holds what the option forces, and its details and the summary name the parts', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage('A-8'));
  await designer.button('Details: Floor').click();
  const walnut = designer.part('product').filter({ hasText: WALNUT });
  await expect(walnut).toContainText('+3 013,53 €');
  await expect(walnut.locator('[part=price-part]').first()).toHaveText('This material +2 862,61 €');
  await walnut.getByRole('radio').check();
  await designer.expectTotal('3 013,53 €');
  await designer.goTo('Summary');
  await expect(designer.part('line').last()).toHaveText(
    'Related works: Parquet adhesive +150,92 €',
  );
});

test('with the page translated, names and totals stay true', async ({ page, designer }) => {
  await page.goto(demoPage('A-8'));
  await designer.settledPicture();
  await page.waitForLoadState('networkidle');
  // As Chromium's translator does it: each text gives way to a translation in `font` elements.
  const translate = () =>
    designer.element.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((one) => !one.parentElement.closest('font, option'))) {
        const font = Object.assign(document.createElement('font'), { textContent: text.data });
        text.replaceWith(font);
      }
    });
  const group = designer.part('group').first();
  await translate();
  await floors(designer).getByRole('radio', { name: WALNUT }).check();
  await expect(group).toContainText('Chocolate walnut · +3 013,53 €');
  await designer.expectTotal('3 013,53 €');
  await translate();
  await designer.choose('Floor', 'Oak, wide plank');
  await expect(group).toContainText('Oak, wide plank · +681,68 €');
  await expect(group).not.toContainText('walnut ·');
  await translate();
  await designer.goTo('Bedroom');
  await expect(designer.button(/^Next: /)).not.toContainText('Bedroom');
});

test('a material that has left the catalogue is not told by its code', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage());
  await designer.choose('Floor', 'Oak, wide plank');
  await page.route('**/api/start?*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('FL-002', 'FL-NEW') });
  });
  await page.reload();
  await expect(designer.part('notice')).toContainText(
    'Floor: a material that is no longer offered',
  );
});

test('printing the summary gives all of it', async ({ page, designer }) => {
  await page.goto(`${SERVER}/en/nordic/summary?project=1&apartment_layout_id=2`);
  const total = (await designer.part('total').innerText()).replace(/\s/g, ' ');
  await designer.expectRoom('Summary');
  const rooms = await designer.element.getByRole('heading', { level: 3 }).allInnerTexts();
  const { text } = await readPdf(await page.pdf({ format: 'A4', path: process.env.PRINT }));
  for (const words of [...rooms.map((room) => room.replace(/^[\d, ]+/, '')), total])
    expect(text).toContain(words);
  expect(text).not.toContain('Change selection');
});

for (const [kind, css] of [
  ['a flex column with centred items', 'display:flex;flex-direction:column;align-items:center'],
  ['a grid with centred items', 'display:grid;place-items:center'],
]) {
  test(`it fills ${kind}`, async ({ page, designer, embeddingPage }) => {
    const tag = elementTag('building="A" apartment="12" style="display:block;height:100svh"');
    await page.goto(
      await embeddingPage(`${SCRIPT}<style>* { margin: 0; padding: 0 }</style>
        <div style="${css}">${tag}</div><div style="${css}"><div>${tag}</div></div>`),
    );
    await designer.expectRoom('Kitchen and living room');
    for (const element of await page.locator('home-designer').all())
      expect((await element.boundingBox()).width).toBe(1440);
  });
}

test('the apartment is named whole on a tablet, and its plan gets a zoomed window', async ({
  page,
  designer,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.goto(demoPage('C-34'));
  await expect(designer.part('navigation').getByText('C-34')).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 640, height: 360 });
  await designer.button('View layout').click();
  const plan = designer.element.getByRole('group', { name: /plan$/ });
  expect((await plan.boundingBox()).height).toBeGreaterThan(240);
});

test('at 360 px no Estonian word is broken, and a missing swatch shows its colour', async ({
  page,
  designer,
}) => {
  const brokenWords = () =>
    designer.part('root').evaluate((root) => {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const broken = [];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) broken.push(word);
        }
      }
      return broken;
    });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.route('**/files/**', (route) => route.abort());
  await page.goto(demoPage('A-8', 'et'));
  const swatch = designer.element.getByRole('radiogroup').locator('[part=swatch]').first();
  await expect(swatch).toBeVisible();
  await expect(swatch.locator('img')).toBeHidden();
  expect(await brokenWords()).toEqual([]);
  await page.goto(`${demoPage('A-8', 'et')}#/et/standard/summary`);
  await designer.part('line').first().waitFor();
  expect(await brokenWords()).toEqual([]);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test('Undo is in view, takes a double tap once, and gives the focus back', async ({
    page,
    designer,
  }) => {
    await page.goto(demoPage('A-8'));
    for (const size of [page.viewportSize(), { width: 667, height: 331 }]) {
      await page.setViewportSize(size);
      await floors(designer).getByRole('radio', { name: WALNUT }).tap();
      await expect(designer.button('Undo')).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await designer.button('Undo').boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(floors(designer).getByRole('radio', { checked: true })).toBeFocused();
      await designer.expectTotal('0,00 €');
    }
  });

  for (const [where, address] of [
    ['a site', () => demoPage('A-8')],
    ['the hosted page', () => `${SERVER}/en?project=1&apartment_layout_id=2`],
  ]) {
    test(`on ${where}, Back closes a panel, and the summary keeps its place`, async ({
      page,
      designer,
    }) => {
      await page.goto(address());
      await designer.goTo('Bedroom');
      await designer.button('Details: Floor').tap();
      await designer.part('product').getByRole('radio', { name: WALNUT }).check();
      await page.goBack();
      await expect(designer.part('dialog')).toHaveCount(0);
      await designer.expectRoom('Bedroom');
      await expect(floors(designer).getByRole('radio', { name: WALNUT })).toBeChecked();

      await designer.button('View layout').tap();
      const left = page.waitForEvent('framenavigated');
      await designer.button('Close plan').tap();
      await left;
      await page.goBack();
      await designer.expectRoom('Kitchen and living room');

      await designer.goTo('Summary');
      const change = designer.button('Change selection').last();
      await change.tap();
      await expect(designer.part('summary')).toHaveCount(0);
      await page.goBack();
      await expect(change).toBeInViewport();
    });
  }

  test('a changed offer is not accepted by the keys that were meant for the old one', async ({
    page,
  }) => {
    const buyer = packagesOn(page);
    const { email } = await registerByApi('buyer-c29@example.com');
    // The page has yesterday's prices.
    await page.route(
      '**/api/start?*',
      async (route) => {
        const json = await (await route.fetch()).json();
        for (const slot of json.data.layout.priceList.slots)
          slot.cents = slot.cents.map((n) => n >> 1);
        await route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } });
      },
      // For the first room, and for the rest.
      { times: 2 },
    );
    await page.goto(demoPage('C-29'));
    await buyer.choosePackage('Urban');
    await buyer.goTo('Summary');
    await buyer.fromBar('Log in');
    await buyer.submitLogin(email);
    await buyer.button('Confirm choices').click();
    await buyer.takeAllStages();
    const confirm = buyer.inDialog('Confirm with obligation to pay');
    const orders = await buyer.recordEvents('hd-confirm');

    await confirm.press('Enter');
    await expect(buyer.dialog).toContainText('the offer has changed');
    await page.keyboard.press('Enter');
    await expect(confirm).toBeEnabled();
    for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    await expect(buyer.dialog.getByRole('alert')).toBeFocused();
    await expect(confirm).toBeInViewport({ ratio: 1 });
    expect(await orders()).toEqual([]);
    await confirm.tap();
    await buyer.expectToast('Package confirmed!');
  });
});
