import { readFileSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { temporaryFolder } from '../tests/support/product';
import { Draft } from '../tests/workbook/fixtures/draft';
import { editorOn } from './support/editor';
import { expect, test } from './support/fixtures';
import { MANAGER, startCompany } from './support/office';
import { inspectorOn } from './support/tour/inspect';

const PLANS = 'tests/samples/own-files/Plaanid.pdf';

test("the architect's PDF and a folder of photos find their layouts and materials", async ({
  page,
}) => {
  test.slow();
  const photo = (background: string) =>
    sharp({ create: { width: 200, height: 200, channels: 3, background } })
      .jpeg()
      .toBuffer();
  const folder = temporaryFolder({
    'FL-001.jpg': await photo('#c9a573'),
    'fl-001_2.heic': readFileSync('tests/workbook/fixtures/heic/turned.heic'),
    'FL-003.jpg': 'not a picture',
    'more/IMG_0042.jpg': await photo('#8a6a43'),
    'notes.txt': '',
  });
  const sadama = new Draft('sadama').fill('rooms', 'scene', '');
  const company = await startCompany(sadama.setting('company', 'locales', 'de|et|en'));
  try {
    const editor = editorOn(page);
    const { element, button } = editor;
    const dialog = element.getByRole('dialog');
    const stop = inspectorOn(page);
    async function choose(name: string, path: string, within = dialog) {
      const chooser = page.waitForEvent('filechooser');
      await within.getByRole('button', { name }).click();
      await (await chooser).setFiles(path);
    }
    await editor.setPassword(company.setUpLink, MANAGER.email);
    await editor.open('Edit project');

    await button('Plans from a PDF').click();
    await choose('Choose files', PLANS);
    await expect(button('Add 4 plans')).toBeEnabled({ timeout: 60_000 });
    const layouts = await dialog.getByLabel('Layout').all();
    expect(await Promise.all(layouts.map((one) => one.inputValue()))).toEqual([
      '1A',
      '2A',
      '3A',
      '3B',
    ]);
    await stop('Plans from a PDF', dialog);
    await button('Add 4 plans').click();
    await expect(element.getByText('Layouts with a plan: 4 of 4')).toBeVisible({ timeout: 60_000 });
    await button('Undo').click();
    await expect(element.getByText('Layouts with a plan: 0 of 4')).toBeVisible();

    await button('Photos from a folder').click();
    await expect(dialog).toBeVisible();
    // Only the browser itself can drop a real folder.
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await browser.send('Input.dispatchDragEvent', { type, x: 720, y: 600, data });
    await expect(dialog.getByRole('status')).toHaveText(
      /With a material: 3. Without one: 1.*notes.txt/,
    );
    await stop('Photos from a folder', dialog);
    await dialog.getByRole('combobox', { name: 'IMG_0042.jpg' }).fill('fl-002');
    await button('Add 4 photos').click();
    await expect(dialog).toContainText('Added: 3 of 4. The others', { timeout: 60_000 });
    await expect(dialog.getByRole('group')).toHaveText(/"FL-003.jpg" is not a readable/);
    await page.keyboard.press('Escape');

    await editor.openTab('Finishes');
    await (await editor.cell('FL-001', 'Price')).click();
    for (const key of ['Home', 'Enter']) await page.keyboard.press(key);
    const pictures = (name: string) => dialog.getByRole('group', { name, exact: true });
    await expect(pictures('Swatch').locator('img')).toHaveCount(1);
    await expect(pictures('Product photos').locator('img')).toHaveCount(1);
    await choose('Choose a file', PLANS, pictures('Product photos'));
    await expect(button('Page 4').locator('img')).toBeVisible({ timeout: 60_000 });
    await stop('Picking a page', button('Page 4'));
    await button('Page 4').click();
    await expect(pictures('Product photos').getByLabel('Remove the picture')).toHaveCount(2, {
      timeout: 60_000,
    });
  } finally {
    await company.stop();
    rmSync(folder, { recursive: true });
  }
});
