import lzString from 'lz-string';
import { designerOn } from './support/designer';
import { demoPage, expect, SERVER, test } from './support/fixtures';

async function sharedLink(page, designer, start: string) {
  await page.goto(start);
  await designer.choose('Floor', 'Oak, wide plank');
  await designer.goTo('Summary');
  return designer.copyLongLink();
}

const PLACES = { embedded: demoPage(), hosted: `${SERVER}/?project=1&apartment_layout_id=1` };

for (const [place, start] of Object.entries(PLACES)) {
  test(`${place}: a link survives what other programs do to it`, async ({
    page,
    designer,
    otherBrowser,
  }) => {
    const link: string = await sharedLink(page, designer, start);
    const forms = [
      link.replace('?', '?fbclid=IwAR0_x&utm_source=a&'),
      `${link}&utm_source=mail&utm_medium=e`,
      `${link}?fbclid=IwAR0_x`,
      `${link}.`,
      `${link})`,
      link.replace('#', '%23'),
      link.replace(/(#.*|\?project.*)/, (route) => route.replaceAll('&', '&amp;')),
      link.replace(/selections=.*/, (token) => token.replaceAll('_', '%5F').replaceAll('-', '%2D')),
      link.replace(/(?<=#).*|\?project.*/, encodeURIComponent),
    ];
    for (const form of forms) {
      const other = await otherBrowser();
      await other.goto(form);
      await designerOn(other).expectTotal('681,68 €');
      await other.close();
    }
  });

  test(
    `${place}: a cut or swollen link says that it is damaged`,
    { tag: place === 'hosted' ? '@again' : [] },
    async ({ page, designer, otherBrowser }) => {
      const link: string = await sharedLink(page, designer, start);
      const megabytes = lzString.compressToEncodedURIComponent(
        JSON.stringify(['x'.repeat(2_000_000)]),
      );
      const forms = [
        link.slice(0, -1),
        link.slice(0, -200),
        link.slice(0, link.indexOf('&compressed')),
        link.slice(0, link.indexOf('summary') + 3),
        link.replace(/&selections=.*/, `&selections=${encodeURIComponent(megabytes)}`),
      ];
      for (const form of forms) {
        const other = await otherBrowser();
        await other.goto(form);
        await designerOn(other).expectRoom('This link is damaged');
        await expect(designerOn(other).part('total')).toHaveCount(0);
        await other.close();
      }
    },
  );
}

test('a link pasted over a design in progress opens, and Back returns', async ({
  page,
  designer,
}) => {
  const link = await sharedLink(page, designer, demoPage());
  await designer.choosePackage('Urban');
  await page.goto(link);
  await designer.expectTotal('681,68 €');
  await page.goBack();
  await designer.expectTotal('10 559,20 €');
});

test("a copied link leaves out the page's own secrets and trackers", async ({ page, designer }) => {
  await page.goto(`${demoPage()}&token=SECRET&email=a@example.com&utm_source=x`);
  expect(await designer.copyLongLink()).toMatch(`${demoPage()}#/en/custom/living?`);
});

test('a refused clipboard shows the link for copying by hand', async ({ page, designer }) => {
  await page.addInitScript(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error('No'))),
  );
  await page.goto(demoPage());
  await designer.button('Share').click();
  await designer.button('Copy link').click();
  await expect(designer.element.getByRole('textbox', { name: 'Link' })).toHaveValue(/\/s\/\w+/);
  await expect(designer.element.getByRole('textbox', { name: 'Link' })).toBeFocused();
  expect(await designer.part('toast').allInnerTexts()).not.toContain('Link copied!');
});
