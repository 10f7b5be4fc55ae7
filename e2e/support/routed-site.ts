import { expect, test, type Page } from '@playwright/test';
import { designerOn } from './designer';

/** A site with a router of its own, and the links "Home", "Finishes" and "Urban hall". */
export async function walkRoutedSite(page: Page, home: string) {
  const designer = designerOn(page);
  const complaints = [];
  page.on('console', (message) => {
    const isNetwork = message.text().startsWith('Failed to load resource');
    if (['error', 'warning'].includes(message.type()) && !isNetwork)
      complaints.push(message.text());
  });
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const expectPath = (path: string) =>
    expect(page).toHaveURL((url) => url.origin + url.pathname === home + path && url.hash === '');

  await page.goto(`${home}/`);
  await follow('Finishes');
  await expectPath('/finishes/en/standard/living');
  await designer.goTo('Bedroom');
  await expectPath('/finishes/en/standard/bedroom');
  await designer.choose('Floor', 'Oak, wide plank');
  await expectPath('/finishes/en/custom/bedroom');
  await expect(designer.part('total')).not.toHaveText('0,00 €');
  const total = await designer.part('total').innerText();

  await test.step('Back keeps a choice made later', async () => {
    await page.goBack();
    await expectPath('/finishes/en/custom/living');
    await designer.expectTotal(total);
  });

  await test.step('leaving and coming back, and a reload, keep it too', async () => {
    await follow('Home');
    await expect(designer.element).toHaveCount(0);
    await page.goBack();
    await designer.expectTotal(total);
    await page.reload();
    await designer.expectTotal(total);
    await expectPath('/finishes/en/custom/living');
  });

  await test.step('the element added no history entry of its own', async () => {
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'A React site' })).toBeVisible();
    await page.goForward();
    await designer.expectTotal(total);
  });

  await test.step("the site's own link opens what it names", async () => {
    await follow('Urban hall');
    await expect(designer.button('Package: Urban')).toBeVisible();
    await expect(page).toHaveURL(/\/finishes\/en\/urban\/hall\?project=/);
  });

  // Last, since Next.js then loads the page anew at a moment of its own, and would drop a click.
  await test.step('Back to an entry from before a reload keeps a later choice too', async () => {
    await designer.goTo('Bedroom');
    await expectPath('/finishes/en/urban/bedroom');
    await page.reload();
    await designer.expectRoom('Bedroom');
    await designer.choose('Floor', 'Oak, wide plank');
    await expectPath('/finishes/en/custom/bedroom');
    const later = await designer.part('total').innerText();
    await page.goBack();
    await expectPath('/finishes/en/custom/hall');
    await designer.expectTotal(later);
  });
  expect(complaints).toEqual([]);
}
