import { readFileSync } from 'node:fs';
import { runProduct } from '../tests/support/product';
import { accountOn, newAddress, PASSWORD } from './support/account';
import { demoPage, expect, PHONE, SERVER, test } from './support/fixtures';
import { nextMail } from './support/mail';

const PLACES = [
  ['inside the demo site', demoPage(), {}, []],
  [
    'on the hosted page, on a phone',
    `${SERVER}/?project=1&apartment_layout_id=1`,
    PHONE,
    ['@again'],
  ],
] as const;

for (const [place, start, device, tag] of PLACES) {
  test.describe(place, { tag: [...tag] }, () => {
    test.use(device);

    test("an account's whole life, with the design surviving each detour", async ({ page }) => {
      test.slow();
      const buyer = accountOn(page);
      const [first, second] = [newAddress(), newAddress()];
      async function backToDesign() {
        await buyer.button('Back to your design').click();
        await buyer.expectDesign();
      }
      /** Logging out takes the account's design along, so the visitor makes it anew. */
      async function comeBackAsVisitor() {
        await buyer.logOut();
        await buyer.beginDesign(start);
        await buyer.fromBar('Log in');
      }
      await buyer.beginDesign(start);

      await test.step('register and verify', async () => {
        await buyer.register(first);
        await expect(buyer.part('account')).toContainText(first);
        await buyer.verify(first);
        await buyer.expectDesign();
        expect(new URL(page.url()).origin).toBe(new URL(start).origin);
      });

      await test.step('log out and in', async () => {
        await comeBackAsVisitor();
        await buyer.submitLogin(first, 'not-the-one-1');
        await expect(buyer.part('toast').last()).toHaveCSS('background-color', 'rgb(179, 38, 30)');
        await buyer.submitLogin(` ${first.toUpperCase()} `);
        await buyer.expectDesign();
        await page.reload();
      });

      await test.step('change the name and the password', async () => {
        await buyer.fromBar('My account');
        await buyer.button('Change Name').click();
        await buyer.field('Full name').fill('<b>Mari</b> Uus');
        await buyer.button('Save').click();
        await expect(buyer.part('account')).toContainText('<b>Mari</b> Uus');

        await buyer.button('Change Password').click();
        await buyer.field('Current password').fill('not-the-one-1');
        await buyer.field('New password').fill('teine-parool-2');
        await buyer.field('Repeat the new password').fill('teine-parool-2');
        await buyer.button('Save').click();
        await expect(buyer.field('Current password')).toHaveAccessibleDescription(
          /^Wrong password entered/,
        );
        await buyer.field('Current password').fill(PASSWORD);
        await buyer.button('Save').click();
        await expect(buyer.part('dialog')).toHaveCount(0);
      });

      await test.step('change the address', async () => {
        await buyer.button('Change Email').click();
        await buyer.field('Email').fill(second);
        await buyer.button('Save').click();
        await expect(buyer.part('dialog')).toContainText(
          `We sent a verification email to ${second}`,
        );
        await buyer.verify(second);
        await buyer.expectDesign();
        await expect.poll(async () => (await nextMail(first)).text).toContain(second);
      });

      await test.step('forget and reset the password', async () => {
        await comeBackAsVisitor();
        await buyer.field('Email').fill(second);
        await buyer.button('Forgot your password?').click();
        await buyer.expectPage('Forgot your password?');
        await expect(buyer.field('Email')).toHaveValue(second);
        await buyer.button('Send link').click();
        await expect(buyer.button(/^Send again in \d+ s$/)).toBeDisabled();
        const { link } = await nextMail(second);
        await page.goto(link);
        await buyer.field('New password').fill('kolmas-parool-3');
        expect(page.url()).not.toContain('token');
        await buyer.field('Repeat the new password').fill('kolmas-parool-3');
        await buyer.button('Set new password').click();
        await buyer.expectPage('Log in');
        const wayBack = page.url();
        expect([link, wayBack].map((url) => new URL(url).origin)).toEqual([
          SERVER,
          new URL(start).origin,
        ]);
        await page.goto(link);
        await expect(buyer.element.getByRole('alert')).toHaveText(/^Session expired please/);
        await page.goto(wayBack);
        await buyer.submitLogin(second, 'kolmas-parool-3');
        await buyer.expectDesign();
      });

      await test.step('attach a provider, log in with it, and detach it', async () => {
        await buyer.fromBar('My account');
        await buyer.button('Connect Facebook').click();
        await buyer.atProvider(first, '');
        await expect(buyer.part('account')).toContainText('Mari at the provider');
        await backToDesign();
        await comeBackAsVisitor();
        await buyer.button('Continue with Facebook').click();
        await buyer.atProvider(first, '');
        await buyer.expectDesign();
        await buyer.fromBar('My account');
        await buyer.button('Disconnect Facebook').click();
        await expect(buyer.button('Connect Facebook')).toBeVisible();
      });

      await test.step('download the data and delete the account', async () => {
        const downloading = page.waitForEvent('download');
        await buyer.button(/^Download my data/).click();
        expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(second);

        await buyer.button(/^Delete account/).click();
        await buyer.part('dialog').getByRole('button', { name: 'Delete account' }).click();
        await buyer.expectPage('Your account has been deleted');
        expect(await page.evaluate(() => localStorage.length)).toBe(0);
        await buyer.fromBar('Log in');
        await buyer.expectPage('Log in');
        await page.goto(start);
        await buyer.expectTotal('0,00 €');
        await buyer.fromBar('Log in');
        const refusal = page.waitForResponse((reply) => reply.request().method() === 'POST');
        await buyer.submitLogin(second, 'kolmas-parool-3');
        expect((await refusal).status()).toBe(401);
      });
    });
  });
}

test('new staff set a longer password through the printed link', async ({ page }) => {
  const email = newAddress();
  const { stdout } = await runProduct(
    ['staff', 'add', email, '--company', 'pohjakodu', '--role', 'designer'],
    {
      DATA_DIR: process.env.DEMO_DATA as string,
      PUBLIC_URL: SERVER,
    },
  );
  const staff = accountOn(page);
  await page.goto((/http\S+/.exec(stdout)?.[0] ?? '').replace('/et/', '/en/'));
  await staff.field('New password').fill('lühike-1');
  await staff.field('Repeat the new password').fill(PASSWORD);
  await expect(staff.field('New password')).toHaveAccessibleDescription(/at least 12 characters/);
  await expect(staff.button('Set new password')).toBeDisabled();
  for (const name of ['New password', 'Repeat the new password'])
    await staff.field(name).fill('password1234');
  await staff.button('Set new password').click();
  await expect(staff.field('New password')).toHaveAccessibleDescription(/too easy to guess/);
  for (const name of ['New password', 'Repeat the new password'])
    await staff.field(name).fill(PASSWORD);
  await staff.button('Set new password').click();
  await staff.submitLogin(email);
  await expect(staff.button('My account')).toBeVisible();
});
