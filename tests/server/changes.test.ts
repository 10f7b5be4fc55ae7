import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore-backup';
import { writeBackup } from '../../src/server/backup/write-backup';
import { accountsOn } from '../support/accounts';
import { DATABASES } from '../support/databases';
import { person, type Person } from '../support/packages';
import { temporaryFolder } from '../support/product';
import { openTestServer } from '../support/server';
import { openSadama, sadama, withUnitPrices } from './orders-site';

const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });
const taps = (material: string) => ({ room: 'bathroom', group: 'taps', material });
const floor = (material: string) => ({ room: 'living', group: 'floor', material });
const skirting = (material: string) => ({ room: 'living', group: 'skirting', material });
const SOCKET = 11_739;
const FEE = 9_300;

function withoutBrass() {
  const draft = withUnitPrices(sadama(), { 'TP-K': '900' });
  const row = draft.rows('materials').findIndex(([code]) => code === 'TP-B') + 1;
  return draft.set('materials', row, { replaced_by: 'TP-K' });
}

describe.each(DATABASES)('changes that wait on %s', (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  let home: Awaited<ReturnType<typeof site.home>>;
  beforeEach(async () => {
    site = await openSadama(database);
    home = await site.home('A-1');
    await home.confirm('tiling', [sockets(3), taps('TP-B')]);
    return () => site.server.close();
  });

  const send = async (follows: number, ...choices: object[]) =>
    (await home.change(follows, choices, {})).data.change;
  const as = ({ token }: Person, name, id: number, body?: object) =>
    site.call(name, { token, params: { id, project: 'sadama' }, body });
  const accept = (id: number, by = home.buyer, body = {}) => as(by, 'acceptChange', id, body);
  const waiting = async (buyer = home.buyer) => (await as(buyer, 'waitingChanges', 0)).data;
  const states = async (id = home.id) =>
    (await as(site.admin, 'apartmentChanges', id)).data.map(({ state }) => state);
  const orderOf = async (id = home.id) => (await as(site.admin, 'changeableOrder', id)).data.order;
  const substitute = (body = {}) =>
    as(site.admin, 'substitute', 0, { material: 'TP-B', reason: 'Discontinued', ...body });
  const steps = async () =>
    (await as(site.admin, 'substitutions', 0)).data.flatMap(({ apartments }) =>
      apartments.map(({ number, step }) => `${number} ${step}`),
    );
  const offersTo = async ({ email }: Person) =>
    (await site.server.newMails(email)).filter(({ text }) => text.includes('See the change'));

  test('a change is sent once, mailed, and accepted once at the price of its day', async () => {
    const choices = [sockets(4), taps('TP-K')];
    const { data: preview } = await as(site.admin, 'previewChange', home.id, {
      follows: 1,
      choices,
    });
    expect(preview).toMatchObject({ fee_cents: FEE, amount_cents: SOCKET + FEE - 21_450 });
    expect(await states()).toEqual([]);

    const sent = await Promise.all([1, 2, 3].map(() => send(1, ...choices)));
    expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
    expect((await orderOf()).revisions).toHaveLength(1);
    const [change] = await waiting();
    expect(change).toMatchObject({ ...preview, state: 'waiting', drawn_by: 'Aadu Admin' });
    expect(JSON.stringify(change)).not.toMatch(/costPrice|basis|seller|162\.45/);
    const mails = await offersTo(home.buyer);
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toMatch(/Matt black[^]*It takes 4,11\s€ off your total/);
    expect(new URL(mails[0].link).searchParams.get('redirect')).toBe('/dashboard');

    await site.server.import(withUnitPrices(sadama(), { 'TP-K': '200' }));
    const outdated = await accept(change.id, home.buyer, { expected_terms_digest: 'other' });
    expect(outdated.body.code).toBe('changed-meanwhile');
    const shown = { expected_terms_digest: change.terms_digest };
    const replies = await Promise.all([1, 2, 3].map(() => accept(change.id, home.buyer, shown)));
    for (const { data } of replies) {
      expect(data.order.total_cents).toBe(preview.total_cents);
      expect(data.order.revisions.slice(1)).toMatchObject([
        { kind: 'change', amount_cents: preview.amount_cents, helper: null },
      ]);
    }
    expect(await waiting()).toEqual([]);
    expect(await send(1, ...choices)).toMatchObject({ id: change.id, state: 'accepted' });

    const exported = (await as(home.buyer, 'exportUser', 0)).data.orders[0].changes;
    expect(exported).toMatchObject([{ id: change.id, state: 'accepted' }]);
    const trail = await site.call('auditTrail', { ...site.admin, query: { kind: 'orders' } });
    const actions = trail.data.events.map(({ action }) => action);
    expect(actions).toEqual(['change-order', 'send-change', 'confirm']);
  });

  test('rules move the option of an empty slot too, which nobody is shown', async () => {
    const { order } = (await home.confirm(undefined)).data;
    const { room } = order.lines.find(({ group }) => group === 'fronts');
    const none = { room, group: 'dishwasher', material: 'DW-60', count: 0 };
    expect((await home.change(2, [none], {})).body.code).toBe('nothing-changed');

    const change = await send(2, { room, group: 'fronts', material: 'KF-V' });
    expect(change.lines.map(({ after }) => after.group)).toEqual(['fronts', 'worktop']);
    expect((await offersTo(home.buyer))[0].text).not.toContain('Dishwasher');
    const { lines } = (await accept(change.id)).data.order;
    expect(lines).toContainEqual(expect.objectContaining(none));
  });

  test('a change that waits in a backup can be accepted after the restore', async () => {
    const change = await send(1, sockets(4));
    const [folder, there] = [temporaryFolder(), await openTestServer(database)];
    onTestFinished(() => rmSync(folder, { recursive: true }));
    onTestFinished(there.close);
    await writeBackup(site.server.settings, join(folder, 'backup'));
    await restoreBackup(there.settings, join(folder, 'backup'));

    const { token } = await person(there, { role: 'admin' });
    const { data } = await accountsOn(there).call('acceptChange', {
      token,
      params: { id: change.id },
      body: {},
    });
    expect(data.order.revisions.map(({ amount_cents }) => amount_cents)).toEqual([
      change.total_cents - change.amount_cents,
      SOCKET + FEE,
    ]);
  });

  test('two wait side by side, and one lapses when its own slot is set', async () => {
    const [fourth, fifth] = [await send(1, sockets(4)), await send(1, sockets(5))];
    const black = await send(1, taps('TP-K'));
    await accept(fourth.id);
    expect((await waiting()).map(({ id }) => id)).toEqual([black.id]);
    expect((await accept(fifth.id)).body.code).toBe('change-closed');
    const { revisions } = (await accept(black.id, site.admin)).data.order;
    expect(revisions.at(-1)).toMatchObject({ number: 3, buyer: null, helper: 'Aadu Admin' });
  });

  test("a change lapses with its rules' sources, and where its own rules would break", async () => {
    await send(1, sockets(4));
    await send(1, taps('TP-K'));
    await send(1, taps('TP-C'));
    // This agrees brass handles, which black taps forbid and chrome ones allow.
    await home.confirm(undefined);
    expect(await states()).toEqual(['waiting', 'lapsed', 'waiting']);
    await send(2, skirting('SK-02'));
    await home.change(2, [floor('FL-002')]);
    expect(await states()).toEqual(['waiting', 'lapsed', 'waiting', 'lapsed']);
  });

  test('two that would break a rule only together do not both stand', async () => {
    const kitchen = (group: string, material: string) => ({ room: 'living', group, material });
    await home.confirm(undefined, [kitchen('fronts', 'KF-N'), kitchen('handles', 'HD-B')]);
    // Brass handles are allowed by these fronts, and by brass taps.
    const [black, white] = [await send(2, taps('TP-K')), await send(2, kitchen('fronts', 'KF-W'))];
    expect([black, white].map(({ lines }) => lines.length)).toEqual([1, 1]);
    await accept(black.id);
    expect(await states()).toEqual(['lapsed']);
  });

  test('one lapses if a later stage is agreed on the strength of the rule that it ends', async () => {
    const draft = sadama();
    const rule = draft.rows('rules').findIndex(([, material]) => material === 'KF-N') + 1;
    await site.server.import(draft.set('rules', rule, { then_materials: 'HD-K' }));
    await send(1, taps('TP-C'));
    const kitchen = (group: string, material: string) => ({ room: 'living', group, material });
    await home.confirm(undefined, [kitchen('fronts', 'KF-N'), kitchen('handles', 'HD-B')]);
    expect(await states()).toEqual(['lapsed']);
  });

  test('a discontinued material does not spread to a room that has not agreed it', async () => {
    const slot = { room: 'hall', group: 'taps' };
    const layout = home.flat.layout.code;
    const draft = withoutBrass().add('quantities', { layout, ...slot, quantity: '1' });
    const row = draft.rows('groups').findIndex(([code]) => code === 'taps') + 1;
    await site.server.import(draft.set('groups', row, { max_count: '2' }));
    const { lines } = await send(1, { ...taps('TP-B'), count: 2 });
    expect(lines).toMatchObject([{ after: { room: 'bathroom', count: 2 } }]);
  });

  test("a change's first pin stays on the plan that it was put on", async () => {
    const publish = (width: number) =>
      site.server.import(sadama().fill('layouts', 'plan', 'plan.svg'), {
        'plan.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="90"><circle r="9"/></svg>`,
      });
    await publish(100);
    const [{ picture }] = (await site.server.layout('A-1')).plans;
    const { id } = await send(1, { ...sockets(1), pins: [{ at: { x: 0.5, y: 0.5 }, note: '' }] });
    await publish(120);
    expect((await accept(id)).data.order.pin_plan).toEqual(picture);
  });

  test('a substitution waits for a buyer who is in no list', async () => {
    await as(site.admin, 'removeBuyer', home.id, { email: home.buyer.email });
    await site.server.import(withoutBrass().set('apartments', 2, { buyers: '' }));
    expect(await steps()).toEqual(['1 send-unmailed']);
  });

  test('only its buyers and staff answer it, and a closed one stays closed', async () => {
    const { id } = await send(1, sockets(4));
    const stranger = await person(site.server);
    expect(await waiting(stranger)).toEqual([]);
    expect((await accept(id, stranger)).body.code).toBe('not-found');
    expect((await as(stranger, 'declineChange', id)).body.code).toBe('not-found');

    await as(home.buyer, 'declineChange', id);
    expect(await states()).toEqual(['declined']);
    expect((await accept(id)).body.code).toBe('change-closed');
    await as(site.admin, 'withdrawChange', id);
    expect(await states()).toEqual([]);
    expect((await accept(id, site.admin)).body.code).toBe('change-closed');
    expect(await offersTo(home.buyer)).toEqual([]);
    expect((await send(1, sockets(4))).id).not.toBe(id);
    const dearer = await home.change(1, [sockets(5)], { expected_amount_cents: SOCKET });
    expect(dearer.body.code).toBe('changed-meanwhile');
  });

  test('a change outlives neither a void nor a resale', async () => {
    const voided = await send(1, sockets(4));
    await as(site.admin, 'voidOrder', (await orderOf()).id, { reason: 'A mistake' });
    await home.confirm('tiling', [sockets(3)]);
    expect([await states(), await waiting()]).toEqual([[], []]);
    expect((await accept(voided.id)).body.code).toBe('change-closed');

    const resold = await send(1, sockets(4));
    await as(site.admin, 'resell', home.id, { follows: 1 });
    expect(await states()).toEqual([]);
    expect((await accept(resold.id)).body.code).toBe('not-found');
    expect((await accept(resold.id, site.admin)).body.code).toBe('change-closed');
  });

  test('a substitution keeps the cents, goes once, and stays in sight if declined', async () => {
    const [declining, leaving] = [await site.home('A-4'), await site.home('A-2')];
    for (const other of [declining, leaving]) await other.confirm('tiling', [taps('TP-B')]);
    await as(site.admin, 'resell', leaving.id, { follows: 1 });
    const before = await orderOf();
    expect((await substitute()).body.code).toBe('not-replaced');
    await site.server.import(
      withoutBrass().set('apartments', 3, { status: 'available', buyers: '' }),
    );

    expect(await steps()).toEqual(['1 send', '2 agree', '4 send']);
    expect((await substitute({ reason: ' ' })).body.code).toBe('reason-missing');
    expect((await substitute()).data).toEqual({ sent: 2, agreed: 1 });
    expect((await substitute()).data).toEqual({ sent: 0, agreed: 0 });
    const mails = await offersTo(home.buyer);
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toMatch(/Matt black[^]*Discontinued[^]*total stays the same/);

    const { order } = (await accept((await waiting())[0].id)).data;
    const tapsIn = ({ lines }) => lines.find(({ group }) => group === 'taps');
    const { cents, quantity, count } = tapsIn(before);
    expect(tapsIn(order)).toMatchObject({ material: 'TP-K', cents, quantity, count });
    expect(order.revisions[1]).toMatchObject({ amount_cents: 0, reason: 'Discontinued' });

    const [{ id }] = await waiting(declining.buyer);
    await as(declining.buyer, 'declineChange', id);
    expect((await as(site.admin, 'withdrawChange', id)).body.code).toBe('change-closed');
    expect((await substitute()).data).toEqual({ sent: 0, agreed: 0 });
    await declining.change(1, [sockets(1)]);
    expect(await steps()).toEqual(['4 declined']);
    expect(tapsIn(await orderOf(declining.id)).material).toBe('TP-B');
    await declining.change(2, [taps('TP-C')]);
    expect([await steps(), await states(declining.id)]).toEqual([[], []]);
  });

  test('a declined substitution that has lapsed since can be sent anew', async () => {
    const kitchen = (group: string, material: string) => ({ room: 'living', group, material });
    const other = await site.home('A-4');
    await other.confirm(undefined, [kitchen('handles', 'HD-K')]);
    const draft = sadama();
    const row = draft.rows('materials').findIndex(([code]) => code === 'HD-K') + 1;
    await site.server.import(draft.set('materials', row, { replaced_by: 'HD-B' }));
    await substitute({ material: 'HD-K' });
    await as(other.buyer, 'declineChange', (await waiting(other.buyer))[0].id);
    await other.change(1, [kitchen('fronts', 'KF-O')]);
    expect((await substitute({ material: 'HD-K' })).data).toEqual({ sent: 1, agreed: 0 });
  });
});
