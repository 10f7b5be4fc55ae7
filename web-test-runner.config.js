import { rmSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { tsImport } from 'tsx/esm/api';
import { findChromium } from './tests/support/chromium.js';
import { findFirefox, OFFLINE_FIREFOX } from './tests/support/firefox.js';
import { hasWebKit, webKitLauncher } from './tests/support/webkit.js';

const product = await tsImport('./tests/support/product.ts', import.meta.url);
const { Draft } = await tsImport('./tests/workbook/fixtures/draft.ts', import.meta.url);

// The built server, with Kalda less its room pictures: the journeys look at those.
const folder = product.temporaryFolder(new Draft('kalda').dropColumn('rooms', 'scene').csvFiles());
const settings = { DATA_DIR: `${folder}/data` };
const imported = await product.runProduct(['import', folder, '--no-wait'], settings);
if (imported.code !== 0) throw new Error(imported.stderr);
const server = await product.startServe(settings);

const firefox = findFirefox();

export default {
  // Firefox is given no name resolution.
  hostname: '127.0.0.1',
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  files: 'tests/element/*.test.js',
  nodeResolve: true,
  // Pages in the background draw no frames.
  concurrency: 1,
  testFramework: { config: { timeout: 20_000 } },
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: findChromium(),
        args: [
          '--disable-background-networking',
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    }),
    // Puppeteer drives it over WebDriver BiDi, so the system's own Firefox will do.
    firefox &&
      chromeLauncher({
        puppeteer,
        launchOptions: {
          browser: 'firefox',
          executablePath: firefox,
          extraPrefsFirefox: OFFLINE_FIREFOX,
          timeout: 120_000,
        },
      }),
    hasWebKit() && webKitLauncher(),
  ].filter(Boolean),
  testRunnerHtml: (framework) => `<!doctype html>
    <html data-server="${server.origin}">
      <script type="module" src="${framework}"></script>
    </html>`,
  plugins: [
    {
      name: 'home-designer-server',
      async serverStop() {
        await server.stop();
        rmSync(folder, { recursive: true });
      },
    },
  ],
};
