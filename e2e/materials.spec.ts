import { accountOn } from './support/account';
import { expectAccessible } from './support/axe';
import { demoPage, expect, PHONE, SERVER, test } from './support/fixtures';
import { ADMIN } from './support/packages';

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test(
      'the catalogue shows prices and sellers, and a material by keyboard',
      { tag: screen === 'phone' ? '@again' : [] },
      async ({ page, designer }) => {
        await page.goto(`${SERVER}/en/kataloog?company=pohjakodu`);
        const cards = designer.part('material');
        await expect(cards).toHaveCount(60);
        await expect(cards.filter({ hasText: 'Oak, three-strip' })).toContainText(
          /48,24\s€ \/ m² Põrandakeskus OÜ/,
        );
        await expectAccessible(page);

        await designer.button('Floor 6').press('Enter');
        await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
        const dialog = designer.element.getByRole('dialog', { name: 'Chocolate walnut' });
        await expect(dialog).toContainText(/149,05\s€.+SP-C092-J.+Material, without VAT91,20\s€/);
        await expectAccessible(page);
        await page.keyboard.press('Escape');
        await expect(cards.first()).toBeFocused();
      },
    );

    test('a buyer filters the client view, and returns to the design', async ({ page }) => {
      const buyer = accountOn(page);
      const { element, button, field } = buyer;
      const cards = buyer.part('material');
      await buyer.beginDesign(demoPage());
      if (screen === 'phone') await button('Menu').click();
      else await buyer.goTo('Summary');
      const [reply] = await Promise.all([
        page.waitForResponse('**/api/materials?*'),
        button('Materials catalogue').click(),
      ]);
      expect(await reply.text()).not.toMatch(/"(\w*price\w*|seller)"/);
      await expect(cards).toHaveCount(60);
      await expect(buyer.part('materials')).not.toContainText('€');

      if (screen === 'phone') await button('Manufacturer').click();
      await field('Search manufacturers').fill(' zurn');
      await element.getByRole('checkbox').check();
      await expect(cards).toHaveText(Array(9).fill(/Žurnali Keraamika/));
      await page.reload();
      await expect(cards).toHaveCount(9);
      if (screen === 'phone') await button(/^Manufacturer/).click();
      await field('Search manufacturers').fill('nobody');
      await expect(element.getByText('No manufacturer matches your search.')).toBeVisible();
      await expectAccessible(page);
      await button('Clear filters').click();
      await expect(cards).toHaveCount(60);
      await expect(element.getByRole('checkbox')).toHaveCount(10);

      await button('Back to your design').click();
      await buyer.expectRoom(screen === 'phone' ? 'Bedroom' : 'Summary');
      await buyer.expectTotal('301,58 €');
    });
  });
}

test('staff come back to the catalogue from logging in, and switch between its views', async ({
  page,
}) => {
  const staff = accountOn(page);
  await page.route('**/api/materials?*', (route) => route.abort());
  await page.goto(`${SERVER}/en/kataloog-kliendile?project=1`);
  await staff.expectPage('Something went wrong');
  await page.unrouteAll();
  await staff.button('Try again').click();
  await expect(staff.part('material')).toHaveCount(60);

  await staff.fromBar('Log in');
  await staff.submitLogin(ADMIN.email, ADMIN.password);
  await staff.button('Show prices').click();
  await expect(staff.part('material-price')).toHaveCount(59);
  await staff.button('Client view').click();
  await expect(staff.part('material')).toHaveCount(60);
  await expect(staff.part('material-price')).toHaveCount(0);
});
