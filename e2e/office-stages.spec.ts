import { Draft } from '../tests/workbook/fixtures/draft';
import { expect, PHONE, test } from './support/fixtures';
import { MANAGER, officeOn, startCompany } from './support/office';
import { inspectorOn } from './support/tour/inspect';

/** The sample's first apartments, two to a floor, with the wiring overdue in building A. */
function overdueSadama() {
  const draft = new Draft('sadama').set('stages', 2, { deadline: '2020-01-31' });
  // Making the rooms' pictures would take longer than the journey.
  draft.fill('rooms', 'scene', '');
  // The stops are inspected in German, which the hosted page offers only as the first language.
  draft.setting('company', 'locales', 'de|et|en');
  const isKept = ([, number]: string[], row: number) => row === 0 || Number(number) <= 4;
  draft.sheets.apartments = draft.rows('apartments').filter(isKept);
  draft.sheets.roombook = draft.rows('roombook').filter(isKept);
  for (const [row, [, number]] of draft.rows('apartments').entries()) {
    if (row > 0) draft.set('apartments', row + 1, { floor: `${Math.ceil(Number(number) / 2)}` });
  }
  return draft;
}

test('the office moves a deadline, closes out a stage and confirms from paper', async ({
  page,
}) => {
  test.slow();
  const company = await startCompany(overdueSadama());
  try {
    const office = officeOn(page);
    const stop = inspectorOn(page);
    const dialog = (name: string) => office.element.getByRole('dialog', { name });
    await office.setPassword(company.setUpLink, MANAGER.email);
    await office.select('Building').selectOption('A');
    await office.select('Floor').selectOption('1');
    await expect(office.element.getByRole('rowheader')).toHaveText(['A-1', 'A-2']);
    await office.button('Invite buyers').click();
    await office.select('Language of the email').selectOption('English');
    await office.inDialog('Send 2 invitations').click();
    await company.nextMail('buyer-a2@example.com');

    await office.element.getByRole('checkbox', { name: 'Select A-2' }).check();
    await office.button('Move a deadline').click();
    await office.field('New deadline').fill('2035-02-10');
    await stop('Moving a deadline', office.field('New deadline'));
    await office.inDialog('Save').click();
    await expect(office.row('A-2')).toContainText('Not begun10.02.2035');
    expect((await company.nextMail('buyer-a2@example.com')).text).toContain('10.02.2035');

    await office.select('Floor').selectOption('All');
    await office.button('Close out').click();
    await expect(dialog('Close out')).toContainText(
      /To be closed out \(3\)A-1, A-3, A-4.*has not passed yet \(1\)A-2/,
    );
    await stop('A close-out', dialog('Close out'));
    await office.inDialog('Close out 3 apartments').click();
    await expect(office.row('A-1')).toContainText('Closed out');
    await office.select('Stage').selectOption('Wiring and heating: Agreed (3)');
    await expect(office.element.getByRole('rowheader')).toHaveText(['A-1', 'A-3', 'A-4']);
    await stop('The board by stages', office.row('A-1'));

    await page.setViewportSize(PHONE.viewport);
    await expect(office.row('A-1')).toContainText('Tiles and plumbing 15.03.2035');
    await office.link('A-1').click();
    await expect(office.panel('Revisions').getByRole('listitem')).toHaveText([
      /^1\. Closed out with the standardWiring and heating/,
    ]);
    // Its standard adds no piece, so there is no line to count.
    await office.button('Resell').click();
    await expect(dialog('Resell apartment A-1?')).toContainText(
      "becomes includedWiring and heatingThe order's total",
    );

    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto(company.address('/office'));
    await office.link('A-4').click();
    await office.link("Enter a buyer's choices from paper").click();
    await office.goTo('Summary');
    await office.button('Save as').click();
    await office.inDialog('Save anyway').click();
    await office.nameAndSave('From paper');
    await office.button('Confirm from paper').click();
    await stop('Confirming from paper', office.select('Confirm up to and including'));
    await office.inDialog('Confirm').click();
    await office.expectToast('Agreed: Tiles and plumbing');
  } finally {
    await company.stop();
  }
});
