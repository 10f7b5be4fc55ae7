import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import { designerOn } from './designer';

export const SITE = process.env.DEMO_SITE as string;
export const SERVER = process.env.DEMO_SERVER as string;
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export const SCRIPT = `<script src="${SERVER}/home-designer.js" async></script>`;

export function elementTag(attributes = 'building="A" apartment="12"') {
  return `<home-designer company-origin="${SITE}" project="kalda" ${attributes}></home-designer>`;
}

export function demoPage(apartment = 'A-12', lang = 'en') {
  const [building, number] = apartment.split('-');
  return `${SITE}/design.html?building=${building}&apartment=${number}&lang=${lang}`;
}

/** Opens the demo's page, and gives the whole apartment layout that the server sent it. */
export async function openLayout(page: Page) {
  const [reply] = await Promise.all([
    page.waitForResponse(/api\/start\?(?!.*rooms=first)/),
    page.goto(demoPage()),
  ]);
  return (await reply.json()).data.layout;
}

const HEAD = `<!doctype html><html lang="en"><title>A site</title>
  <meta name="viewport" content="width=device-width">`;

/** The other rooms' call may still be in a test's hands when the test ends. */
async function dropRoutes(page: Page) {
  if (!page.isClosed()) await page.unrouteAll({ behavior: 'ignoreErrors' });
}

interface Fixtures {
  designer: ReturnType<typeof designerOn>;
  /** Serves a body from an origin of its own, and gives its address. */
  embeddingPage: (body: string) => Promise<string>;
  /** The same on one of the company's origins, where accounts work. */
  companyPage: (body: string, headers?: Record<string, string>) => Promise<string>;
  /** A page that shares no storage or cache with the first. */
  otherBrowser: () => Promise<Page>;
  noPageErrors: undefined;
}

export const test = base.extend<Fixtures>({
  designer: ({ page }, use) => use(designerOn(page)),

  async embeddingPage({ page }, use) {
    const bodies: string[] = [];
    const server = createServer(({ url = '' }, response) => {
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end(`${HEAD}<body style="margin:0">${bodies[parseInt(url.slice(1))] ?? ''}`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    await use(async (body) => `http://127.0.0.1:${port}/${bodies.push(body) - 1}`);
    await dropRoutes(page);
    await page.close();
    server.close();
  },

  async companyPage({ context }, use) {
    // A page that the test answers itself does not count as being on loopback.
    await context.grantPermissions(['local-network-access']);
    await use(async (body, headers) => {
      const address = `${SITE}/${randomUUID()}`;
      const contentType = 'text/html; charset=utf-8';
      await context.route(`${address}*`, (route) =>
        route.fulfill({ body: HEAD + body, contentType, headers }),
      );
      return address;
    });
  },

  async otherBrowser({ browser }, use) {
    const context = await browser.newContext();
    await use(() => context.newPage());
    await context.close();
  },

  noPageErrors: [
    async ({ page }, use) => {
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await use(undefined);
      await dropRoutes(page);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
