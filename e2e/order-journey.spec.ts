import { readPdf } from '../tests/support/pdf';
import { DESIGN_TOTAL, PASSWORD } from './support/account';
import { expectAccessible } from './support/axe';
import { demoPage, expect, PHONE, test } from './support/fixtures';
import { adminToken, callApi, packagesOn, receiptText, registerByApi } from './support/packages';

const SCREENS = {
  desktop: { options: {}, own: 4, helped: 9 },
  phone: { options: PHONE, own: 16, helped: 17 },
};
const DRAWING = {
  name: 'Joonis ä.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
};

const euros = (text: string) => Number(text.replace('−', '-').replace(/[^\d-]/g, ''));

for (const [screen, { options, own, helped }] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test(
      'a visitor designs, registers, finds the design saved, and confirms it',
      { tag: screen === 'desktop' ? '@again' : [] },
      async ({ page }) => {
        const buyer = packagesOn(page);
        const { button, field, inDialog, card } = buyer;
        const email = `buyer-a${own}@example.com`;
        await buyer.beginDesign(demoPage(`A-${own}`));
        await buyer.goTo('Summary');
        await button('Save as').click();
        await expect(inDialog('Send link')).toBeDisabled();
        await expectAccessible(page);

        await inDialog('Register').click();
        await field('Full name').fill('Mari Näidis');
        await field('Email').fill(email);
        await field('Password').fill(PASSWORD);
        await buyer.element.getByLabel('I agree to the terms').check();
        await button('Create account').click();
        await buyer.nameAndSave('Oak <img src=x>');
        await buyer.expectToast('Logged in and package saved!');
        await buyer.expectPage('Verify your email');

        await buyer.verify(email);
        await expect(buyer.part('summary')).toContainText('Package: Oak <img src=x>');
        await expect(page).toHaveURL(/#\/en\/\d+\/summary\?/);
        await expect(buyer.part('standing')).toContainText('Next: confirm by 31.01.2035');
        await buyer.expectTotal(DESIGN_TOTAL);
        await expectAccessible(page);

        await buyer.fromBar('Apartments and packages');
        await card('Oak <img src=x>').getByRole('button', { name: 'Duplicate' }).click();
        const copy = buyer.part('package-card').filter({ hasText: 'Just duplicated' });
        await copy.getByRole('button', { name: 'Rename' }).click();
        await field('Package name').fill('=Final');
        await button('Save name').click();
        await expect(card('=Final').getByRole('button', { name: 'Rename' })).toBeFocused();
        await expect(card('=Final')).toContainText(DESIGN_TOTAL);

        await card('=Final').getByRole('button', { name: 'More' }).click();
        await button('Share').click();
        await expect(field('Link')).toHaveValue(/\/s\/\w+/);
        await inDialog('Close').click();

        await card('=Final').getByRole('button', { name: 'More' }).click();
        const draft = await buyer.download(button('Download PDF'));
        expect(draft.name).toMatch(/^Kalda.*\.pdf$/);
        expect((await readPdf(draft.bytes)).text).toMatch(/Not confirmed.*301,58 €/i);

        const confirmations = await buyer.recordEvents('hd-confirm');
        await card('=Final').getByRole('button', { name: 'Confirm' }).click();
        await buyer.takeAllStages();
        await expect(buyer.dialog).toContainText(DESIGN_TOTAL);
        await expect(buyer.dialog).toContainText('Confirming is final');
        await expectAccessible(page);
        await inDialog('Confirm with obligation to pay').click();
        await buyer.expectToast('Package confirmed!');
        expect(await confirmations()).toMatchObject([{ total_cents: 30_158 }]);

        await expect(card('=Final')).toContainText('Confirmed on');
        await expect(button('Confirm')).toHaveCount(0);
        expect(await receiptText(email)).toMatch(/=Final.*301,58 €/);

        await page.goBack();
        await buyer.expectPage('Apartments and packages');
      },
    );

    test(
      "staff add a special solution to a buyer's package, and confirm for them",
      { tag: screen === 'phone' ? '@again' : [] },
      async ({ page, otherBrowser }) => {
        const client = await registerByApi(`buyer-a${helped}@example.com`);
        const token = await adminToken();
        const return_to = demoPage(`A-${helped}`);
        const { url } = await callApi('staff/client-link', token, {
          user_id: client.id,
          return_to,
        });
        const staff = packagesOn(page);
        const { button, field, inDialog, element } = staff;

        await page.goto(url);
        await expect(staff.part('staff-notice')).toContainText(
          `acting for Jaan Näidis, ${client.email}`,
        );
        expect(page.url()).not.toContain('token');
        await button('Edit').click();
        await staff.goTo('Bedroom');

        await element.getByRole('switch', { name: 'Special solution: Floor' }).click();
        await inDialog('Save as').click();
        await staff.nameAndSave('With herringbone');
        await field('Name').fill('Smoked herringbone');
        await field('Description').fill('Laid by hand.\nOiled twice.');
        await field('Material price').fill('1 200,50');
        await field('Installation price').fill('about 100');
        await inDialog('Done').click();
        await expect(staff.dialog).toContainText('This is not a price');
        await field('Installation price').fill('99.5 €');
        await field('Installation price').blur();
        await expect(staff.dialog).toContainText('1 612,00 €');

        const picker = staff.dialog.locator('input[type=file]');
        await picker.setInputFiles({
          ...DRAWING,
          buffer: Buffer.from('<script>alert(1)</script>'),
        });
        await expect(staff.dialog).toContainText('This kind of file is not accepted');
        await picker.setInputFiles(DRAWING);
        await expect(inDialog(DRAWING.name)).toBeVisible();
        await expectAccessible(page);
        await inDialog('Done').click();
        await staff.expectToast('Special solution updated');

        await button('Rename room').click();
        await field('Room name').fill('Nursery');
        await inDialog('Save').click();
        await staff.expectRoom('Nursery');
        await expectAccessible(page);

        const other = await otherBrowser();
        const buyer = packagesOn(other);
        await other.goto(page.url().replace(/selected_user=\d+&?/, ''));
        await buyer.submitLogin(client.email);
        await buyer.expectRoom('Nursery');
        await expect(buyer.part('special-warning')).toBeVisible();
        await expect(
          buyer.element.getByRole('radio', { name: 'Smoked herringbone' }),
        ).toBeChecked();
        await expect(buyer.element.getByRole('switch')).toHaveCount(0);
        expect(await buyer.download(buyer.button(DRAWING.name))).toEqual({
          name: DRAWING.name,
          bytes: DRAWING.buffer,
        });

        await staff.goTo('Summary');
        await expect(staff.part('line').filter({ hasText: 'Smoked herringbone' })).toContainText(
          'Oiled twice.',
        );
        const total = (await staff.part('total').innerText()).replace(/\s/g, ' ');
        const lines = await staff.part('line-price').allInnerTexts();
        expect(lines.reduce((sum, line) => sum + euros(line), 0)).toBe(euros(total));
        await buyer.expectTotal(total);
        expect(
          (await readPdf((await staff.download(button('Download PDF'))).bytes)).text,
        ).toContain(total);

        await button('Confirm choices').click();
        await staff.takeAllStages();
        await expect(staff.dialog).toContainText('You are confirming for Jaan Näidis');
        await inDialog('Confirm with obligation to pay').click();
        await expect(staff.card('With herringbone')).toContainText('Confirmed on');
        await expect(staff.card('With herringbone')).toContainText('Prepared by the sales team');
        const receipt = await receiptText(client.email);
        for (const text of [total, 'Nursery', 'Smoked herringbone', 'Anu Haldur'])
          expect(receipt).toContain(text);

        await button('Open').click();
        await expect(staff.part('standing')).toContainText('by Anu Haldur for Jaan Näidis');
        await staff.expectTotal(total);
        await expectAccessible(page);
        const layoutId = /apartment_layout_id=(\d+)/.exec(page.url())[1];
        const { packages } = await callApi(
          `holdings?apartment_layout_id=${layoutId}`,
          client.token,
        );
        expect(packages).toMatchObject([{ order: { total_cents: euros(total) } }]);

        await other.reload();
        await buyer.expectPage('Confirmed package cannot be opened');
        await buyer.expectPage('Apartments and packages');
        await expect(buyer.card('With herringbone')).toContainText(`A-${helped}`);
        await expect(buyer.part('navigation')).not.toContainText(`A-${helped}`);
        await button('Finish').click();
        await expect(page).toHaveURL(/\/en\/office/);
      },
    );
  });
}
