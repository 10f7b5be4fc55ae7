import { Draft } from '../tests/workbook/fixtures/draft';
import { expectAccessible } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { MANAGER, officeOn, startCompany } from './support/office';

const BUYER = 'buyer-a1@example.com';

/** The sample's first apartment, with the wiring and the tiles overdue. */
function oneApartment() {
  const draft = new Draft('sadama').fill('rooms', 'scene', '');
  for (const row of [2, 3]) draft.set('stages', row, { deadline: '2020-01-31' });
  for (const sheet of ['apartments', 'roombook']) {
    draft.sheets[sheet] = draft
      .rows(sheet)
      .filter(([building, number], row) => row === 0 || `${building}-${number}` === 'A-1');
  }
  draft.sheets.deadlines = draft.rows('deadlines').slice(0, 1);
  return draft;
}

test('staff draw up a change in the room screen, and the buyer accepts it and a substitution', async ({
  page,
  otherBrowser,
}) => {
  test.slow();
  const company = await startCompany(oneApartment());
  try {
    const office = officeOn(page);
    await office.setPassword(company.setUpLink, MANAGER.email);
    await office.button('Close out').click();
    await office.element.getByRole('dialog').getByRole('combobox').selectOption('tiling');
    await office.inDialog('Close out 1 apartment').click();
    await office.link('A-1').click();
    await office.link('Draw up a change').click();

    await office.element.getByRole('button', { name: /Bathroom$/ }).click();
    await expect(office.element.getByRole('radiogroup', { name: 'Doors' })).toHaveCount(0);
    await office.element.getByRole('radio', { name: /^Matt black/ }).check();
    await expect(office.element.locator('[part=total]')).toHaveText(/^\+297,60/);
    await expectAccessible(page);
    await office.button('Review').click();
    await office.element.getByRole('checkbox', { name: 'Waive the change fee' }).check();
    await expect(office.element.locator('[part=change-sums]')).toContainText('+204,60');
    await expectAccessible(page);
    await office.inDialog('Send to the buyer').click();
    await expect(office.panel('Changes')).toContainText(
      /Waiting for the buyer.*Chrome.*Matt black/,
    );

    let mail = await company.nextMail(BUYER);
    while (!mail.text.includes('/auth/register')) mail = await company.nextMail(BUYER);
    const phone = await otherBrowser();
    await phone.setViewportSize(PHONE.viewport);
    const buyer = officeOn(phone);
    const { searchParams } = new URL(mail.link);
    const place = `apartment_layout_id=${searchParams.get('apartment_layout_id')}`;
    expect(searchParams.get('redirect')).toBe('/dashboard');
    await phone.goto(mail.link.replace(/\/(et|de)\//, '/en/'));
    await buyer.field('Full name').fill('Mari Näidis');
    await buyer.field('Password').fill(MANAGER.password);
    await buyer.element.getByLabel('I agree to the terms').check();
    await buyer.button('Create account').click();
    while (!mail.link.includes('/email/')) mail = await company.nextMail(BUYER);
    await phone.goto(mail.link);
    await buyer.expectPage('Your email is verified');
    await buyer.button('Log in').click();

    await buyer.button('See the change').click();
    await expect(buyer.element.getByRole('dialog')).toContainText(/Chrome.*Matt black.*\+204,60/);
    // axe would also judge the inert page that shows through the backdrop.
    await expectAccessible(phone, { fromShadowDom: ['home-designer', 'dialog'] });
    await buyer.inDialog('Accept with obligation to pay').click();
    await expect(buyer.element.locator('[part=waiting-change]')).toHaveCount(0);
    await page.reload();
    await expect(office.panel('Revisions').getByRole('listitem').first()).toContainText('204,60');

    const discontinued = oneApartment();
    const row = discontinued.rows('materials').findIndex(([code]) => code === 'TP-K') + 1;
    await company.import(discontinued.set('materials', row, { replaced_by: 'TP-B' }));
    await office.link('Draw up a change').click();
    await office.element.getByRole('button', { name: /Bathroom$/ }).click();
    const black = office.element.getByRole('radio', { name: /^Matt black, \+204,60/ });
    await expect(black).toBeChecked();
    await office.element.getByRole('radio', { name: /^Chrome/ }).check();
    await black.check();
    await expect(office.button('Review')).toBeDisabled();

    await page.goto(company.address('/office/orders'));
    await office.button('Send the substitution').click();
    await office.field('Reason').fill('No longer made');
    await expectAccessible(page);
    await office.inDialog('Send for 1 apartment').click();
    await expect(office.panel('Substitutions')).toContainText('Waiting for the buyer (1): A-1');
    await phone.goto(`${company.address('/standard/summary')}&${place}`);
    await buyer.button('See the change').click();
    await expect(buyer.element.getByRole('dialog')).toContainText('No longer made');
    await buyer.inDialog('Accept').click();
    await expect(buyer.element.locator('[part=line]', { hasText: 'Taps' })).toContainText(
      /Brushed brass.*204,60/,
    );
  } finally {
    await company.stop();
  }
});
