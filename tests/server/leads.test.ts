import Papa from 'papaparse';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { decodeDesign } from '../../src/domain/design/link';
import { LEAD_KEPT_DAYS } from '../../src/domain/events';
import { DAY } from '../../src/server/base/instants';
import { sweepLeads } from '../../src/server/leads/personal-leads';
import { accountsOn, routeOf } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { readSpreadsheet } from '../support/spreadsheet';
import { letPass } from './accounts/open-accounts';
import { openSadama, sadama } from './orders-site';

const SALES = 'sales@pohjakodu.example';
const SOCKET = 11_739;

describe.each(DATABASES)('leads on %s', (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  let unsold: Awaited<ReturnType<typeof flatOn>>;
  beforeEach(async () => {
    site = await openSadama(database, sadama().setting('project', 'sales_email', SALES));
    unsold = await flatOn(site.server, 'A-3');
    return () => site.server.close();
  });
  afterEach(() => void vi.useRealTimers());

  const asAdmin = async (name, id = 0, options = {}) =>
    (await site.call(name, { ...site.admin, params: { id, project: 'sadama' }, ...options })).data;
  const leads = async (query = {}) => (await asAdmin('listLeads', 0, { query })).leads;
  const sockets = (count: number, flat = unsold) => ({
    selections: [{ ...flat.pick('living/sockets=EL-U'), count }],
  });

  test('a quote request is mailed to sales with that very design, also if nobody verifies', async () => {
    const visitor = await accountsOn(site.server).unverified(undefined, { is_subscribed: true });
    const { id } = (await unsold.save(visitor, { ...sockets(2), wants_quote: true })).data.package;
    await unsold.save(visitor, { package_id: id, wants_quote: true });
    await unsold.save(visitor, { package_id: id, ...sockets(5) });

    expect(await leads()).toMatchObject([
      {
        ...{ kind: 'quote', name: 'Mari Maasikas', email: visitor.email, handled: null },
        ...{ is_verified: false, is_subscribed: true, total_cents: 2 * SOCKET },
        apartment: { building: 'A', number: '3' },
      },
    ]);
    const mails = await site.server.newMails(SALES);
    expect(mails).toHaveLength(1);
    expect(mails[0].source).toContain(`Reply-To: ${visitor.email}`);
    expect(mails[0].text).toContain('234,78');
    const { selections, apartment_layout_id } = routeOf(mails[0].link).query;
    expect(apartment_layout_id).toBe(String(unsold.id));
    expect(JSON.stringify(decodeDesign(selections))).toMatch(/"EL-U","count":2/);
  });

  test("a visitor's saves for an unsold apartment are one lead, and a buyer's or staff's none", async () => {
    const [visitor, home] = [await person(site.server), await site.home('A-1')];
    await unsold.save(visitor, sockets(1));
    await unsold.save(visitor, { ...sockets(3), name: 'Second' });
    await home.flat.save(visitor);
    await home.save([]);
    await unsold.save(site.admin, { wants_quote: true });
    await unsold.save(site.admin, { user_id: home.buyer.id });
    expect(await leads()).toMatchObject([
      { kind: 'design', total_cents: 3 * SOCKET, package_name: { et: 'Second' } },
    ]);
    expect(await site.server.newMails(SALES)).toHaveLength(1);
  });

  test('staff mark one as dealt with, and export the list with its text as text', async () => {
    await unsold.save(await person(site.server, { name: '=1+1' }), sockets(1));
    await unsold.save(await person(site.server, { name: 'Õie' }), { wants_quote: true });
    const [, first] = await leads();
    await asAdmin('markLead', first.id, { body: { is_handled: true } });
    expect(await leads({ state: 'handled' })).toMatchObject([{ handled: { by: 'Aadu Admin' } }]);
    expect(await leads({ state: 'open' })).toMatchObject([{ name: 'Õie' }]);

    const download = async (format: string) =>
      site.server.app.inject((await asAdmin('leadList', 0, { body: { format } })).url);
    expect(Papa.parse((await download('csv')).body.trim(), { header: true }).data).toMatchObject([
      { name: 'Õie', kind: 'quote', total: '0.00', newsletter: 'no' },
      { name: "'=1+1", kind: 'design', total: '117.39', handled_by: 'Aadu Admin' },
    ]);
    const { rows, source } = readSpreadsheet((await download('xlsx')).rawPayload).Leads;
    expect(rows[1]).toMatchObject({ Name: '=1+1', Total: 117.39 });
    expect(source).not.toContain('<f>');
  });

  test("a lead is in its owner's download, and goes with the account, on request, or in a year", async () => {
    const people = [];
    for (const name of ['Leaves', 'Erased', 'Waits']) {
      people.push(await person(site.server, { name }));
      await unsold.save(people.at(-1), sockets(1));
    }
    await site.server.deliverMail();
    const { token } = people[0];
    expect((await site.call('exportUser', { token })).data.leads).toMatchObject([
      { name: 'Leaves' },
    ]);
    await site.call('deleteUser', { token, body: {} });
    expect(JSON.stringify(await site.server.dump())).not.toContain('Leaves');
    await asAdmin('removeLead', (await leads())[1].id);

    const left = async (days: number) => {
      letPass(days * DAY);
      await sweepLeads(site.server.storage.db);
      return site.server.storage.db.selectFrom('leads').select('name').execute();
    };
    expect(await left(LEAD_KEPT_DAYS - 1)).toEqual([{ name: 'Waits' }]);
    expect(await left(2)).toEqual([]);
  });
});
