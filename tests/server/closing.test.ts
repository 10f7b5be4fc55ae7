import { beforeEach, describe, expect, test } from 'vitest';
import { unlockedWork } from '../../src/designer/changes/unlocked-work';
import { totalsOf } from '../../src/designer/office/board-view';
import { findSlot } from '../../src/domain/design/design';
import { linePricerOf } from '../../src/domain/design/quote';
import { orderOfApartment } from '../../src/server/orders/stored-order';
import { DATABASES } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { editApartment } from '../support/publishing';
import { openSadama, overdue, sadama, withUnitPrices } from './orders-site';

const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });
const floor = (material: string) => ({ room: 'living', group: 'floor', material });
const lineIn = ({ lines }, group: string) => lines.find((line) => line.group === group);

describe.each(DATABASES)('closing out and reselling on %s', (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  beforeEach(async () => {
    site = await openSadama(database);
    return () => site.server.close();
  });
  const asAdmin = async (name, options) =>
    (await site.call(name, { token: site.admin.token, params: { project: 'sadama' }, ...options }))
      .data;

  test('the standard is agreed where every stage up to the named one is overdue', async () => {
    const [agreed, drafted] = [await site.home('A-1'), await site.home('A-2')];
    await agreed.confirm('tiling', [sockets(3)]);
    await drafted.save([sockets(2)]);
    await site.server.import(overdue(sadama(), 'wiring', 'tiling'));

    const preview = await asAdmin('previewCloseOut', { body: { stage: 'tiling' } });
    const outcomes = (closings, building) => [
      ...new Set(closings.filter((one) => one.building === building).map(({ outcome }) => outcome)),
    ];
    // Building B has deadlines of its own.
    expect([outcomes(preview, 'A'), outcomes(preview, 'B')]).toEqual([
      ['agreed', 'due'],
      ['not-overdue'],
    ]);
    expect(preview.filter(({ has_draft }) => has_draft).map(({ id }) => id)).toEqual([
      agreed.id,
      drafted.id,
    ]);
    expect(outcomes(await asAdmin('previewCloseOut', { body: {} }), 'A')).toEqual(['not-overdue']);

    const [, second, third] = preview;
    const body = { stage: 'tiling', apartments: [second, { ...third, amount_cents: 1 }] };
    expect((await asAdmin('closeOut', { body })).map(({ outcome }) => outcome)).toEqual([
      'closed',
      'changed',
    ]);
    expect((await asAdmin('closeOut', { body }))[0].outcome).toBe('agreed');

    const { order } = (await drafted.confirm(undefined, [sockets(2), floor('FL-002')])).data;
    expect(order.revisions).toMatchObject([
      {
        kind: 'close-out',
        amount_cents: 0,
        buyer: null,
        stages: [{ code: 'wiring' }, { code: 'tiling' }],
      },
      { kind: 'confirmation' },
    ]);
    expect([lineIn(order, 'sockets').count, lineIn(order, 'floor').material]).toEqual([
      0,
      'FL-002',
    ]);
  });

  test('a room keeps the name given for one buyer when the other agrees more', async () => {
    const first = await site.home('A-1');
    const second = await site.home('A-1', await person(site.server, { name: 'Second Buyer' }));
    const buyers = [first.buyer.email, second.buyer.email];
    await editApartment(site.server.storage.db, { id: first.id, buyers });
    await asAdmin('renameRoom', {
      params: { roomId: first.flat.roomId('bedroom') },
      body: { name: 'Study', customer: first.buyer.id, apartment_layout_id: first.flat.id },
    });
    const nameIn = ({ data }) => data.order.rooms.find(({ code }) => code === 'bedroom').name;

    expect(nameIn(await first.confirm('wiring'))).toEqual({ et: 'Study' });
    expect(nameIn(await second.confirm('tiling'))).toEqual({ et: 'Study' });
    expect(nameIn(await first.change(2, [sockets(4)]))).toEqual({ et: 'Study' });
  });

  test('the next buyers get what is agreed at no cost, and learn nothing of the sale before', async () => {
    const contacts = { buyer_names: 'Endine Ostja', phones: '+372 5550 0001' };
    await site.server.import(sadama().set('apartments', 2, contacts));
    const home = await site.home('A-1');
    await asAdmin('renameRoom', {
      params: { roomId: home.flat.roomId('bedroom') },
      body: { name: 'Mine too', customer: home.buyer.id, apartment_layout_id: home.flat.id },
    });
    const tile = (material: string) => ({ room: 'bathroom', group: 'wall-tile', material });
    const chosen = [sockets(3), floor('FL-002'), tile('BT-30')];
    const paid = (await home.confirm(undefined, chosen)).data.order;
    const params = { id: home.id };
    expect(await asAdmin('previewResale', { params })).toMatchObject({
      ...{ follows: 1, total_cents: paid.total_cents, staying_buyers: [] },
      leaving_names: [contacts.buyer_names],
      leaving_buyers: expect.arrayContaining([home.buyer.email]),
    });
    for (const retry of [1, 2]) {
      const { order } = await asAdmin('resell', { params, body: { follows: 1 } });
      expect([retry, order.revisions]).toMatchObject([
        retry,
        [{ number: 2, kind: 'resale', amount_cents: 0 }],
      ]);
    }
    expect(await home.flat.holdings(home.buyer)).toMatchObject({
      order: null,
      packages: [{ order: null }],
    });

    const [row] = (await asAdmin('board', {})).apartments;
    expect(row).toMatchObject({ id: home.id, buyers: [], buyer_names: [], phones: [] });

    const next = await person(site.server, { name: 'Next Buyer' });
    await editApartment(site.server.storage.db, { id: home.id, buyers: [next.email] });
    const holdings = await home.flat.holdings(next);
    expect(holdings.order).toMatchObject({ total_cents: 0, buyer: '' });
    expect(lineIn(holdings.order, 'sockets')).toMatchObject({ count: 3, cents: 0 });
    expect(JSON.stringify(holdings)).not.toMatch(
      new RegExp(`${home.buyer.email}|Person |${paid.total_cents}|Mine`),
    );

    const waived = { for_buyer: true, waive_fee: true };
    expect((await home.change(2, [sockets(4)], waived)).data.order.total_cents).toBe(11_739);
    const cheaper = (await home.change(3, [floor('FL-001'), tile('BT-10')], waived)).data.order;
    // Tiles earn a credit here, and floors none.
    expect(lineIn(cheaper, 'wall-tile').cents).toBeLessThan(0);
    expect(lineIn(cheaper, 'floor').cents).toBe(0);
    expect(JSON.stringify(cheaper)).not.toContain('Mine');

    const exported = await site.call('exportUser', { token: home.buyer.token });
    expect(exported.data.orders).toMatchObject([
      { total_cents: paid.total_cents, revisions: [{ number: 1 }] },
    ]);

    await site.server.import(withUnitPrices(sadama(), { 'FL-002': '60' }));
    expect(
      lineIn((await home.change(4, [floor('FL-002')], waived)).data.order, 'floor').cents,
    ).toBe(0);
  });

  test('an unsold apartment that is closed out does not count as sold', async () => {
    await site.server.import(overdue(sadama(), 'wiring', 'tiling', 'finishes', 'kitchen'));
    const board = async () => (await asAdmin('board', {})).apartments;
    const before = await board();
    const apartments = [before[0], before[2]].map(({ id }) => ({ id, amount_cents: 0 }));
    await asAdmin('closeOut', { body: { apartments } });
    expect(totalsOf(await board())).toMatchObject({
      counts: { confirmed: 2 },
      sold: totalsOf(before).sold,
      soldAndConfirmed: 1,
    });
  });

  test('after a resale, the options of a change show what it will cost', async () => {
    const home = await site.home('A-1');
    await home.confirm(undefined, [floor('FL-002')]);
    const params = { id: home.id };
    await asAdmin('resell', { params, body: { follows: 1 } });
    const changeable = await asAdmin('changeableOrder', { params });
    const { layout, design } = unlockedWork(home.flat.layout, changeable, [], 'living');
    const priceOf = linePricerOf(layout.priceList);
    const held = findSlot(design.choices, floor(''));
    expect(priceOf(held)).toBe(0);

    const { order } = (await home.change(2, [floor('FL-005')])).data;
    const { cents } = findSlot(order.lines, held);
    expect(cents).toBeGreaterThan(0);
    expect(priceOf({ ...held, material: 'FL-005' })).toBe(cents);

    // What is included follows its successor, as a package's option does.
    const draft = sadama();
    const row = draft.rows('materials').findIndex(([code]) => code === 'FL-002') + 1;
    await site.server.import(draft.set('materials', row, { replaced_by: 'FL-004' }));
    const later = (await home.change(3, [floor('FL-004')])).data.order;
    expect(findSlot(later.lines, held).cents).toBe(0);
  });

  test.each([false, true])(
    "after prices have risen, a change's steps show what they will cost (resold: %s)",
    async (isResold) => {
      const home = await site.home('A-1');
      await home.confirm(undefined, [sockets(3)]);
      const params = { id: home.id };
      if (isResold) await asAdmin('resell', { params, body: { follows: 1 } });
      await site.server.import(withUnitPrices(sadama(), { 'EL-U': '77.77', 'FL-001': '31' }));
      const changeable = await asAdmin('changeableOrder', { params });
      const { layout } = await flatOn(site.server, 'A-1');
      const priceOf = linePricerOf(unlockedWork(layout, changeable, [], 'living').layout.priceList);

      for (const wish of [...[0, 2, 4, 5].map(sockets), { ...floor('FL-005'), count: 1 }]) {
        const body = { follows: changeable.follows, choices: [wish] };
        const { lines } = await asAdmin('previewChange', { params, body });
        const { cents } = findSlot(
          lines.map(({ after }) => after),
          wish,
        );
        expect.soft([wish, priceOf(wish)]).toEqual([wish, cents]);
      }
    },
  );

  test('the next buyer of an apartment that is all agreed is invited to see it', async () => {
    const home = await site.home('A-1');
    await home.confirm(undefined);
    const [params, body] = [{ id: home.id }, { apartment_ids: [home.id] }];
    expect((await asAdmin('inviteBuyers', { body })).invited).toBe(0);
    await asAdmin('resell', { params, body: { follows: 1 } });
    const email = 'next@example.com';
    const row = await asAdmin('addBuyer', { params, body: { email } });
    expect(row.buyers).toMatchObject([{ is_new_to_order: true }]);

    expect((await asAdmin('inviteBuyers', { body: { ...body, locale: 'en' } })).invited).toBe(1);
    const [mail, ...others] = await site.server.newMails(email);
    expect(others).toEqual([]);
    expect(mail.text).toMatch(/agreed already[^]*can see the order/);
    expect(new URL(mail.link).searchParams.get('redirect')).toBe('/dashboard');
    expect((await asAdmin('remindBuyers', { body })).reminded).toBe(0);
  });

  test("the sales table's names reach invoices, and leave with a buyer", async () => {
    const named = sadama().set('apartments', 2, { buyer_names: 'Eva Ebert', phones: '555 01' });
    await site.server.import(named);
    const flat = await flatOn(site.server, 'A-1');
    await flat.confirm(site.admin, flat.packageId('urban'), { from_paper: true });
    const email = 'buyer-a1@example.com';
    const [{ buyers }] = (await asAdmin('invoiceRows', {})).rows;
    expect(buyers).toEqual([{ name: 'Eva Ebert', email }]);

    const params = { id: flat.layout.apartment.id };
    const left = await asAdmin('removeBuyer', { params, body: { email } });
    expect(left).toMatchObject({ buyers: [], buyer_names: [], phones: [] });
    expect((await asAdmin('invoiceRows', {})).rows[0].buyers).toEqual(buyers);
  });

  test("a couple's invoices keep one addressee, whoever confirms", async () => {
    const couple = ['buyer-a1@example.com', 'co@example.com'];
    await site.server.import(sadama().set('apartments', 2, { buyers: couple.join('|') }));
    await (await site.home('A-1')).confirm('wiring', [sockets(1)]);
    const partner = await site.home('A-1', await person(site.server, { email: couple[1] }));
    await partner.confirm(undefined, [floor('FL-002')]);
    const { rows } = await asAdmin('invoiceRows', {});
    expect(rows.map(({ buyers }) => buyers.map(({ email }) => email))).toEqual([couple, couple]);
  });

  test("a close-out before the resale does not put the next buyer into the earlier sale's order", async () => {
    const home = await site.home('A-1');
    await home.confirm('wiring', [sockets(3)]);
    const next = await person(site.server, { name: 'Next Buyer' });
    await site.server.import(
      overdue(sadama(), 'wiring', 'tiling').set('apartments', 2, { buyers: next.email }),
    );
    const body = { stage: 'tiling', apartment_ids: [home.id] };
    const apartments = await asAdmin('previewCloseOut', { body });
    await asAdmin('closeOut', { body: { stage: 'tiling', apartments } });
    expect((await home.flat.holdings(next)).order).toBeNull();
    const params = { id: home.id };
    expect(await asAdmin('previewResale', { params })).toMatchObject({
      follows: 2,
      staying_buyers: [next.email],
    });

    const { order } = await asAdmin('resell', { params, body: { follows: 2 } });
    await asAdmin('voidOrder', { params: { id: order.id }, body: { reason: 'No loan either' } });
    const { data, text } = await site.call('exportUser', { token: home.buyer.token });
    expect(data.orders).toHaveLength(1);
    expect(text).not.toMatch(/No loan|Next Buyer/);
  });

  test("a resale takes today's VAT along with today's prices", async () => {
    await site.server.import(sadama().setting('company', 'vat', '22'));
    const home = await site.home('A-1');
    await home.confirm('wiring', [sockets(3)]);
    await site.server.import(sadama());
    await asAdmin('resell', { params: { id: home.id }, body: { follows: 1 } });
    await home.change(2, [sockets(4)], { for_buyer: true, waive_fee: true });
    const { revisions } = await orderOfApartment(site.server.storage.db, home.id);
    expect(revisions[2].vatParts).toEqual([{ vat: '24', netCents: 9_467, vatCents: 2_272 }]);
  });

  test("a successor takes a replaced material's place in drafts and rules, and not in orders", async () => {
    const [agreed, drafted] = [await site.home('A-1'), await site.home('A-2')];
    const { order } = (await agreed.confirm('finishes', [floor('FL-004')])).data;
    const draft = await drafted.save([floor('FL-004')]);
    const replaced = sadama();
    const row = replaced.rows('materials').findIndex(([code]) => code === 'FL-004') + 1;
    await site.server.import(replaced.set('materials', row, { replaced_by: 'FL-002' }));

    const { groups, priceList } = await site.server.layout('A-2');
    const offered = [groups, priceList.groups].flatMap(
      (all) => all.find(({ code }) => code === 'floor').options,
    );
    expect(offered.map(({ material }) => material)).not.toContain('FL-004');
    expect(JSON.stringify(priceList.rules)).not.toContain('FL-004');

    expect((await drafted.flat.confirm(drafted.buyer, draft.id)).body.code).toBe(
      'changed-meanwhile',
    );
    const shown = await drafted.flat.shown(drafted.buyer, draft.id);
    const confirmed = await drafted.flat.confirm(drafted.buyer, draft.id, shown);
    expect(lineIn(confirmed.data.order, 'floor').material).toBe('FL-002');
    expect(lineIn((await agreed.confirm(undefined)).data.order, 'floor')).toEqual(
      lineIn(order, 'floor'),
    );
  });
});
