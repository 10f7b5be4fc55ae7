import { describe, expect, test, vi } from 'vitest';
import { findCaller } from '../../../src/server/base/http/caller';
import { voidOrder } from '../../../src/server/ordering/void-order';
import { DATABASES } from '../../support/databases';
import { flatOn, person } from '../../support/packages';
import { materialIn, outcome, rowOf, without, withPackages } from './open-packages';

describe.each(DATABASES)('confirming on %s', (database) => {
  const site = withPackages(database);

  test('20 confirmations at once, by co-buyers in two variants, give one order', async () => {
    const { flat, buyer, partner, number } = await site.sale();
    const variant = await flatOn(site.server, `T-${number}`, 1);
    const tries = Array.from({ length: 10 }).flatMap(() => [
      flat.confirm(buyer, flat.packageId('nordic')),
      variant.confirm(partner, flat.packageId('urban')),
    ]);
    const results = (await Promise.all(tries)).map(({ body }) => body.code ?? body.data.order.id);
    const [order, ...others] = await site.orders(flat);
    expect(others).toEqual([]);
    expect(results.sort()).toEqual([
      ...Array(10).fill(order.id),
      ...Array(10).fill('already-confirmed'),
    ]);

    const { db } = site.server.storage;
    const jobs = await db.selectFrom('jobs').select('key').where('kind', '=', 'order').execute();
    expect(jobs).toEqual([{ key: `${order.id}-1` }]);
    const [row] = await db.selectFrom('orders').selectAll().where('id', '=', order.id).execute();
    const second = db.insertInto('orders').values({ ...row, id: undefined });
    await expect(second.execute()).rejects.toThrow(/unique/i);
  });

  test('a save at the same moment is either in the order or refused', async () => {
    const { flat, buyer } = await site.sale();
    const { id } = await flat.saved(buyer);
    const [save, confirmation] = await Promise.all([
      outcome(flat.save(buyer, { package_id: id, selections: [flat.pick('hall/wall=17')] })),
      flat.confirm(buyer, id),
    ]);
    const result = `${save} ${confirmation.data.order.total_cents}`;
    expect(['ok 5433', 'package-confirmed 0']).toContain(result);
  });

  test('a registered stranger can neither confirm nor block, nor learn of the order', async () => {
    const { flat, buyer } = await site.sale();
    const stranger = await person(site.server);
    const { id } = await flat.saved(stranger);
    expect(await outcome(flat.confirm(stranger, id))).toBe('not-buyer');
    expect(await outcome(flat.confirm(site.admin, id, { user_id: stranger.id }))).toBe('not-buyer');
    const before = await flat.holdings(stranger);
    expect(await outcome(flat.confirm(buyer, flat.packageId('standard')))).toBe('ok');
    expect(await flat.holdings(stranger)).toEqual(before);
  });

  test('after the deadline only staff confirm, and only for a verified buyer', async () => {
    const { flat, buyer, partner } = await site.sale();
    const { db } = site.server.storage;
    await db.updateTable('sessions').set({ expires_at: '2036' }).execute();
    const unverified = db.updateTable('users').set({ email_verified_at: null });
    await unverified.where('id', '=', partner.id).execute();
    const id = flat.packageId('nordic');

    vi.setSystemTime('2035-05-31T20:59:59Z');
    expect((await flat.holdings(buyer)).standing.can_confirm).toBe(true);
    vi.setSystemTime('2035-05-31T21:00:00Z');
    expect(await outcome(flat.confirm(buyer, id))).toBe('deadline-passed');
    for (const user_id of [null, partner.id]) {
      expect(await outcome(flat.confirm(site.designer, id, { user_id }))).toBe('not-buyer');
    }
    const { data } = await flat.confirm(site.designer, id, { user_id: buyer.id });
    expect(data.order).toMatchObject({ helper: 'Dora Designer', confirmed_on: '2035-06-01' });
    expect(await site.events(buyer)).toMatchObject([
      { action: 'confirm', actor_id: site.designer.id, at: '2035-05-31T21:00:00.000Z' },
    ]);
  });

  test('a change of price, product or choice is refused until it has been seen', async () => {
    const { flat, buyer } = await site.sale();
    const { id } = await flat.saved(buyer, 'hall/wall=0340');
    const seen = await flat.shown(buyer, id);
    const clay = (cells) => (draft) =>
      draft.set('materials', rowOf(draft, 'materials', '0340'), cells);
    const { expected_total_cents } = seen;

    await site.edit(clay({ unit_price: '2.66' }));
    const refused = 'changed-meanwhile';
    expect(await outcome(flat.confirm(buyer, id, { expected_total_cents }))).toBe(refused);
    await site.edit(clay({ manufacturer: 'Another' }));
    expect((await flat.shown(buyer, id)).expected_total_cents).toBe(expected_total_cents);
    expect(await outcome(flat.confirm(buyer, id, seen))).toBe(refused);
    await site.edit((draft) => without(draft, 'options', 'wall', '0340'));
    expect(await outcome(flat.confirm(buyer, id))).toBe(refused);
    expect(await outcome(flat.confirm(buyer, id, await flat.shown(buyer, id)))).toBe('ok');
    expect(await outcome(flat.confirm(buyer, id, seen))).toBe('already-confirmed');
  });

  test('a stale tab is not told of success when other choices were ordered at its total', async () => {
    const { flat, buyer } = await site.sale();
    const { id } = await flat.saved(buyer, 'hall/wall=0340');
    const stale = await flat.shown(buyer, id);
    await site.edit((draft) =>
      draft.set('materials', rowOf(draft, 'materials', '0340'), { product_code: 'OTHER-1' }),
    );
    const seen = await flat.shown(buyer, id);
    expect(seen.expected_total_cents).toBe(stale.expected_total_cents);
    expect(await outcome(flat.confirm(buyer, id, seen))).toBe('ok');
    expect(await outcome(flat.confirm(buyer, id, stale))).toBe('already-confirmed');
    expect(await outcome(flat.confirm(buyer, id, seen))).toBe('ok');
  });

  test("a company's package that is confirmed no longer follows the workbook", async () => {
    const { flat, buyer } = await site.sale();
    await flat.confirm(buyer, flat.packageId('nordic'));
    await site.edit((draft) =>
      draft
        .set('options', rowOf(draft, 'options', 'wall', '0231'), { packages: '' })
        .set('options', rowOf(draft, 'options', 'wall', '0340'), { packages: 'nordic' }),
    );
    const [opened] = (await flat.holdings(site.designer, { user_id: buyer.id })).packages;
    expect(materialIn(opened, 'hall/wall')).toBe('0231');
  });

  test('an order outlives prices, VAT, its material, its apartment and its buyer', async () => {
    const { flat, buyer, partner, number } = await site.sale();
    const [draft, { id }] = [await flat.saved(buyer), await flat.saved(buyer, 'hall/wall=0340')];
    const { order } = (await flat.confirm(buyer, id, await flat.shown(buyer, id))).data;
    const [{ record }] = await site.orders(flat);
    // (2.65 + 6.20) × 22.03 + 35 = 285.16 with VAT, less the included 219.90.
    expect(JSON.parse(record)).toMatchObject({ netCents: 5263, vatCents: 1263 });
    expect(JSON.parse(record).sheet.lines.filter((line) => line.replaces)).toMatchObject([
      { cents: 6526, seller: 'Värviladu AS', quantity: '22.03', replaces: { material: '0017' } },
    ]);
    for (const name of ['deletePackage', 'renamePackage'] as const) {
      const options = { token: buyer.token, params: { id }, body: { name: 'New' } };
      expect(await outcome(site.call(name, options))).toBe('package-confirmed');
    }
    const layout = site.call('deleteLayout', { token: buyer.token, params: { id: flat.id } });
    expect(await outcome(layout)).toBe('package-confirmed');
    const exported = (await site.call('exportUser', { token: buyer.token })).data;
    expect(exported).toMatchObject({ packages: [{ id: draft.id }, { id }], orders: [order] });

    await site.call('deleteUser', { token: buyer.token });
    const drafts = site.server.storage.db.selectFrom('saved_packages').select('id');
    expect(await drafts.where('apartment_layout_id', '=', flat.id).execute()).toEqual([{ id }]);
    const copy = await site.call('duplicatePackage', { token: partner.token, params: { id } });
    expect(copy.data).toMatchObject({ confirmed: false, package: { total_cents: 6526 } });

    await site.edit((workbook) => {
      without(workbook, 'apartments', 'T', number);
      without(workbook, 'options', 'wall', '0340');
      return without(workbook, 'materials', '0340').setting('company', 'vat', '20');
    });
    expect((await flat.holdings(partner)).packages[0].order).toEqual(order);
    const cards = (await site.call('apartments', { token: partner.token })).data;
    expect(cards[`layout-${flat.id}`][0].package).toMatchObject({ total_cents: 6526, vat: 24 });
    expect(await site.orders(flat)).toMatchObject([{ record, user_id: null }]);
  });

  test('a co-buyer who joins later sees the order, and the buyer of a resale does not', async () => {
    const { number, flat, buyer } = await site.sale();
    const { id } = await flat.saved(buyer);
    await flat.confirm(buyer, id);
    const email = `late-${number}@example.com`;
    const late = await person(site.server, { email });
    async function seenWith(buyers: string) {
      await site.edit((draft) =>
        draft.set('apartments', rowOf(draft, 'apartments', 'T', number), { buyers }),
      );
      const pdf = site.call('packagePdf', { token: late.token, params: { id } });
      return [(await flat.holdings(late)).packages.map((held) => held.id), await outcome(pdf)];
    }
    expect(await seenWith(`first-${number}@example.com|${email}`)).toEqual([[id], 'pdf-not-ready']);
    const cards = Object.values((await site.call('apartments', { token: late.token })).data).flat();
    expect(cards.find(({ confirmed }) => confirmed).package.made_by).toBe('co-buyer');
    for (const buyers of [email, `first-${number}@example.com`])
      expect(await seenWith(buyers)).toEqual([[], 'package-not-found']);
  });

  test('an admin voids an order: the record stays and the apartment is free again', async () => {
    const { flat, buyer, partner } = await site.sale();
    const { db } = site.server.storage;
    const { id } = await flat.saved(buyer);
    const { order } = (await flat.confirm(buyer, id)).data;
    const voidAs = async ({ token }, reason = 'Sale cancelled') =>
      voidOrder(db, await findCaller(db, `Bearer ${token}`), order.id, reason);
    await expect(voidAs(site.designer)).rejects.toThrow('admin-only');
    await expect(voidAs(site.foreigner)).rejects.toThrow('not-found');
    await expect(voidAs(site.admin, ' ')).rejects.toThrow('reason-missing');
    await voidAs(site.admin);
    await expect(voidAs(site.admin, 'Again')).rejects.toThrow('already-void');

    expect((await flat.holdings(partner)).packages).toMatchObject([
      { id, order: null, co_buyer: expect.any(String) },
    ]);
    expect((await flat.holdings(buyer)).packages).toMatchObject([{ id, order: null }]);
    await site.call('deletePackage', { token: buyer.token, params: { id } });
    await flat.confirm(partner, flat.packageId('urban'));
    expect(await site.orders(flat)).toMatchObject([
      { voided_by: 'Aadu Admin', void_reason: 'Sale cancelled' },
      { voided_at: null, user_id: partner.id },
    ]);
    expect(await site.events(buyer)).toMatchObject([{ action: 'void-order' }]);
  });
});
