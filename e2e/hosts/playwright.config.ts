import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

/** The docs' recipes in their real hosts. Each starts a server that lists its host's origin. */
export default defineConfig({
  ...journeys,
  testDir: '.',
  projects: undefined,
  globalSetup: undefined,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  workers: 2,
  use: { ...journeys.use, actionTimeout: 60_000 },
});
