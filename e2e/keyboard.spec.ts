import { PASSWORD } from './support/account';
import { expect, test } from './support/fixtures';
import { keyboardOn } from './support/keyboard';
import { nextMail } from './support/mail';
import { packagesOn, registerByApi } from './support/packages';
import { WIDTHS, ZOOMED } from './support/tour/inspect';
import { hostedDesign } from './support/tour/visitor-stops';

const JOURNEYS = [
  { name: 'registers on a desktop', viewport: WIDTHS.desktop, apartment: 24, registers: true },
  { name: 'logs in at 400% zoom', viewport: ZOOMED, apartment: 29, registers: false },
];

for (const { name, viewport, apartment, registers } of JOURNEYS) {
  test(`by keyboard alone a buyer designs, ${name}, and confirms`, async ({ page }) => {
    test.slow();
    const buyer = packagesOn(page);
    const { element, button, field, inDialog, card, option } = buyer;
    const { use, press, tabTo, type } = keyboardOn(page);
    const isDesktop = viewport === WIDTHS.desktop;
    const email = `buyer-a${apartment}@example.com`;
    const expectArrival = (name: string) =>
      expect(element.getByRole('heading', { level: 2, name, exact: true })).toBeFocused();
    await page.setViewportSize(viewport);
    await page.goto(await hostedDesign(apartment));
    await buyer.settledPicture();

    await use(option('Floor', 'Oak, three-strip'), 'ArrowRight');
    await press('ArrowRight');
    await press('ArrowRight');
    await expect(buyer.part('notice')).toContainText('This choice also changed');
    await use(button('Undo'));
    await expect(option('Floor', 'Oak herringbone')).not.toBeChecked();

    await use(button('View layout'));
    await use(button('Zoom in'));
    await press('Escape');
    await expect(button('View layout')).toBeFocused();

    await use(button(isDesktop ? /^Next: / : 'Next room'));
    await use(inDialog('Continue without saving'));
    for (const room of ['Bedroom', 'Bathroom', 'Hall']) {
      await expectArrival(room);
      await use(button(isDesktop ? /^Next: / : 'Next room'));
    }
    await expectArrival('Summary');

    await use(button('Save as'));
    if (registers) {
      await use(inDialog('Register'));
      await expectArrival('Register');
      await type(field('Full name'), 'Mari Näidis');
    } else {
      await registerByApi(email);
      await use(inDialog('Log in'));
      await expectArrival('Log in');
    }
    await type(field('Email'), email);
    await type(field('Password'), PASSWORD);
    if (registers) await use(element.getByLabel('I agree to the terms'), 'Space');
    await use(button(registers ? 'Create account' : 'Log in'));
    await type(field('Package name'), 'Oak');
    await use(inDialog('Save'));
    if (registers) {
      await expectArrival('Verify your email');
      await page.goto((await nextMail(email)).link);
      await buyer.expectPage('Your email is verified');
      await use(button('Log in'));
    }
    await expectArrival('Summary');

    // The button is disabled while the file is made, and gets the focus back.
    await Promise.all([page.waitForEvent('download'), use(button('Download PDF'))]);
    await expect(button('Download PDF')).toBeFocused();

    if (!isDesktop) await use(button('Menu'));
    await use(button('Apartments and packages'));
    // The card of a package that this page has saved takes the focus from the heading.
    if (registers) await expectArrival('Apartments and packages');
    else await expect(card('Oak')).toBeFocused();
    await use(card('Oak').getByRole('button', { name: 'More' }));
    await Promise.all([page.waitForEvent('download'), use(button('Download PDF'))]);
    await use(card('Oak').getByRole('button', { name: 'Confirm' }));
    await use(buyer.dialog.getByRole('combobox'), 'End');
    await tabTo(inDialog('Confirm with obligation to pay'));
    await press('Tab');
    await expect(inDialog('Close')).toBeFocused();
    await use(inDialog('Confirm with obligation to pay'));
    await expect(card('Oak')).toContainText('Confirmed on');
    await expectArrival('Apartments and packages');
  });
}
