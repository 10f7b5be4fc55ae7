// Scrolling, filtering and typing in a price list of 5,000 rows, beside one of 500.
import { chromium } from '@playwright/test';
import { editorOn } from '../../e2e/support/editor';
import { MANAGER, startCompany } from '../../e2e/support/office';
import { findChromium } from '../support/chromium.js';
import { Draft } from '../workbook/fixtures/draft';
import { percentile } from './support/percentile';

/** What is drawn must not grow with the rows. What reads them all may, but no faster. */
const MOST_TIMES = { scroll: 1.5, filter: 3, check: 12 };

function priceList(length: number): Draft {
  const draft = new Draft('sadama').fill('rooms', 'scene', '');
  const rows = draft.rows('materials');
  const [, model] = rows;
  for (let at = rows.length; at <= length; at++)
    rows.push(model.with(0, `P-${at}`).with(2, `Plank ${(at * 7919) % length}`));
  return draft;
}

/** In the page. Each from the input until the frame that shows its result. */
async function timeInPage() {
  const root = document.querySelector('home-designer').shadowRoot;
  const [grid, search] = [root.querySelector('[role=grid]'), root.querySelector('[type=search]')];
  async function until(act: () => void, read: () => unknown) {
    const [before, start] = [read(), performance.now()];
    act();
    do await new Promise(requestAnimationFrame);
    while (read() === before && performance.now() - start < 5_000);
    if (read() === before) throw new Error(`Nothing followed ${act}, and ${before} stayed.`);
    return performance.now() - start;
  }
  const times = { scroll: [], filter: [] };
  const lastRow = () => grid.querySelector('[role=rowgroup] > :last-child').ariaRowIndex;
  for (let step = 0; step < 60; step++)
    times.scroll.push(await until(() => (grid.scrollTop += 300), lastRow));
  grid.scrollTop = 0;
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  for (let step = 0; step < 20; step++) {
    const type = () => {
      set.call(search, ['plank', 'p-1', 'p-12', ''][step % 4]);
      search.dispatchEvent(new Event('input', { bubbles: true }));
    };
    times.filter.push(await until(type, () => grid.ariaRowCount));
  }
  return times;
}

async function measure(length: number) {
  const company = await startCompany(priceList(length));
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // tsx names functions with a helper that the page lacks.
  await page.addInitScript('globalThis.__name = (named) => named');
  const editor = editorOn(page);
  await editor.setPassword(company.setUpLink, MANAGER.email);
  await editor.open('Edit project');
  await editor.openTab('Finishes');
  await (await editor.cell('FL-001', 'Price')).click();
  const check = [];
  for (let step = 0; step < 6; step++) {
    const answered = page.waitForEvent('requestfinished', (one) => one.url().endsWith('/edits'));
    await page.keyboard.type(`${30 + step}\n`);
    check.push((await answered).timing().responseEnd);
  }
  const { scroll, filter } = await page.evaluate(timeInPage);
  await browser.close();
  await company.stop();
  return {
    scroll: percentile(scroll, 0.95),
    filter: percentile(filter, 0.95),
    check: percentile(check, 0.5),
  };
}

const [small, large] = [await measure(500), await measure(5_000)];
for (const [name, most] of Object.entries(MOST_TIMES)) {
  const ratio = large[name] / small[name];
  console.log(
    `${name}: ${small[name].toFixed(0)} ms with 500 rows, ${large[name].toFixed(0)} ms with 5,000: ${ratio.toFixed(2)} times as long (at most ${most})`,
  );
  if (ratio > most) process.exitCode = 1;
}
