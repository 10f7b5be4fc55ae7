import { expect, test, type Locator, type Page } from '@playwright/test';
import { IS_THOROUGH } from '../../../tests/support/thoroughness';
import { companyColors } from '../../../widget/theme/company-colors';
import { loadAxe, type Axe } from '../axe';
import { SERVER } from '../fixtures';
import { layoutFaults } from './layout-faults';

export const WIDTHS = { desktop: { width: 1440, height: 900 }, phone: { width: 390, height: 780 } };
const NARROW = { width: 320, height: 568 };
/** A window of 1280×1024 at 400%. */
export const ZOOMED = { width: 320, height: 256 };

const COLORS = {
  dark: { 'primary-500': '#14213d', 'secondary-300-variant': '#1f2a44' },
  'pale yellow': { 'primary-500': '#fff3a3', 'secondary-300-variant': '#fffbd6' },
};
const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
const COLOR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };
/** What WCAG's 1.4.12 lets a reader set. */
const TEXT_SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important;
  word-spacing: 0.16em !important } p { margin-bottom: 2em !important }`;

type Width = keyof typeof WIDTHS;

const BOTH_WIDTHS: Width[] = ['desktop', 'phone'];

/** Checks what is on show once `sign` is. A stop that one layout alone has names its width. */
export type Stop = (name: string, sign: Locator, only?: Width) => Promise<void>;

interface Forms {
  widths: Width[];
  axeRuns: [color: keyof typeof COLORS, options: object][];
  smallSizes: (typeof NARROW)[];
}

/** Unless thorough, a stop gets each check once, and the sizes and colours take turns. */
function formsAt(stop: number, only?: Width): Forms {
  const inTurn = <Form>(forms: Form[], stopsEach: number) =>
    IS_THOROUGH ? forms : [forms[Math.floor(stop / stopsEach) % forms.length]];
  return {
    widths: only ? [only] : inTurn(BOTH_WIDTHS, 1),
    axeRuns: inTurn(['dark', 'pale yellow'] as const, 2).map((color, run) => [
      color,
      run === 0 ? EVERY_RULE : COLOR_RULES,
    ]),
    smallSizes: only === 'desktop' ? [] : inTurn([ZOOMED, NARROW], 3),
  };
}

export function inspectorOn(page: Page): Stop {
  const element = page.locator('home-designer');
  const root = element.locator('[part=root]');
  const report = (where: string, faults: string[]) => expect.soft(faults, where).toEqual([]);

  async function settle() {
    // Those that count are pictures', which may wait until they are scrolled to.
    const spinner = '[role=progressbar]:is([aria-label=Loading], [aria-label*=geladen])';
    await expect(element.locator(`${spinner}:not([aria-valuenow])`)).toHaveCount(0);
    await page.evaluate(
      () => new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on))),
    );
  }

  async function resize(size: { width: number; height: number }) {
    await page.setViewportSize(size);
    await settle();
  }

  async function runAxe(colors: (typeof COLORS)['dark'], options: object) {
    await loadAxe(page);
    const properties = companyColors({ colors } as Parameters<typeof companyColors>[0]);
    // Of an embedding page, only the element is ours.
    const context = page.url().startsWith(SERVER) ? 'html' : 'home-designer';
    return root.evaluate(
      async (node, { properties, context, options }) => {
        for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
        await Promise.allSettled(node.getAnimations({ subtree: true }).map((it) => it.finished));
        // axe does not know that one modal dialog makes another inert.
        const [lowest, ...upper] = node.querySelectorAll<HTMLElement>('dialog[open]');
        const beneath = [
          ...node.querySelectorAll<HTMLElement>('dialog :is(a, button, input, select, [tabindex])'),
        ].filter(
          (control) =>
            upper.length > 0 && !upper.at(-1).contains(control) && !control.contains(upper.at(-1)),
        );
        for (const control of beneath) control.inert = true;
        // Nor does it know the top layer, and would take a dialog's button for the page's ground.
        lowest?.style.setProperty('z-index', '1000');
        const { violations } = await (window['axe'] as Axe).run(upper.at(-1) ?? context, {
          ...options,
          resultTypes: ['violations'],
        });
        for (const control of beneath) control.inert = false;
        lowest?.style.removeProperty('z-index');
        return violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
      },
      { properties, context, options },
    );
  }

  async function switchLanguage(lang: string) {
    const before = await root.textContent();
    await element.evaluate((node, lang) => node.setAttribute('lang', lang), lang);
    await expect(root).toHaveAttribute('lang', lang);
    await expect.poll(() => root.textContent(), { intervals: [20] }).not.toBe(before);
  }

  async function withTextSpacing() {
    const style = await root.evaluateHandle((node, css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      const { adoptedStyleSheets } = node.getRootNode() as ShadowRoot;
      adoptedStyleSheets.push(sheet);
      return adoptedStyleSheets;
    }, TEXT_SPACING);
    await settle();
    const faults = await element.evaluate(layoutFaults);
    await style.evaluate((sheets) => void sheets.pop());
    return faults;
  }

  let stops = 0;

  return (name, sign, only) =>
    test.step(name, async () => {
      const { widths, axeRuns, smallSizes } = formsAt(++stops, only);
      const start = page.viewportSize();
      const dialogs = element.locator('dialog[open]');
      await sign.first().waitFor();
      for (const width of only ? [only] : BOTH_WIDTHS) {
        await resize(WIDTHS[width]);
        await expect(sign.first()).toBeVisible();
        if (!widths.includes(width)) continue;
        for (const [color, rules] of axeRuns) {
          report(`${name}, ${width}, ${color}`, await runAxe(COLORS[color], rules));
        }
        report(`${name}, ${width}, text spacing`, await withTextSpacing());
      }
      if (smallSizes.length > 0) {
        const count = await dialogs.count();
        const isGerman = (await root.getAttribute('lang')) === 'de';
        if (!isGerman) await switchLanguage('de');
        for (const size of smallSizes) {
          await resize(size);
          await expect(dialogs).toHaveCount(count);
          report(`${name}, ${size.width}×${size.height}`, await element.evaluate(layoutFaults));
        }
        if (!isGerman) await switchLanguage('en');
      }
      await resize(start);
    });
}
