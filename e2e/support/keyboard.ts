import { expect, type Locator, type Page } from '@playwright/test';

const MOST_TABS = 80;

/** Runs in the page. Says what is wrong with the focus, if anything is. */
function focusFault(): string | undefined {
  const root = document.querySelector('home-designer')?.shadowRoot;
  const focused = root?.activeElement;
  if (!focused) return 'lost';
  const name = focused.outerHTML.slice(0, 160);
  const style = (node: Element | null) => getComputedStyle(node ?? focused);
  const hasRing = (node: Element | null) => style(node).outlineStyle === 'solid';
  // What is itself unseen shows its focus on a swatch, a holder or the room's picture.
  const isUnseenHeading = style(focused).clipPath !== 'none';
  const shown = isUnseenHeading ? root.querySelector('[part=picture]') : focused;
  const isMarked =
    style(focused).opacity === '0'
      ? style(focused.nextElementSibling).boxShadow !== 'none' || hasRing(focused.parentElement)
      : hasRing(shown) || (shown.matches('h2, h3') && style(shown).textDecorationLine !== 'none');
  if (!isMarked) return `unmarked: ${name}`;
  const { left, right, top, bottom } = shown.getBoundingClientRect();
  const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  return shown.contains(root.elementFromPoint((left + right) / 2, y))
    ? undefined
    : `hidden: ${name}`;
}

/** A buyer without a pointer. After every key the focus must be in the element, marked and in view. */
export function keyboardOn(page: Page) {
  const expectFocusShown = () =>
    expect.poll(() => page.evaluate(focusFault), { intervals: [20] }).toBeUndefined();

  async function press(key: string) {
    await page.keyboard.press(key);
    await expectFocusShown();
  }

  async function tabTo(target: Locator) {
    await expect(target).toBeEnabled();
    for (let count = 0; count < MOST_TABS; count++) {
      const key = await target.evaluate((node) => {
        const focused = (node.getRootNode() as ShadowRoot).activeElement;
        if (focused === node) return undefined;
        const isBehind = focused?.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBehind ? 'Shift+Tab' : 'Tab';
      });
      if (!key) return;
      await press(key);
    }
    throw new Error(`Tab does not reach ${target}`);
  }

  return {
    press,
    tabTo,
    expectFocusShown,
    async use(target: Locator, key = 'Enter') {
      await tabTo(target);
      await press(key);
    },
    async type(field: Locator, text: string) {
      await tabTo(field);
      await page.keyboard.type(text);
    },
  };
}
