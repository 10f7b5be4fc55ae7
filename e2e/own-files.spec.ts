import { readFileSync, rmSync } from 'node:fs';
import { startServe, temporaryFolder } from '../tests/support/product';
import { designerOn } from './support/designer';
import { editorOn } from './support/editor';
import { expect, test } from './support/fixtures';

const OWN = 'tests/samples/own-files';
const SLOW = { timeout: 60_000 };

/** What none of the files tells: a group, a room, and how much of it the room takes. */
const TYPED = [
  ['Köögifassaad', 'Köök-elutuba', '5,1'],
  ['Tööpind', 'Köök-elutuba', '3,1'],
  ['Köögi tagasein', 'Köök-elutuba', '1,7'],
  ['Käepidemed', 'Köök-elutuba', '12'],
  ['Segistid', 'Vannituba', '2'],
  ['Segistid', 'WC', '1'],
  ...['Köök-elutuba', 'Magamistuba', 'Teine', 'Esik'].map((room) => ['Lülitid', room, '6']),
];

test("an empty server goes live from a developer's own files", async ({ page }) => {
  test.slow();
  const DATA_DIR = temporaryFolder();
  const photos = temporaryFolder({
    'FL-002.jpg': readFileSync('tests/samples/ordinary/phone-photo.jpg'),
    'Terratso 60x60.heic': readFileSync('tests/workbook/fixtures/heic/turned.heic'),
  });
  const server = await startServe({ DATA_DIR });
  try {
    const editor = editorOn(page);
    const { element, button, field, inDialog } = editor;
    async function choose(name: string, ...paths: string[]) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()]);
      await chooser.setFiles(paths);
    }

    await page.goto((await server.printed(/(http\S+set-up\S+)\n/))[1]);
    await page.getByLabel('Company name').fill('Põhjakodu');
    await page.getByLabel('Website').fill('pohjakodu.example');
    await page.getByLabel('VAT rate').fill('24');
    await page.getByLabel('Your name').fill('Mari Maasikas');
    await page.getByLabel('Email').fill('mari@example.com');
    await page.getByLabel('Password').fill('tuul ja 7 kajakat');
    await page.keyboard.press('Enter');
    await field('Name of the project').fill('Sadama majad');
    await page.keyboard.press('Enter');

    for (const [name, file, result] of [
      ['Bring a price list', 'Hinnakiri.xlsx', 'Materials: 53. Groups: 19.'],
      ['Bring a sales table', 'Muugitabel.xlsx', 'Apartments: 49. Layouts: 4.'],
      ['Bring a room book', 'Ruumitabel.xlsx', 'Rooms in all layouts: 19.'],
    ]) {
      await choose(name, `${OWN}/${file}`);
      await expect(inDialog('Take the table')).toBeEnabled(SLOW);
      await inDialog('Take the table').click();
      await expect(element.getByText(result)).toBeVisible(SLOW);
    }

    await button('Suggest rooms').click();
    await editor.grid.waitFor();
    for (const [group, room, quantity] of TYPED) {
      await (await editor.cell(group, room)).click();
      await page.keyboard.type(`${quantity}\n`);
    }
    await editor.openTab('Start');
    await expect(editor.panel('Worth a look')).toContainText('"3A" and "3B" are variants');
    await button('Plans from a PDF').click();
    await choose('Choose files', `${OWN}/Plaanid.pdf`);
    await button('Add 4 plans').click(SLOW);
    await expect(element.getByText('Layouts with a plan: 4 of 4')).toBeVisible(SLOW);
    await button('Photos from a folder').click();
    await choose('Choose files', `${photos}/FL-002.jpg`, `${photos}/Terratso 60x60.heic`);
    await button('Add 2 photos').click();
    await expect(element.getByRole('dialog')).toHaveCount(0, SLOW);

    await button('Review and publish').click();
    await expect(button('Publish')).toBeEnabled(SLOW);
    await button('Publish').click();
    await element.getByText('Sadama majad is published').waitFor();
    await editor.link('Get the embed code').first().click();
    const hosted = await element
      .getByText(/\/\?project=\d+/)
      .first()
      .textContent();

    const visitor = await (await page.context().browser().newContext()).newPage();
    const buyer = designerOn(visitor);
    await visitor.goto(hosted);
    for (const [name, label] of [
      ['Building', 'A'],
      ['Apartment', '4'],
    ])
      await buyer.element.getByRole('combobox', { name }).selectOption({ label });
    await buyer.part('primary-button').click();
    await buyer.expectTotal('0,00 €');
    await buyer.choose('Põrand', 'Tamm, lai laud');
    // The room book gives A-4 27.53 m². That is 2 014,09 € with VAT, less the standard's 1 327,94 €.
    await buyer.expectTotal('686,15 €');
    await visitor.context().close();
  } finally {
    await server.stop();
    for (const folder of [DATA_DIR, photos]) rmSync(folder, { recursive: true });
  }
});
