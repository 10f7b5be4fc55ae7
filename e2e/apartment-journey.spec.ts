import { readPdf } from '../tests/support/pdf';
import {
  BUYER,
  inviteBuyer,
  sadamaWith,
  screensOn,
  type Company,
  type Screens,
} from './support/building';
import { expect, PHONE, test } from './support/fixtures';
import { startCompany } from './support/office';

let company: Company;
let office: Screens;
let buyer: Screens;
/** A room or the summary of the buyer's apartment, as nobody has saved it. */
let unsaved: (place: string) => string;

test.use({ actionTimeout: 30_000 });
test.beforeAll(async () => {
  company = await startCompany(sadamaWith('A-1'));
});
test.afterAll(() => company.stop());

test('an apartment goes through two stages, a change, a substitution and a resale', async ({
  page,
  otherBrowser,
}) => {
  test.slow();
  office = screensOn(page);
  buyer = screensOn(await otherBrowser());
  await buyer.page.setViewportSize(PHONE.viewport);
  for (const step of [invite, confirmWiring, confirmTiles, change, substitute, resell])
    await test.step(step.name, step);
});

async function invite() {
  await inviteBuyer(company, office, buyer);
  const { search } = new URL(buyer.page.url());
  unsaved = (place) => `${company.origin}/en/standard/${place}${search}`;
}

async function confirmWiring() {
  await buyer.element.getByRole('radio', { name: /USB/ }).check();
  await buyer.goTo('Bathroom');
  await buyer.choose('Taps', 'Matt black');
  await buyer.button('Save as').click();
  await buyer.nameAndSave('Ours');
  await buyer.expectToast('Package saved!');
  await buyer.goTo('Summary');
  await buyer.button('Confirm choices').click();
  await expect(buyer.dialog).toContainText(/with VAT 117,39.*You order now 117,39/);
  await expect(buyer.dialog).not.toContainText('Taps');
  await buyer.inDialog('Confirm with obligation to pay').click();
  await expect(buyer.part('timeline').getByRole('listitem')).toHaveText([
    /^Wiring and heating Agreed on .*\+117,39/,
    'Tiles and plumbing Next: confirm by 15.03.2035',
    'Floors, walls and doors By 30.04.2035',
    'Kitchen By 31.05.2035',
  ]);

  // Until the order is known, any slot may be agreed.
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await buyer.page.route('**/holdings?*', (route) => held.then(() => route.continue()));
  await buyer.page.goto(unsaved('living'));
  await expect(buyer.part('groups')).toHaveAttribute('inert');
  release();
  await expect(buyer.part('agreed').filter({ hasText: 'USB' })).toContainText('117,39');
  await expect(buyer.part('groups')).not.toHaveAttribute('inert');
  await buyer.stop('A room with agreed choices', buyer.part('agreed'));
}

async function confirmTiles() {
  await buyer.fromBar('Apartments and packages');
  await buyer.card('Ours').getByRole('button', { name: 'Confirm' }).click();
  await expect(buyer.dialog).toContainText(/with VAT 321,99.*You order now 204,60/);
  // However much the dialog says, the amount is in view with its button.
  await buyer.page.setViewportSize({ width: 390, height: 480 });
  await expect(buyer.dialog.getByText('You order now')).toBeInViewport({ ratio: 1 });
  await buyer.page.setViewportSize(PHONE.viewport);
  await expect(buyer.dialog.locator('[part=line]').first()).toContainText(/Taps.*204,60/);
  await buyer.stop('Confirming a stage', buyer.part('forced'));
  await buyer.inDialog('Confirm with obligation to pay').click();
  await expect(buyer.part('timeline')).toContainText('so far 321,99');
}

async function change() {
  await office.page.reload();
  await office.link('A-1').click();
  await office.link('Draw up a change').click();
  await office.button(/^One more: Extra sockets/).click();
  await expect(office.element.getByRole('radiogroup', { name: 'Floor', exact: true })).toBeHidden();
  await office.expectTotal('+210,39 €');
  await office.page.reload();
  await office.expectTotal('+210,39 €');
  await office.stop('Drawing up a change', office.button('Review'));
  await office.button('Review').click();
  const waive = office.element.getByRole('checkbox', { name: 'Waive the change fee' });
  await waive.check();
  await expect(office.part('change-sums')).toContainText('with VAT +117,39');
  await waive.uncheck();
  await expect(office.part('change-sums')).toContainText('with VAT +210,39');
  await office.stop('Reviewing a change', waive);
  await office.inDialog('Send to the buyer').click();
  await expect(office.panel('Changes')).toContainText(/Waiting for the buyer.*USB.*2 × .*USB/);

  await buyer.page.goto((await company.nextMail(BUYER, '210,39')).link);
  await buyer.stop('A timeline and a waiting change', buyer.part('waiting-change'));
  await buyer.button('See the change').click();
  await expect(buyer.dialog).toContainText(/117,39.*234,78.*\+93,00.*\+210,39.*532,38/);
  await buyer.stop('A change to accept', buyer.part('change-sums'));
  await buyer.inDialog('Accept with obligation to pay').click();
  await expect(buyer.part('waiting-change')).toHaveCount(0);
  await expect(buyer.part('timeline')).toContainText('so far 532,38');
}

async function substitute() {
  const discontinued = sadamaWith('A-1');
  const row = discontinued.rows('materials').findIndex(([code]) => code === 'TP-K') + 1;
  await company.import(discontinued.set('materials', row, { replaced_by: 'TP-B' }));

  // The agreed taps stay on offer, and the change that was sent is not there again.
  await office.link('Draw up a change').click();
  await office.element.getByRole('button', { name: /Bathroom$/ }).click();
  const black = office.element.getByRole('radio', { name: /^Matt black, \+204,60/ });
  await expect(black).toBeChecked();
  await office.choose('Taps', 'Chrome');
  await black.check();
  await expect(office.button('Review')).toBeDisabled();

  await office.page.goto(company.address('/office/orders'));
  await office.button('Send the substitution').click();
  await office.field('Reason').fill('No longer made');
  await office.stop('Sending a substitution', office.field('Reason'));
  await office.inDialog('Send for 1 apartment').click();
  await expect(office.panel('Substitutions')).toContainText('Waiting for the buyer (1): A-1');

  await buyer.page.goto(unsaved('summary'));
  await buyer.button('See the change').click();
  await expect(buyer.dialog).toContainText('No longer made');
  await buyer.inDialog('Accept').click();
  await expect(buyer.part('line').filter({ hasText: 'Taps' })).toContainText(
    /Brushed brass.*204,60/,
  );
  await expect(buyer.part('timeline')).toContainText('so far 532,38');
  await buyer.stop('A summary with agreed lines', buyer.part('timeline'));
}

async function resell() {
  await office.open('Board');
  await office.link('A-1').click();
  await office.button('Resell').click();
  await expect(office.dialog).toContainText(/532,38\s€ → 0,00.*removedbuyer-a1@example.com/);
  await office.stop('A resale', office.inDialog('Resell'));
  await office.inDialog('Resell').click();
  await expect(office.panel('Revisions').getByRole('listitem')).toHaveText([
    /^5\. Resale/,
    /^4\. .*No longer made/,
    /^3\. Change.*210,39/,
    /^2\. .*204,60/,
    /^1\. .*Earlier sale.*117,39/,
  ]);
  await office.stop("An apartment's history", office.panel('Revisions'));
  const { bytes } = await office.download(office.button('PDF of revision 3'));
  expect((await readPdf(bytes)).text).toMatch(/210,39 €.*532,38 €/);

  await buyer.page.reload();
  await expect(buyer.part('standing')).toContainText(`${BUYER} is not among them`);
  await expect(buyer.part('agreed-tag')).toHaveCount(0);
}
