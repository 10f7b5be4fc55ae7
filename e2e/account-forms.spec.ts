import { accountOn, newAddress, PASSWORD } from './support/account';
import { expectAccessible } from './support/axe';
import { demoPage, expect, SERVER, test } from './support/fixtures';

const KEY = `home-designer:${SERVER}:1`;

async function verifiedAccount(page) {
  const email = newAddress();
  const buyer = accountOn(page);
  await page.goto(demoPage());
  await buyer.register(email);
  await buyer.verify(email);
  await buyer.button('My account').waitFor();
  return email;
}

test('registering checks each field as it is left, and needs the terms', async ({ page }) => {
  const buyer = accountOn(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${demoPage()}#/en/auth/register`);
  for (const [label, wrong, right, message] of [
    ['Full name', 'Ma', 'Mari', 'This field is mandatory. Please fill.'],
    ['Email', 'mari@example', 'mari@example.com', 'Please enter a valid email address'],
    ['Password', 'no-digit', 'tamm-1', 'The password needs at least 6 characters and 1 numeral'],
  ]) {
    await buyer.field(label).fill(wrong);
    await expect(buyer.field(label)).toHaveAttribute('aria-invalid', 'false');
    await buyer.field(label).blur();
    await expect(buyer.field(label)).toHaveAttribute('aria-invalid', 'true');
    await expect(buyer.field(label)).toHaveAccessibleDescription(message);
    await buyer.field(label).fill(right);
  }
  await expect(buyer.element.getByLabel('Send me the newsletter')).not.toBeChecked();
  await expect(buyer.button('Create account')).toBeDisabled();
  await expectAccessible(page);

  await buyer.button('Read the terms').click();
  await expect(buyer.part('terms').getByRole('heading', { level: 3 })).toHaveCount(6);
  await expectAccessible(page);
  await buyer.button('I agree').click();
  await expect(buyer.button('Create account')).toBeEnabled();
});

test('a dialog keeps the focus inside, and gives it back', async ({ page, designer }) => {
  await page.goto(`${demoPage()}#/de/standard/summary`);
  await designer.button('Nutzungsbedingungen').press('Enter');
  await expect(designer.part('terms')).toContainText('Põhjakodu Arendus');
  await expect(page).toHaveURL(/summary\/terms/);
  for (const key of [...Array(9).fill('Tab'), ...Array(9).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    await expect(designer.part('dialog').locator(':focus')).toHaveCount(1);
  }
  await page.keyboard.press('Escape');
  await expect(designer.button('Nutzungsbedingungen')).toBeFocused();
});

test('a password manager that fills without any event can log in', async ({
  page,
  otherBrowser,
}) => {
  const email = await verifiedAccount(await otherBrowser());
  const buyer = accountOn(page);
  await page.goto(`${demoPage()}#/en/profile`);
  await expect(buyer.button('Log in')).toBeDisabled();
  await buyer.field('Email').evaluate((input, value) => (input.value = value), email);
  await buyer.field('Password').evaluate((input, value) => (input.value = value), PASSWORD);
  await buyer.button('Log in').click();
  await buyer.expectPage('My account');
  await expectAccessible(page);
});

test('Enter in the instant after the last letter logs in', async ({ page, otherBrowser }) => {
  const email = await verifiedAccount(await otherBrowser());
  const buyer = accountOn(page);
  await page.goto(`${demoPage()}#/en/profile`);
  await buyer.field('Email').fill(email);
  await buyer.field('Password').evaluate((input, value) => {
    input.focus();
    addEventListener('keydown', () => (input.value = value), { capture: true });
  }, PASSWORD);
  await page.keyboard.press('Enter');
  await buyer.expectPage('My account');
});

const BROKEN_STORAGE = {
  blocked: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }`,
  garbage: `localStorage.setItem('${KEY}', '{"version":2,"token":{"a":[')`,
};

test('storage that is blocked, full or garbage leaves the login working from memory', async ({
  page,
  otherBrowser,
}) => {
  const email = await verifiedAccount(await otherBrowser());
  for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
    await page.addInitScript(`if (location.search.endsWith('${kind}')) ${script}`);
    const buyer = accountOn(page);
    await buyer.beginDesign(`${demoPage()}&${kind}`);
    await buyer.fromBar('Log in');
    if (kind !== 'garbage') {
      await buyer.button('Continue with Google').click();
      await buyer.expectToast(/does not let this site store data/);
    }
    await buyer.submitLogin(email);
    await buyer.expectDesign();
    await buyer.fromBar('My account');
    await expect(buyer.part('account')).toContainText(email);
  }
});
