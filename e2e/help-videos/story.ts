import type { Page } from '@playwright/test';
import type { Locale } from '../../src/domain/language';
import type { Actor } from './actor';

export type Cast = Actor & ReturnType<typeof controlsOn>;

export interface Step {
  /** Names each control as the reader's own language has it. */
  caption: Record<Locale, string>;
  act: (cast: Cast) => Promise<unknown>;
  /** The screen that this step ends on is the poster. */
  isPoster?: boolean;
}

export interface Story {
  /** Gets to the first screen, before the film begins. */
  prepare: (cast: Cast) => Promise<unknown>;
  steps: Step[];
}

export function controlsOn(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
  return {
    button,
    part: (name: string) => page.locator(`[part~="${name}"]`),
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    option: (material: string) => page.getByRole('radio', { name: `${material},` }),

    /** Opens a route in the demo's apartment A-1. */
    async open(path: string) {
      const reply = await page.request.get('/api/start?company=1&building=A&apartment=1');
      const { layout } = (await reply.json()).data;
      await page.goto(`/en${path}?project=${layout.project.id}&apartment_layout_id=${layout.id}`);
      await page.getByRole('heading', { level: 2 }).waitFor({ state: 'attached' });
    },
  };
}
