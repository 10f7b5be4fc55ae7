import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../../src/server/base/instants';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { openPapers, plainSadama, wanted } from './papers-site';

/** A bathroom has two taps, at 131 € for chrome and 213.50 € for black. A socket is 95 €. */
const withCosts = (costs: Record<string, string>) =>
  Object.entries(costs).reduce(
    (draft, [code, cost_price]) => draft.change('materials', code, { cost_price }),
    plainSadama().fill('materials', 'cost_price', ''),
  );
const COSTS = { 'TP-C': '100', 'TP-K': '150', 'TP-B': '200', 'EL-U': '60' };
const named = (parts, code: string) => parts.find((part) => part.code === code);

afterEach(() => void vi.useRealTimers());

describe.each(DATABASES)('insights on %s', (database) => {
  async function open(draft = withCosts(COSTS)) {
    const site = await openPapers(database, draft);
    onTestFinished(site.close);
    return { ...site, insights: async () => (await site.ask('insights')).data };
  }

  test('the margin is the extras less their cost beyond what is included, at the costs of the day', async () => {
    const site = await open();
    const a1 = await site.home('A-1');
    await a1.confirm('tiling', wanted('bathroom/taps=TP-K', 'living/sockets=EL-U*2'));
    await (await site.home('B-1')).confirm('tiling');
    await site.server.import(withCosts({ ...COSTS, 'TP-C': '101', 'EL-U': '61' }));
    await a1.change(1, wanted('living/sockets=EL-U*3'));

    const { total, fees, buildings, stages, groups, upgrades, unused_options, missing_costs } =
      await site.insights();
    const taps = { net_cents: 16500, cost_cents: 10000, margin_cents: 6500 };
    const sockets = { net_cents: 28500, cost_cents: 18000, margin_cents: 10500 };
    expect(groups).toMatchObject([
      { code: 'sockets', ...sockets },
      { code: 'taps', ...taps },
    ]);
    expect(stages).toMatchObject([sockets, taps, { net_cents: 0 }, { net_cents: 0 }]);
    expect([fees.margin_cents, total.net_cents, total.margin_cents]).toEqual([7500, 52500, 24500]);
    expect(buildings).toMatchObject([total, { code: 'B', net_cents: 0, margin_cents: 0 }]);
    // The standard's tiles have no cost, and need none.
    expect(missing_costs).toEqual([]);

    expect(upgrades).toMatchObject({ buyers: 2, upgraded: 1 });
    expect(named(upgrades.groups, 'taps')).toMatchObject({ buyers: 2, upgraded: 1 });
    expect(named(unused_options, 'taps')).toMatchObject({
      decided: 2,
      offered: 3,
      options: [{ material: 'TP-B' }],
    });
    expect(named(unused_options, 'floor')).toBeUndefined();

    // The next buyers' black taps are included, so brass costs 50 € more a piece.
    await site.ask('resell', { follows: 2 }, a1.id);
    expect((await site.insights()).total).toMatchObject({ net_cents: 0, margin_cents: 0 });
    await a1.change(3, wanted('bathroom/taps=TP-B'), { for_buyer: true, waive_fee: true });
    expect((await site.insights()).total).toMatchObject({ net_cents: 17298, cost_cents: 10000 });
  });

  test('a dearer successor of an included material costs the developer the difference', async () => {
    const site = await open();
    const a1 = await site.home('A-1');
    await a1.confirm('tiling');
    await site.server.import(withCosts(COSTS).change('materials', 'TP-C', { replaced_by: 'TP-K' }));
    await site.ask('substitute', { material: 'TP-C', reason: 'No longer made' });
    const { token } = a1.buyer;
    const [{ id }] = (await site.call('waitingChanges', { token })).data;
    await site.call('acceptChange', { token, params: { id }, body: {} });
    expect(named((await site.insights()).groups, 'taps')).toMatchObject({
      net_cents: 0,
      cost_cents: 10000,
      margin_cents: -10000,
    });
  });

  test('a missing cost is named and gives no margin, also if it is the included one', async () => {
    const site = await open(withCosts({ 'TP-K': '150', 'EL-U': '60' }));
    await (
      await site.home('A-1')
    ).confirm(
      'tiling',
      wanted('bathroom/taps=TP-K', 'living/sockets=EL-U*1', 'bedroom/sockets=EL-2*1'),
    );
    await site.server.import(withCosts(COSTS));
    const { total, groups, missing_costs } = await site.insights();
    expect(total).toEqual({
      ...{ net_cents: 33200, uncosted_lines: 2, uncosted_cents: 23700 },
      ...{ cost_cents: null, margin_cents: null, costed_margin_cents: 3500 },
    });
    expect(named(groups, 'taps')).toMatchObject({ margin_cents: null, costed_margin_cents: null });
    expect(missing_costs.map(({ material }) => material).sort()).toEqual(['EL-2', 'TP-C']);
  });

  test("time counts an apartment from its own buyers' first invitation, design and agreement", async () => {
    const site = await open();
    const [a1, a2] = [await site.home('A-1'), await site.home('A-2')];
    expect((await site.insights()).progress).toEqual([]);
    const start = Date.now();
    await site.ask('inviteBuyers', { apartment_ids: [a1.id, a2.id] });
    await site.server.storage.db.updateTable('mails').set({ state: 'sent' }).execute();
    await a2.flat.save(await person(site.server));
    vi.setSystemTime(start + DAY);
    await a1.save([]);
    vi.setSystemTime(start + 2 * DAY);
    await a1.confirm('wiring');
    const { progress } = await site.insights();
    expect(
      progress.map(({ invited, designing, agreed }) => `${invited} ${designing} ${agreed}`),
    ).toEqual(['0 0 0', '2 0 0', '2 1 0', '2 1 1']);
  });
});
