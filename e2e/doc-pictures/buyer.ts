import type { Page } from '@playwright/test';
import { DEMO_LOGINS } from '../../src/cli/demo-logins';
import { packagesOn } from '../support/packages';
import { keep, sideBySide, snap, stillShot } from './camera';

const [BUYER] = DEMO_LOGINS;

/** As the buyer of A-1, from the first choice to the first stage's confirmation. */
export async function buyerPictures(page: Page, site: string) {
  const buyer = packagesOn(page);
  const { button, dialog, inDialog } = buyer;
  await page.goto(`${site}/design.html?building=A&apartment=1&lang=en`);
  await buyer.settledPicture();
  await snap(page, 'embedded');

  await page.goto('/en?project=1&apartment_layout_id=1');
  await buyer.choosePackage('Nordic');
  await buyer.choose('Floor', 'Oak herringbone');
  await button('Dismiss').click();
  await button('Close the note').click();
  await buyer.settledPicture();
  await snap(page, 'room-screen');

  await button(/^Package:/).click();
  await button('Compare side by side').click();
  await dialog.locator('[part=picture] [aria-busy=false]').nth(1).waitFor({ state: 'attached' });
  await snap(page, 'compare');
  await page.keyboard.press('Escape');

  for (let tap = 0; tap < 3; tap++) await button(/^One more: Extra sockets/).click();
  await button('Place on the plan').click();
  for (const [at, [x, y]] of [
    [0.165, 0.5],
    [0.5, 0.33],
    [0.165, 0.7],
  ].entries()) {
    await dialog.getByText(`place pin ${at + 1}.`).waitFor();
    const box = await dialog.locator('[part=plan-area]').boundingBox();
    await page.mouse.click(box.x + box.width * x, box.y + box.height * y);
  }
  await buyer.field('Note for pin 2').fill('110 cm, behind the TV');
  await snap(page, 'pins');
  await inDialog('Done').click();

  await button('Set a budget').click();
  await dialog.getByRole('textbox').fill('9000');
  await page.keyboard.press('Enter');
  await buyer.goTo('Summary');
  await buyer.part('upgrades').waitFor();
  await snap(page, 'summary');

  await buyer.fromBar('Log in');
  await buyer.submitLogin(BUYER.email, BUYER.password);
  await button('Save as').click();
  await buyer.nameAndSave('Our home');
  await button('Confirm choices').click();
  await inDialog('Confirm with obligation to pay').waitFor();
  await snap(page, 'confirm');
  await inDialog('Confirm with obligation to pay').click();
  await dialog.waitFor({ state: 'detached' });
  await page.goto('/en/dashboard?project=1');
  await buyer.card('Our home').waitFor();
  await snap(page, 'dashboard');
}

export async function phonePictures(page: Page) {
  const buyer = packagesOn(page);
  await page.goto('/en/urban?project=1&apartment_layout_id=1');
  await buyer.settledPicture();
  const shots = [await stillShot(page)];
  await buyer.goTo('Summary');
  await buyer.part('line').first().waitFor();
  shots.push(await stillShot(page));
  await page.goto('/en/dashboard?project=1');
  await buyer.submitLogin(BUYER.email, BUYER.password);
  await buyer.card('Our home').waitFor();
  shots.push(await stillShot(page));
  await keep('phone', await sideBySide(shots, 3));
}
