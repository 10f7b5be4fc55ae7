import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import sharp from 'sharp';
import { hasWebKit, openWebKit } from '../tests/support/webkit.js';
import { PASSWORD } from './support/account';
import { demoPage, SITE } from './support/fixtures';
import { receiptText, registerByApi } from './support/packages';
import { buyerIn } from './support/webkit-buyer';

test.skip(!hasWebKit(), 'It needs WebKitWebDriver and Xvfb.');
test.slow();

let browser: Awaited<ReturnType<typeof openWebKit>>;
test.beforeEach(async () => void (browser = await openWebKit()));
test.afterEach(async () => {
  writeFileSync(
    test.info().outputPath('last.png'),
    await browser.driver.takeScreenshot(),
    'base64',
  );
  await browser.close();
});

/** How light the bedroom's floor is drawn, from 0 to 255. Without a picture it is about 240. */
async function floorLightness(buyer: ReturnType<typeof buyerIn>) {
  const { driver } = browser;
  await buyer.find('[part=picture] [aria-busy=false]', '^Bedroom');
  const picture = await buyer.find('[part=picture]');
  const { x, y, width, height } = await driver.executeScript<DOMRect>(async (node) => {
    await Promise.allSettled(node.getAnimations({ subtree: true }).map(({ finished }) => finished));
    return node.getBoundingClientRect().toJSON();
  }, picture);
  const [left, top] = [x + width * 0.4, y + height * 0.8].map(Math.round);
  const screen = sharp(Buffer.from(await driver.takeScreenshot(), 'base64'));
  const spot = await screen
    .extract({ left, top, width: 40, height: 8 })
    .greyscale()
    .raw()
    .toBuffer();
  return spot.reduce((sum, value) => sum + value) / spot.length;
}

/** WebDriver's screenshot may be a frame behind the page. */
const expectFloor = (buyer, { lightness }) =>
  expect.poll(async () => Math.abs((await floorLightness(buyer)) - lightness)).toBeLessThan(15);

test("in Safari's engine, from the marketing site to a confirmed order", async () => {
  const { driver } = browser;
  const buyer = buyerIn(driver);
  const { press, type, expectText } = buyer;
  const { email } = await registerByApi('buyer-c21@example.com');
  await driver.get(SITE);
  await driver.findElement({ partialLinkText: 'Try the designer' }).click();
  await expectText('total', '^0,00 €');
  await driver.get(demoPage('C-21'));

  await press('^Package:');
  await press('^Urban');
  await press('Bedroom$', '[part=room-tabs] button');
  await expectText('package-selector', 'Urban$');
  await expectFloor(buyer, { lightness: 87 });
  const urban = await buyer.textOf('total');
  await press('^Whitened oak,', 'input');
  await expectText('package-selector', 'Urban, changed');
  await expectFloor(buyer, { lightness: 144 });
  await press('^Oak herringbone,', 'input');
  await expectText('notice', 'Skirting: Walnut veneer, 60 mm → Oak veneer, 60 mm');
  await press('^Undo');
  await buyer.find('input:checked', '^Whitened oak,');

  await test.step('the arrow keys choose', async () => {
    await (await buyer.find('input:checked', '^Whitened oak,')).sendKeys(Key.ARROW_LEFT);
    await buyer.find('input:checked', '^Oak, wide plank,');
  });
  await press('^Summary', '[part=room-tabs] button');
  await expectText('summary', 'Oak, wide plank');
  const total = await buyer.textOf('total');
  expect(total).not.toBe(urban);

  await test.step('a reload, Back and a shared link keep the design', async () => {
    await driver.navigate().refresh();
    await expectText('summary', 'Oak, wide plank');
    await driver.navigate().back();
    await buyer.find('input:checked', '^Oak, wide plank,');
    await press('^Summary', '[part=room-tabs] button');
    await press('^Share');
    const field = await buyer.find('dialog input', '^Link');
    await expect.poll(() => field.getProperty('value')).toMatch(/\/s\/\w+/);
    await driver.get(await field.getProperty('value'));
    await expectText('summary', 'Oak, wide plank');
    expect(await buyer.textOf('total')).toBe(total);
  });

  await press('^Log in');
  await type('^Email', email);
  await type('^Password', PASSWORD + Key.ENTER);
  await expectText('standing', 'confirm');
  await press('^Save as');
  await type('^Package name', 'Ours' + Key.ENTER);
  await expectText('toast', 'Package saved!');
  await press('^Confirm');
  await (await buyer.find('dialog select')).sendKeys(Key.END);
  await expectText('dialog', total.replace(/\s/g, ' '));
  await press('^Confirm with obligation to pay');
  await expectText('toast', 'Package confirmed!');
  expect((await receiptText(email)).replace(/\s/g, ' ')).toContain(total.replace(/\s/g, ' '));
});

test("in Safari's engine, at a phone's width", async () => {
  const { driver } = browser;
  const buyer = buyerIn(driver);
  await driver.get(demoPage());
  // The browser's own window cannot be this narrow.
  await driver.executeScript("document.querySelector('home-designer').style.width = '390px'");
  await buyer.press('^Next room');
  await buyer.press('^Oak, wide plank,', 'input');
  await buyer.expectText('total', '^301,58 €');
  await buyer.press('^Details: Floor');
  await buyer.press('^Whitened oak,', '[part=product] input');
  await buyer.find('[part=product] input:checked', '^Whitened oak,');
  await driver.navigate().back();
  await buyer.press('^Menu');
  await buyer.find('dialog button', '^Log in');
  await driver.actions().sendKeys(Key.ESCAPE).perform();
  await buyer.press('^Enlarge the picture');
  await buyer.find('dialog [aria-busy=false]');

  const overflows = await driver.executeScript(
    (root) => root.scrollWidth > root.clientWidth,
    await buyer.find('[part=root]'),
  );
  expect(overflows).toBe(false);
});
