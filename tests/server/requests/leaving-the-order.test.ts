import { describe, expect, test } from 'vitest';
import { unlockedWork } from '../../../src/designer/changes/unlocked-work';
import { roomGroups } from '../../../src/designer/design/room-groups';
import { DATABASES } from '../../support/databases';
import { PDF, person } from '../../support/packages';
import { readPdf } from '../../support/pdf';
import { outcome } from '../accounts/open-accounts';
import { printingOn } from '../downloads/open-downloads';
import { overdue } from '../orders-site';
import { withCoBuyer, withRequests } from './requests-site';

// Worked by hand at 24% VAT.
const SAUNA = { room: 'bathroom', group: 'sauna', material: 'SA-1', price: '2500' };
const DOOR = { room: 'bedroom', stage: 'tiling', name: 'Door turned round', price: '120,50' };
const SOCKETS = { room: 'living', group: 'sockets' };
const FEE = 9_300;

describe.each(DATABASES)('what leaves an order on %s', (database) => {
  const site = withRequests(database);
  const { as, accept, offered, listed } = site;

  test('a resale names the offers that it drops, and ends their requests for good', async () => {
    const { a1, admin, server } = site;
    await a1.confirm('wiring');
    const request = await offered([SAUNA], {}, a1, { 'Quotation.pdf': PDF });
    await accept(request);
    expect((await as(admin, 'previewResale', a1.id)).data.dropped_lines).toMatchObject([
      { name: { en: 'Electric sauna' }, cents: 310_000 },
    ]);
    await as(admin, 'resell', a1.id, { follows: 1 });

    // One of the earlier buyers buys it again, with a new partner.
    const partner = await person(server);
    for (const email of ['co@example.com', partner.email]) {
      await as(admin, 'addBuyer', a1.id, { email });
    }
    expect((await as(partner, 'requests')).data).toEqual([]);
    expect((await a1.flat.holdings(partner)).accepted).toEqual([]);
    const [{ id: fileId }] = request.entries[1].files;
    expect((await as(partner, 'requestFile', request.id, undefined, fileId)).status).toBe(404);
  });

  test("after a resale an offer's own line is included, and a discount is not charged back", async () => {
    const { a1, admin, server } = site;
    await a1.confirm('tiling');
    await accept(await offered([DOOR, { ...DOOR, name: 'Goodwill', price: '-50' }]));
    const { lines } = (await a1.flat.holdings(a1.buyer)).order;
    const [door, goodwill] = lines
      .filter(({ material }) => material === 'special')
      .map(({ room, group }) => ({ room, group }));
    await as(admin, 'resell', a1.id, { follows: 2 });
    const buyer = await person(server);
    await as(admin, 'addBuyer', a1.id, { email: buyer.email });

    const dearer = [{ ...DOOR, ...door, price: '150' }];
    const { open_offer } = await offered(dearer, { waive_fee: true }, { ...a1, buyer });
    expect(open_offer.amount_cents).toBe(18_600 - 14_942);
    const { order } = (await a1.change(3, [{ ...goodwill, count: 0 }])).data;
    expect(order.total_cents).toBe(FEE);
  });

  test('an accepted offer counts as a beginning, and waits no longer once it is ordered', async () => {
    const { a1, admin, server } = site;
    const request = await offered([SAUNA]);
    await accept(request);
    const waitsFor = async () =>
      (await as(admin, 'officeRequest', request.id)).data.entries.at(-1).accepted.waits_for;
    const [row] = (await as(admin, 'board')).data.apartments;
    expect(row.stages.slice(0, 2).map(({ state }) => state)).toEqual(['not-begun', 'designing']);
    expect(await waitsFor()).toMatchObject([{ code: 'tiling' }]);

    await a1.save([]);
    const { draft } = (await as(admin, 'apartmentChoices', a1.id)).data;
    expect(
      draft.rooms.flatMap(({ lines }) => lines.filter((line) => line.is_accepted)),
    ).toMatchObject([{ cents: 310_000 }]);

    await server.import(overdue(withCoBuyer(), 'wiring', 'tiling'));
    await as(admin, 'closeOut', 0, {
      stage: 'tiling',
      apartments: [{ id: a1.id, amount_cents: 310_000 }],
    });
    expect(await waitsFor()).toEqual([]);
    const { printer, work } = printingOn(server);
    await server.storage.db.deleteFrom('jobs').where('kind', '=', 'picture').execute();
    await work('order').finally(() => printer.close());
    const mails = await server.newMails(a1.buyer.email);
    expect(mails.find(({ attachments }) => attachments[0]).text).toContain('accepted in an offer');
  });

  test('a special solution in a group that applies to all stays in its own room', async () => {
    const { a1 } = site;
    const [hall, bedroom] = ['hall', 'bedroom'].map((room) => ({ room, group: 'doors' }));
    await a1.confirm(undefined);
    await accept(await offered([{ ...bedroom, name: 'Sliding door', price: '900' }]));
    expect(await outcome(a1.change(2, [{ ...bedroom, material: 'special' }]))).toBe(
      'nothing-changed',
    );

    const { data: changeable } = await as(site.admin, 'changeableOrder', a1.id);
    const choices = [{ ...hall, material: 'DR-O' }];
    const { data: preview } = await as(site.admin, 'previewChange', a1.id, { follows: 2, choices });
    const doors = roomGroups(unlockedWork(a1.flat.layout, changeable, [], 'hall'), 'hall').find(
      ({ group }) => group.code === 'doors',
    );
    expect(doors.options.find(({ material }) => material.code === 'DR-O').cents).toBe(
      preview.amount_cents - FEE,
    );

    const sent = async (wish) => (await a1.change(2, [wish], {})).data.change.id;
    const [oak] = [
      await sent({ ...hall, material: 'DR-O' }),
      await sent({ ...bedroom, material: 'DR-W' }),
    ];
    await as(a1.buyer, 'acceptChange', oak, {});
    expect((await as(site.admin, 'apartmentChanges', a1.id)).data).toMatchObject([
      { state: 'lapsed' },
    ]);
  });

  test("a change takes out an offer's own line, once", async () => {
    const { a1, server } = site;
    await a1.confirm('tiling');
    await accept(await offered([DOOR]));
    const { lines } = (await a1.flat.holdings(a1.buyer)).order;
    const { room, group } = lines.find(({ material }) => material === 'special');
    expect(await outcome(a1.change(2, [{ room, group, count: 2 }]))).toBe('not-offered');

    const { order } = (await a1.change(2, [{ room, group, count: 0 }])).data;
    expect(order.revisions.map(({ amount_cents }) => amount_cents)).toEqual([
      0,
      14_942 + FEE,
      FEE - 14_942,
    ]);
    expect((await listed('1')).filter(({ material }) => material === 'special')).toEqual([]);
    const { printer, work } = printingOn(server);
    await server.storage.db.deleteFrom('jobs').where('kind', '=', 'picture').execute();
    await work('order').finally(() => printer.close());
    const receipt = (await server.newMails(a1.buyer.email)).find(({ attachments }) =>
      attachments[0]?.filename.endsWith('revision-3.pdf'),
    );
    expect(receipt.text).toMatch(/Door turned round.*149,42.*log in and ask for a change/s);
    expect((await readPdf(receipt.attachments[0].content)).text).toContain('Door turned round');
    expect(await outcome(a1.change(3, [{ room, group, count: 0 }]))).toBe('not-offered');
  });

  test('a change takes out a line whose group has left the workbook', async () => {
    await site.a1.confirm('tiling', [{ ...SOCKETS, material: 'EL-U', count: 3 }]);
    const draft = withCoBuyer();
    for (const sheet of ['quantities', 'options', 'groups']) {
      draft.sheets[sheet] = draft.rows(sheet).filter((row) => !row.includes('sockets'));
    }
    await site.server.import(draft);
    const { order } = (await site.a1.change(1, [{ ...SOCKETS, count: 0 }])).data;
    expect(order.revisions.map(({ amount_cents }) => amount_cents)).toEqual([35_217, FEE - 35_217]);
    expect((await listed('1')).filter(({ material }) => material === 'EL-U')).toEqual([]);
  });
});
