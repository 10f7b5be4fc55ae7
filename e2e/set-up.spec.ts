import { rmSync } from 'node:fs';
import { startServe, temporaryFolder } from '../tests/support/product';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';

const LINK = /(http\S+set-up\S+)\n/;

test('a new server is set up from the link that it prints', async ({ page }) => {
  const DATA_DIR = temporaryFolder();
  const first = await startServe({ DATA_DIR });
  const { search: earlier } = new URL((await first.printed(LINK))[1]);
  await first.stop();
  let server = await startServe({ DATA_DIR });
  try {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`${server.origin}/set-up${earlier}`);
    await expect(page.getByRole('heading')).toHaveText('This set-up link no longer works');

    await page.goto((await server.printed(LINK))[1]);
    await page.getByLabel('Company name').fill('Põhjakodu OÜ');
    await page.getByLabel('Website').fill('pohjakodu.example');
    await page.getByLabel('VAT rate').fill('240');
    await page.getByLabel('Eesti').check();
    await page.getByLabel('Your name').fill('Mari Maasikas');
    await page.getByLabel('Email').fill('mari@example.com');
    await page.getByLabel('Password').fill('tuul ja 7 kajakat');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeFocused();
    await expectAccessible(page, 'html');
    await page.getByRole('link', { name: 'VAT rate' }).click();
    await expect(page.getByLabel('VAT rate')).toBeFocused();
    await page.getByLabel('VAT rate').fill('24');
    await page.getByRole('button', { name: 'Open the office' }).click();

    await expect(page.getByRole('heading', { name: 'Your first project' })).toBeVisible();
    expect(page.url()).not.toContain('token');
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Your first project' })).toBeVisible();

    await server.stop();
    server = await startServe({ DATA_DIR });
    await page.goto(server.origin);
    await page.getByRole('link', { name: 'Open the office' }).click();
    await page.getByLabel('Email').fill('mari@example.com');
    await page.getByLabel('Password', { exact: true }).fill('tuul ja 7 kajakat');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Your first project' })).toBeVisible();
    expect(server.output()).not.toMatch(LINK);
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
});
