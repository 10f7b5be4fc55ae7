import { rmSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { addStaff, removeStaff } from '../../src/server/accounts/staff';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { writeBackup } from '../../src/server/backup/write-backup';
import { companyWithId } from '../../src/server/catalogue/find-company';
import { keptDesigns } from '../../src/server/packages/kept-designs';
import { offerSetUp } from '../../src/server/set-up/links';
import { accountsOn, routeOf } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { draftOf } from '../support/drafts';
import { temporaryFolder } from '../support/product';
import { KALDA, openTestServer, SERVER, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

const ADMIN = { name: 'Mari Maasikas', email: 'Mari@Example.com', password: 'tuul ja 7 kajakat' };
const FORM = { ...ADMIN, company_name: 'Põhjakodu OÜ', web: 'pohjakodu.example', vat: '25,5' };

describe.each(DATABASES)('setting up on %s', (database) => {
  let server: TestServer;
  let link: string;
  const newLink = async () => (await offerSetUp(server.storage.db, '')).url;
  beforeEach(async () => {
    server = await openTestServer(database);
    link = await newLink();
  });
  afterEach(() => server.close());

  const submit = (fields: object = {}, url = link, locales = ['de', 'et']) =>
    server.send({
      method: 'POST',
      url: `/et${url}`,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: String(
        new URLSearchParams([
          ...Object.entries({ ...FORM, ...fields }),
          ...locales.map((locale) => ['locales', locale]),
        ]),
      ),
    });
  const logIn = (on = server, company_id = 1) =>
    accountsOn(on).call('login', { body: { ...ADMIN, company_id } });
  const faultsIn = (page: string) =>
    [...page.matchAll(/id="(\w+)-note" class="error"/g)].map(([, field]) => field);

  async function restored() {
    const [copy, folder] = [await openTestServer(database), temporaryFolder()];
    onTestFinished(() => copy.close().then(() => rmSync(folder, { recursive: true })));
    await writeBackup(server.settings, folder);
    await restoreBackup(copy.settings, folder);
    return copy;
  }

  test('the link makes a company, and leads its admin into the office', async () => {
    expect((await server.get(link, { 'accept-language': 'de-AT' })).text).toContain('lang="de">\n');
    const { path, query } = routeOf(SERVER + (await submit()).headers.location);
    expect([path, query.company]).toEqual(['/et/office', 'pohjakodu']);
    const { call } = accountsOn(server);
    const { token } = (await call('openClientLink', { body: { token: query.token } })).data;
    expect((await call('officeProjects', { token })).data.projects).toEqual([]);
    expect(await companyWithId(server.storage.db, 1)).toMatchObject({
      ...{ name: 'Põhjakodu OÜ', web: KALDA, vat: '25.5', email: 'mari@example.com' },
      origins: [KALDA, 'https://www.pohjakodu.example'],
    });
    const { data } = await server.get(`/api/company?url=${KALDA}`);
    expect(JSON.stringify(data.locales)).toBe('["et","de"]');
    expect((await server.get('/office')).headers.location).toBe('/office?company=pohjakodu');
    expect((await call('landing')).data).toEqual({ projects: [], is_empty: true });

    expect((await server.get(link)).status).toBe(410);
    expect(await offerSetUp(server.storage.db, '')).toBeUndefined();
    expect((await logIn(await restored())).data.user.roles).toContain('admin');
    await server.import(new Draft().setting('company', 'id', 'pohjakodu'));
    expect((await call('officeProjects', { token })).data.projects).toHaveLength(1);
    const params = { project: '1' };
    expect((await call('removeProject', { token, params })).status).toBe(200);
    expect((await call('officeProjects', { token })).data.projects).toEqual([]);
  });

  test("the company's first project is published from a draft", async () => {
    await submit();
    const draft = await draftOf(server, (await logIn()).data, { name: 'Sadama' });
    await draft.add('materials', { name_et: 'Tamm', unit: 'm2', unit_price: '10' });
    await draft.add('groups', { name_et: 'Põrand' });
    await draft.add('options', { group: 'porand', material: 'tamm', packages: 'standard' });
    await draft.add('layouts', { layout: '2A', name_et: '2A' });
    await draft.add('rooms', { layout: '2A', room: 'x', name_et: 'Panipaik' });
    await draft.add('quantities', { layout: '2A', room: 'x', group: 'porand', quantity: '2' });
    await draft.add('apartments', { building: 'A', apartment: '1', layouts: '2A', status: 'sold' });
    expect(draft.reply.problems).toEqual([]);
    await draft.publish();
    expect((await server.layout('A-1')).project.name).toBe('Sadama');
  });

  test('every fault is named at once, and what was typed stays as text', async () => {
    const bad = { company_name: '"><b>', web: 'no site', vat: '0,24', password: 'password1234' };
    const { status, text } = await submit({ ...bad, email: 'mari', name: ' ' }, link, []);
    expect(status).toBe(422);
    expect(faultsIn(text)).toEqual(['web', 'vat', 'locales', 'name', 'email', 'password']);
    expect(text).toContain('value="&quot;&gt;&lt;b&gt;"');
    for (const web of [SERVER, 'https://*.example.com', ''])
      expect(faultsIn((await submit({ web })).text)).toEqual(['web']);
    expect((await server.dump()).companies).toEqual([]);
    expect((await submit()).status).toBe(303);
  });

  test("of requests that race, with one instance's link or another's, one wins", async () => {
    const links = [link, link, await newLink(), await newLink()];
    const replies = await Promise.all(
      links.map((url, n) => submit({ web: `site${n}.example`, email: `a${n}@example.com` }, url)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([303, 410, 410, 410]);
    const { companies, users, set_up_links } = await server.dump();
    expect([companies.length, users.length, set_up_links.length]).toEqual([1, 1, 0]);
  });

  test('with imported companies it makes an admin for one of them', async () => {
    await server.import(new Draft());
    const other = new Draft().setting('company', 'id', 'other');
    await server.import(other.setting('company', 'origins', 'https://other.example'));
    expect(faultsIn((await submit()).text)).toEqual(['company']);
    expect((await submit({ company: 'other' })).status).toBe(303);
    expect([(await logIn()).status, (await logIn(server, 2)).status]).toEqual([401, 200]);
  });

  test('a link is kept nowhere, and dies with time, a restore or any admin', async () => {
    const { db } = server.storage;
    const statusOf = async (url: string, on = server) => (await on.get(url)).status;
    expect([await statusOf(link), await statusOf('/set-up')]).toEqual([200, 410]);
    expect(JSON.stringify([await server.dump(), server.log])).not.toContain(link.slice(-64));
    expect(await statusOf(link, await restored())).toBe(410);

    await db.updateTable('set_up_links').set({ expires_at: new Date().toISOString() }).execute();
    expect((await submit()).status).toBe(410);

    const second = await newLink();
    await server.import(new Draft());
    const company = await companyWithId(db, 1);
    await addStaff(db, keptDesigns, SERVER, { company, email: 'a@example.com', role: 'admin' });
    await removeStaff(db, 1, 'a@example.com');
    expect(await statusOf(second)).toBe(410);
  });
});
