import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findProgram } from './find-program.js';

const START_MS = 120_000;

export function hasWebKit() {
  return Boolean(findProgram(['WebKitWebDriver']) && findProgram(['Xvfb']));
}

/** WebKitGTK, which has Safari's engine, on a screen and with a home folder of its own. */
export async function openWebKit() {
  const home = mkdtempSync(join(tmpdir(), 'home-designer-'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(START_MS) });
  const port = await getPort({ host: '127.0.0.1' });
  const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      LANG: 'C.UTF-8',
    },
  });
  let driver;
  async function close() {
    await driver?.quit().catch(() => undefined);
    for (const child of [server, screen]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, START_MS);
    driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect({ width: 1440, height: 940 });
    return { driver, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For @web/test-runner. */
export function webKitLauncher() {
  let browser;
  let session;
  return {
    name: 'WebKitGTK',
    type: 'webdriver',
    async startSession(id, url) {
      session = id;
      browser ??= await openWebKit();
      await browser.driver.get(url);
    },
    isActive: (id) => id === session,
    getBrowserUrl: () => browser.driver.getCurrentUrl(),
    async stopSession() {
      session = undefined;
      await browser?.driver.get('about:blank');
      return {};
    },
    stop: async () => browser?.close(),
  };
}
