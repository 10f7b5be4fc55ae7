import { cpSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/server/base/settings';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { companyWithId } from '../../src/server/catalogue/find-company';
import { openStorage } from '../../src/server/installation/open-storage';
import { newPassword, PASSWORD, routeOf } from '../support/accounts';
import { emptyStorage } from '../support/databases';
import { startSmtpServer } from '../support/mail';
import { runProduct, startProduct, startServe } from '../support/product';
import { Draft } from '../workbook/fixtures/draft';
import { writeFolder } from '../workbook/fixtures/reading';

const PATIENCE = { timeout: 30_000 };

async function emptySettings() {
  const { settings, remove } = await emptyStorage('SQLite');
  onTestFinished(remove);
  return settings;
}

/** With the pictures that `npm test` has baked, so that the demo does not begin them again. */
async function demoSettings() {
  const settings = await emptySettings();
  const { BAKED_FILES } = process.env;
  if (BAKED_FILES) {
    cpSync(`${BAKED_FILES}/pictures`, `${settings.DATA_DIR}/files/pictures`, { recursive: true });
  }
  return settings;
}

async function post(url: string, body: object) {
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(url, {
    method: 'POST',
    headers,
    body: JSON.stringify({ company_id: 1, ...body }),
  });
  return reply.json();
}

test('staff are added and removed beside a server that sends mail and has no mailbox', async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.stop);
  const settings = { ...(await emptySettings()), SMTP_URL: smtp.url };
  await runProduct(['import', writeFolder(new Draft().csvFiles()), '--no-wait'], settings);
  const { origin, stop } = await startServe(settings);
  onTestFinished(async () => void (await stop()));
  const email = 'anu@example.com';
  const staff = (...args: string[]) =>
    runProduct(['staff', ...args], { ...settings, PUBLIC_URL: origin });
  const roles = async () =>
    (await post(`${origin}/api/auth/login`, { email, password: PASSWORD })).data.user.roles;

  const { stdout } = await staff(
    'add',
    'Anu@Example.com',
    '--company',
    'corners',
    '--role',
    'designer',
  );
  const link = /^http\S+$/m.exec(stdout)?.[0] ?? '';
  expect(link).toMatch(new RegExp(`^${origin}/\\w\\w/reset-password\\?.*company=corners`));
  await post(`${origin}/api/reset-password/reset`, { ...routeOf(link).query, ...newPassword() });
  expect(await roles()).toEqual(['designer']);
  await staff('remove', email, '--company', 'corners');
  expect(await staff('add', email, '--company', 'corners', '--role', 'admin')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Add --customer'),
  });
  expect(await roles()).toEqual(['customer']);

  expect(await staff('add', email, '--company', 'nobody', '--role', 'admin')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no company "nobody"'),
  });

  await post(`${origin}/api/reset-password/send`, { email });
  await expect.poll(() => smtp.mails[0]?.link, PATIENCE).toContain(`${origin}/`);
  expect(await (await fetch(`${origin}/demo/mailbox`)).text()).not.toContain(email);
});

test("the demo's printed logins work on a second start, and its mail is in the mailbox", async () => {
  const settings = await demoSettings();
  const start = () =>
    startProduct(
      ['demo', '--empty'],
      settings,
      /^The demo.*Mailbox +(\S+)\n.*SMTP_URL is not set/s,
    );
  await (await start()).stop();
  const { match, stop } = await start();
  onTestFinished(async () => void (await stop()));
  const [output, mailbox = ''] = match;
  const { origin } = new URL(mailbox);

  const logins = [...output.matchAll(/(\S+@example\.com) +(\S+)/g)];
  const replies = await Promise.all(
    logins.map(([, email, password]) => post(`${origin}/api/auth/login`, { email, password })),
  );
  expect(replies.map(({ data }) => data.user.roles)).toEqual([['customer'], ['admin']]);

  await post(`${origin}/api/reset-password/send`, { email: 'buyer-a1@example.com' });
  await expect
    .poll(async () => (await fetch(mailbox)).text(), PATIENCE)
    .toContain(`href="${origin}/en/reset-password?token=`);
});

test("the demo keeps what was changed in it, and only follows its site's address", async () => {
  const settings = await demoSettings();
  async function runAt(site: string) {
    await (
      await startProduct(['demo', '--empty', '--site', site], settings, /The demo is running/)
    ).stop();
  }
  await runAt('http://127.0.0.1:4001');
  const { db } = await openStorage(readSettings(settings));
  onTestFinished(() => db.destroy());
  const [first] = await createCatalogues(db).list({});
  const { id, ...company } = first.company;
  const own = 'http://localhost:5173';
  const edited = { ...company, name: 'Renamed', origins: [...company.origins, own] };
  await db
    .updateTable('companies')
    .set({ details: JSON.stringify(edited) })
    .execute();
  await db
    .updateTable('apartments')
    .set({ details: sql`replace(details, 'buyer-', 'owner-')` })
    .execute();
  await db.updateTable('users').set({ password_hash: 'changed', role: 'designer' }).execute();
  const rows = () =>
    Promise.all(['users', 'apartments'].map((table) => db.selectFrom(table).selectAll().execute()));
  const before = await rows();

  await runAt('http://127.0.0.1:4002');
  expect(await rows()).toEqual(before);
  expect(await companyWithId(db, id)).toEqual({
    ...JSON.parse(JSON.stringify(edited).replaceAll(':4001', ':4002')),
    id,
  });
});
