import { readFileSync } from 'node:fs';
import { formatCents } from '../src/domain/money';
import { Draft } from '../tests/workbook/fixtures/draft';
import { designerOn } from './support/designer';
import { demoPage, expect, PHONE, SERVER, SITE, test } from './support/fixtures';

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, { tag: device === 'desktop' ? '@again' : [] }, () => {
    test.use(options);

    test('from the marketing site to a link that restores the design', async ({
      page,
      designer,
      otherBrowser,
    }) => {
      const origins = new Set<string>();
      page.on('request', (request) => origins.add(new URL(request.url()).origin));
      await page.goto(SITE);
      await page.getByRole('link', { name: 'Choose finishes for A-12' }).click();
      await designer.expectTotal('0,00 €');

      await designer.choosePackage('Urban');
      await designer.expectTotal('10 559,20 €');
      await designer.goTo('Bedroom');
      await designer.choose('Floor', 'Oak herringbone');
      await expect(designer.part('notice')).toContainText(
        'Skirting: Walnut veneer, 60 mm → Oak veneer, 60 mm −45,91 €',
      );
      await designer.button('Undo').click();
      await designer.expectTotal('10 559,20 €');
      await designer.choose('Wall paint', 'Sage');
      const total = await designer.part('total').innerText();

      await designer.goTo('Summary');
      const bedroom = designer.element.getByRole('region', { name: '2 Bedroom' });
      const paint = bedroom.getByRole('listitem').filter({ hasText: 'Wall paint' });
      await expect(paint).toContainText(/Sage.+Finishing: .+ · Material ID: 0231/s);
      await expect(designer.part('summary')).toContainText(`Total with VAT ${total}`);
      await expect(designer.part('summary')).toContainText('Related works');
      const lines = await designer.part('line-price').allInnerTexts();
      const cents = lines.map((text) => Number(text.replace('−', '-').replace(/[^\d-]/g, '')));
      expect(formatCents(cents.reduce((sum, line) => sum + line))).toBe(total);

      const other = await otherBrowser();
      await other.goto(await designer.copyLink());
      await designerOn(other).expectRoom('Summary');
      await designerOn(other).expectTotal(total);

      await paint.getByRole('button', { name: 'Change selection' }).click();
      await expect(designer.option('Wall paint', 'Sage')).toBeFocused();
      await expect(designer.option('Wall paint', 'Sage')).toBeInViewport();
      expect([...origins].filter((origin) => origin !== 'null').sort()).toEqual(
        [SERVER, SITE].sort(),
      );
    });
  });
}

test('reload, Back and another language all keep the choices', async ({ page, designer }) => {
  await page.goto(demoPage());
  await designer.button('Next: Bedroom').click();
  await designer.choose('Floor', 'Oak, wide plank');
  await page.reload();
  await designer.expectRoom('Bedroom');
  await page.goBack();
  await designer.expectRoom('Kitchen and living room');
  await designer.expectTotal('301,58 €');
  await designer.element.getByLabel('Language').selectOption('Deutsch');
  await expect(designer.part('total-bar')).toContainText('Gesamt inkl. MwSt. 301,58 €');
});

test('without an apartment, the buyer picks one and can go back', async ({ page, designer }) => {
  await page.goto(`${SITE}/design.html?building=B`);
  await expect(designer.element.getByLabel('Building').locator(':checked')).toHaveText('B');
  await expect(designer.button('Start designing')).toBeDisabled();
  await designer.element.getByLabel('Building').selectOption({ label: 'A' });
  await designer.element.getByLabel('Apartment', { exact: true }).selectOption({ label: '2' });
  await designer.element.getByLabel('Planning variant').selectOption({ label: 'Two large rooms' });
  await designer.button('Start designing').click();
  await expect(designer.part('navigation')).toContainText('Kalda kvartal · A-2 · Two large rooms');
  await page.goBack();
  await designer.expectRoom('Choose your apartment');
});

const kalda = new Draft('kalda');
const QUOTES = JSON.parse(readFileSync('tests/samples/kalda-quotes.json', 'utf8'));
const APARTMENTS = { '1A': 'A-3', '2A': 'A-1', '3A': 'A-2', '3B': 'A-2' };

function englishName(sheet: string, ...key: string[]) {
  const [header = [], ...rows] = kalda.rows(sheet);
  return (
    rows.find((row) => key.every((code, at) => row[at] === code))?.[header.indexOf('name_en')] ?? ''
  );
}

for (const index of [3, 6, 8, 10, 20, 35]) {
  // One design has a planning variant, and one a rule's change. The others repeat their clicks.
  const tag = [3, 8].includes(index) ? [] : '@again';
  const { layout, package: packageCode, choose, expected } = QUOTES[index];
  test(
    `sample design ${index}, clicked through, shows its known total`,
    { tag },
    async ({ page, designer }) => {
      await page.goto(demoPage(APARTMENTS[layout]));
      if (layout === '3B')
        await designer.element.getByLabel('Planning variant').selectOption({ index: 1 });
      await designer.choosePackage(englishName('packages', packageCode));
      for (const choice of choose) {
        const [room, group, material] = choice.split(/[/=]/);
        await designer.goTo(englishName('rooms', layout, room));
        await designer.choose(englishName('groups', group), englishName('materials', material));
      }
      await designer.expectTotal(formatCents(expected.total_cents));
    },
  );
}
