import type { Browser, Page } from '@playwright/test';
import Papa from 'papaparse';
import { readSpreadsheet } from '../tests/support/spreadsheet';
import { Draft } from '../tests/workbook/fixtures/draft';
import { xlsxOf } from '../tests/workbook/fixtures/xlsx';
import { DESIGN_TOTAL, PASSWORD } from './support/account';
import { expectAccessible } from './support/axe';
import { demoPage, expect, PHONE, SERVER, test } from './support/fixtures';
import { countMaterials, sumBy } from './support/material-sums';
import { kaldaWithPrice, MANAGER, officeOn, startCompany } from './support/office';
import { ADMIN } from './support/packages';

const BUYER = 'buyer-a1@example.com';
const DESIGNER = 'designer@example.com';

let company: Awaited<ReturnType<typeof startCompany>>;
let page: Page;
let office: ReturnType<typeof officeOn>;
const pageErrors: Error[] = [];

async function newPage(browser: Browser, options = {}) {
  const opened = await (await browser.newContext(options)).newPage();
  return opened.on('pageerror', (error) => pageErrors.push(error));
}

/** The sample with pictures of its bedrooms alone: the server would bake the rest all afternoon. */
function kalda() {
  const draft = new Draft('kalda');
  draft.rows('rooms').forEach(([, room], row) => {
    if (row > 0 && room !== 'bedroom') draft.set('rooms', row + 1, { scene: '' });
  });
  return draft;
}

function fileOf(draft: Draft, name = 'kalda.xlsx') {
  return { name, mimeType: '', buffer: Buffer.from(xlsxOf(draft)) };
}

// One afternoon in one office: each test goes on from where the last one ended.
test.describe.configure({ mode: 'serial' });

test.beforeAll(async ({ browser }) => {
  company = await startCompany();
  page = await newPage(browser);
  office = officeOn(page);
});

test.afterEach(() => expect(pageErrors).toEqual([]));

test.afterAll(async () => {
  await page.context().close();
  await company.stop();
});

test('a manager reads where a workbook is broken, mends it and publishes it', async () => {
  await office.setPassword(company.setUpLink, MANAGER.email);
  await office.expectPage('Pilot house');
  await office.open('Workbook');
  await office.upload(kaldaWithPrice('ask Mari'));
  await expect(office.element.getByRole('alert')).toContainText('1 problem in kalda.xlsx');
  await expect(office.element.getByRole('listitem').first()).toHaveText(
    /^Sheet materialsrow 5, column unit_price"ask Mari" is not a number/,
  );
  await expectAccessible(page);

  await office.upload(fileOf(kalda()));
  await expect(office.panel('New project: Kalda kvartal')).toBeVisible();
  await page.reload();
  await expect(office.panel('Sheet by sheet')).toContainText('ApartmentsAdded: 120');
  await office.button('Publish').click();
  await expect(office.element.getByText('Kalda kvartal is published')).toBeVisible();
  await expect(office.element.getByRole('progressbar', { name: /^Room pictures/ })).toBeVisible();
  await office.link('Go to the board').click();
  await expect(office.element.getByRole('rowheader')).toHaveCount(120);
  await expectAccessible(page);
});

test('an invited buyer confirms, and downloads nothing of the office', async ({ browser }) => {
  await office.element.getByRole('checkbox', { name: 'Select A-1', exact: true }).check();
  await office.element.getByRole('checkbox', { name: 'Select A-2', exact: true }).check();
  await office.button('Invite selected (2)').click();
  await office.select('Language of the email').selectOption('English');
  await office.inDialog('Send 2 invitations').click();
  await expect(office.row('A-1')).toContainText('Invited');

  const buyersPage = await newPage(browser);
  const scripts: Promise<string>[] = [];
  buyersPage.on('request', (request) => {
    if (request.resourceType() === 'script')
      scripts.push(fetch(request.url()).then((script) => script.text()));
  });
  const buyer = officeOn(buyersPage);
  await buyersPage.goto((await company.nextMail(BUYER)).link);
  await expect(buyer.field('Email')).toHaveValue(BUYER);
  await buyer.field('Full name').fill('Mari Näidis');
  await buyer.field('Password').fill(PASSWORD);
  await buyer.element.getByLabel('I agree to the terms').check();
  await buyer.button('Create account').click();
  await buyer.expectPage('Verify your email');
  await buyersPage.goto((await company.nextMail(BUYER)).link);
  await buyer.expectPage('Your email is verified');
  await buyer.button('Log in').click();
  await buyer.goTo('Bedroom');
  await buyer.choose('Floor', 'Oak, wide plank');
  await buyer.goTo('Summary');
  await buyer.button('Save as').click();
  await buyer.nameAndSave('Oak');
  await buyer.expectToast('Package saved!');
  await buyer.fromBar('Apartments and packages');
  await buyer.card('Oak').getByRole('button', { name: 'Confirm' }).click();
  await buyer.inDialog('Confirm with obligation to pay').click();
  await buyer.expectToast('Package confirmed!');

  const hasOffice = async () =>
    /\/api\/office|Audit trail/.test((await Promise.all(scripts)).join());
  expect(await hasOffice()).toBe(false);
  await expect(buyer.button('Office')).toHaveCount(0);
  await buyersPage.goto(company.address('/office'));
  await buyer.expectPage('The office is for staff');
  expect(await hasOffice()).toBe(true);
  await buyersPage.context().close();

  await page.reload();
  await expect(office.row('A-1')).toContainText(`Confirmed${DESIGN_TOTAL}`);
  await office.element.getByRole('searchbox').fill('naidis');
  await expect(office.element.getByRole('rowheader')).toHaveText(['A-1']);
  await office.link('Mari Näidis').click();
  await expect(office.card('Oak')).toContainText('Confirmed on');
  await page.goBack();
  await expect(office.element.getByRole('searchbox')).toHaveValue('naidis');
  await office.element.getByRole('searchbox').clear();
});

test('the open board learns that an invitation has failed, and the office reminds', async () => {
  await office.link('A-4').click();
  await office.field("New buyer's email").fill('nobody@example.com');
  await office.button('Add').click();
  const buyer = office.panel('Buyers').getByRole('listitem').filter({ hasText: 'nobody@' });
  await buyer.getByRole('button', { name: 'Invite' }).click();
  await office.inDialog('Send 1 invitation').click();
  await expect(buyer).toContainText(/Invitation: Failed.*No such mailbox.*Send again/);
  await expectAccessible(page);
  await office.button('Close').click();
  await expect(office.row('A-4')).toContainText('Email failed');

  await office.button('Remind').click();
  await office.inDialog('Send 1 reminder').click();
  await office.expectToast('1 reminder is on its way');
  const title = await office.element.getByRole('heading', { name: 'Kalda kvartal' }).boundingBox();
  expect((await office.part('toast').last().boundingBox()).y).toBeGreaterThan(
    title.y + title.height,
  );
  await office.open('Mail');
  await expect(office.element.getByRole('listitem').first()).toHaveText(
    /^buyer-a2.*Reminder.*Sent/,
  );
  await expectAccessible(page);
  await office.open('Board');
  await office.element.getByRole('alert').getByRole('link', { name: 'A-4' }).click();
  await office.button('Remove nobody@example.com').click();
  await office.inDialog('Remove').click();
  await expect(buyer).toHaveCount(0);
  await office.button('Close').click();
});

test('a deadline is extended by keyboard, and a raised price says what it would undo', async () => {
  await office.link('A-2').press('Enter');
  await office.field('New deadline').fill('2020-01-01');
  await page.keyboard.press('Enter');
  await expect(office.panel('Deadline')).toContainText('Pick today or a later day');
  await office.field('New deadline').fill('2035-07-15');
  await page.keyboard.press('Enter');
  await expect(office.panel('History')).toContainText('31.05.2035 → 15.07.2035');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(office.link('A-2')).toBeFocused();
  await expect(office.row('A-2')).toContainText('15.07.2035');

  await office.open('Workbook');
  await office.upload(fileOf(kalda().set('materials', 3, { unit_price: '52' })));
  await expect(office.panel('Price differences').getByRole('listitem')).toHaveText(
    /^Oak, wide plank.*46,50\s€ → 52,00\s€\+11,8\s%$/,
  );
  await office.button('Publish').click();
  await expect(office.element.getByText('Kalda kvartal is published')).toBeVisible();
});

test('a slipped price and a conflict are asked about, and the version before comes back', async () => {
  const slip = kalda()
    .set('materials', 3, { unit_price: '520' })
    .set('apartments', 2, { apartment: '1a' })
    .set('apartments', 3, { deadline: '2035-09-01' });
  await office.upload(fileOf(slip, 'slip.xlsx'));
  const large = office.panel('Prices or quantities change threefold or more');
  await expect(large).toContainText(/Oak, wide plank.*52 → 520\+900,0\s%/);
  await expect(office.element.getByText('3 questions above need your answer.')).toBeVisible();
  await expectAccessible(page);

  await office
    .panel('Which should stand?')
    .getByRole('radio', { name: 'Today 15.07.2035' })
    .check();
  await office.button('This is a rename: A-1 → A-1a').click();
  await expect(office.panel('Renamed apartments')).toContainText('A-1 → A-1a');
  await expect(office.button('Publish')).toBeDisabled();
  await large.getByRole('checkbox').check();
  await office.button('Publish').click();

  const versions = office.panel('Versions').getByRole('listitem');
  await expect(versions.first()).toContainText(/Live.*slip\.xlsx/);
  await versions.nth(1).getByRole('button', { name: 'Bring back' }).click();
  await expect(office.panel('Renamed apartments')).toContainText('A-1a → A-1');
  await large.getByRole('checkbox').check();
  await office.button('Publish').click();
  await expect(versions.first()).toContainText('brought back');
});

test('the downloaded project, dropped back in, changes nothing', async () => {
  await office.drop(await office.download(office.button('Download this project')));
  await expect(office.panel('Changes to Kalda kvartal')).toContainText('nothing new in it');
  await office.button('Discard').click();
});

test('the order list has every apartment, and the order as it was confirmed', async () => {
  await office.open('Orders');
  await expect(office.element.getByRole('definition').nth(1)).toHaveText('119');
  await expectAccessible(page);
  const sheets = readSpreadsheet((await office.download(office.button('Download .xlsx'))).bytes);
  expect(sumBy(sheets.Quantities.rows, 'Material code', 'Total')).toEqual(countMaterials());
  expect(new Set(sheets.Extras.rows.map((row) => `${row.Building}-${row.Apartment}`)).size).toBe(
    120,
  );
  // 12.10 m² at 24 % VAT: 885.24 € for the wide plank at its old price, less 583.66 € included.
  expect(sumBy(sheets.Extras.rows, 'Status', 'Gross')).toEqual({
    confirmed: 30_158,
    provisional: 0,
  });
  expect(sumBy(sheets.Extras.rows, 'Status', 'Net')).toEqual({ confirmed: 24_321, provisional: 0 });

  const csv = (await office.download(office.button('Download .csv'))).bytes.toString();
  const { data } = Papa.parse<Record<string, string>>(csv.trim(), { header: true });
  expect(sumBy(data, 'material', 'quantity')).toEqual(countMaterials());
  expect(new Set(data.map((row) => `${row.building}-${row.apartment}`)).size).toBe(120);
});

test('a new designer can help buyers on a phone, and nothing more', async ({ browser }) => {
  await office.open('Staff');
  await office.button('Add a colleague').click();
  await office.field('Full name').fill('Kati Kujundaja');
  await office.field('Email').fill(BUYER);
  await office.inDialog('Add and send link').click();
  const question = office.element.getByRole('dialog', { name: 'Make this customer a colleague?' });
  await question.getByRole('button', { name: 'Cancel' }).last().click();
  await office.field('Email').fill(DESIGNER);
  await office.inDialog('Add and send link').click();
  await expect(office.select('Role of Kati Kujundaja')).toHaveValue('designer');
  await expectAccessible(page);

  const phone = await newPage(browser, PHONE);
  const designer = officeOn(phone);
  await designer.setPassword((await company.nextMail(DESIGNER)).link, DESIGNER);
  await expect(designer.sections.getByRole('link')).toHaveText([
    ...['Embed code', 'Board', 'Requests', 'Leads', 'Customers', 'Mail', 'Orders', 'Purchases'],
    ...['Room cards', 'To invoice', 'Audit trail', 'My notifications'],
  ]);
  await designer.select('Project').selectOption('Kalda kvartal');
  await designer.element.getByRole('searchbox').fill('a 1');
  await expect(designer.element.getByRole('rowheader')).toHaveText(['A-1']);
  const { y, height } = await designer.row('A-1').boundingBox();
  expect(y + height, 'above the keyboard').toBeLessThan(PHONE.viewport.height * 0.65);
  await designer.link('A-1').click();
  await expect(designer.panel('Choices').getByText('Oak, wide plank')).toBeVisible();
  await phone.goBack();
  await expect(designer.element.getByRole('dialog')).toHaveCount(0);
  await designer.link('A-1').click();
  await expect(designer.panel('Order')).toContainText(DESIGN_TOTAL);
  await expect(designer.button('Void the order')).toHaveCount(0);
  await designer.field("New buyer's email").fill('Partner@Example.com');
  await designer.button('Add').click();
  await expect(designer.panel('Buyers')).toContainText('partner@example.com');
  await expectAccessible(phone);
  await designer.button('Close').click();
  await designer.open('Customers');
  await designer.element.getByRole('searchbox').fill('partner');
  await expect(designer.element.getByRole('listitem')).toHaveText([/partner@.*A-1No account yet/]);
  await expectAccessible(phone);
  await phone.goto(company.address('/office/workbook'));
  await expect(designer.element.getByText('This page is for administrators')).toBeVisible();

  await office.button('Remove Kati Kujundaja').click();
  await office.inDialog('Remove').click();
  await expect(office.element.getByRole('listitem')).toHaveCount(1);
  await designer.link('Go to the board').click();
  await expect(designer.field('Password')).toBeVisible();
  await designer.submitLogin(BUYER, PASSWORD);
  await designer.expectPage('The office is for staff');
  await phone.context().close();
});

test('an order is voided with a reason, which the audit trail keeps', async () => {
  await office.open('Board');
  await office.link('A-1').click();
  await office.button('Void the order').click();
  await expect(office.inDialog('Void the order')).toBeDisabled();
  await office.field('Reason').fill('Sale <b>cancelled</b>');
  await office.inDialog('Void the order').click();
  await expect(office.panel('Order')).toContainText('Nothing is confirmed yet');
  const pdf = office.panel('Voided orders').getByRole('button', { name: 'Download PDF' });
  expect((await office.download(pdf)).bytes.toString('latin1', 0, 4)).toBe('%PDF');
  await office.button('Close').click();

  await office.open('Audit trail');
  await office.select('Events').selectOption('Confirmations and voids');
  await expect(office.element.getByRole('listitem')).toHaveText([
    /^Order voidedKalda kvartal A-1.*Sale <b>cancelled<\/b>/,
    /^Order confirmedKalda kvartal A-1.*301,58\s€/,
  ]);
  await expectAccessible(page);
});

test('a copied embed code opens its apartment at the new price', async ({ embeddingPage }) => {
  await office.open('Embed code');
  await office.select('Apartment').selectOption('A-1');
  await expectAccessible(page);
  async function copy(name: string) {
    await office.button(name).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const [code, link] = [await copy('Copy code'), await copy('Copy link')];
  expect(await copy('Copy shortcode')).toMatch(/^\[home-designer .*building="A" apartment="1"\]$/);
  const plugin = page.waitForEvent('download');
  await office.element.getByRole('link', { name: 'Download the WordPress plugin' }).click();
  expect((await plugin).suggestedFilename()).toBe('home-designer-wordpress.zip');
  await page.goto(link);
  await expect(office.part('navigation')).toContainText('Kalda kvartal · A-1');
  await office.fromBar('Office');
  await office.expectPage('Pilot house');

  await office.beginDesign(await embeddingPage(code));
  // 12.10 m² × 64.50 € × 1.24, less 583.66 €.
  await office.expectTotal('384,10 €');
});

test("on the developer's own site, the route leads to the hosted office", async () => {
  await page.goto(`${demoPage()}#/en/office/workbook`);
  await office.link('Open the office').click();
  await office.submitLogin(ADMIN.email, ADMIN.password);
  await office.expectPage('Workbook');
  expect(new URL(page.url()).origin).toBe(SERVER);
});
