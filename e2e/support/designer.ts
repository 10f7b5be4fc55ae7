import { expect, type Locator, type Page } from '@playwright/test';

/** The element on a page, as a buyer works it. */
export function designerOn(page: Page, index = 0) {
  const element = page.locator('home-designer').nth(index);
  const button = (name: string | RegExp) => element.getByRole('button', { name, exact: true });
  const option = (group: string, material: string) =>
    element
      .getByRole('radiogroup', { name: group, exact: true })
      .getByRole('radio', { name: `${material},` });

  async function copyLink() {
    await button('Share').click();
    await button('Copy link').click();
    await expect(element.getByText('Link copied!')).toBeVisible();
    await element.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  /** Goes past the unsaved-changes dialog, if that opens in place of what was asked for. */
  async function goOnTo(arrived: Locator) {
    const goOn = button('Continue without saving');
    await arrived.or(goOn).first().waitFor({ state: 'attached' });
    if (await goOn.count()) await goOn.click();
  }

  const heading = (name: string) => element.getByRole('heading', { level: 2, name, exact: true });

  return {
    element,
    button,
    copyLink,
    option,
    part: (name: string) => element.locator(`[part~="${name}"]`),
    /** Other groups' prices and the address follow a tap's first paint. */
    async choose(group: string, material: string) {
      await option(group, material).check();
      await page.evaluate(async () => {
        for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame]) {
          await new Promise((resolve) => wait(resolve));
        }
      });
    },
    expectTotal: (text: string) => expect(element.locator('[part=total]')).toHaveText(text),
    expectRoom: (name: string) => expect(heading(name)).toBeAttached(),

    async goTo(room: string) {
      const rooms = element.getByRole('navigation', { name: 'Rooms' });
      const name = new RegExp(`^([\\d, ]+ )?${room}$`);
      await rooms.waitFor();
      const list = rooms.getByRole('combobox');
      if (await list.isVisible()) {
        await list.selectOption(await list.getByRole('option', { name }).getAttribute('value'));
      } else {
        await rooms.getByRole('button', { name }).click();
      }
      await goOnTo(heading(room));
    },

    async choosePackage(name: string) {
      await button(/^Package:/).click();
      await element
        .getByRole('listitem')
        .getByRole('button', { name: new RegExp(`^${name}`) })
        .click();
      await goOnTo(button(`Package: ${name}`));
    },

    /** The link that is shared when shortening fails. */
    async copyLongLink() {
      await page.route('**/api/short-links', (route) => route.abort());
      return copyLink();
    },

    /** Waits until the room's picture is the chosen one, and has stopped fading. */
    async settledPicture() {
      const picture = element.locator('[part=picture]').first();
      await expect(picture.getByRole('img', { name: 'with the chosen finishes' })).toHaveAttribute(
        'aria-busy',
        'false',
      );
      await picture.evaluate((node) =>
        Promise.allSettled(node.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      );
      return picture;
    },
  };
}
