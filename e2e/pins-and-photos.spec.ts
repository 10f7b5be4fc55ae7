import type { Locator, Page } from '@playwright/test';
import { formatCents } from '../src/domain/money';
import { readPdf } from '../tests/support/pdf';
import { runProduct } from '../tests/support/product';
import { demoPage, expect, PHONE, SERVER, test } from './support/fixtures';
import { packagesOn, receiptText, registerByApi } from './support/packages';

const KITCHEN = {
  fronts: 'Kitchen fronts',
  worktop: 'Worktop',
  splashback: 'Splashback',
  handles: 'Handles',
  oven: 'Oven',
};

function pinsOn(page: Page) {
  const buyer = packagesOn(page);
  const plan = buyer.dialog.locator('[part=plan-area]');
  return {
    ...buyer,
    plan,
    pin: (number: number) => buyer.button(new RegExp(`^Pin ${number}:`)),
    sockets: buyer.part('stepper').getByLabel('Extra sockets', { exact: true }),
    /** From percentages of the plan. */
    async pointAt(x: number, y: number): Promise<[number, number]> {
      const box = await plan.boundingBox();
      return [box.x + (box.width * x) / 100, box.y + (box.height * y) / 100];
    },
    /** In percentages of the plan that it is drawn on. */
    async spotsOf(within: Locator) {
      await within.locator('[part=pin]').first().waitFor();
      return within.locator('[part=plan-area]').evaluate((area) => {
        const { x, y, width, height } = area.getBoundingClientRect();
        return [...area.children].map((pin) => {
          const box = pin.getBoundingClientRect();
          const [across, down] = [box.x + box.width / 2 - x, box.y + box.height / 2 - y];
          return [Math.round((100 * across) / width), Math.round((100 * down) / height)];
        });
      });
    },
  };
}

/** Playwright's touchscreen only taps. The finger rests before it lifts: a fling eats the next tap. */
async function swipe(page: Page, from: number[], to: number[]) {
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000 - 0.5;
  for (let step = 0; step <= 8; step++) {
    const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
    const timestamp = began + step * 0.02;
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await device.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }], timestamp });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a buyer drops the kitchen, pins three sockets, and finds all of it in the PDF', async ({
    page,
  }) => {
    const buyer = pinsOn(page);
    const { element, button, inDialog, pin, pointAt } = buyer;
    const counts = [...Object.keys(KITCHEN).map((group) => `${group}=0`), 'sockets=3'];
    const quoting = runProduct([
      ...['quote', 'demo/workbook', '--building', 'B', '--apartment', '24', '--json'],
      ...counts.flatMap((count) => ['--count', `living/${count}`]),
    ]);
    const { email } = await registerByApi('buyer-b24@example.com');
    await page.goto(demoPage('B-24'));
    await buyer.fromBar('Log in');
    await buyer.submitLogin(email);

    await buyer.choosePackage('Without a kitchen');
    for (const name of Object.values(KITCHEN)) {
      const group = element.getByRole('radiogroup', { name, exact: true });
      await expect(group.getByRole('radio', { name: /^No,/ })).toBeChecked();
    }
    for (let tap = 0; tap < 3; tap++) await button(/^One more: Extra sockets/).tap();
    const cents = JSON.parse((await quoting).stdout).total_cents;
    expect(cents).toBeLessThan(0);
    const total = formatCents(cents).replace(/\s/g, ' ');
    await buyer.expectTotal(total);

    await button('Place on the plan').tap();
    for (const [number, x] of [20, 50, 80].entries()) {
      await expect(buyer.dialog).toContainText(`Tap the plan to place pin ${number + 1}.`);
      await page.touchscreen.tap(...(await pointAt(x, 30)));
    }
    await swipe(page, await pointAt(50, 30), await pointAt(60, 70));
    await expect(pin(2)).toHaveAccessibleName('Pin 2: 60% from the left, 70% from the top');
    await buyer.field('Note for pin 2').fill('110 cm, behind the TV');
    await page.goBack();
    await expect(element.getByText('3 of 3 placed')).toBeVisible();
    await buyer.expectTotal(total);

    await button('Save as').tap();
    await buyer.nameAndSave('Own kitchen');
    await buyer.expectToast('Package saved!');
    await page.goto(`${SERVER}/healthz`);
    await page.goto(`${demoPage('B-24')}#/en/dashboard`);
    await buyer.card('Own kitchen').getByRole('button', { name: 'Edit' }).tap();
    await buyer.goTo('Kitchen and living room');
    await expect(buyer.sockets).toHaveText('3');
    await buyer.goTo('Summary');
    await buyer.expectTotal(total);
    await expect(buyer.part('pinned-plan')).toContainText('110 cm, behind the TV');
    expect(await buyer.spotsOf(buyer.part('pinned-plan'))).toEqual([
      [20, 30],
      [60, 70],
      [80, 30],
    ]);

    const pinLines = 'No. 1 on the plan No. 2 on the plan: 110 cm, behind the TV No. 3 on the plan';
    const pdf = await readPdf((await buyer.download(button('Download PDF'))).bytes);
    for (const text of [total, pinLines, '3 pcs']) expect(pdf.text).toContain(text);
    expect(pdf.text).toContain('Electrical plan 1 2 3');

    await button('Confirm choices').tap();
    await buyer.takeAllStages();
    await inDialog('Confirm').tap();
    const receipt = await receiptText(email);
    for (const text of [total, pinLines, 'Electrical plan 1 2 3']) expect(receipt).toContain(text);
  });

  test('a gallery is swiped, and Back closes it before the details', async ({ page }) => {
    const { button, goTo, part } = packagesOn(page);
    await page.goto(demoPage());
    await goTo('Bathroom');
    await button('Details: Taps').tap();
    for (const close of [() => page.goBack(), () => button('Close').last().tap()]) {
      await button('Photos (2): Chrome').tap();
      await expect(part('gallery').getByRole('status')).toHaveText('Photo 1 of 2');
      await swipe(page, [340, 400], [40, 400]);
      await expect(part('gallery').getByRole('status')).toHaveText('Photo 2 of 2');
      await close();
      await expect(part('gallery')).toHaveCount(0);
      await expect(part('dialog')).toHaveCount(1);
    }
  });
});

test('pins are placed, moved and removed by mouse and keyboard, and the count follows', async ({
  page,
}) => {
  const buyer = pinsOn(page);
  const { button, inDialog, pin, pointAt, sockets } = buyer;
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(demoPage());
  await button('Place on the plan').waitFor();
  expect(scripts.join()).not.toMatch(/pin-editor|gallery/);

  await button('Place on the plan').click();
  await buyer.plan.waitFor();
  expect(scripts.join()).toMatch(/pin-editor/);
  await page.mouse.click(...(await pointAt(40, 40)));
  await expect(sockets).toHaveText('1');
  await inDialog('Zoom in').click();
  await pin(1).hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(55, 45)), { steps: 3 });
  await page.mouse.up();
  expect(await buyer.spotsOf(buyer.dialog)).toEqual([[55, 45]]);
  await pin(1).click();
  await page.mouse.click(...(await pointAt(45, 60)));
  expect(await buyer.spotsOf(buyer.dialog)).toEqual([[45, 60]]);

  await button(/^Add a pin · \+89,28/).press('Enter');
  await expect(pin(2)).toBeFocused();
  await expect(sockets).toHaveText('2');
  for (let press = 0; press < 25; press++) await page.keyboard.press('Shift+ArrowUp');
  await expect(pin(2)).toHaveAccessibleName(/ 0% from the top/);
  await expect(pin(2)).toBeInViewport();
  await pin(1).press('Delete');
  await expect(pin(1)).toHaveAccessibleName(/ 0% from the top/);
  await page.keyboard.press('Escape');
  await expect(button('Place on the plan')).toBeFocused();
  await expect(sockets).toHaveText('1');
  await buyer.expectTotal('89,28 €');
});

test("a product's gallery is worked by keyboard, in its details and in the catalogue", async ({
  page,
}) => {
  const { button, goTo, part } = packagesOn(page);
  async function expectSecondAfterArrow() {
    await part('gallery').getByRole('group').press('ArrowRight');
    await expect(part('gallery').getByRole('status')).toHaveText('Photo 2 of 2');
    const photo = part('gallery').locator('img').last();
    await expect(photo).toBeInViewport({ ratio: 0.9 });
    await expect(photo).toHaveJSProperty('naturalWidth', 1200);
    await expect(photo).toHaveCSS('object-fit', 'contain');
    await page.keyboard.press('Escape');
  }
  await page.goto(demoPage());
  await goTo('Bathroom');
  await button('Details: Taps').click();
  await button('Photos (2): Chrome').press('Enter');
  await expectSecondAfterArrow();
  await expect(button('Photos (2): Chrome')).toBeFocused();

  await page.goto(`${SERVER}/en/kataloog?company=pohjakodu`);
  await part('material').filter({ hasText: 'Chrome' }).first().click();
  await expectSecondAfterArrow();
});
