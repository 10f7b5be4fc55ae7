import type { Page } from '@playwright/test';
import { kaldaWithPrice, officeOn } from '../office';
import { ADMIN, adminToken, callApi, registerByApi } from '../packages';
import type { Stop } from './inspect';
import { hosted, hostedDesign, screensOn } from './visitor-stops';

export async function helpingStops(page: Page, stop: Stop) {
  const staff = screensOn(page, stop);
  const { element, button, field, inDialog, stopAt, stopInDialog } = staff;
  const { id: user_id } = await registerByApi('buyer-a36@example.com');
  const { url } = await callApi('staff/client-link', await adminToken(), { user_id });
  await page.goto(url);
  await stop("A client's dashboard", staff.card('Standard'));
  await staff.fromBar('My account');
  await stop("A client's account", button('Show my own account'));
  await staff.fromBar('Apartments and packages');
  await button('Edit').click();
  await staff.goTo('Bedroom');

  const special = element.getByRole('switch', { name: 'Special solution: Floor' });
  await special.click();
  await stopAt('Save as a package first');
  await inDialog('Save as').click();
  await staff.nameAndSave('Special');
  await field('Name').fill('Smoked herringbone');
  await field('Material price').fill('1200');
  await stop("A special solution's editor", field('Installation price'));
  await inDialog('Done').click();
  await staff.expectToast('Special solution updated');
  await stop('A room with a special solution', staff.part('special-warning'));
  await special.click();
  await stopAt('Remove the special solution?');
  await page.keyboard.press('Escape');
  await stopInDialog('Rename room', 'Rename room');
  await staff.goTo('Summary');
  await stop('A summary with a special solution', staff.part('summary'));

  await button('Confirm choices').click();
  await staff.takeAllStages();
  await inDialog('Confirm with obligation to pay').click();
  await staff.card('Special').getByText('Confirmed on').waitFor();
  await staff.fromBar('Office');
  await officeOn(page).link('A-36').click();
  await stop('An apartment with an order', button('Void the order'));
  await button('Void the order').click();
  await stop('Voiding an order', field('Reason'));

  await page.goto(await hostedDesign(8));
  await stopInDialog('Save as', 'You are logged in as staff');
}

export async function officeStops(page: Page, stop: Stop) {
  const { element, button, stopAt, stopInDialog } = screensOn(page, stop);
  const office = officeOn(page);
  await page.goto(hosted('/office'));
  await office.submitLogin(ADMIN.email, ADMIN.password);
  // Fewer rows keep axe quick.
  await element.getByRole('searchbox').fill('buyer-a3');
  await element.getByRole('checkbox', { name: 'Select A-37', exact: true }).check();
  await stop('The board', office.row('A-37'));
  await stopInDialog(/^Invite selected/, 'Invite buyers');
  await office.link('A-37').click();
  await stop('An apartment', office.panel('History'));
  await stopInDialog('Remove buyer-a37@example.com', 'Remove this buyer?');
  await page.keyboard.press('Escape');

  for (const section of [
    'Requests',
    'Customers',
    'Orders',
    'Mail',
    'Embed code',
    'Audit trail',
    'Staff',
  ]) {
    await Promise.all([office.open(section), office.expectPage(section)]);
    await element.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    await stopAt(section);
  }
  await stopInDialog('Add a colleague', 'Add a colleague');

  await office.open('Workbook');
  await stopAt('Drop a workbook here');
  await office.upload(kaldaWithPrice('ask Mari'));
  await stop("A workbook's problems", element.getByRole('alert'));
  await office.upload(kaldaWithPrice(52));
  await stop("A workbook's changes", office.panel('Price differences'));
  await button('Discard').click();
}
