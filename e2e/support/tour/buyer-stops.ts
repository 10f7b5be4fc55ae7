import type { Page } from '@playwright/test';
import { newAddress, PASSWORD } from '../account';
import { nextMail } from '../mail';
import { registerByApi } from '../packages';
import { WIDTHS, type Stop } from './inspect';
import { hosted, hostedDesign, screensOn } from './visitor-stops';

export async function accountStops(page: Page, stop: Stop) {
  const buyer = screensOn(page, stop);
  const { button, field, stopAt, stopInDialog } = buyer;
  const email = newAddress();
  await page.goto(hosted(''));
  await buyer.register(email);
  await stopAt('Verify your email');
  await button('Use another address').click();
  await stopAt('What is your email?');

  await page.evaluate(() => localStorage.clear());
  await page.goto((await nextMail(email)).link);
  await stopAt('Confirm that it is you');
  await field('Password').fill(PASSWORD);
  await button('Verify email').click();
  await stopAt('Your email is verified');
  await button('Log in').click();

  await buyer.fromBar('Apartments and packages');
  await stop('An empty dashboard', button('Add now'));
  await button('Add now').click();
  await stop('Adding a plan', buyer.dialog.getByRole('combobox'));

  await page.goto(hosted('/office'));
  await stopAt('The office is for staff');
  await buyer.fromBar('My account');
  await stopAt('My account');
  for (const name of ['Name', 'Password', 'Email']) {
    await button(`Change ${name}`).click();
    await stop(`Changing the ${name}`, buyer.dialog);
    if (name !== 'Email') await page.keyboard.press('Escape');
  }
  await field('Email').fill(newAddress());
  await button('Save').click();
  await stop('A new address to verify', button('Send again'));
  await page.keyboard.press('Escape');
  await stopInDialog(/^Delete account/, 'Delete your account?');
  await stopInDialog('Log out', 'Log out?');

  await buyer.logOut();
  await page.goto(hosted('/auth/forgot-password'));
  await field('Email').fill(email);
  await button('Send link').click();
  await stop('A reset link is sent', button(/^Send again/));
  let link: string;
  do link = (await nextMail(email)).link;
  while (!link?.includes('reset-password'));
  await page.goto(link);
  await stopAt('Set a new password');
}

export async function orderStops(page: Page, stop: Stop) {
  const buyer = screensOn(page, stop);
  const { button, card, part, stopAt, stopInDialog } = buyer;
  const { email } = await registerByApi('buyer-a32@example.com');
  await page.clock.install();
  await buyer.beginDesign(await hostedDesign(32));
  await buyer.fromBar('Log in');
  await buyer.submitLogin(email);
  await buyer.expectDesign();
  await page.clock.fastForward('10:00');
  await stopAt('Remember to save');
  await button('Save now').click();
  await stopAt('Save as');
  await buyer.nameAndSave('Oak');
  await buyer.expectToast('Package saved!');
  await buyer.goTo('Summary');
  await stop('A saved summary', button('Confirm choices'));
  const saved = page.url();

  await buyer.fromBar('Apartments and packages');
  await stop('The dashboard', card('Oak'));
  await card('Oak').getByRole('button', { name: 'More' }).click();
  await stop("A card's menu", button('Download PDF'));
  // Switching the language has moved the focus out of the menu, which closed it.
  await card('Oak').getByRole('button', { name: 'More' }).click();
  await stopInDialog('Delete', 'Delete this package?');
  await button('Rename').click();
  await stop('Renaming a package', buyer.field('Package name'));
  await page.keyboard.press('Escape');
  await page.setViewportSize(WIDTHS.phone);
  await stopInDialog('Filters', 'Filters', 'phone');
  await page.setViewportSize(WIDTHS.desktop);

  await card('Oak').getByRole('button', { name: 'Confirm' }).click();
  await buyer.takeAllStages();
  await stopAt('Confirm choices');
  await button('Confirm with obligation to pay').click();
  await stop('A confirmed package', part('package-card').getByText('Confirmed on'));

  // This screen leaves by itself after a moment.
  await page.addInitScript(() => {
    const after = setTimeout;
    Object.assign(window, { setTimeout: (act, ms) => (ms === 5_000 ? 0 : after(act, ms)) });
  });
  await page.goto(saved);
  await stopAt('Confirmed package cannot be opened');
}
