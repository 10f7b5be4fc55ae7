import sharp from 'sharp';
import { expectAccessible } from './support/axe';
import { demoPage, expect, PHONE, test } from './support/fixtures';

test.describe.configure({ mode: 'parallel' });

test('comparing loads when asked for, and works by keyboard and by dragging', async ({
  page,
  designer,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(demoPage());
  await designer.choose('Floor', 'Chocolate walnut');
  const total = await designer.part('total').textContent();
  await designer.button(/^Package:/).press('Enter');
  await designer.button('Compare side by side').focus();
  expect(scripts.join()).not.toContain('compare');
  await page.keyboard.press('Enter');

  const dialog = designer.element.getByRole('dialog', { name: 'Compare' });
  await expect(dialog.getByRole('status')).toHaveText(`Standard costs ${total} less.`);
  expect(scripts.join()).toContain('compare');
  await expect(dialog.locator('[part=line]')).toHaveText([
    /Floor.*Chocolate walnut.*Oak, three-strip/,
    /Related works/,
  ]);

  const slider = dialog.getByRole('slider');
  const picture = dialog.locator('[part=picture]');
  await expect(picture.locator('[aria-busy=false]')).toHaveCount(2);
  const floorBrightness = async () => {
    const { x, y, width, height } = await picture.boundingBox();
    const clip = { x: x + width * 0.7, y: y + height * 0.93, width: 40, height: 20 };
    return (await sharp(await page.screenshot({ clip })).stats()).channels[1].mean;
  };
  const oak = await floorBrightness();
  await slider.press('End');
  expect(oak - (await floorBrightness())).toBeGreaterThan(40);
  await slider.press('ArrowLeft');
  await expect(slider).toHaveAttribute('aria-valuetext', 'This design 95%, Standard 5%');
  const { width } = await picture.boundingBox();
  await picture.dragTo(picture, { targetPosition: { x: width / 4, y: 200 } });
  await expect(slider).toHaveValue('25');
  await expectAccessible(page);

  await dialog.getByLabel('On the right').selectOption({ label: 'Urban' });
  await dialog.getByRole('button', { name: 'Choose: Urban' }).press('Enter');
  await designer.button('Continue without saving').press('Enter');
  await expect(designer.button('Package: Urban')).toBeVisible();
});

test('a budget is set, overspent and met again by keyboard', async ({ page, designer }) => {
  await page.goto(demoPage());
  await designer.button('Set a budget').press('Enter');
  const sum = designer.element.getByRole('textbox');
  await expect(sum).toBeFocused();
  await page.keyboard.type('1 000 €');
  await page.keyboard.press('Enter');
  await expect(designer.part('budget')).toHaveText('Budget left 1 000,00 €');
  await expect(designer.part('budget')).toBeFocused();

  await designer.choose('Wall paint', 'Sage');
  const left = await designer.part('budget').textContent();
  await designer.choose('Floor', 'Oak herringbone');
  await expect(designer.part('budget')).toHaveText(/^Over budget/);
  await page.reload();
  await designer.goTo('Summary');
  const upgrades = designer.part('upgrades');
  await expect(upgrades.getByRole('listitem')).toHaveText([/Oak herringbone.*Skirting/, /Sage/]);
  await expectAccessible(page);

  await designer.button('Back to standard').first().press('Enter');
  await expect(designer.part('budget')).toHaveText(left);
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await expect(upgrades.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(upgrades.getByRole('listitem')).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('options are named and narrowed while the picture stays in view', async ({
    page,
    designer,
  }) => {
    // The sandstone is known only by its photo.
    await page.route('**/api/start?*', async (route) => {
      const json = await (await route.fetch()).json();
      for (const one of json.data.layout.materials) if (one.code === 'BT-20') one.color = null;
      await route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } });
    });
    await page.goto(demoPage());
    await designer.goTo('Bathroom');
    const tiles = designer.element.getByRole('radiogroup', { name: 'Floor tiles' });
    const cards = tiles.locator('[part=option]');
    await expect(cards).toHaveCount(12);
    await designer.choose('Floor tiles', 'Coal herringbone');
    await expect(cards.last().getByText('Coal herringbone')).toBeInViewport();
    await expect(designer.part('picture')).toBeInViewport({ ratio: 1 });

    await designer.button('Filter').press('Enter');
    const filter = designer.part('filter');
    await filter.getByLabel('Colour').selectOption('Beige');
    // The chosen one stays, or nothing would show what the price is for.
    await expect(cards).toHaveText([/Sandstone/, /Terrazzo/, /Dune/, /Coal/]);
    await filter.getByLabel('Manufacturer').press('ArrowDown');
    await expect(cards).toHaveText([/Dune/, /Coal/]);
    await filter.getByLabel('Price').selectOption('No extra cost');
    await expect(filter.getByRole('status')).toHaveText('Matching: 0 of 12');
    await expectAccessible(page);
    await designer.button('Show all').press('Enter');
    await expect(cards).toHaveCount(12);
    await expect(filter.getByLabel('Manufacturer')).toBeFocused();
  });
});
