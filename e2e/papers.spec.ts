import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../src/server/base/database/open';
import { readSettings } from '../src/server/base/settings';
import { readPdf } from '../tests/support/pdf';
import { startProduct, temporaryFolder } from '../tests/support/product';
import { expect, test } from './support/fixtures';
import { officeOn } from './support/office';
import { ADMIN } from './support/packages';
import { inspectorOn } from './support/tour/inspect';

const DATA_DIR = temporaryFolder();
let demo: Awaited<ReturnType<typeof startProduct>>;

// The other journeys' demo is empty. This one is as `npm start` gives it.
test.beforeAll(async () => {
  test.setTimeout(600_000);
  const pictures = 'files/pictures';
  cpSync(join(process.env.DEMO_DATA as string, pictures), join(DATA_DIR, pictures), {
    recursive: true,
  });
  demo = await startProduct(['demo'], { DATA_DIR }, /site +(\S+)\/\n.*page +(\S+)\/\?/);
  expect((await demo.printed(/in place|not whole/))[0], demo.output()).toBe('in place');
});

test.afterAll(async () => {
  await demo.stop();
  rmSync(DATA_DIR, { recursive: true });
});

test('the office buys, prints cards, invoices and sees its margin, in the lived-in demo', async ({
  page,
}) => {
  test.slow();
  const office = officeOn(page);
  const { element, button, panel } = office;
  const stop = inspectorOn(page);
  const chip = (group: string, name: string) =>
    element.getByRole('group', { name: group }).getByRole('button', { name, exact: true });
  await page.goto(`${demo.match[2]}/en/office?company=${demo.match[1]}`);
  await office.submitLogin(ADMIN.email, ADMIN.password);
  await expect(office.row('B-39')).toContainText('Overdue');
  await expect(office.sections).toContainText('2 waiting for an answer');

  await office.open('Purchases');
  await chip('Stages', 'Tiles and surfaces').click();
  await chip('Buildings', 'B').click();
  await chip('Sellers', 'Veepood OÜ').click();
  await expect(panel('Plaadimaja AS')).toHaveCount(0);
  const taps = panel('Veepood OÜ').getByRole('row', { name: /Matt black/ });
  await expect(taps).toContainText(/\d\spcs more/);
  await taps.getByText(/apartments$/).click();
  await stop('A purchase list', taps.getByText('B-1: 2 pcs'));
  expect((await office.download(button('Download .csv'))).bytes.toString()).toContain(
    'Veepood OÜ,TP-K,pcs,',
  );
  await Promise.all([page.waitForEvent('download'), button('Download and mark as sent').click()]);
  await expect(taps).toContainText('No change');
  await expect(panel('Sent lists').getByRole('listitem')).toHaveCount(3);

  await office.open('Room cards');
  await office.select('Building').selectOption('B');
  await office.select('Floor').selectOption('1');
  const cards = await readPdf((await office.download(button('Make 4 cards (PDF)'))).bytes);
  expect(cards.pages).toHaveLength(8);
  expect(cards.text).toContain('Changed. Before: Chrome');
  await stop('Room cards', element.getByText('The cards are ready'));

  await office.open('To invoice');
  await element.getByRole('searchbox').fill('B-6');
  const credit = element.getByRole('row', { name: /Credit for invoice/ }).first();
  await credit.getByRole('button', { name: 'Mark as credited' }).click();
  await stop('Noting an invoice', office.field('Number of the credit note'));
  await page.keyboard.press('Escape');
  await credit.getByRole('button', { name: 'Mark as credited' }).press('Enter');
  await office.field('Number of the credit note').fill('C-1');
  await element.getByRole('dialog').getByRole('checkbox').check();
  await office.inDialog('Mark as credited').click();
  await expect(credit.getByRole('button', { name: 'Mark as paid' })).toBeFocused();
  await stop('Rows to invoice', credit.getByText('C-1'));
  await credit.getByRole('button', { name: 'Mark as paid' }).click();
  await expect(element.getByText('Paid back')).toHaveCount(2);

  await office.open('Insights');
  await expect(panel('By stage').getByRole('row', { name: /Wiring/ })).toContainText(
    /\d\d% of the extras/,
  );
  await stop('Insights', panel('Options that nobody takes'));

  const db = await openDatabase(readSettings({ DATA_DIR }));
  const { code } = await db.selectFrom('room_cards').select('code').executeTakeFirstOrThrow();
  const waiting = await db
    .selectFrom('mails')
    .select('kind')
    .where('state', '=', 'waiting')
    .execute();
  await db.destroy();
  expect(waiting).toEqual([]);
  await page.goto(`${demo.match[2]}/card/${code}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This card is current');
});

test('a buyer whose stages are all agreed gets the hand-over folder', async ({ page }) => {
  const [, email, password] = await demo.printed(/Buyer of B-1 +(\S+) +(\S+)/);
  const buyer = officeOn(page);
  await page.goto(`${demo.match[2]}/en/auth?company=${demo.match[1]}`);
  await buyer.submitLogin(email, password);
  const { bytes } = await buyer.download(buyer.button('Hand-over folder (PDF)'));
  expect((await readPdf(bytes)).text).toContain('https://toonimeister.example/tm-0231');

  await buyer.button('See the rooms, or ask for a change').click();
  await buyer.expectRoom('Kitchen and living room');
  await expect(buyer.button(/^Ask for a change/).first()).toBeVisible();
});
