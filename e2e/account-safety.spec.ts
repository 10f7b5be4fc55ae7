import { accountOn, DESIGN_TOTAL, newAddress, PASSWORD } from './support/account';
import { DASHBOARD } from './support/dashboard';
import { demoPage, expect, SERVER, test } from './support/fixtures';
import { nextMail } from './support/mail';
import { ADMIN, adminToken, callApi, packagesOn, registerByApi } from './support/packages';

const PASSWORDS = { password: PASSWORD, password_confirmation: PASSWORD };

/** Sets a password through the newest link to the address, without the screens. */
async function resetByApi(email: string) {
  let token: string | undefined;
  while (!token) token = /reset-password\?token=([\w-]+)/.exec((await nextMail(email)).link)?.[1];
  await callApi('reset-password/reset', undefined, { email, token, ...PASSWORDS });
}

test("staff on the company's site are led to the hosted page, where a change takes the password", async ({
  page,
  context,
}) => {
  const email = newAddress();
  await callApi('office/staff', await adminToken(), { email, role: 'designer' });
  await resetByApi(email);
  const onSite = accountOn(page);
  await page.goto(demoPage());
  await onSite.fromBar('Log in');
  await onSite.submitLogin(email);
  await onSite.fromBar('My account');
  const opening = context.waitForEvent('page');
  await onSite.element.getByRole('link', { name: 'Open my account' }).click();

  const staff = accountOn(await opening);
  await staff.submitLogin(email);
  await staff.button('Connect Google').click();
  await staff.atProvider(email, email);
  await staff.field('Current password').fill('not-the-one-1');
  await staff.button('Connect').click();
  await expect(staff.field('Current password')).toHaveAttribute('aria-invalid', 'true');
  await staff.field('Current password').fill(PASSWORD);
  await staff.button('Connect').click();
  await expect(staff.button('Disconnect Google')).toBeVisible();

  await staff.button('Change Email').click();
  await staff.field('Email').fill(newAddress());
  await expect(staff.button('Save')).toBeDisabled();
  await staff.field('Current password').fill(PASSWORD);
  await staff.button('Save').click();
  await expect(staff.part('dialog')).toContainText('We sent a verification email');
});

test("staff's bar is whole on a laptop", async ({ page }) => {
  const staff = accountOn(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(demoPage('A-2'));
  await staff.fromBar('Log in');
  await staff.submitLogin(ADMIN.email, ADMIN.password);
  await staff.expectRoom('Kitchen and living room');
  await expect(staff.button('Office')).toBeVisible();
  const cut = await staff
    .part('navigation')
    .evaluate((bar) =>
      [...bar.querySelectorAll('span')]
        .filter((span) => span.scrollWidth > span.clientWidth && span.clientWidth > 1)
        .map((span) => span.textContent),
    );
  expect(cut).toEqual([]);
});

test('the old address undoes a change of address', async ({ page }) => {
  const { email, token } = await registerByApi(newAddress());
  const thiefs = newAddress();
  await callApi('auth/user/update', token, { email: thiefs });
  await callApi(/email\/verify\/\d+\/[\w-]+/.exec((await nextMail(thiefs)).link)?.[0] ?? '', token);

  const buyer = accountOn(page);
  await page.goto((await nextMail(email)).link);
  await buyer.expectPage('Undo the change of email');
  for (const name of ['New password', 'Repeat the new password'])
    await buyer.field(name).fill('teine-parool-2');
  await buyer.button('Set new password').click();
  await expect(buyer.field('Email')).toHaveValue(email);
  await buyer.submitLogin(email, 'teine-parool-2');
  await expect(buyer.button('My account')).toBeVisible();
});

/** The owner of an address takes over the account that a stranger made, without their name. */
async function takeOverNameless(email: string) {
  const body = { name: 'A Stranger', email, ...PASSWORDS, company_id: 1 };
  const { user } = await callApi('auth/register', undefined, body);
  await callApi('reset-password/send', undefined, { email, company_id: 1 });
  await resetByApi(email);
  return user.id as number;
}

test("a buyer with no name gives it, reads the project's note, and gets the order's number", async ({
  page,
}) => {
  const email = 'buyer-b32@example.com';
  await takeOverNameless(email);
  const buyer = packagesOn(page);
  await page.goto(demoPage('B-32'));
  await buyer.goTo('Summary');
  await buyer.fromBar('Log in');
  await buyer.submitLogin(email);
  await buyer.button('Confirm choices').click();
  await buyer.field('Full name').fill('Kati Karu');
  await buyer.inDialog('Continue').click();
  await buyer.takeAllStages();
  await expect(buyer.dialog).toContainText('Tax and payment');
  await buyer.inDialog('Confirm').click();
  await expect(buyer.part('standing')).toContainText(
    /Order no\. \d+\. Confirmed on .* by Kati Karu/,
  );
  const [number = ''] = /Order no\. \d+/.exec(await buyer.part('standing').innerText()) ?? [];
  expect((await nextMail(email)).subject).toContain(number);
  await expect(buyer.part('package-card').filter({ hasText: number })).toBeVisible();
});

test('an unverified account says whose it is, and can be left', async ({ page }) => {
  const buyer = packagesOn(page);
  await page.goto(demoPage());
  await buyer.register(newAddress());
  await expect(buyer.part('account')).toContainText('Logged in as Mari Näidis.');
  await buyer.part('account').getByRole('button', { name: 'Log out' }).click();
  await buyer.inDialog('Log out').click();
  await buyer.expectToast('Logout successful!');
  await expect(buyer.element).not.toContainText('Mari Näidis');
});

for (const [where, address] of [
  ['the site', demoPage()],
  ['the hosted page', `${SERVER}/en?project=1&apartment_layout_id=1`],
]) {
  test(`on ${where}, Back to an earlier page load shows no design of one who logged out`, async ({
    page,
  }) => {
    const buyer = packagesOn(page);
    const { email } = await registerByApi(newAddress());
    await buyer.beginDesign(address);
    await buyer.fromBar('Log in');
    await buyer.submitLogin(email);
    await buyer.expectDesign();
    await page.goto(`${SERVER}/healthz`);
    await page.goto(address);
    await buyer.logOut();

    await page.goBack();
    await page.goBack();
    await buyer.part('navigation').waitFor();
    await expect(page).not.toHaveURL(/bedroom/);
    await expect(buyer.element).not.toContainText(DESIGN_TOTAL);

    // The next person's own design outlasts the same way.
    await page.goto(`${SERVER}/healthz`);
    await buyer.beginDesign(address);
    await page.goto(`${SERVER}/healthz`);
    await page.goBack();
    await buyer.expectDesign();
  });
}

test('the imprint and privacy policy are on the hosted page and in registration', async ({
  page,
}) => {
  await page.goto(`${SERVER}/et?project=1&apartment_layout_id=1`);
  const footer = page.getByRole('contentinfo').getByRole('link');
  await expect(footer).toHaveText(['Ettevõtte andmed', 'Privaatsuspoliitika']);
  await expect(footer.first()).toBeInViewport({ ratio: 1 });
  await expect(footer.first()).toHaveAttribute('href', /#imprint$/);

  await page.goto(`${demoPage()}#/en/auth/register`);
  const link = accountOn(page).element.getByRole('link', { name: 'Privacy policy' });
  await expect(link).toHaveAttribute('href', /#privacy$/);
});

test.describe("in Facebook's app", () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 [FBAN/FBIOS;FBAV/520.0.0.38.101]',
  });

  test('the buyer is told to use e-mail or their browser in place of Google', async ({ page }) => {
    const buyer = accountOn(page);
    await page.goto(`${demoPage()}#/en/auth`);
    await expect(buyer.part('account')).toContainText('open this page in your browser');
    await expect(buyer.button(/^Continue with/)).toHaveText(['Continue with Facebook']);
  });
});

test('a buyer with no name gives it before accepting a change', async ({ page }) => {
  const email = 'buyer-b36@example.com';
  const [id, token] = [await takeOverNameless(email), await adminToken()];
  const { layout } = await callApi('start?company=1&building=B&apartment=36');
  await callApi(`confirm-package?user_id=${id}`, token, {
    apartment_id: layout.apartment.id,
    apartment_layout_id: layout.id,
    package_id: layout.packages[0].id,
    selected_locale: 'en',
  });
  await callApi(`office/apartments/${layout.apartment.id}/changes`, token, {
    follows: 1,
    choices: [{ room: 'living', group: 'sockets', count: 1 }],
  });

  const buyer = packagesOn(page);
  await page.goto(DASHBOARD);
  await buyer.submitLogin(email);
  await buyer.button('See the change').click();
  await buyer.field('Full name').fill('Kati Karu');
  await buyer.inDialog('Continue').click();
  await buyer.inDialog('Accept with obligation to pay').click();
  // A socket's 89,28 € and the fee's 93 €.
  await expect(buyer.part('timeline')).toContainText(/Change Agreed on .*\+182,28/);
});
