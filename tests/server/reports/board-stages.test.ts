import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { EndpointName } from '../../../src/contract/endpoints';
import { queueReminders } from '../../../src/server/buyers/reminders';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { editCatalogue } from '../../../src/server/publishing/edit';
import { rowsOf } from '../../../src/workbook/merging/as-rows';
import type { Cells } from '../../../src/workbook/merging/cells';
import { DATABASES } from '../../support/databases';
import { openSadama, sadama } from '../orders-site';

const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });
const heating = { room: 'bathroom', group: 'heating', material: 'HT-2', count: 1 };
const floor = { room: 'living', group: 'floor', material: 'FL-004' };

describe.each(DATABASES)('the office by stages on %s', (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2035-01-02T09:00:00Z') });
    site = await openSadama(database);
    // As in the demo, what reaches the outbox counts as sent.
    site.server.settings.hasMailbox = true;
    return () => site.server.close();
  });
  afterEach(() => void vi.useRealTimers());

  const ask = (name: EndpointName, body?: object, id?: number) =>
    site.call(name, { token: site.admin.token, params: { project: 'sadama', id }, body });
  const rowOf = async (id: number) =>
    (await ask('board')).data.apartments.find((apartment) => apartment.id === id);
  const statesOf = async (id: number) => (await rowOf(id)).stages.map(({ state }) => state);

  /** The invitations, reminders and new deadlines that leave on this day of 2035. */
  async function mailsOn(day: string) {
    const { db } = site.server.storage;
    await db.updateTable('sessions').set({ expires_at: '2100' }).execute();
    vi.setSystemTime(`2035-${day}T09:00:00Z`);
    await queueReminders({ db, catalogues: createCatalogues(db) }, site.server.settings);
    const mails = [];
    for (const name of ['a1', 'a2', 'b1', 'b2']) {
      mails.push(...(await site.server.newMails(`buyer-${name}@example.com`)));
    }
    return mails.filter(({ link }) => link?.includes('/auth/'));
  }

  async function invited(name: string) {
    const home = await site.home(name);
    await ask('inviteBuyers', { apartment_ids: [home.id] });
    const [invitation] = await mailsOn('01-02');
    return { ...home, invitation };
  }

  test('a buyer who has begun uninvited is invited once, and hears of a moved deadline', async () => {
    const [home] = [await site.home('A-1'), await site.home('A-2')];
    expect(await mailsOn('01-02')).toEqual([]);
    await home.confirm('wiring');
    const [invitation, ...others] = await mailsOn('01-02');
    expect(others).toEqual([]);
    expect(invitation.to).toContain('buyer-a1@');
    expect(invitation.text).toContain('15.03.2035');
    expect(await mailsOn('01-03')).toEqual([]);

    await ask('moveDeadlines', {
      apartment_ids: [home.id],
      stage: 'tiling',
      deadline: '2035-02-20',
    });
    expect((await mailsOn('01-03')).map(({ text }) => text)).toEqual([
      expect.stringContaining('20.02.2035'),
    ]);
  });

  test('follows each stage, and is confirmed only once none is open', async () => {
    const home = await site.home('A-1');
    expect(await statesOf(home.id)).toEqual(Array(4).fill('not-begun'));
    await home.save([floor]);
    expect(await statesOf(home.id)).toEqual(['designing', 'not-begun', 'designing', 'not-begun']);

    const { order } = (await home.confirm('wiring', [sockets(3), heating])).data;
    expect(await rowOf(home.id)).toMatchObject({
      ...{ state: 'designing', deadline: '2035-03-15', extras_cents: order.total_cents },
      is_ordered_while_reserved: false,
    });
    expect(await statesOf(home.id)).toEqual(['agreed', 'not-begun', 'not-begun', 'not-begun']);

    await mailsOn('03-16');
    expect((await rowOf(home.id)).state).toBe('overdue');
    await ask('closeOut', { stage: 'tiling', apartments: [{ id: home.id, amount_cents: 0 }] });
    await home.confirm(undefined);
    expect(await rowOf(home.id)).toMatchObject({
      ...{ state: 'confirmed', deadline: '2035-05-31' },
      stages: [
        { state: 'agreed', agreed_on: '2035-01-02', is_closed_out: false },
        { state: 'agreed', agreed_on: '2035-03-16', is_closed_out: true },
        ...Array(2).fill({ state: 'agreed', is_closed_out: false }),
      ],
    });
  });

  test('marks an order that was made while reserved, and a change that waits', async () => {
    await site.server.import(sadama().set('apartments', 2, { status: 'reserved', floor: '3' }));
    const home = await site.home('A-1');
    await home.confirm('wiring');
    await home.change(1, [sockets(2)], {});
    await site.server.import(sadama().set('apartments', 2, { floor: '3' }));
    expect(await rowOf(home.id)).toMatchObject({
      ...{ floor: '3', transaction_status: 'sold', is_ordered_while_reserved: true },
      changes: { waiting: 1, declined: 0 },
    });
  });

  test("an apartment's history has every revision, and the draft's open choices", async () => {
    const home = await site.home('A-1');
    const first = (await home.confirm('wiring', [sockets(3)])).data.order.total_cents;
    const second = (await home.change(1, [sockets(4)])).data.order.total_cents;
    await home.save([sockets(1), floor]);
    const { draft } = (await ask('apartmentChoices', undefined, home.id)).data;
    const lineOf = (code: string) => draft.rooms[0].lines.find((line) => line.code?.includes(code));
    expect(lineOf('EL-U')).toMatchObject({ count: 4, is_agreed: true });
    expect(draft.rooms[0].lines[0]).toMatchObject({ group: { en: 'Floor' }, is_agreed: false });
    expect(draft.total_cents).toBeGreaterThan(second);

    await ask('resell', { follows: 2 }, home.id);
    const { data } = await ask('apartmentChoices', undefined, home.id);
    expect(data.draft).toBeNull();
    expect(data.orders[0].revisions).toMatchObject([
      {
        ...{
          number: 1,
          kind: 'confirmation',
          buyer: expect.stringContaining('Person'),
          amount_cents: first,
        },
        ...{ stage_names: [{ en: 'Wiring and heating' }], is_earlier_sale: true },
      },
      {
        ...{ kind: 'change', helper: 'Aadu Admin', amount_cents: second - first, fee_cents: 9300 },
        ...{ total_cents: second, is_earlier_sale: true },
        changes: [{ group: { en: 'Extra sockets' }, from: { count: 3 }, to: { count: 4 } }],
      },
      { kind: 'resale', amount_cents: 0, total_cents: 0, is_earlier_sale: false },
    ]);
  });

  test('invites to every open stage, and reminds of each until it is agreed', async () => {
    const home = await invited('A-1');
    expect(home.invitation.text.replace(/\s+/g, ' ')).toMatch(
      /“Wiring and heating”.*31\.01\.2035.*Tiles and plumbing \(by 15\.03\.2035\).*Kitchen \(by 31\.05\.2035\)/,
    );
    const subjectsOn = async (day: string) => (await mailsOn(day)).map(({ subject }) => subject);
    expect(await subjectsOn('01-16')).toEqual([]);
    expect(await subjectsOn('01-17')).toEqual([expect.stringMatching(/31\.01\.2035 – Wiring/)]);
    await home.confirm('wiring');
    expect(await subjectsOn('01-28')).toEqual([]);

    const remind = async () => (await ask('remindBuyers', { apartment_ids: [home.id] })).data;
    expect([(await remind()).reminded, (await remind()).reminded]).toEqual([1, 0]);
    expect(await subjectsOn('01-28')).toEqual([expect.stringMatching(/15\.03\.2035 – Tiles/)]);
    expect(await subjectsOn('03-01')).toHaveLength(1);
    // The tiles are overdue by now, which does not keep the buyer from the floors.
    expect(await subjectsOn('04-16')).toEqual([expect.stringMatching(/30\.04\.2035 – Floors/)]);
  });

  test('moves one stage of a selection as one version, and tells whom it concerns', async () => {
    const [open, agreed] = [await invited('A-1'), await invited('A-2')];
    const uninvited = await site.home('B-2');
    await agreed.confirm('wiring');
    const versions = async () =>
      (await site.server.storage.db.selectFrom('catalogue_versions').select('id').execute()).length;
    const before = await versions();
    const move = { apartment_ids: [open.id, agreed.id, uninvited.id], stage: 'wiring' };
    const moveTo = (deadline: string | null, more = {}) =>
      ask('moveDeadlines', { ...move, deadline, ...more });
    const wiring = ({ data }) => data.apartments.map(({ stages }) => stages[0].deadline);

    expect(wiring(await moveTo('2035-02-20'))).toEqual(['2035-02-20', '2035-01-31', '2035-02-20']);
    expect((await moveTo('2035-02-20')).data.moved).toBe(0);
    expect(await versions()).toBe(before + 1);
    const [mail, ...others] = await mailsOn('01-02');
    expect([mail.to, others, await mailsOn('01-03')]).toEqual([open.buyer.email, [], []]);
    expect(mail.subject).toMatch(/has changed – Wiring and heating/);
    expect(mail.text).toContain('20.02.2035');

    expect(wiring(await moveTo(null))).toEqual(['2035-01-31', '2035-01-31', '2035-02-28']);
    expect(await mailsOn('01-03')).toHaveLength(1);
    await moveTo('2035-02-21');
    await moveTo(null);
    expect(await mailsOn('01-03')).toEqual([]);
    expect((await moveTo('2035-01-01')).body.code).toBe('deadline-in-past');
    expect((await moveTo(null, { stage: 'roof' })).body.message).toContain('wiring, tiling');
  });

  test("the last stage's deadline is the apartment's, whichever sheet had it", async () => {
    const row = { stage: 'kitchen', deadline: '2035-07-01', building: 'A', apartment: '1' };
    await site.server.import(sadama().add('deadlines', row));
    const { id } = await site.home('A-1');
    const kitchenAfter = async (deadline: string | null) =>
      (await ask('setDeadline', { deadline }, id)).data.stages[3];
    expect(await kitchenAfter('2035-08-01')).toMatchObject({
      deadline: '2035-08-01',
      has_own_deadline: true,
    });
    expect(await kitchenAfter(null)).toMatchObject({
      deadline: '2035-05-31',
      has_own_deadline: false,
    });
  });

  test("an older file leaves the office's deadlines, but for an apartment that it drops", async () => {
    const { db } = site.server.storage;
    const today = () => createCatalogues(db).one({});
    const { apartments, deadlines } = rowsOf(await today());
    const apartment_ids = (await today()).apartments.slice(-2).map(({ id }) => id);
    await ask('moveDeadlines', { apartment_ids, stage: 'tiling', deadline: '2035-06-01' });
    const edited = await today();
    const { building, number } = edited.apartments.at(-1);
    const isKept = (row: Cells) => row.building !== building || row.apartment !== number;
    const { roombook } = rowsOf(edited);
    const base = { apartments, roombook, deadlines };
    const sent = {
      ...base,
      apartments: apartments.filter(isKept),
      roombook: roombook.filter(isKept),
    };
    await db
      .transaction()
      .execute((within) => editCatalogue(within, edited, { author: 'A', base, sent }));
    expect(
      (await today()).deadlines.filter(({ deadline }) => deadline === '2035-06-01'),
    ).toMatchObject([{ stage: 'tiling', apartment: edited.apartments.at(-2).number }]);
  });

  test('tells of what a workbook moves, in one mail, also into the past', async () => {
    const [home, elsewhere] = [await invited('A-1'), await invited('B-1')];
    const moved = sadama().set('stages', 2, { deadline: '2035-01-01' });
    await site.server.import(moved.set('stages', 3, { deadline: '2035-03-20' }));
    const [mail, ...others] = await mailsOn('01-02');
    expect([mail.to, others]).toEqual([home.buyer.email, []]);
    expect(mail.text.replace(/\s+/g, ' ')).toMatch(/was 01\.01\.2035.*plumbing \(by 20\.03\.2035/);
    expect(await statesOf(elsewhere.id)).not.toContain('overdue');
  });

  test('a buyer who was invited before there were stages hears of the earlier ones', async () => {
    const plain = sadama().dropColumn('groups', 'stage');
    delete plain.sheets.stages;
    delete plain.sheets.deadlines;
    await site.server.import(plain);
    await invited('A-1');
    await site.server.import(sadama());
    const [mail, ...others] = await mailsOn('01-03');
    expect([others, await mailsOn('01-04')]).toEqual([[], []]);
    expect(mail.text).toContain('31.01.2035');
    expect(mail.text).not.toContain('31.05.2035');
  });
});
