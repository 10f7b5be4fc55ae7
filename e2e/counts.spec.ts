import { encodeChoices } from '../src/domain/design/link';
import { demoPage, expect, SERVER, test } from './support/fixtures';

test('yes or no, the stepper and a price on request work by keyboard', async ({
  page,
  designer,
}) => {
  await page.goto(demoPage());
  const fewer = designer.button(/^One fewer: Extra sockets/);
  await designer.button(/^One more: Extra sockets/).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await designer.expectTotal('178,56 €');
  await expect(designer.option('Extra sockets', 'Double socket')).toBeChecked();
  await page.keyboard.press('Shift+Tab');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter');
  await designer.expectTotal('0,00 €');
  await expect(fewer).toBeFocused();

  await designer.option('Kitchen fronts', 'Yes').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(designer.option('Kitchen fronts', 'No')).toHaveAccessibleName(/^No, −1\s729,84\s€$/);
  await designer.expectTotal('−1 729,84 €');

  await designer.goTo('Hall');
  await designer.option('Wardrobe', 'No').focus();
  await page.keyboard.press('ArrowRight');
  await expect(designer.option('Wardrobe', 'Yes')).toHaveAccessibleName(
    /^Made to measure.*Price on request$/,
  );
  await expect(designer.part('total-note')).toHaveText('+ price on request');

  await designer.goTo('Summary');
  const lines = designer.part('line');
  await expect(lines.filter({ hasText: 'Kitchen fronts' })).toContainText('Left out');
  await expect(lines.filter({ hasText: 'Wardrobe' })).toContainText('Price on request');
  await expect(lines.filter({ hasText: 'Dishwasher' })).toHaveCount(0);
});

test('the hosted page reloads a design that is too long for a web server', async ({
  page,
  designer,
  request,
}) => {
  const start = await request.get(`${SERVER}/api/start?project=1&building=A&apartment=12`);
  const { id, priceList } = (await start.json()).data.layout;
  const pins = Array(8).fill({ at: { x: 0.5, y: 0.5 }, note: '界'.repeat(60) });
  const choices = priceList.slots
    .filter(({ group }) => group === 'sockets')
    .map(({ room, group }) => ({ room, group, material: 'EL-2', count: 8, pins }));
  const selections = encodeChoices({ package: 'standard', choices });
  await page.goto(
    `${SERVER}/en/custom/living?project=1&apartment_layout_id=${id}#&selections=${selections}`,
  );
  await designer.button(/^One fewer: Extra sockets/).click();
  await page.reload();
  expect(new URL(page.url()).hash.length).toBeGreaterThan(6_000);
  await expect(designer.element.getByText('7 of 7 placed')).toBeVisible();
});
