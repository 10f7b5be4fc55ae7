import type { Page } from '@playwright/test';
import getPort from 'get-port';
import { designerOn } from '../support/designer';
import { expect, PHONE, test } from '../support/fixtures';
import { serveFor } from './recipes';
import { startWordPress, WORDPRESS_ADMIN } from './wordpress.js';

let wordpress: Awaited<ReturnType<typeof startWordPress>>;
let server: Awaited<ReturnType<typeof serveFor>>;
let admin: Page;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async ({ browser }) => {
  test.setTimeout(300_000);
  wordpress = await startWordPress(await getPort({ host: '127.0.0.1' }));
  server = await serveFor(wordpress.origin);
  admin = await browser.newPage();
  admin.setDefaultTimeout(60_000);
  await admin.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  const { name: log, password: pwd } = WORDPRESS_ADMIN;
  await admin.request.post(`${wordpress.origin}/wp-login.php`, { form: { log, pwd } });
});

test.afterAll(async () => {
  await admin?.close();
  await Promise.all([wordpress?.stop(), server?.stop()]);
});

async function newPage() {
  await admin.goto(`${wordpress.origin}/wp-admin/post-new.php?post_type=page`);
  await admin.waitForFunction(() => window['wp']?.data?.select('core/editor').getCurrentPostId());
  await admin.evaluate(() =>
    window['wp'].data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await admin.getByRole('textbox', { name: 'Add title' }).fill('Finishes');
  await admin.keyboard.press('Enter');
}

async function addBlock(name: string) {
  await admin.keyboard.type(`/${name}`);
  await admin.getByRole('option', { name }).first().click();
}

async function publish() {
  await admin.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = admin.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Page' }).getAttribute('href');
}

/** As wide as the window on a desktop and on a phone, and a design outlasts a reload. */
async function expectWorking(page: Page, address: string) {
  const designer = designerOn(page);
  await page.goto(address);
  await designer.element.scrollIntoViewIfNeeded();
  await expect(designer.part('navigation')).toContainText('A-12');
  await designer.choose('Floor', 'Oak, wide plank');
  await page.reload();
  await designer.expectTotal('681,68 €');
  await page.screenshot({ path: test.info().outputPath('page.png') });
  for (const viewport of [page.viewportSize(), PHONE.viewport]) {
    await page.setViewportSize(viewport);
    expect(await designer.element.boundingBox()).toMatchObject({ x: 0, width: viewport.width });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
}

test("the docs' Custom HTML block", async ({ page }) => {
  await newPage();
  await addBlock('Custom HTML');
  await admin.getByRole('textbox', { name: 'HTML' }).fill(server.recipe('WordPress', 'html'));
  await expectWorking(page, await publish());
});

test("the server's plugin is uploaded, and its block is filled in", async ({ page }) => {
  const zip = await admin.request.get(`${server.origin}/home-designer-wordpress.zip`);
  await admin.goto(`${wordpress.origin}/wp-admin/plugin-install.php?tab=upload`);
  await admin
    .getByLabel('Plugin zip file')
    .setInputFiles({ name: 'plugin.zip', mimeType: 'application/zip', buffer: await zip.body() });
  await admin.getByRole('button', { name: 'Install Now' }).click();
  await admin.getByRole('link', { name: 'Activate Plugin' }).click();
  await expect(admin.getByText('Plugin activated.')).toBeVisible();

  await newPage();
  await addBlock('Home Designer');
  for (const [label, code] of Object.entries({
    Project: 'kalda',
    Building: 'A',
    Apartment: '12',
  })) {
    await admin.getByLabel(label, { exact: true }).fill(code);
  }
  await admin.screenshot({ path: test.info().outputPath('editor.png') });
  await expectWorking(page, await publish());
});

test("the docs' shortcode", async ({ page }) => {
  await newPage();
  await addBlock('Shortcode');
  await admin.getByRole('textbox', { name: 'Shortcode' }).fill(server.recipe('WordPress', 'text'));
  await expectWorking(page, await publish());
});

test('a pasted shortcode becomes the block', async () => {
  await newPage();
  await admin.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(paste);
    },
    server.recipe('WordPress', 'text').replace(']', ' align="wide"]'),
  );
  await expect(admin.getByLabel('Apartment', { exact: true })).toHaveValue('12');
  const [{ attributes }] = await admin.evaluate(() =>
    window['wp'].data.select('core/block-editor').getBlocks(),
  );
  expect(attributes.align).toBe('wide');
});

test("an author's text stays text, and the block speaks the editor's language", () => {
  const block = '<!-- wp:home-designer/designer {"project":"\\u0022\\u003e"} /-->';
  const shortcode = '[home-designer project="a&#93;" onclick="x" align="&quot;none"]';
  const html = wordpress.php(`echo do_shortcode(do_blocks('${block}${shortcode}'));`);
  expect(html.match(/<home-designer (.*?) style/g)).toEqual([
    '<home-designer project="&quot;&gt;" style',
    '<home-designer project="a&#093;" style',
  ]);
  expect(html).toContain('alignquotnone"');

  const texts = wordpress.php(`add_filter('determine_locale', fn () => 'et');
    unregister_block_type('home-designer/designer');
    HomeDesigner\\register();
    echo wp_scripts()->get_data('home-designer-block', 'data');`);
  expect(texts).toContain('"apartment":"Korter"');
  expect(wordpress.log()).not.toMatch(/PHP .*home-designer\.php/);
});
