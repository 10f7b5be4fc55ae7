import { Draft } from '../tests/workbook/fixtures/draft';
import { designerOn } from './support/designer';
import { editorOn } from './support/editor';
import { expect, test } from './support/fixtures';
import { MANAGER, startCompany } from './support/office';
import { inspectorOn } from './support/tour/inspect';

function sadama() {
  // Making the rooms' pictures would take longer than the journey.
  const draft = new Draft('sadama').fill('rooms', 'scene', '');
  // The stops are inspected in German, which the hosted page offers only as the first language.
  return draft.setting('company', 'locales', 'de|et|en');
}

test('an admin types, pastes and raises prices, tries the draft as a buyer and publishes it', async ({
  page,
}) => {
  test.slow();
  const company = await startCompany(sadama());
  try {
    const editor = editorOn(page);
    const { element, button, field, grid } = editor;
    const stop = inspectorOn(page);
    await editor.setPassword(company.setUpLink, MANAGER.email);
    await editor.open('Edit project');
    await stop("The editor's start", editor.panel('From your files to your site'));

    await editor.openTab('Finishes');
    await element.getByRole('searchbox').fill('pORANDAkeskus oak');
    await expect(grid).toHaveAttribute('aria-rowcount', '8');
    await grid.getByRole('columnheader', { name: 'Price, without VAT' }).click();
    await expect(grid.getByRole('row').nth(1)).toContainText('Oak veneer');
    await (await editor.cell('FL-002', 'Price')).click();
    await page.keyboard.type('fifty\n');
    await page.keyboard.press('ArrowUp');
    await expect(grid).toHaveAccessibleDescription('"fifty" is not a number.');
    await expect(button('Review and publish')).toBeDisabled();
    await stop('A table with a problem', grid);

    await page.reload();
    await expect(await editor.cell('FL-002', 'Price')).toHaveText('fifty');
    await (await editor.cell('FL-002', 'Price')).click();
    await editor.paste([
      ['50,00 €', '12,5'],
      ['52', '13'],
    ]);
    await expect(editor.rowWith('FL-003')).toContainText(/52,00\s€13,00\s€/);
    await grid.getByRole('columnheader', { name: 'Name (EN)' }).click();
    await page.keyboard.press('ControlOrMeta+End');
    for (const key of ['Home', 'ArrowRight']) await page.keyboard.press(key);
    // The table is sorted, and the new row must not slip from under the keys.
    async function typeAcross(...texts: string[]) {
      for (const text of texts) {
        await page.keyboard.type(text);
        await page.keyboard.press('Tab');
      }
    }
    await typeAcross('FL-007');
    await editor.expectSaved('3 changes');
    await typeAcross('Smoked "ash"', 'm2', '60', '12,5', 'Põrandakeskus OÜ');
    await editor.expectSaved('3 changes');
    for (const key of ['Home', 'Enter']) await page.keyboard.press(key);
    await element
      .getByRole('group', { name: 'Offered in' })
      .getByLabel('Floor', { exact: true })
      .click();
    await field('Fitting, without VAT').fill('12,5 $');
    await expect(field('Fitting, without VAT')).toHaveAccessibleDescription(/currency/);
    await stop("A material's form", field('Fitting, without VAT'));
    await field('Fitting, without VAT').fill('14');
    await editor.inDialog('Done').click();

    await button('Raise prices').click();
    await element.getByRole('dialog').getByLabel('Seller').selectOption('Põrandakeskus OÜ');
    await field('By how many percent').fill('10');
    await stop('Raising prices', field('By how many percent'));
    await editor.inDialog('Change the prices').click();
    await expect(editor.rowWith('FL-007')).toContainText(/66,00\s€14,00\s€/);

    await editor.openTab('Finishes', 'Rules');
    await button('Add a rule').click();
    await editor.select('If the group').selectOption('Floor');
    await editor.select('is').selectOption('Smoked "ash"');
    await editor.select('then the group').selectOption('Skirting');
    await element.getByLabel('White, 58 mm').check();
    await stop("A rule's form", editor.select('is'));
    await editor.inDialog('Done').click();
    const sentence = element.getByText(
      'If Floor is Smoked "ash", then Skirting can only be White, 58 mm.',
    );
    await stop('Rules', sentence);
    await editor.openTab('Homes', 'Rooms');
    await element.getByRole('searchbox').fill('WC');
    await expect(grid).toHaveAttribute('aria-rowcount', '4');
    await (await editor.cell('WC', 'Open')).click();
    const scenes = element.getByRole('group', { name: 'Pictured as' });
    await scenes.getByRole('radio', { name: 'WC' }).click();
    await expect(scenes.getByRole('radio', { name: 'WC' })).toBeChecked();
    await expect
      .poll(() => scenes.locator('img').evaluateAll((all) => all.map((one) => one.naturalWidth)))
      .toEqual(Array(7).fill(320));
    await stop("A room's form", scenes);
    await editor.inDialog('Done').click();
    await editor.openTab('Homes', 'Quantities');
    await stop('Quantities', editor.rowWith('Wall paint'));
    await editor.openTab('Settings', 'Company and look');
    await field('Main colour').fill('#803020');
    await stop("The company's look", field('Main colour'));

    const opening = page.context().waitForEvent('page');
    await editor.link('Open as a buyer').click();
    const trial = await opening;
    const buyer = designerOn(trial);
    await trial.getByRole('heading', { name: 'Draft of Sadama majad' }).waitFor();
    await trial.goto(
      `${trial.url().split('#')[0]}#/en/standard/living?project=1&apartment_layout_id=1`,
    );
    await buyer.choose('Floor', 'Smoked "ash"');
    // A-1 has 28.2 m² at 66 + 14, less the standard's 30.69 + 11, with 24% VAT.
    await buyer.expectTotal('1 339,62 €');
    await expect(buyer.part('primary-button').first()).toHaveCSS(
      'background-color',
      'rgb(128, 48, 32)',
    );
    await trial.close();

    await button('Review and publish').click();
    await stop("A draft's changes", editor.panel('Price differences'));
    await expect(editor.panel('Company settings')).toContainText('Main colour');
    await button('Publish').click();
    await element.getByText('Sadama majad is published').waitFor();
    await editor.expectSaved('No unpublished changes');
    await editor.link('Begin the next project').click();
    await field('Name of the project').fill('Ranna');
    await stop('A new project', field('Name of the project'));
    await button('Begin').click();
    await element.getByText('Materials: 54. Groups: 19.').waitFor();
    await stop('A copy', editor.panel('From your files to your site'));
  } finally {
    await company.stop();
  }
});
