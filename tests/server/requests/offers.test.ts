import { describe, expect, test } from 'vitest';
import { dateIn } from '../../../src/domain/dates';
import { DAY } from '../../../src/server/base/instants';
import { DATABASES } from '../../support/databases';
import { flatOn, PDF, person, postForm } from '../../support/packages';
import { editApartment } from '../../support/publishing';
import { letPass, outcome } from '../accounts/open-accounts';
import { overdue, withUnitPrices } from '../orders-site';
import { LAST_DAY, withCoBuyer, withRequests } from './requests-site';

// Worked by hand at 24% VAT. The included floor of A-1's living room is 28.20 m² at 38.90 €.
const SAUNA = {
  room: 'bathroom',
  group: 'sauna',
  material: 'SA-1',
  price: '2 500',
  cost: '1811.11',
};
const SAUNA_CENTS = 310_000;
const DOOR = { room: 'bedroom', stage: 'tiling', name: 'Door turned round', price: '120,50' };
const DOOR_CENTS = 14_942;
const OAK = { room: 'living', group: 'floor', material: 'FL-900', price: '3000' };
const CORK = { room: 'living', group: 'floor', name: 'Cork', price: '1500' };
const INCLUDED_FLOOR = 136_026;
const FEE = 9_300;

const sockets = { room: 'living', group: 'sockets', material: 'EL-U', count: 3 };
const SOCKETS = 3 * 11_739;
const lineIn = ({ lines }, group: string, room?: string) =>
  lines.find((line) => line.group === group && line.room === (room ?? line.room));
const amounts = ({ revisions }) => revisions.map(({ amount_cents }) => amount_cents);

describe.each(DATABASES)('offers on %s', (database) => {
  const site = withRequests(database);
  const { as, accept, offered, states } = site;
  const holdings = () => site.a1.flat.holdings(site.a1.buyer);

  test('accepted lines keep their price, and enter the order each with its stage', async () => {
    const { a1 } = site;
    const draft = await a1.save([sockets, { room: 'bathroom', group: 'sauna', material: 'SA-1' }]);
    const confirm = (stage?: string) => a1.flat.confirm(a1.buyer, draft.id, { stage });
    expect(await outcome(confirm('tiling'))).toBe('price-on-request');

    const request = await offered([SAUNA, DOOR, OAK]);
    const oak = 372_000 - INCLUDED_FLOOR;
    const adds = SAUNA_CENTS + DOOR_CENTS + oak;
    expect(request.open_offer).toMatchObject({
      ...{ amount_cents: adds, total_cents: SOCKETS + adds, fee_cents: 0 },
      waits_for: [{ code: 'tiling' }, { code: 'finishes' }],
    });
    const replies = await Promise.all([1, 2, 3].map(() => accept(request)));
    expect(replies.map(({ data }) => data.state)).toEqual(['accepted', 'accepted', 'accepted']);
    expect((await holdings()).accepted.map(({ cents }) => cents)).toEqual([
      SAUNA_CENTS,
      DOOR_CENTS,
      oak,
    ]);
    const statuses = async () =>
      (await site.listed('1'))
        .filter(({ material }) => ['SA-1', 'special', 'FL-900'].includes(material))
        .map(({ material_name, status }) => `${material_name} ${status}`);
    expect(await statuses()).toEqual([
      'Reclaimed oak provisional',
      'Door turned round provisional',
      'Electric sauna provisional',
    ]);

    await site.server.import(withUnitPrices(withCoBuyer(), { 'FL-001': '35' }));
    await confirm('wiring');
    await confirm('tiling');
    expect(amounts((await confirm('tiling')).data.order)).toEqual([
      SOCKETS,
      SAUNA_CENTS + DOOR_CENTS,
    ]);
    expect(await statuses()).toEqual([
      'Reclaimed oak provisional',
      'Door turned round confirmed',
      'Electric sauna confirmed',
    ]);
    const { order } = (await confirm()).data;
    expect(order.total_cents).toBe(SOCKETS + adds);
    expect(lineIn(order, 'floor', 'living')).toMatchObject({ material: 'FL-900', cents: oak });
    expect([(await holdings()).accepted, await states()]).toEqual([[], ['accepted']]);
  });

  test('after its stage was agreed it is a change, made once, with the fee unless that is waived', async () => {
    await site.a1.confirm('tiling', [sockets]);
    const request = await offered([SAUNA]);
    expect(request.open_offer).toMatchObject({ amount_cents: SAUNA_CENTS + FEE, waits_for: [] });
    await Promise.all([1, 2, 3, 4, 5, 6].map(() => accept(request)));
    await accept(await offered([DOOR, CORK], { waive_fee: true }), site.admin);

    const { order, accepted } = await holdings();
    expect(amounts(order)).toEqual([SOCKETS, SAUNA_CENTS + FEE, DOOR_CENTS]);
    expect(order.revisions.map(({ helper }) => helper)).toEqual([null, null, 'Aadu Admin']);
    expect(lineIn(order, 'sauna')).toMatchObject({
      count: 1,
      cents: SAUNA_CENTS,
      onRequest: false,
    });
    expect(accepted).toMatchObject([{ group: 'floor', cents: 186_000 - INCLUDED_FLOOR }]);
    const withdrawal = as(site.admin, 'withdrawOffer', request.id, {
      offer_id: request.open_offer.id,
    });
    expect(await outcome(withdrawal)).toBe('offer-closed');
  });

  test("a later offer takes an earlier line's place, and its rules move what is agreed", async () => {
    await site.a1.confirm(undefined, [{ room: 'living', group: 'floor', material: 'FL-004' }]);
    const before = (await holdings()).order;
    await accept(await offered([DOOR, CORK], { waive_fee: true }));
    const { order } = await holdings();
    expect(lineIn(before, 'underlay', 'living').material).toBe('UL-2');
    expect(lineIn(order, 'underlay', 'living')).toMatchObject({ material: 'UL-1', cents: 0 });
    expect(order.total_cents).toBe(order.lines.reduce((sum, { cents }) => sum + cents, 0));

    const { group } = order.lines.find(({ stage }) => stage);
    const again = [
      { ...DOOR, group, name: 'Door as planned', price: '0' },
      { ...CORK, price: '1600' },
    ];
    await accept(await offered(again, { waive_fee: true }));
    const last = (await holdings()).order;
    expect(amounts(last).at(-1)).toBe(12_400 - DOOR_CENTS);
    expect(last.lines).toHaveLength(order.lines.length);
  });

  test('one that has lapsed, was withdrawn or was changed on screen cannot be accepted', async () => {
    const today = dateIn('Europe/Tallinn', new Date());
    const [lapsing, withdrawn, changed, repriced] = [
      await offered([DOOR], { last_day: today }),
      await offered([DOOR]),
      await offered([DOOR]),
      await offered([SAUNA]),
    ];
    await as(site.admin, 'withdrawOffer', withdrawn.id, { offer_id: withdrawn.open_offer.id });
    await site.offer(changed.id, [{ ...DOOR, price: '130' }]);
    letPass(DAY + DAY / 12);
    expect(await outcome(accept(lapsing))).toBe('offer-closed');
    expect(await outcome(accept(withdrawn))).toBe('offer-closed');
    expect(await outcome(accept(changed))).toBe('changed-meanwhile');
    // It has become a change, which costs the fee as well.
    await site.a1.confirm('tiling');
    expect(await outcome(accept(repriced))).toBe('changed-meanwhile');
    expect((await states()).sort()).toEqual(['lapsed', 'offered', 'offered', 'withdrawn']);
    expect(await holdings()).toMatchObject({ accepted: [], order: { total_cents: 0 } });

    await as(site.a1.buyer, 'declineOffer', repriced.id, { offer_id: repriced.open_offer.id });
    expect(await outcome(accept(repriced))).toBe('offer-closed');
  });

  test('an offer that cannot stand is refused by its cause, and leaves nothing behind', async () => {
    const { id } = (await site.ask({ room: 'living', text: 'Hello' })).data;
    const refused = [
      [[{ ...DOOR, price: '' }], 'offer-incomplete'],
      [[{ ...DOOR, name: ' ' }], 'offer-incomplete'],
      [[{ ...DOOR, price: 'a lot' }], 'invalid-price'],
      [[{ ...DOOR, stage: 'roof' }], 'invalid-request'],
      [[{ ...DOOR, room: 'attic' }], 'not-offered'],
      [[{ ...OAK, material: 'FL-002' }], 'not-offered'],
      [[{ ...SAUNA, count: 2 }], 'not-offered'],
      [[{ ...CORK, group: 'underlay' }], 'not-offered'],
      [[OAK, CORK], 'invalid-request'],
      [[], 'invalid-request'],
    ] as const;
    for (const [lines, code] of refused)
      expect([lines, await outcome(site.offer(id, [...lines]))]).toEqual([lines, code]);
    expect(await outcome(site.offer(id, [DOOR], { last_day: '2020-01-01' }))).toBe(
      'deadline-in-past',
    );
    expect((await as(site.a1.buyer, 'requests')).data[0].entries).toHaveLength(1);
  });

  test('prices that hold VAT get none added', async () => {
    await site.server.import(withCoBuyer().setting('project', 'prices_with_vat', 'yes'));
    const { id } = (await site.ask({ room: 'living', text: 'Hello' })).data;
    const preview = as(site.admin, 'previewOffer', id, {
      lines: [DOOR, SAUNA],
      last_day: LAST_DAY,
    });
    expect((await preview).data.amount_cents).toBe(262_050);
  });

  test("a cost reaches admins only, and outlives a designer's change of the offer", async () => {
    const designer = await person(site.server, { role: 'designer' });
    const { id } = await offered([SAUNA]);
    expect(await outcome(site.offer(id, [SAUNA], {}, {}, designer))).toBe('admin-only');
    const changed = await site.offer(
      id,
      [{ ...SAUNA, price: '2400', cost: undefined }],
      {},
      {},
      designer,
    );
    const accepted = await accept(changed.data);
    const confirmed = await site.a1.confirm('tiling');
    const mails = await site.server.newMails(site.a1.buyer.email);
    const told = [changed, accepted, confirmed, await as(site.a1.buyer, 'exportUser'), ...mails];
    for (const { text } of told) expect(text).not.toMatch(/1\s?811|cost"|costPrice/);
    const { last_offer } = (await as(site.admin, 'officeRequest', id)).data;
    expect(last_offer.lines).toMatchObject([{ price: '2400', cost: '1811.11' }]);
  });

  test('it fixes the planning variant until staff release the buyer, and a close-out takes it along', async () => {
    const [a2, other] = [await site.home('A-2'), await flatOn(site.server, 'A-2', 1)];
    const request = await offered([SAUNA, DOOR], {}, { ...a2, flat: other });
    await accept(request, a2.buyer);
    expect(await outcome(a2.confirm('wiring'))).toBe('offer-variant');
    expect(new Set((await site.listed('2')).map(({ layout }) => layout))).toEqual(new Set(['3B']));

    const released = await offered([SAUNA]);
    await accept(released);
    await as(site.admin, 'withdrawOffer', released.id, { offer_id: released.open_offer.id });
    expect([(await holdings()).accepted, await states()]).toEqual([[], ['withdrawn']]);

    await site.server.import(overdue(withCoBuyer(), 'wiring', 'tiling'));
    const body = { stage: 'tiling', apartment_ids: [site.a1.id, a2.id] };
    const apartments = (await as(site.admin, 'previewCloseOut', 0, body)).data;
    expect(apartments.map(({ amount_cents }) => amount_cents)).toEqual([
      0,
      SAUNA_CENTS + DOOR_CENTS,
    ]);
    await as(site.admin, 'closeOut', 0, { stage: 'tiling', apartments });
    expect(await other.holdings(a2.buyer)).toMatchObject({
      accepted: [],
      order: { apartment_layout_id: other.id, total_cents: SAUNA_CENTS + DOOR_CENTS },
    });
  });

  test('an option on request keeps its rules, before and after it is accepted', async () => {
    const rule = { if_group: 'heating', if_material: 'HT-2', then_group: 'floor' };
    await site.server.import(
      withCoBuyer().add('rules', { ...rule, then_materials: 'FL-001|FL-006' }),
    );
    const { priceList } = site.a1.flat.layout;
    const heating = {
      ...priceList.slots.find(({ group }) => group === 'heating'),
      material: 'HT-2',
    };
    await accept(await offered([OAK]));
    expect(await outcome(site.a1.confirm('wiring', [heating]))).toBe('offer-conflict');
    expect((await holdings()).order).toBeNull();
    await site.a1.confirm('wiring');
    expect(await outcome(site.a1.change(1, [heating], {}))).toBe('offer-conflict');

    const a4 = await site.home('A-4');
    await a4.confirm('wiring', [heating]);
    const { id } = (await site.ask({ room: 'living', text: 'Hello' }, a4)).data;
    expect(await outcome(site.offer(id, [OAK]))).toBe('offer-conflict');
  });

  test('a line whose room has left the workbook is still on the lists', async () => {
    await accept(await offered([DOOR]));
    const draft = withCoBuyer();
    for (const sheet of ['rooms', 'quantities', 'roombook'])
      for (const row of draft.rows(sheet))
        if (row.includes('bedroom')) row[row.indexOf('bedroom')] = 'sleeping';
    await site.server.import(draft);
    const door = async () => (await site.listed('1')).filter(({ room }) => room === 'bedroom');
    const row = { material_name: DOOR.name, room_name: 'Bedroom' };
    expect(await door()).toMatchObject([{ ...row, status: 'provisional' }]);
    const { order } = (await (await site.home('A-1', site.a1.buyer)).confirm('tiling')).data;
    expect(order.rooms.map(({ code }) => code)).toContain('bedroom');
    expect(await door()).toMatchObject([{ ...row, status: 'confirmed' }]);
  });

  test('an offer lapses when its option leaves the catalogue', async () => {
    const request = await offered([OAK]);
    const draft = withCoBuyer();
    const options = draft.rows('options');
    options.splice(0, Infinity, ...options.filter((row) => !row.includes('FL-900')));
    await site.server.import(draft);
    expect([await states(), await outcome(accept(request))]).toEqual([['lapsed'], 'offer-closed']);
  });

  test('releasing a later offer brings back the one that it replaced', async () => {
    await accept(await offered([OAK]));
    const cork = await offered([CORK]);
    await accept(cork);
    expect((await holdings()).accepted).toMatchObject([{ cents: 186_000 - INCLUDED_FLOOR }]);
    await as(site.admin, 'withdrawOffer', cork.id, { offer_id: cork.open_offer.id });
    expect((await holdings()).accepted).toMatchObject([{ material: 'FL-900' }]);
    expect(await states()).toEqual(['withdrawn', 'accepted']);
  });

  test('a question about an offer still waits when the offer has been answered', async () => {
    const { id, open_offer } = await offered([DOOR]);
    const text = 'Anything cheaper?';
    await postForm(site.server, site.a1.buyer, `/api/requests/${id}/messages`, { text });
    await as(site.a1.buyer, 'declineOffer', id, { offer_id: open_offer.id });
    expect((await as(site.admin, 'unansweredRequests')).data.count).toBe(1);
  });

  test('a buyer who joined later keeps an accepted line, as they keep the order', async () => {
    const { a1, server } = site;
    await accept(await offered([SAUNA]));
    const joined = await person(server, { name: 'Joined Later' });
    await editApartment(server.storage.db, { id: a1.id, buyers: [a1.buyer.email, joined.email] });
    await a1.confirm('wiring');
    await editApartment(server.storage.db, { id: a1.id, buyers: [joined.email] });
    expect((await a1.flat.holdings(joined)).accepted).toMatchObject([{ cents: SAUNA_CENTS }]);
  });

  test("the next buyers see neither an earlier offer's price nor its files", async () => {
    const { a1, server } = site;
    await a1.confirm(undefined);
    await accept(await offered([CORK], {}, a1, { 'Quotation.pdf': PDF }));
    expect(JSON.stringify(await holdings())).toContain('Quotation');
    await as(site.admin, 'resell', a1.id, { follows: 2 });
    const buyer = await person(server, { name: 'Next Buyer' });
    await editApartment(server.storage.db, { id: a1.id, buyers: [buyer.email] });
    await offered([{ ...CORK, name: 'Bamboo', price: '1600' }], {}, { ...a1, buyer });
    const requests = await as(buyer, 'requests');
    expect(requests.data[0].open_offer.amount_cents).toBe(12_400 + FEE);
    const shown = requests.text + JSON.stringify(await a1.flat.holdings(buyer));
    expect(shown).not.toMatch(/Quotation|186000|198400/);
  });

  test('a project with an accepted offer cannot be removed', async () => {
    await accept(await offered([DOOR]));
    expect(await outcome(as(site.admin, 'removeProject'))).toBe('project-has-orders');
  });

  test('a void ends what was offered and accepted', async () => {
    const { order } = (await site.a1.confirm('wiring')).data;
    const [open, accepted] = [await offered([DOOR]), await offered([SAUNA])];
    await accept(accepted);
    await as(site.admin, 'voidOrder', order.id, { reason: 'A mistake' });
    expect([await states(), (await holdings()).accepted]).toEqual([['lapsed', 'lapsed'], []]);
    expect(await outcome(accept(open))).toBe('offer-closed');
  });
});
