import { elementTag, expect, SCRIPT, test } from './support/fixtures';
import { accountStops, orderStops } from './support/tour/buyer-stops';
import { inspectorOn } from './support/tour/inspect';
import { removalStops } from './support/tour/removal-stops';
import { helpingStops, officeStops } from './support/tour/staff-stops';
import { designStops, hosted, publicStops, screensOn } from './support/tour/visitor-stops';

test.describe.configure({ mode: 'parallel' });
test.use({ reducedMotion: 'reduce', actionTimeout: 30_000 });

// Screens that need a history stop for the same checks in apartment-journey and office-stages.
const LEGS = {
  "a visitor's design": designStops,
  'the public pages': publicStops,
  "a buyer's account": accountStops,
  "a buyer's order": orderStops,
  'staff helping a buyer': helpingStops,
  'the office': officeStops,
  'removing a plan or a colleague': removalStops,
};

for (const [leg, walk] of Object.entries(LEGS)) {
  test(`the tour finds nothing in ${leg}`, async ({ page }) => {
    test.slow();
    await walk(page, inspectorOn(page));
  });
}

test('the tour finds nothing in the screens that only an embedding page has', async ({
  page,
  companyPage,
  embeddingPage,
}) => {
  const { stopAt } = screensOn(page, inspectorOn(page));
  const body = `<style>body { margin: 0 }</style><main>${SCRIPT}${elementTag()}</main>`;
  await page.goto(`${await companyPage(body)}#/en/office`);
  await stopAt('The office has a page of its own');
  await page.goto(`${await embeddingPage(body)}#/en/auth`);
  await stopAt("Continue on the designer's own page");
});

test('the hosted page names its screen, its language and its company', async ({
  page,
  designer,
}) => {
  await page.goto(hosted('/auth'));
  await expect(page).toHaveTitle('Log in · Põhjakodu Arendus');
  await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toHaveText(
    'Põhjakodu Arendus',
  );
  await designer.button('Register').click();
  await expect(page).toHaveTitle('Register · Põhjakodu Arendus');

  // A damaged link has no route to tell the page its language by.
  await page.goto(hosted('/custom/summary').replace('/en/', '/et/'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'et');
});
