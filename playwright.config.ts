import { defineConfig } from '@playwright/test';
import { IS_THOROUGH } from './tests/support/thoroughness';
import { findChromium } from './tests/support/chromium.js';

/** These see fades and smooth scrolling, as most buyers do. The rest are spared drawing them. */
const WITH_MOTION = '{embedding*,keyboard,main-job,order-journey,pictures,room-screen}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    {
      name: 'still',
      testIgnore: ['{hosts,package}/**', WITH_MOTION],
      use: { reducedMotion: 'reduce' },
    },
    { name: 'moving', testMatch: WITH_MOTION },
  ],
  globalSetup: './e2e/support/start-demo.ts',
  // The tag marks a journey that has already been walked in another set-up.
  grepInvert: IS_THOROUGH ? undefined : /@again/,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // One more than two cores, since journeys wait for toasts, fades and mail.
  workers: 3,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      executablePath: findChromium(),
      // Chromium then starts no spare renderer, which the next test's context could not use.
      args: ['--renderer-process-limit=1'],
    },
  },
});
