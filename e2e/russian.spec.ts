import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runProduct, startServe, temporaryFolder } from '../tests/support/product';
import { Draft } from '../tests/workbook/fixtures/draft';
import { demoPage, expect, test } from './support/fixtures';

test('a company that lists Russian offers it, from a room to the summary', async ({
  page,
  designer,
}) => {
  const draft = new Draft().setting('company', 'locales', 'en|ru');
  const folder = temporaryFolder(draft.set('rooms', 2, { name_ru: 'Гостиная' }).csvFiles('in/'));
  const settings = { DATA_DIR: join(folder, 'data') };
  const { code, stderr } = await runProduct(['import', join(folder, 'in'), '--no-wait'], settings);
  expect(code, stderr).toBe(0);
  const { origin, stop } = await startServe(settings);
  try {
    await page.goto(`${origin}/en/basic/a?project=1&apartment_layout_id=1`);
    await designer.element.getByLabel('Language').selectOption('Русский');
    await designer.expectRoom('Гостиная');
    await expect(designer.button('Поделиться')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');

    await designer.element.getByRole('navigation').getByRole('button', { name: 'Сводка' }).click();
    await expect(designer.part('summary')).toContainText('входит в цену квартиры');
    await expect(designer.part('summary')).toContainText('шт.');
    await expect(designer.part('summary').getByRole('heading', { name: 'Гостиная' })).toBeVisible();
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
});

test('a company that does not list it never shows it', async ({ page, designer }) => {
  await page.goto(`${demoPage('A-12', 'ru')}#/ru/standard/summary`);
  await designer.expectRoom('Kokkuvõte');
  const languages = designer.element.getByLabel('Keel').getByRole('option');
  await expect(languages).toHaveText(['Eesti', 'English', 'Deutsch']);
});
