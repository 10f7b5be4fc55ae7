import { expect } from '@playwright/test';
import type { WebDriver, WebElement } from 'selenium-webdriver';

/** In the page. The last that shows, since a dialog comes after what it covers. */
function findInPage(selector: string, start: string) {
  const all = document.querySelector('home-designer')?.shadowRoot?.querySelectorAll(selector) ?? [];
  const nameOf = (node) =>
    (node.getAttribute('aria-label') ?? (node.labels?.[0] ?? node).textContent)
      .replace(/\s+/g, ' ')
      .trim();
  return [...all].findLast(
    (node) =>
      node.getClientRects().length > 0 &&
      new RegExp(start).test(nameOf(node)) &&
      !node.closest('[inert], :disabled'),
  );
}

/** The element in a browser that only WebDriver can steer. Names are regular expressions. */
export function buyerIn(driver: WebDriver) {
  async function find(selector: string, name = '') {
    let found: WebElement;
    await expect
      .poll(async () => (found = await driver.executeScript(findInPage, selector, name)), {
        message: `${selector} /${name}/`,
      })
      .toBeTruthy();
    return found;
  }

  /** Anew if something covers it or draws it again at that moment, as Playwright would. */
  const act = (selector: string, name: string, action: (node: WebElement) => Promise<void>) =>
    expect(async () => {
      const node = await find(selector, name);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', node);
      await action(node);
    }).toPass({ timeout: 30_000 });

  return {
    find,
    press: (name: string, selector = 'button') => act(selector, name, (node) => node.click()),
    type: (name: string, text: string) => act('input', name, (node) => node.sendKeys(text)),
    expectText: (part: string, text: string) => find(`[part~=${part}]`, text),
    textOf: async (part: string): Promise<string> =>
      driver.executeScript('return arguments[0].textContent', await find(`[part~=${part}]`)),
  };
}
