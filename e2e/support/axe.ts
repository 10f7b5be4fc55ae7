import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

export type Axe = typeof axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'];

/** Gives the page a global `axe`. */
export async function loadAxe(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE};0`);
}

/** Halfway through a fade, text has too little contrast. */
async function untilStill(page: Page) {
  const countFading = () =>
    [...document.querySelectorAll('home-designer')]
      .flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? [])
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity).length;
  await expect.poll(() => page.evaluate(countFading), { intervals: [50] }).toBe(0);
}

export async function expectAccessible(
  page: Page,
  within: string | axe.LabelledShadowDomSelector = 'home-designer',
) {
  await loadAxe(page);
  await untilStill(page);
  const faults = await page.evaluate(
    async ({ within, runOnly }) => {
      const { violations } = await (window['axe'] as Axe).run(within, {
        runOnly,
        resultTypes: ['violations'],
      });
      return violations.map(({ id, nodes }) => [id, nodes[0].html]);
    },
    { within, runOnly: WCAG },
  );
  expect(faults).toEqual([]);
}
