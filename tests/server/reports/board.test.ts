import { describe, expect, test } from 'vitest';
import quotes from '../../samples/kalda-quotes.json';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { KALDA, KALDA_GERMAN, SERVER } from '../../support/server';
import { outcome, withBoard, without } from './board-site';

/** Layout 2A with the urban package. */
const URBAN_CENTS = quotes[0].expected.total_cents;

describe.each(DATABASES)('the board on %s', (database) => {
  const site = withBoard(database);

  test("lists the company's own projects, with what an embed code needs", async () => {
    const { data } = await site.ask('officeProjects');
    expect(data).toMatchObject({
      server_origin: SERVER,
      company_origins: [KALDA, KALDA_GERMAN],
      projects: [{ code: 'kalda', deadline: '2035-05-31' }],
    });
    const { id } = await site.server.layout('T-1');
    expect(data.projects[0].apartments[1]).toMatchObject({
      ...{ building: 'T', number: '1' },
      layouts: [{ id, code: '2A' }, { code: '3A' }],
    });
  });

  test('follows an apartment from not invited to confirmed, and back after a void', async () => {
    const { flat, buyer, partner, row, invite, cancel } = await site.officeSale();
    await flat.saved(await person(site.server), 'living/floor=FL-005');
    expect(await row()).toMatchObject({ state: 'not-invited', extras_cents: null, order: null });

    await invite({ email: buyer.email });
    expect(await row()).toMatchObject({
      state: 'invited',
      buyers: [
        { account: { id: buyer.id }, invited_at: expect.any(String) },
        { account: { id: partner.id }, invited_at: null },
      ],
    });

    await flat.saved(buyer);
    expect(await row()).toMatchObject({ state: 'designing', extras_cents: 0 });
    await flat.saved(partner, 'living/floor=FL-005');
    // The floor and the underlay that it brings, as in the urban package's first and third lines.
    expect((await row()).extras_cents).toBe(286261 + 15092);

    await flat.confirm(buyer, flat.packageId('urban'));
    await site.edit((draft) => draft.fill('materials', 'unit_price', '1'));
    expect(await row()).toMatchObject({
      state: 'confirmed',
      extras_cents: URBAN_CENTS,
      order: { total_cents: URBAN_CENTS, buyer: { id: buyer.id }, layout: { code: '2A' } },
    });

    expect(await outcome(cancel(' \n'))).toBe('reason-missing');
    await cancel();
    expect(await row()).toMatchObject({ state: 'designing', order: null });
  });

  test('keeps a confirmed apartment that has left the workbook, and its buyer the site', async () => {
    const { number, buyer, row, confirm, cancel } = await site.officeSale();
    await confirm();
    await row();
    await site.call('deleteUser', { token: buyer.token });
    await site.edit((draft) => without(draft, 'apartments', 'T', number));
    expect(await row()).toMatchObject({
      ...{ number, state: 'confirmed', is_retired: true },
      order: { buyer: { id: null, name: expect.stringContaining('Person') } },
    });
    await cancel();
    expect(await row()).toBeUndefined();
  });

  test('adds and removes buyers, which decides who may confirm', async () => {
    const { flat, buyer, partner, edit, confirm } = await site.officeSale();
    const newcomer = await person(site.server, { email_verified_at: null });
    await edit('removeBuyer', { email: buyer.email.toUpperCase() });
    expect(await outcome(confirm())).toBe('not-buyer');
    expect((await edit('removeBuyer', { email: partner.email })).data.state).toBe('not-invited');

    expect(await outcome(edit('addBuyer', { email: 'a@b.ee, c@d.ee' }))).toBe('invalid-email');
    await edit('addBuyer', { email: newcomer.email });
    await edit('addBuyer', { email: ` ${buyer.email.toUpperCase()}` });
    expect((await edit('addBuyer', { email: buyer.email })).data.buyers).toMatchObject([
      { email: newcomer.email, account: null },
      { email: buyer.email, account: { id: buyer.id } },
    ]);
    expect(await outcome(confirm())).toBe('ok');

    const query = { apartment_id: flat.layout.apartment.id, kind: 'buyers' };
    const { events } = (await site.ask('auditTrail', { query })).data;
    expect(events.map(({ action, details }) => `${action} ${details.email}`)).toEqual([
      `add-buyer ${buyer.email}`,
      `add-buyer ${newcomer.email}`,
      `remove-buyer ${partner.email}`,
      `remove-buyer ${buyer.email}`,
    ]);
  });

  test("refuses a buyer or a deadline that the project's workbook could not hold", async () => {
    const { edit } = await site.officeSale();
    expect(await outcome(edit('addBuyer', { email: 'mari|jaan@b.ee' }))).toBe('invalid-email');
    expect(await outcome(edit('setDeadline', { deadline: '3000-01-01' }))).toBe('invalid-request');
    expect(await outcome(edit('setDeadline', { deadline: '2999-12-31' }))).toBe('ok');
  });

  test('keeps every buyer of those added at once, up to the limit', async () => {
    const { edit, row } = await site.officeSale();
    const emails = Array.from({ length: 19 }, (_, index) => `heir-${index}@example.com`);
    const outcomes = await Promise.all(emails.map((email) => outcome(edit('addBuyer', { email }))));
    expect(outcomes.filter((code) => code !== 'ok')).toEqual(['too-many-buyers']);
    expect((await row()).buyers).toHaveLength(20);
  });

  test('calls an apartment without buyers unsold, unless the workbook says sold', async () => {
    await site.edit((draft) =>
      draft.add('apartments', { building: 'U', apartment: '1', layouts: '1A', status: 'reserved' }),
    );
    expect((await site.board()).at(-1)).toMatchObject({ building: 'U', state: 'unsold' });
  });

  // Tallinn's clocks go forward on 25 March 2035, and back on 28 October.
  test.each([
    ['2035-03-24', '2035-03-24T22:00:00Z'],
    ['2035-03-25', '2035-03-25T21:00:00Z'],
    ['2035-10-28', '2035-10-28T22:00:00Z'],
  ])('a deadline of %s ends at %s, until it is extended', async (deadline, end) => {
    const { edit, row, confirm } = await site.officeSale();
    await site.at(new Date(Date.parse(end) - 1).toISOString());
    const { data } = await edit('setDeadline', { deadline });
    expect(data).toMatchObject({ deadline, has_own_deadline: true, state: 'not-invited' });

    await site.at(end);
    expect((await row()).state).toBe('overdue');
    expect(await outcome(confirm())).toBe('deadline-passed');
    expect(await outcome(edit('setDeadline', { deadline }))).toBe('deadline-in-past');
    expect(await outcome(edit('setDeadline', { deadline: '2036-02-30' }))).toBe('invalid-request');

    await edit('setDeadline', { deadline: '2036-02-29' });
    expect(await outcome(confirm())).toBe('ok');
    const reset = await edit('setDeadline', { deadline: null });
    expect(reset.data).toMatchObject({ deadline: '2035-05-31', has_own_deadline: false });
  });

  test('finds customers by any part of a name or address, in any case', async () => {
    await person(site.server, { name: 'Õie Ülle Mägi-Öövel', email: 'oie_1@example.com' });
    await person(site.server, { name: 'Jörg Weiß 100%', email: 'oiex1@example.com' });
    await person(site.server, { name: 'Õie Elsewhere', company_id: 2 });
    const find = async (search: string) =>
      (await site.ask('findCustomers', { query: { search } })).data.customers;
    const emails = async (search: string) => (await find(search)).map(({ email }) => email);

    for (const search of ['õie ülle', 'MÄGI-ööVEL', 'magi  Õie', 'O\u0303ie Ü', 'OIE_1', '_']) {
      expect(await emails(search), search).toEqual(['oie_1@example.com']);
    }
    for (const search of ['%', 'WEISS'])
      expect(await emails(search)).toEqual(['oiex1@example.com']);
    for (const search of ['Elsewhere', 'Dora', "'", '\\']) expect(await find(search)).toEqual([]);
    expect(await find('second-30@')).toMatchObject([
      { id: null, apartments: [{ building: 'T', number: '30', project_name: 'Kalda kvartal' }] },
    ]);
    const { data } = await site.ask('findCustomers', { query: { search: '@' } });
    expect(data.customers).toHaveLength(50);
    expect(data.total).toBeGreaterThan(60);
  });

  test("another company's admin reaches nothing by its ids", async () => {
    const { id, flat, buyer, confirm } = await site.officeSale();
    const order = (await confirm()).data.order.id;
    const project = flat.layout.project.id;
    const { token } = site.foreigner;
    const before = await site.server.dump();
    for (const [name, params, body, code] of [
      ['board', { project }, undefined, 'content-not-found'],
      ['orderList', { project }, { format: 'csv' }, 'content-not-found'],
      ['inviteBuyers', { project }, { apartment_ids: [id] }, 'content-not-found'],
      ['inviteBuyers', { project: 'corners' }, { apartment_ids: [id] }, 'content-not-found'],
      ['addBuyer', { id }, { email: 'spy@example.com' }, 'content-not-found'],
      ['removeBuyer', { id }, { email: buyer.email }, 'content-not-found'],
      ['setDeadline', { id }, { deadline: null }, 'content-not-found'],
      ['orderPdf', { id: order }, undefined, 'not-found'],
      ['voidOrder', { id: order }, { reason: 'Mine' }, 'not-found'],
      ['changeRole', { id: site.designer.id }, { role: 'admin' }, 'user-not-found'],
      ['removeStaff', { id: site.designer.id }, undefined, 'user-not-found'],
    ] as const) {
      expect(await outcome(site.call(name, { token, params, body })), name).toBe(code);
    }
    expect(await site.server.dump()).toEqual(before);
    const trail = await site.ask('auditTrail', { token, query: { apartment_id: id } });
    expect(trail.data.events).toEqual([]);
  });
});
