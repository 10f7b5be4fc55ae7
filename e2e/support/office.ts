import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { startSmtpServer, type Mail } from '../../tests/support/mail';
import { runProduct, startServe, temporaryFolder } from '../../tests/support/product';
import { Draft, SAMPLES } from '../../tests/workbook/fixtures/draft';
import { packagesOn } from './packages';

export const MANAGER = { email: 'manager@example.com', password: 'kolm-kaske-ja-1-tamm' };

function pilotHouse() {
  const draft = new Draft('corners').setting('project', 'name', 'Pilot house');
  draft.sheets.company = new Draft('kalda').rows('company');
  return draft;
}

/** A server on which Kalda's company has one other project, and an admin has been named. */
export async function startCompany(first = pilotHouse(), variables = {}) {
  const smtp = await startSmtpServer();
  const folder = temporaryFolder(first.csvFiles('pilot/'));
  const settings = {
    DATA_DIR: join(folder, 'data'),
    SMTP_URL: smtp.url,
    RATE_LIMITS: 'off',
    ...variables,
  };
  const { origin, stop } = await startServe(settings);

  async function run(...args: string[]) {
    const { code, stdout, stderr } = await runProduct(args, { ...settings, PUBLIC_URL: origin });
    expect(code, stderr).toBe(0);
    return stdout;
  }
  await run('import', join(folder, 'pilot'), '--no-wait');
  const printed = await run(
    ...['staff', 'add', MANAGER.email, '--company', 'pohjakodu', '--role', 'admin'],
  );

  return {
    origin,
    async import(draft: Draft) {
      const files = temporaryFolder(draft.csvFiles('next/'));
      await run('import', join(files, 'next'), '--no-wait');
      rmSync(files, { recursive: true });
    },
    setUpLink: /http\S+/.exec(printed)?.[0] as string,
    address: (path: string) => `${origin}/en${path}?company=pohjakodu`,
    /** Waits for the oldest unread mail to an address that has these words. */
    async nextMail(address: string, words = '') {
      const find = () =>
        smtp.mails.findIndex(({ to, text }) => to === address && text.includes(words));
      await expect.poll(find).toBeGreaterThan(-1);
      return smtp.mails.splice(find(), 1)[0] as Mail;
    },
    async stop() {
      await stop();
      await smtp.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The sample's own file, with something else typed over the price of Oak, wide plank. */
export function kaldaWithPrice(price?: number | string) {
  const parts = unzipSync(readFileSync(join(SAMPLES, 'kalda.xlsx')));
  const materials = 'xl/worksheets/sheet8.xml';
  const cell =
    typeof price === 'string'
      ? `<c r="I5" t="inlineStr"><is><t>${price}</t></is></c>`
      : `<c r="I5" t="n"><v>${price}</v></c>`;
  if (price !== undefined)
    parts[materials] = strToU8(strFromU8(parts[materials]).replace(/<c r="I5".*?<\/c>/, cell));
  return { name: 'kalda.xlsx', mimeType: '', buffer: Buffer.from(zipSync(parts)) };
}

/** The office on a page, as staff work it. */
export function officeOn(page: Page) {
  const screens = packagesOn(page);
  const { element, button, field } = screens;
  const link = (name: string) => element.getByRole('link', { name, exact: true });
  const sections = element.getByRole('navigation', { name: 'Office' });
  /** The server reads workbooks at a low priority, so a busy machine takes its time. */
  const untilRead = (send: () => Promise<void>) =>
    Promise.all([page.waitForResponse('**/workbook/uploads'), send()]);
  return {
    ...screens,
    link,
    sections,
    panel: (name: string) => element.getByRole('region', { name, exact: true }),
    select: (name: string) => element.getByRole('combobox', { name, exact: true }),
    row: (apartment: string) =>
      element
        .getByRole('row')
        .filter({ has: page.getByRole('rowheader', { name: apartment, exact: true }) }),
    open: (section: string) => sections.getByRole('link', { name: section }).click(),

    async upload(file: ReturnType<typeof kaldaWithPrice>) {
      const choosing = page.waitForEvent('filechooser');
      await button('Choose a file').click();
      await untilRead(async () => (await choosing).setFiles(file));
    },

    async drop({ name, bytes }: { name: string; bytes: Buffer }) {
      const dataTransfer = await page.evaluateHandle(
        ({ name, content }) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(content)], name));
          return transfer;
        },
        { name, content: [...bytes] },
      );
      const zone = element.getByText('Drop a workbook here');
      await untilRead(() => zone.dispatchEvent('drop', { dataTransfer }));
    },

    async setPassword(setUpLink: string, email: string) {
      await page.goto(setUpLink.replace(/\/(et|de)\//, '/en/'));
      for (const input of [0, 1])
        await element.locator('input[type=password]').nth(input).fill(MANAGER.password);
      await button('Set new password').click();
      await field('Email').waitFor();
      await screens.submitLogin(email, MANAGER.password);
    },
  };
}
