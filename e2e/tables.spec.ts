import { sadama } from '../tests/workbook/fixtures/sadama';
import { editorOn } from './support/editor';
import { expect, test } from './support/fixtures';
import { MANAGER, startCompany } from './support/office';
import { inspectorOn } from './support/tour/inspect';

function listOf(price: string) {
  const lines = [
    ...['Preisliste 2035', '', 'Art.-Nr.;Bezeichnung;Preis A;Preis B', 'Böden'],
    ...[`FL-001;Eiche, Schiffsboden;30,00;${price}`, `;Summe;30,00;${price}`],
  ];
  return { name: 'Preisliste.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
}

test("an admin corrects how a price list is read, and next month's needs one press", async ({
  page,
}) => {
  test.slow();
  // The stops are inspected in German, which the hosted page offers only as the first language.
  const company = await startCompany(
    sadama().fill('rooms', 'scene', '').setting('company', 'locales', 'de|et|en'),
  );
  try {
    const editor = editorOn(page);
    const { element, button, inDialog } = editor;
    const dialog = element.getByRole('dialog');
    const stop = inspectorOn(page);
    async function bring(file: Parameters<typeof page.setInputFiles>[1]) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button('Bring a price list').click(),
      ]);
      await chooser.setFiles(file);
    }
    await editor.setPassword(company.setUpLink, MANAGER.email);
    await editor.open('Edit project');

    await bring(listOf('37,20'));
    await expect(dialog).toContainText('Each of "Preis A", "Preis B" could be', {
      timeout: 30_000,
    });
    await expect(dialog.getByRole('rowheader')).toHaveText([
      '1 Title',
      '3 Header',
      '4 Heading',
      '5',
      '6 Subtotal',
    ]);
    await stop('A table with a problem', dialog.getByRole('alert'));
    await dialog.getByLabel('What the column Preis B is').selectOption({ label: 'Price' });
    await expect(dialog).toContainText('Say whether the prices include VAT.');
    await expect(inDialog('Take the table')).toBeDisabled();
    await stop('A table that does not say its VAT', dialog.getByRole('radiogroup'));
    await dialog.getByLabel('With VAT').check();
    await expect(dialog).toContainText('24% is taken off');
    await inDialog('Take the table').click();
    await expect(editor.panel('Price differences')).toContainText(/27,90\s€.*30,00\s€/);
    await button('Publish').click();
    await editor.expectSaved('No unpublished changes');

    await bring(listOf('38,44'));
    await expect(dialog.getByLabel('With VAT')).toBeChecked();
    await inDialog('Take the table').click();
    await expect(editor.panel('Price differences')).toContainText(/30,00\s€.*31,00\s€/);
  } finally {
    await company.stop();
  }
});
