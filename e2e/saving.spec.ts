import { DESIGN_TOTAL, newAddress } from './support/account';
import { expectAccessible } from './support/axe';
import { demoPage, expect, test } from './support/fixtures';
import { nextMail } from './support/mail';
import { adminToken, callApi, packagesOn, registerByApi } from './support/packages';

async function logIn(buyer, email: string) {
  await buyer.fromBar('Log in');
  await buyer.submitLogin(email);
  await expect(buyer.button('Log out')).toBeVisible();
}

const savedNames = async (token: string) =>
  Object.values(await callApi('apartments', token))
    .flat()
    .map((entry) => Object.values(entry.package.name)[0]);

test('a visitor gets the design by mail', async ({ page, otherBrowser }) => {
  const visitor = packagesOn(page);
  const email = newAddress();
  await visitor.beginDesign(demoPage());
  await visitor.button('Save as').click();
  await visitor.field('Email').fill('mari@');
  await visitor.element.getByLabel('I agree to the terms').check();
  await expect(visitor.dialog).toContainText('You entered an invalid email address');
  await visitor.field('Email').fill(email);
  await visitor.inDialog('Send link').click();
  await visitor.expectToast('Link sent! Check your email.');

  const other = await otherBrowser();
  await other.goto((await nextMail(email)).link);
  await packagesOn(other).expectDesign();
});

test('unsaved changes are asked about, and a failed save can be repeated', async ({ page }) => {
  const buyer = packagesOn(page);
  const { email, token } = await registerByApi(newAddress());
  await buyer.beginDesign(demoPage());
  await logIn(buyer, email);
  await buyer.button(/^Package:/).click();
  await buyer.element.getByRole('button', { name: /^Nordic/ }).click();
  await expect(buyer.dialog).toContainText('Another package will replace your own choices');
  await expectAccessible(page);
  await buyer.inDialog('Save').click();

  await page.route('**/api/packages', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await buyer.nameAndSave('Mine');
  await buyer.expectToast('The server could not be reached');
  await buyer.expectTotal(DESIGN_TOTAL);
  await buyer.inDialog('Save').dblclick();
  await expect(buyer.button(/^Package: Nordic/)).toBeVisible();
  expect(await savedNames(token)).toEqual(['Mine']);

  await buyer.choosePackage('Mine');
  await buyer.expectDesign();
  await buyer.goTo('Summary');
  await expect(buyer.part('standing')).toContainText(`${email} is not among them`);
  await expect(buyer.button('Confirm choices')).toHaveCount(0);
});

test('after ten minutes a visitor is offered the apartment, and a user is reminded', async ({
  page,
}) => {
  const buyer = packagesOn(page);
  const { email } = await registerByApi(newAddress());
  await page.clock.install();
  await buyer.beginDesign(demoPage('A-8'));
  await page.clock.fastForward('10:00');
  await expect(buyer.dialog.getByRole('link', { name: 'Explore apartment' })).toHaveAttribute(
    'href',
    /kalda\/a-8$/,
  );
  await buyer.inDialog('Maybe later').click();

  await logIn(buyer, email);
  await buyer.expectDesign();
  await page.clock.fastForward('10:00');
  await buyer.inDialog('Save now').click();
  await buyer.nameAndSave('In time');
  await buyer.expectToast('Package saved!');
});

test('a pending save survives Facebook without an address, under an opener policy', async ({
  page,
}) => {
  const { headers } = await fetch(demoPage());
  expect(headers.get('cross-origin-opener-policy')).toBe('same-origin');
  const buyer = packagesOn(page);
  const email = newAddress();
  await buyer.beginDesign(demoPage());
  await buyer.button('Save as').click();
  await buyer.inDialog('Log in').click();
  await buyer.button(/Facebook/).click();
  await buyer.atProvider(email, '');
  await buyer.nameAndSave('By Facebook');
  await buyer.expectToast('Logged in and package saved!');
  await buyer.field('Email').fill(email);
  await buyer.button('Send link').click();
  await buyer.verify(email);

  await expect(buyer.button('Package: By Facebook')).toBeVisible();
  await page.reload();
  await buyer.expectPage('Summary');
  await buyer.expectTotal(DESIGN_TOTAL);
  await buyer.fromBar('Apartments and packages');
  await expect(buyer.part('package-card')).toHaveText([/By Facebook/]);
  expect(await page.context().cookies()).toEqual([]);
});

test('a quote request saves, and the page may take it over', async ({ page }) => {
  const buyer = packagesOn(page);
  const { email, token } = await registerByApi(newAddress());
  await page.route('https://pohjakodu.example/**', (route) =>
    route.fulfill({ body: 'The company' }),
  );
  await buyer.beginDesign(`${demoPage('A-8')}&generate_quote=true&wpid=42`);
  await page.evaluate(() =>
    addEventListener('hd-quote', (event) => event.preventDefault(), { once: true }),
  );
  const quotes = await buyer.recordEvents('hd-quote');
  await buyer.goTo('Summary');
  await buyer.button('Request a quote').click();
  await buyer.inDialog('Log in').click();
  await buyer.submitLogin(email);
  await buyer.nameAndSave('For a quote');
  await expect.poll(quotes).toMatchObject([{ total_cents: 30_158 }]);

  await buyer.button('Request a quote').click();
  await buyer.inDialog('Continue').click();
  await expect(page).toHaveURL(
    /^https:\/\/pohjakodu\.example\/kalda\/a-8\?.*wpid=42.*total_sum=301\.58/,
  );
  expect(await savedNames(token)).toEqual(['For a quote']);
});

test('a change behind an open summary is shown before anything is ordered', async ({ page }) => {
  const buyer = packagesOn(page);
  const { email } = await registerByApi('buyer-a19@example.com');
  await page.goto(demoPage('A-19'));
  await logIn(buyer, email);
  const saves = await buyer.recordEvents('hd-save');
  await buyer.button('Save as').click();
  await buyer.nameAndSave('Mine');
  await buyer.button('Confirm choices').click();
  await buyer.takeAllStages();

  const [{ package_id }] = await saves();
  const token = await adminToken();
  const layoutId = /apartment_layout_id=(\d+)/.exec(page.url())[1];
  const { layout } = await callApi(`start?project=1&layout=${layoutId}`);
  const slot = {
    tab_id: layout.rooms[0].id,
    selection_group_id: layout.groups.find(({ code }) => code === 'wall').id,
  };
  const { selection_id } = await callApi('selections/special', token, { package_id, ...slot });
  const change = { selectedLocale: 'en', label: 'Lime plaster', unit_price: '5000' };
  await callApi(`selections/special/${selection_id}`, token, change, 'PATCH');

  await buyer.inDialog('Confirm').click();
  await expect(buyer.dialog.getByRole('alert')).toContainText(
    /→ Lime plaster.*The total was 0,00\s€ and is now/,
  );
  await expectAccessible(page);
  await buyer.inDialog('Confirm with obligation to pay').click();
  await buyer.expectToast('Package confirmed!');
});
