import { describe, expect, test } from 'vitest';
import { addStaff } from '../../../src/server/accounts/staff';
import { companyWithId } from '../../../src/server/catalogue/find-company';
import { keptDesigns } from '../../../src/server/packages/kept-designs';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { PDF, person, upload } from '../../support/packages';
import { SERVER } from '../../support/server';
import { outcome, withBoard } from '../reports/board-site';

describe.each(DATABASES)('staff and the audit trail on %s', (database) => {
  const site = withBoard(database);
  const trail = async (query = {}) => (await site.ask('auditTrail', { query })).data;

  test('an admin adds a colleague by mail, changes their role and removes them', async () => {
    const accounts = accountsOn(site.server);
    const email = 'kai@example.com';
    const add = () =>
      site.ask('addStaff', {
        body: { email: 'Kai@Example.com', role: 'designer', name: 'Kai Kask' },
        headers: { locale: 'de' },
      });
    const added = await add();
    const { id, ...member } = added.data.at(-1);
    expect(member).toEqual({ email, name: 'Kai Kask', role: 'designer', is_set_up: false });
    const [first] = await site.server.newMails(email);
    expect(first.subject).toContain('Mitarbeiterkonto');

    await add();
    const link = await accounts.lastLink(email);
    expect(await outcome(accounts.reset(first.link))).toBe('link-expired');
    await accounts.reset(link);
    const { token } = (await accounts.login(email)).data;
    expect(await outcome(site.ask('board', { token }))).toBe('ok');
    expect(await outcome(site.ask('listStaff', { token }))).toBe('admin-only');

    await site.ask('changeRole', { params: { id }, body: { role: 'admin' } });
    const { data } = await site.ask('listStaff', { token });
    expect(data.at(-1)).toMatchObject({ role: 'admin', is_set_up: true });
    await site.ask('removeStaff', { params: { id } });
    expect(await outcome(site.ask('board', { token }))).toBe('unauthenticated');

    const { events } = await trail({ kind: 'staff' });
    expect(events.map(({ action, details }) => [action, details.role])).toEqual([
      ['remove-staff', 'admin'],
      ['change-role', 'admin'],
      ['add-staff', 'designer'],
    ]);
  });

  test("a customer's address is asked about first, and they keep their name", async () => {
    const accounts = accountsOn(site.server);
    const { email, id } = await accounts.verified('ostja@example.com');
    const add = (body: object) =>
      site.ask('addStaff', { body: { email, role: 'designer', name: 'Typed Name', ...body } });
    expect(await outcome(add({}))).toBe('customer-address');
    expect(await outcome(add({ email: 'first-30@example.com' }))).toBe('customer-address');
    expect(await outcome(accounts.login(email))).toBe('ok');

    expect((await add({ is_customer: true })).data.at(-1)).toMatchObject({
      id,
      name: 'Mari Maasikas',
    });
    expect(await outcome(accounts.login(email))).toBe('wrong-credentials');
    await site.ask('removeStaff', { params: { id } });
  });

  test('a colleague who is removed before the mail leaves gets none', async () => {
    const body = { email: 'typo@example.com', role: 'admin' };
    const { id } = (await site.ask('addStaff', { body })).data.at(-1);
    await site.ask('removeStaff', { params: { id } });
    expect(await site.server.newMails(body.email)).toEqual([]);
  });

  test('the last admin stays, though another has yet to use a set-up link', async () => {
    const { db } = site.server.storage;
    const company = await companyWithId(db, 1);
    await addStaff(db, keptDesigns, SERVER, { company, email: 'later@example.com', role: 'admin' });
    expect((await trail()).events[0]).toMatchObject({
      action: 'add-staff',
      actor: { id: null, name: 'home-designer staff' },
    });

    const { id, email } = site.admin;
    for (const [name, body] of [
      ['changeRole', { role: 'designer' }],
      ['addStaff', { email, role: 'designer' }],
      ['removeStaff', undefined],
      ['deleteUser', undefined],
    ] as const) {
      expect(await outcome(site.ask(name, { params: { id }, body })), name).toBe('last-admin');
    }
  });

  test('of two admins who demote each other at once, one stays', async () => {
    const pair = [site.foreigner, await person(site.server, { role: 'admin', company_id: 2 })];
    const outcomes = await Promise.all(
      pair.map(({ token }, at) =>
        outcome(
          site.ask('changeRole', { token, params: pair[1 - at], body: { role: 'designer' } }),
        ),
      ),
    );
    expect(outcomes.sort()).toEqual(['admin-only', 'ok']);
  });

  test("tells an apartment's story, newest first", async () => {
    const { id, number, flat, buyer, edit, invite, confirm, cancel } = await site.officeSale();
    await invite({ email: buyer.email });
    await edit('setDeadline', { deadline: '2035-07-01' });
    const special = await flat.addSpecial(site.designer, (await flat.saved(buyer)).id);
    await upload(site.server, site.designer, special.data.selection_id, { 'plan.pdf': PDF });
    const { order } = (await confirm()).data;
    await cancel('=1+1 <b>\nsale is off');

    const { events, next } = await trail({ project: 'kalda', apartment_id: id });
    expect(next).toBeNull();
    expect(events).toMatchObject([
      {
        action: 'void-order',
        actor: { id: site.admin.id, name: 'Aadu Admin' },
        client: { id: buyer.id },
        project: { name: 'Kalda kvartal' },
        apartment: { building: 'T', number },
        details: { order_id: order.id, reason: '=1+1 <b> sale is off' },
      },
      { action: 'confirm', actor: { id: buyer.id }, details: { total_cents: order.total_cents } },
      { action: 'change-special-files', actor: { name: 'Dora Designer' } },
      { action: 'create-special' },
      {
        action: 'set-deadline',
        details: { deadline: '2035-07-01', previous_deadline: '2035-05-31' },
      },
      { action: 'invite', details: { email: buyer.email } },
    ]);
    expect(Object.keys(events[0].apartment)).toEqual(['id', 'building', 'number']);
  });

  test('pages without a gap or a repeat, while events arrive', async () => {
    const apartment_ids = (await site.board()).map(({ id }) => id);
    const inviteAll = () => site.ask('inviteBuyers', { body: { apartment_ids, again: true } });
    const earlier = (await trail({ kind: 'invitations' })).events.length;
    const { invited } = (await inviteAll()).data;
    const first = await trail({ kind: 'invitations' });
    await inviteAll();
    const second = await trail({ kind: 'invitations', before: first.next });
    expect([first.events.length, second.next]).toEqual([50, null]);
    const ids = [...first.events, ...second.events].map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([earlier + invited, earlier + invited]);
    expect((await trail({ before: 2 ** 40 })).events).toHaveLength(50);
  });
});
