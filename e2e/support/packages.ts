import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { readPdf } from '../../tests/support/pdf';
import { accountOn, PASSWORD } from './account';
import { SERVER } from './fixtures';
import { nextMail } from './mail';

export const ADMIN = { email: 'admin@example.com', password: 'demo-admin-1' };

export async function callApi(path: string, token?: string, body?: object, method?: string) {
  const response = await fetch(`${SERVER}/api/${path}`, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  expect(response.status, JSON.stringify(reply)).toBe(200);
  return reply.data;
}

/** A verified account, made without the screens. */
export async function registerByApi(email: string, name = 'Jaan Näidis') {
  const passwords = { password: PASSWORD, password_confirmation: PASSWORD };
  const body = { name, email, ...passwords, locale: 'en', company_id: 1 };
  const { token, user } = await callApi('auth/register', undefined, body);
  const [verifyPath] = /email\/verify\/\d+\/[\w-]+/.exec((await nextMail(email)).link) ?? [];
  await callApi(verifyPath, token);
  return { id: user.id as number, token: token as string, email };
}

export async function adminToken(): Promise<string> {
  return (await callApi('auth/login', undefined, { ...ADMIN, company_id: 1 })).token;
}

/** Saving, confirming and the dashboard on a page, as a buyer works them. */
export function packagesOn(page: Page) {
  const account = accountOn(page);
  const { element } = account;
  const dialog = element.getByRole('dialog').last();
  const inDialog = (name: string) => dialog.getByRole('button', { name, exact: true });

  return {
    ...account,
    dialog,
    inDialog,
    card: (name: string | RegExp) => element.getByRole('listitem', { name, exact: true }),

    /** In the demo's confirm dialog, which opens at the first stage. */
    takeAllStages: () =>
      element.getByRole('combobox', { name: 'Confirm up to' }).selectOption('kitchen'),

    async nameAndSave(name: string) {
      await account.field('Package name').fill(name);
      await inDialog('Save').click();
    },

    async download(button: Locator) {
      const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },

    /** The details of the element's events of one type, from now until the page is left. */
    async recordEvents(type: string) {
      await page.evaluate((name) => {
        window[name] = [];
        addEventListener(name, (event: CustomEvent) => window[name].push(event.detail));
      }, type);
      return () => page.evaluate((name) => window[name], type);
    },
  };
}

export async function receiptText(email: string) {
  const { attachments } = await nextMail(email);
  return (await readPdf(attachments[0].content)).text;
}
