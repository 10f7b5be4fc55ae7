import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { runProduct, temporaryFolder } from '../tests/support/product';
import { Draft } from '../tests/workbook/fixtures/draft';
import { accountOn } from './support/account';
import { expect, SERVER, test } from './support/fixtures';
import { callApi } from './support/packages';

/** Browsers take every name under `localhost` for this machine. */
const OWN_DOMAIN = SERVER.replace('127.0.0.1', 'homes.localhost');
const COMPANY = 'Own Domain Homes';
const ROOM = 'Kitchen and living room';
const SELECTIONS = `selections=${encodeURIComponent('["bedroom/floor=FL-002"]')}`;

/** A path, the heading that it shows, and the path that it settles on if that is another. */
type Route = [path: string, heading: string, settled?: string];

/** These are opened with a project and an apartment layout. */
const DESIGN_ROUTES: Route[] = [
  ['/', ROOM, '/en/standard/living'],
  ['/en/nordic', ROOM, '/en/nordic/living'],
  ['/en/nordic/bedroom', 'Bedroom'],
  ['/nordic/bedroom', 'Magamistuba', '/et/nordic/bedroom'],
  ['/en/nordic/bedroom/save', 'Save your design'],
  ['/en/nordic/summary', 'Summary'],
  ['/en/nordic/summary/save', 'Save your design'],
  ['/en/nordic/summary/terms', 'Terms and conditions'],
  [`/en/custom/summary?${SELECTIONS}`, 'Summary'],
];

const VISITOR_ROUTES: Route[] = [
  ['/', 'Choose your apartment', '/en'],
  ['/en/nordic/bedroom', 'Log in', '/en/auth'],
  ['/en/kataloog', 'Materials catalogue'],
  ['/et/kataloog-kliendile', 'Materjalide kataloog'],
  ['/en/terms-and-conditions', 'Terms and conditions'],
  ['/en/info', 'Help'],
  ['/en/auth', 'Log in'],
  ['/en/auth/login', 'Log in'],
  ['/en/auth/error?errors=Cancelled', 'Log in', '/en/auth'],
  ['/en/auth/register', 'Register'],
  ['/en/auth/forgot-password', 'Forgot your password?'],
  [
    '/en/reset-password?token=spent&email=a%40example.com',
    'Forgot your password?',
    '/en/auth/forgot-password',
  ],
  ['/en/email/verify/1/spent', 'The email could not be verified'],
  ['/en/send-verification', 'Log in', '/en/auth'],
  ['/en/dashboard', 'Log in', '/en/auth'],
  ['/en/profile', 'Log in', '/en/auth'],
  ['/en/deleted-account', 'Your account has been deleted'],
  ['/en/404', 'Page not found'],
  ['/en/no/such/page', 'Page not found', '/en/404'],
  ['/en/debug', 'Something went wrong'],
];

const STAFF_ROUTES: Route[] = [
  ['/en/dashboard', 'Apartments and packages'],
  ['/en/dashboard/USER', 'Apartments and packages'],
  ['/en/info?selected_user=USER&name=Mari', 'Help'],
  ['/en/profile', 'My account'],
  ['/en/profile/error?errors=Cancelled', 'My account', '/en/profile'],
];

let inLayout: string;
let staff: { email: string; password: string; id: string };

test.beforeAll(async () => {
  const draft = new Draft('kalda')
    .setting('company', 'id', 'own')
    .setting('company', 'name', COMPANY)
    .setting('company', 'origins', OWN_DOMAIN)
    .setting('company', 'german_origins', '')
    .setting('company', 'designer_url', `${OWN_DOMAIN}/healthz`)
    .fill('rooms', 'scene', '');
  const folder = temporaryFolder(draft.csvFiles());
  const settings = { DATA_DIR: process.env.DEMO_DATA as string };
  const imported = await runProduct(['import', folder], settings);
  rmSync(folder, { recursive: true });
  expect(imported.code, imported.stderr).toBe(0);
  const start = await fetch(`${SERVER}/api/start?company=own&building=A&apartment=12`);
  const { layout, company } = (await start.json()).data;
  inLayout = `project=${layout.project.id}&apartment_layout_id=${layout.id}`;

  const [email, password] = ['staff@example.com', 'own-domain-homes-1'];
  const { stdout } = await runProduct(
    ['staff', 'add', email, '--company', 'own', '--role', 'admin'],
    settings,
  );
  const token = /token=([\w-]+)/.exec(stdout)?.[1];
  await callApi('reset-password/reset', undefined, {
    email,
    token,
    password,
    password_confirmation: password,
  });
  const { user } = await callApi('auth/login', undefined, {
    email,
    password,
    company_id: company.id,
  });
  staff = { email, password, id: String(user.id) };
});

async function walk(page: Page, origin: string, routes: Route[], query: string) {
  for (const [route, heading, settled] of routes) {
    await test.step(route, async () => {
      const url = new URL(route.replace('USER', staff.id), origin);
      url.search = [url.search, query].filter(Boolean).join('&');
      await page.goto(url.href);
      await accountOn(page).expectPage(heading);
      await expect(page).toHaveTitle(new RegExp(`${COMPANY}$`));
      const expected = origin + (settled ?? url.pathname);
      await expect(page).toHaveURL((now) => now.origin + now.pathname + now.hash === expected);
    });
  }
}

for (const [host, origin, naming] of [
  ['our host', SERVER, 'company=own'],
  ["the company's own domain", OWN_DOMAIN, ''],
]) {
  test.describe(`real paths on ${host}`, { tag: origin === SERVER ? '@again' : [] }, () => {
    test("a design's routes", ({ page }) => walk(page, origin, DESIGN_ROUTES, inLayout));

    test("a visitor's routes", async ({ page }) => {
      await walk(page, origin, VISITOR_ROUTES, naming);
      await page.goto(`${origin}/en/redirect?${naming}`);
      await expect(page).toHaveURL(`${OWN_DOMAIN}/healthz`);
    });

    test('the routes behind a login', async ({ page, designer }) => {
      await page.goto(`${origin}/en/auth?${naming}`);
      await accountOn(page).submitLogin(staff.email, staff.password);
      await expect(designer.element.getByRole('navigation', { name: 'Office' })).toBeVisible();
      await walk(page, origin, STAFF_ROUTES, naming);
    });
  });
}

test('an address that names no company is the landing page, and a wrong name is not found', async ({
  page,
  designer,
}) => {
  for (const [address, heading] of [
    [`${SERVER}/en/nordic/bedroom`, 'Choose your project'],
    [`${SERVER}/en/auth?project=kalda`, 'Choose your project'],
    [`${SERVER}/en?company=nobody`, 'Page not found'],
    [`${SERVER}/en?project=999`, 'Page not found'],
    // The demo's project is another company's.
    [
      `${OWN_DOMAIN}/en/nordic/bedroom?company=pohjakodu&project=1&apartment_layout_id=1`,
      'Page not found',
    ],
  ]) {
    await page.goto(address);
    await designer.expectRoom(heading);
  }
});
