import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findSlot } from '../../src/domain/design/design';
import { buyersNamedIn } from '../../src/domain/order/order';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import { orderOfApartment } from '../../src/server/orders/stored-order';
import { gatherList } from '../../src/server/reports/order-list/gather-list';
import { DATABASES } from '../support/databases';
import { flatOn, person } from '../support/packages';
import { officeOn } from '../support/workbooks';
import { SAMPLES } from '../workbook/fixtures/draft';
import { xlsxOf } from '../workbook/fixtures/xlsx';
import { openSadama, sadama, withUnitPrices } from './orders-site';

const [sample] = JSON.parse(readFileSync(`${SAMPLES}/sadama-answers.json`, 'utf8')).order;
const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });
const taps = { room: 'bathroom', group: 'taps', material: 'TP-B' };

describe.each(DATABASES)('an order by stages on %s', (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  beforeEach(async () => {
    site = await openSadama(database);
    return () => site.server.close();
  });
  afterEach(() => void vi.useRealTimers());

  test("the sample's history gives its amounts and lines to the cent", async () => {
    const home = await site.home(`${sample.building}-${sample.apartment}`);
    let order;
    for (const step of sample.steps) {
      if (step.set_unit_prices)
        await site.server.import(withUnitPrices(sadama(), step.set_unit_prices));
      else {
        const reply = step.change
          ? home.change(order.revisions.length, step.change)
          : home.confirm(step.confirm, step.choices);
        ({ order } = (await reply).data);
      }
    }
    const amounts = sample.steps.flatMap((step) => step.amount_cents ?? []);
    expect(order.revisions).toMatchObject(
      ['confirmation', 'confirmation', 'change'].map((kind, at) => ({
        number: at + 1,
        kind,
        amount_cents: amounts[at],
      })),
    );
    expect(order.total_cents).toBe(sample.total_cents);
    expect(order.lines).toMatchObject(sample.lines.map(({ on_request, ...line }) => line));
  });

  test('the same lines again make no revision, and others are refused', async () => {
    const home = await site.home('A-1');
    const { order } = (await home.confirm('tiling', [sockets(3)])).data;
    for (const stage of ['tiling', 'wiring']) {
      expect((await home.confirm(stage, [sockets(3)])).data.order).toEqual(order);
    }
    expect((await home.confirm('tiling', [sockets(4)])).body.code).toBe('already-confirmed');
    expect((await home.confirm('roof')).body.message).toContain('wiring, tiling');

    const { packages, standing } = await home.flat.holdings(home.buyer);
    expect(packages.filter((saved) => saved.order)).toEqual([]);
    expect(standing.stages.map(({ is_open }) => is_open)).toEqual([false, false, true, true]);
    expect(standing).toMatchObject({ can_confirm: true, deadline: '2035-04-30' });

    const last = (await home.confirm(undefined, [sockets(1)])).data.order;
    expect(last.lines.find(({ group }) => group === 'sockets').count).toBe(3);
    expect((await home.flat.holdings(home.buyer)).standing.obstacle).toBe('already-confirmed');
  });

  test('an overdue stage is taken along only as the standard, but staff can confirm any', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2035-02-01T12:00:00Z') });
    const [home, helped] = [await site.home('A-1'), await site.home('A-2')];
    expect((await home.confirm('wiring')).body.code).toBe('deadline-passed');
    expect((await home.confirm('tiling', [sockets(3)])).body.code).toBe('deadline-passed');
    expect((await home.confirm('tiling', [taps])).data.order.revisions).toHaveLength(1);

    const staff = await person(site.server, { role: 'designer' });
    const body = { stage: 'wiring', user_id: helped.buyer.id };
    expect(
      (await helped.flat.confirm(staff, (await helped.save([sockets(3)])).id, body)).status,
    ).toBe(200);
  });

  test('staff confirm from paper, but only for a buyer who has no account', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2035-02-01T12:00:00Z') });
    await site.server.import(sadama().set('apartments', 6, { buyer_names: 'Pille Paber' }));
    const staff = await person(site.server, { role: 'designer', name: 'Dora Designer' });
    async function enter(name: string, body: object, who = staff) {
      const flat = await flatOn(site.server, name);
      const selections = [{ ...flat.pick('living/sockets=EL-U'), count: 3 }];
      const { id } = (await flat.save(who, { selections })).data.package;
      return flat.confirm(who, id, { stage: 'wiring', ...body });
    }
    const fromPaper = { from_paper: true };
    await site.home('A-2');
    const refused = [
      await enter('A-1', {}),
      await enter('A-1', fromPaper, await person(site.server)),
      await enter('A-2', fromPaper),
      await enter('A-3', fromPaper),
    ];
    expect(refused.map(({ body }) => body.code)).toEqual(Array(4).fill('not-buyer'));

    for (const name of ['A-1', 'A-1', 'A-5']) {
      expect((await enter(name, fromPaper)).data.order.revisions).toMatchObject([
        { kind: 'confirmation', amount_cents: 35_217, buyer: null, helper: 'Dora Designer' },
      ]);
    }
    const { id } = (await flatOn(site.server, 'A-5')).layout.apartment;
    const [record] = (await orderOfApartment(site.server.storage.db, id)).revisions;
    expect(buyersNamedIn(record)).toEqual([{ name: 'Pille Paber', email: '' }]);

    const later = await site.home('A-1');
    expect((await later.confirm('tiling')).data.order.total_cents).toBe(35_217);
  });

  test('a slot that an agreed stage gains is announced, and only a change adds it', async () => {
    const home = await site.home('A-1');
    await home.confirm('wiring');
    const slot = { room: 'bathroom', group: 'sockets' };
    const more = sadama().add('quantities', {
      layout: home.flat.layout.code,
      ...slot,
      quantity: '1',
    });
    const office = officeOn(site.server, site.admin);
    const upload = await office.upload(xlsxOf(more));
    expect(upload.preview.gained_slots).toMatchObject([
      { apartments: [{ building: 'A', apartment: '1' }] },
    ]);
    await office.publish(upload);

    expect(findSlot((await home.confirm(undefined)).data.order.lines, slot)).toBeUndefined();
    const { order } = (await home.change(2, [{ ...slot, material: 'EL-U' }])).data;
    expect(findSlot(order.lines, slot)).toMatchObject({ count: 1, cents: 11_739 });
  });

  test('a group that moves into an agreed stage is announced, unless it was agreed there', async () => {
    const inStage = (group: string, stage: string) => {
      const draft = sadama();
      return draft.set('groups', draft.rows('groups').findIndex(([one]) => one === group) + 1, {
        stage,
      });
    };
    await (await site.home('A-1')).confirm('wiring');
    const office = officeOn(site.server, site.admin);
    const gainedBy = async (draft) => (await office.upload(xlsxOf(draft))).preview.gained_slots;
    expect((await gainedBy(inStage('doors', 'wiring')))[0]).toMatchObject({
      group: { en: 'Interior doors' },
      apartments: [{ building: 'A', apartment: '1' }],
    });
    await office.publish(await office.upload(xlsxOf(inStage('sockets', 'tiling'))));
    expect(await gainedBy(inStage('sockets', 'wiring'))).toEqual([]);
  });

  test('the preview says that a buyer who is removed has an order', async () => {
    await (await site.home('A-1')).confirm('wiring');
    const others = sadama()
      .set('apartments', 2, { buyers: '' })
      .set('apartments', 3, { buyers: '' });
    const { grave } = (await officeOn(site.server, site.admin).upload(xlsxOf(others))).preview;
    expect(grave).toMatchObject(
      [true, false].map((has_order) => ({ kind: 'removed-buyer', has_order })),
    );
  });

  test('a reminder names the deadline that comes first, whichever stage has it', async () => {
    await site.server.import(sadama().set('stages', 2, { deadline: '2035-04-01' }));
    site.server.settings.hasMailbox = true;
    const { id, buyer } = await site.home('A-1');
    const sent = { ...site.admin, params: { project: 'sadama' }, body: { apartment_ids: [id] } };
    await site.call('inviteBuyers', sent);
    await site.server.newMails(buyer.email);
    await site.call('remindBuyers', sent);
    expect((await site.server.newMails(buyer.email))[0].subject).toContain('15.03.2035');
  });

  test('a change can name a hidden slot that the order lacks, and no other', async () => {
    const home = await site.home('A-1');
    await home.confirm(undefined);
    const slot = { room: 'bathroom', group: 'underlay' };
    const layout = home.flat.layout.code;
    await site.server.import(sadama().add('quantities', { layout, ...slot, quantity: '4' }));
    const { order } = (await home.change(1, [{ ...slot, material: 'UL-1' }])).data;
    expect(findSlot(order.lines, slot)).toMatchObject({ material: 'UL-1', count: 1 });
    expect((await home.change(2, [{ ...slot, material: 'UL-2' }])).body.code).toBe('not-offered');
  });

  test("a preview of new prices leaves a buyer's agreed lines as they are", async () => {
    const home = await site.home('A-1');
    const oak = { room: 'living', group: 'floor', material: 'FL-002' };
    const saved = await home.save([sockets(3), oak]);
    await home.flat.confirm(home.buyer, saved.id, { stage: 'wiring' });
    const office = officeOn(site.server, site.admin);
    const affectedBy = async (prices) =>
      (await office.upload(xlsxOf(withUnitPrices(sadama(), prices)))).preview.saved_packages;
    expect(await affectedBy({ 'EL-U': '100' })).toEqual([]);

    const prices = { 'EL-U': '100', 'FL-002': '70' };
    const [{ after_cents }] = await affectedBy(prices);
    await site.server.import(withUnitPrices(sadama(), prices));
    expect((await home.flat.confirm(home.buyer, saved.id)).data.order.total_cents).toBe(
      after_cents,
    );
  });

  test('a room that leaves the workbook keeps its agreed lines in later revisions and the list', async () => {
    const home = await site.home('A-1');
    const inBedroom = { ...sockets(2), room: 'bedroom' };
    const agreed = findSlot(
      (await home.confirm('wiring', [inBedroom])).data.order.lines,
      inBedroom,
    );
    const smaller = sadama();
    for (const [name, rows] of Object.entries(smaller.sheets)) {
      const at = rows[0].indexOf('room');
      smaller.sheets[name] = rows.filter((row) => !row[at]?.startsWith('bedroom'));
    }
    await site.server.import(smaller);

    const later = await site.home('A-1', home.buyer);
    await later.confirm(undefined);
    const { order } = (await later.change(2, [sockets(1)])).data;
    expect(findSlot(order.lines, inBedroom)).toEqual(agreed);
    expect(order.rooms.map(({ code }) => code)).toContain('bedroom');
    expect(order.total_cents).toBe(3 * 11_739 + 9_300);

    const { db } = site.server.storage;
    const [{ lines }] = (await gatherList(db, await createCatalogues(db).one({}))).entries;
    expect(findSlot(lines, inBedroom)).toMatchObject({ count: 2, status: 'confirmed' });
  });

  test('a change is for agreed slots, follows the newest revision, and is made once', async () => {
    const home = await site.home('A-1');
    await home.confirm('wiring', [sockets(3)]);
    expect((await home.change(1, [taps])).body.code).toBe('not-agreed');
    expect((await home.change(1, [sockets(3)])).body.code).toBe('nothing-changed');

    const replies = await Promise.all([1, 2, 3, 4, 5, 6].map(() => home.change(1, [sockets(4)])));
    expect(replies.map(({ data }) => data.order.revisions.length)).toEqual([2, 2, 2, 2, 2, 2]);
    expect((await home.change(1, [sockets(5)])).body.code).toBe('changed-meanwhile');
    const { revisions } = (await home.change(2, [sockets(3)], { for_buyer: true, waive_fee: true }))
      .data.order;
    // A piece costs 117,39 €, and the fee is 75 € with 24% of VAT.
    expect(revisions.map(({ amount_cents }) => amount_cents)).toEqual([
      35_217,
      11_739 + 9_300,
      -11_739,
    ]);
  });
});
