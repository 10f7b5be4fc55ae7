import { expectAccessible } from './support/axe';
import { DASHBOARD, dashboardOn, newCustomer, savePackage } from './support/dashboard';
import { expect, PHONE, SERVER, test } from './support/fixtures';
import { adminToken, callApi, registerByApi } from './support/packages';

const MARKUP = '<img src=x onerror=alert(1)> =1+1';

test('a buyer finds their apartment, and copies, renames and deletes a package', async ({
  page,
}) => {
  const dashboard = dashboardOn(page);
  const { element, cards, card, dialog, button, field } = dashboard;
  const buyer = await registerByApi('buyer-a21@example.com');
  await page.goto(DASHBOARD);
  await dashboard.submitLogin(buyer.email);

  const plan = element.getByRole('region', { name: /^Kalda kvartal A-21/ });
  await expect(plan).toContainText('Your apartment');
  await expect(plan.locator('[part=timeline]').getByRole('listitem')).toHaveText([
    'Wiring and heating Next: confirm by 31.01.2035',
    'Tiles and surfaces By 30.03.2035',
    'Kitchen and wardrobe By 31.05.2035',
  ]);
  await expect(card('Standard').getByRole('img')).toHaveAttribute('aria-busy', 'false');
  await expect(button('Delete plan')).toHaveCount(0);

  await dashboard.onCard('Standard', 'Duplicate').click();
  const copy = cards.filter({ hasText: 'Just duplicated' });
  await expect(copy).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await field('Package name').fill(' ');
  await expect(copy.getByRole('alert')).toHaveText("The name can't be empty");
  await field('Package name').fill(MARKUP);
  await page.route('**/rename*', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('Enter');
  await dashboard.expectToast('could not be reached');
  await expect(field('Package name')).toHaveValue(MARKUP);
  await page.keyboard.press('Enter');
  await expect(card(MARKUP).getByRole('button', { name: 'Rename' })).toBeFocused();
  await expectAccessible(page);

  await dashboard.onCard(MARKUP, 'More').click();
  expect((await dashboard.download(button('Download PDF'))).name).toMatch(/\.pdf$/);

  await dashboard.fromMenu(MARKUP, 'Delete');
  await expect(dialog).toContainText(`“${MARKUP}”`);
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(cards).toHaveCount(1);
  await expect(element.getByRole('heading', { name: 'Apartments and packages' })).toBeFocused();

  await dashboard.onCard('Standard', 'Edit').click();
  await dashboard.expectRoom('Summary');
  await dashboard.goTo('Bedroom');
  await dashboard.choose('Floor', 'Oak, wide plank');
  await dashboard.fromBar('Apartments and packages');
  await button('Back to your design').click();
  await dashboard.expectDesign();

  // The card's own package is confirmed, and not the design in progress.
  await dashboard.fromBar('Apartments and packages');
  await dashboard.onCard('Standard', 'Confirm').click();
  await button('Continue without saving').click();
  await dashboard.takeAllStages();
  await expect(dialog).toContainText('You order now 0,00 €');
});

test('staff open a client by a link that works once, and a customer cannot', async ({
  page,
  otherBrowser,
}) => {
  const client = await newCustomer('<b>Ott</b> Klient');
  await savePackage(client, 'A-23', 'nordic', 'Light');
  const { url } = await callApi('staff/client-link', await adminToken(), { user_id: client.id });

  const dashboard = dashboardOn(page);
  await page.goto(url);
  await expect(dashboard.part('dashboard')).toContainText('Client: <b>Ott</b> Klient');
  await expect(dashboard.card('Light')).toContainText('Created by the client');
  await expect(page).toHaveURL(new RegExp(`selected_user=${client.id}\\b`));
  expect(page.url()).not.toContain('token');

  const stranger = dashboardOn(await otherBrowser());
  await stranger.openAs(await newCustomer(), url);
  await expect(stranger.element.getByRole('alert')).toHaveText('Only staff may do this.');
  await stranger.button('Go to my apartments').click();
  await expect(stranger.button('Add now')).toBeVisible();
});

test('scrolling brings the cards after the first hundred', async ({ page }) => {
  const customer = await newCustomer();
  for (let count = 0; count <= 100; count++) {
    const body = { apartment_layout_id: 30 + (count % 6), package_id: 'custom', name: `${count}` };
    await callApi('packages', customer.token, body);
  }
  const { cards, openAs } = dashboardOn(page);
  await openAs(customer);
  await expect(cards).toHaveCount(100);
  await cards.last().evaluate((node) => node.scrollIntoView());
  await expect(cards).toHaveCount(101);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an empty dashboard gets a plan, which is filtered and deleted', async ({ page }) => {
    const dashboard = dashboardOn(page);
    const { element, cards, dialog, button } = dashboard;
    const select = (name: string, label: string) =>
      dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
    const customer = await newCustomer();
    await page.route(`${SERVER}/api/apartments?*`, (route) => route.abort(), { times: 1 });
    await dashboard.openAs(customer);
    await button('Try again').click();
    await expect(button('Add now')).toBeVisible();
    await expectAccessible(page);

    await savePackage(customer, 'A-28', 'urban', 'Dark');
    await button('Add now').click();
    await select('Building', 'A');
    await expect(button('Add')).toHaveCount(0);
    await select('Apartment', '23');
    await expect(dialog.getByRole('img', { name: 'Apartment plan' })).toBeVisible();
    await expectAccessible(page);
    await button('Add').click();
    await expect(dashboard.card('Standard')).toContainText('Just created');
    await expect(element.getByRole('link', { name: /^Available for booking/ })).toHaveCount(2);

    await button('Filters').click();
    await select('Apartment', 'A-28');
    await button('Cancel').click();
    await button('Filters').click();
    await select('Apartment', 'A-23');
    await expect(cards).toHaveCount(2);
    await button('Apply').click();
    await expect(cards).toHaveCount(1);
    await expect(button('Filters 1')).toBeVisible();
    await expectAccessible(page);

    await button('Delete plan').click();
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await expect(dashboard.card('Dark')).toBeVisible();
    await expect(button('Clear filters')).toHaveCount(0);
  });
});
