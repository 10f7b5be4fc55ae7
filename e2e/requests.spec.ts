import { join } from 'node:path';
import { readPdf } from '../tests/support/pdf';
import { readSpreadsheet } from '../tests/support/spreadsheet';
import { SAMPLES } from '../tests/workbook/fixtures/draft';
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

test.use({ actionTimeout: 30_000 });
test.beforeEach(async ({ page, otherBrowser }) => {
  test.slow();
  company = await startCompany(sadamaWith('A-1'));
  [office, buyer] = [screensOn(page), screensOn(await otherBrowser())];
  await buyer.page.setViewportSize(PHONE.viewport);
  await inviteBuyer(company, office, buyer);
});
test.afterEach(() => company.stop());

async function listedLines() {
  await office.open('Orders');
  const { bytes } = await office.download(office.button('Download .xlsx'));
  const sheets = readSpreadsheet(bytes);
  return Object.values(sheets).map(({ rows }) => rows);
}

async function openFromMail() {
  const { link } = await company.nextMail('info@pohjakodu.example');
  await office.page.goto(link.replace('/de/', '/en/'));
}

test('a buyer asks with a photo, staff ask back and offer, and the line is ordered', async () => {
  await buyer.goTo('Bedroom');
  await buyer.button('Ask a question').click();
  await buyer.field('Your message').fill('Can the door open the other way?');
  const choosing = buyer.page.waitForEvent('filechooser');
  await buyer.inDialog('Add photos or files').click();
  await (await choosing).setFiles(join(SAMPLES, 'ordinary/door.jpg'));
  await buyer.stop('Asking', buyer.inDialog('Remove door.jpg'));
  await buyer.inDialog('Send').click();
  await expect(buyer.part('request')).toContainText(/the other way.*Asked/);
  await buyer.stop('A room with a request', buyer.part('request'));

  await office.page.reload();
  await expect(office.sections.getByRole('link', { name: 'Requests' })).toContainText('1');
  await office.open('Requests');
  await office.stop('Requests', office.part('request'));
  await office.part('request').click();
  const photo = office.part('entry').locator('img');
  await expect
    .poll(() => photo.evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBeGreaterThan(0);
  await office.field('Note, which buyers never see').fill('The carpenter wants 80');
  await office.button('Add the note').click();
  await office.field('Message to the buyer').fill('Into the room, or into the hall?');
  await office.button('Send').click();
  await expect(office.part('request-state')).toHaveText('Answered');
  await expect(office.sections.getByRole('link', { name: 'Requests' })).toHaveText('Requests');

  await buyer.page.goto((await company.nextMail(BUYER, 'into the hall?')).link);
  await expect(buyer.part('entry')).toHaveText([/the other way/, /into the hall/]);
  await buyer.field('Your message').fill('Into the hall, please.');
  await buyer.inDialog('Send').click();
  await expect(buyer.part('entry')).toHaveCount(3);

  await openFromMail();
  await office.button('Make an offer').click();
  await office.field('Name of the line').fill('Door turned round');
  await office.field('Price without VAT, €').fill('120,50');
  await office.field('Cost to you, €').fill('80');
  await office.stop('Writing an offer', office.field('Cost to you, €'));
  await office.inDialog('Review').click();
  await expect(office.part('offer-sums')).toContainText('with VAT +149,42');
  await office.inDialog('Send the offer').click();
  await expect(office.part('request-state')).toHaveText('Offer made');
  await office.stop('A request in the office', office.part('offer-sums'));

  await buyer.page.goto((await company.nextMail(BUYER, '149,42')).link);
  await buyer.stop('A conversation with an offer', buyer.button('Review and accept'));
  await buyer.button('Review and accept').click();
  await buyer.stop('Accepting an offer', buyer.inDialog('Accept with obligation to pay'));
  await buyer.inDialog('Accept with obligation to pay').click();
  await expect(buyer.dialog).toContainText('Offer accepted');
  await buyer.inDialog('Close').click();
  await buyer.stop('A dashboard with a request', buyer.part('requests'));

  await buyer.card('Standard').getByRole('button', { name: 'Confirm' }).click();
  await expect(buyer.dialog).toContainText(/Door turned round.*You order now 149,42/);
  await buyer.inDialog('Confirm with obligation to pay').click();
  await expect(buyer.part('timeline')).toContainText(/Wiring and heating Agreed on .*\+149,42/);
  await buyer.expectTotal('149,42 €');
  await buyer.stop(
    'A summary with an offered line',
    buyer.part('line').filter({ hasText: 'turned' }),
  );

  const { attachments } = await company.nextMail(BUYER, 'PDF');
  expect((await readPdf(attachments[0].content)).text).toMatch(/Door turned round.*149,42 €/);
  const [, schedule, extras] = await listedLines();
  expect(schedule).toContainEqual(
    expect.objectContaining({
      Material: 'Door turned round',
      Room: 'Bedroom',
      Status: 'confirmed',
    }),
  );
  expect(extras[0]).toMatchObject({ Net: 120.5, Gross: 149.42 });

  await office.open('Board');
  await office.link('A-1').click();
  await office.link('Draw up a change').click();
  await office.stop('A change with additional work', office.button('Take out additional work'));
  await office.button('Take out additional work').click();
  await office.dialog.getByRole('checkbox', { name: /Bedroom · Door turned round/ }).check();
  await office.stop('Taking out additional work', office.inDialog('Done'));
  await office.inDialog('Done').click();
  await office.button('Review').click();
  await expect(office.dialog).toContainText(/Door turned round.*None.*\+93,00.*56,42/);
});

test('an option on request is priced after its stage was agreed, and becomes a change', async () => {
  await buyer.goTo('Bathroom');
  await buyer.stop('An option on request', buyer.button('Ask the price: Electric sauna'));
  await buyer.button('Ask the price: Electric sauna').click();
  await expect(buyer.button('Ask the price: Electric sauna')).toBeHidden();
  await buyer.goTo('Summary');
  await buyer.button('Confirm choices').click();
  await buyer.select('Confirm up to and including').selectOption('tiling');
  await buyer.inDialog('Confirm').click();
  await buyer.expectToast('Agreed: Wiring and heating');

  await openFromMail();
  await office.button('Make an offer').click();
  await office.field('Price without VAT, €').fill('2500');
  await office.inDialog('Review').click();
  await office.inDialog('Send the offer').click();
  await expect(office.part('request-state')).toHaveText('Offer made');

  await buyer.part('request').click();
  await buyer.button('Review and accept').click();
  await expect(buyer.dialog).toContainText(/sauna.*3\s100,00.*fee \+93,00.*\+3\s193,00/);
  // Staff change it while it is on the buyer's screen.
  await office.button('Change the offer').click();
  await office.element.getByRole('checkbox', { name: 'No change fee' }).check();
  await office.inDialog('Review').click();
  await office.inDialog('Send the offer').click();
  await expect(office.part('offer-sums')).toHaveText([/with VAT \+3\s100,00/]);
  await buyer.inDialog('Accept with obligation to pay').click();
  await expect(buyer.part('entry')).toHaveCount(3);
  await buyer.button('Review and accept').click();
  await expect(buyer.dialog).toContainText(/with VAT \+3\s100,00/);
  await buyer.inDialog('Accept with obligation to pay').click();
  await expect(buyer.dialog).toContainText('Offer accepted');
  await buyer.inDialog('Close').click();
  await buyer.expectTotal('3 100,00 €');

  await buyer.goTo('Bathroom');
  await expect(buyer.part('agreed').filter({ hasText: 'Electric sauna' })).toContainText('100,00');
  await buyer.button('Ask for a change: Sauna').click();
  await expect(buyer.select('What is it about?')).toHaveValue('sauna');
  const [quantities, , extras] = await listedLines();
  expect(JSON.stringify(quantities)).toContain('SA-1');
  expect(extras[1]).toMatchObject({ Net: 2500, Gross: 3100 });
});
