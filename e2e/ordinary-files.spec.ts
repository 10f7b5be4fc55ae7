import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { formatCents } from '../src/domain/money';
import { readPdf } from '../tests/support/pdf';
import { runProduct, temporaryFolder } from '../tests/support/product';
import { readSpreadsheet } from '../tests/support/spreadsheet';
import { Draft, SAMPLES } from '../tests/workbook/fixtures/draft';
import { PASSWORD } from './support/account';
import { expect, test } from './support/fixtures';
import { MANAGER, officeOn, startCompany } from './support/office';

const BUYER = 'mari@example.com';
const PLAN = `<svg xmlns="http://www.w3.org/2000/svg" width="12000mm" height="8000mm" viewBox="0 0 600 400">
  <path d="M20 20h560v360H20zM300 20v360" fill="none" stroke="#000" stroke-width="8"/></svg>`;

/** One apartment, whose second planning variant has no room b. */
function ordinaryWorkbook() {
  const draft = new Draft()
    .setting('project', 'id', 'ranna')
    .setting('project', 'name', 'Ranna house')
    .set('layouts', 2, { name_en: 'Three rooms', plan: 'plan.svg' })
    .add('layouts', { layout: 'M', name_en: 'Open plan', plan: 'plan.svg' })
    .set('apartments', 2, { layouts: 'L|M', status: 'sold', buyers: BUYER })
    .dropColumn('materials', 'install_price')
    .set('materials', 3, { 'Install price (€/pcs)': '30', swatch: 'IMG_0412.jpg' });
  draft.sheets.company = new Draft('kalda').rows('company');
  for (const sheet of ['rooms', 'quantities']) {
    const rows = draft.rows(sheet).filter(([layout, room]) => layout === 'L' && room !== 'b');
    draft.rows(sheet).push(...rows.map(([, ...cells]) => ['M', ...cells]));
  }
  const texts = Object.entries({ ...draft.csvFiles(), 'plan.svg': PLAN });
  return zipSync({
    ...Object.fromEntries(texts.map(([name, text]) => [name, strToU8(text)])),
    'IMG_0412.jpg': readFileSync(join(SAMPLES, 'ordinary/phone-photo.jpg')),
  });
}

async function quoteOf(workbook: Uint8Array, ...choices: string[]) {
  const folder = temporaryFolder({ 'ranna.zip': workbook });
  const chosen = choices.flatMap((choice) => ['--choose', choice]);
  const args = ['quote', join(folder, 'ranna.zip'), '--layout', 'L', ...chosen, '--json'];
  const { stdout } = await runProduct(args, {});
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout);
}

let company: Awaited<ReturnType<typeof startCompany>>;
test.beforeAll(async () => void (company = await startCompany()));
test.afterAll(() => company.stop());

test('from ordinary files to a receipt and an order list that equal the quote', async ({
  page,
  otherBrowser,
}) => {
  const workbook = ordinaryWorkbook();
  const quote = await quoteOf(workbook, 'b/floor=F2', 'c/trim=T3', 'a/floor=F2');
  // (88.66 + 30) × 1.25, less the included 20.54 × 1.25.
  expect(quote.lines).toContainEqual({
    room: 'b',
    group: 'floor',
    material: 'F2',
    count: 1,
    on_request: false,
    cents: 12_265,
  });
  const total = formatCents(quote.total_cents);

  const office = officeOn(await otherBrowser());
  await office.setPassword(company.setUpLink, MANAGER.email);
  await office.open('Workbook');
  await office.upload({ name: 'ranna.zip', mimeType: '', buffer: Buffer.from(workbook) });
  await office.button('Publish').click();
  await office.link('Go to the board').click();

  const buyer = officeOn(page);
  await page.goto(`${company.address('')}&project=ranna`);
  await buyer.select('Planning variant').selectOption({ label: 'Three rooms' });
  await buyer.button('Start designing').click();
  await buyer.button('View layout').click();
  for (const picture of [
    buyer.dialog.getByRole('img').first(),
    buyer.part('option').locator('img'),
  ])
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await page.keyboard.press('Escape');
  await buyer.goTo('Room b');
  await buyer.choose('Floor', 'F2');
  await buyer.select('Planning variant').selectOption({ label: 'Open plan' });
  await buyer.expectRoom('Room a');
  await buyer.goTo('Room c');
  await buyer.choose('Trim', 'T3');
  await page.reload();
  await buyer.goTo('Room a');
  await buyer.choose('Floor', 'F2');
  await buyer.goTo('Summary');
  await buyer.select('Planning variant').selectOption({ label: 'Three rooms' });
  await buyer.expectTotal(total);

  await buyer.button('Save as').click();
  await buyer.inDialog('Register').click();
  await buyer.field('Full name').waitFor();
  await page.reload();
  await buyer.field('Full name').fill('Mari Näidis');
  await buyer.field('Email').fill(BUYER);
  await buyer.field('Password').fill(PASSWORD);
  await buyer.element.getByLabel('I agree to the terms').check();
  await buyer.button('Create account').click();
  await buyer.nameAndSave('Ours');
  await buyer.expectToast('Logged in and package saved!');
  await page.goto((await company.nextMail(BUYER)).link);
  await buyer.expectPage('Your email is verified');
  await buyer.button('Log in').click();
  await buyer.button('Confirm package').click();
  await buyer.inDialog('Confirm with obligation to pay').click();

  const receipt = await company.nextMail(BUYER);
  const { text } = await readPdf(receipt.attachments[0].content);
  for (const paper of [receipt.text, text])
    expect(paper.replace(/\s/g, ' ')).toContain(total.replace(/\s/g, ' '));

  await office.open('Orders');
  const sheets = readSpreadsheet((await office.download(office.button('Download .xlsx'))).bytes);
  expect(sheets.Extras.rows).toMatchObject([
    { Status: 'confirmed', Gross: quote.total_cents / 100 },
  ]);
  const ordered = sheets.Schedule.rows.map((row) => [
    row['Room code'],
    row['Group code'],
    row['Material code'],
  ]);
  expect(ordered).toEqual(quote.lines.map(({ room, group, material }) => [room, group, material]));
});
