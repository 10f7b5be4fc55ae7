import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { PDF, person, upload } from '../../support/packages';
import { SERVER } from '../../support/server';
import { openSadama, sadama, withUnitPrices } from '../orders-site';

const taps = { room: 'bathroom', group: 'taps', material: 'TP-B' };
const PARTNER = 'partner@example.com';
const workbook = () => sadama().set('apartments', 2, { buyers: `first@example.com|${PARTNER}` });

describe.each(DATABASES)("a buyer's designs of an apartment with an order on %s", (database) => {
  let site: Awaited<ReturnType<typeof openSadama>>;
  beforeAll(async () => void (site = await openSadama(database, workbook())));
  afterAll(() => site.server.close());

  const cardsOf = async ({ token }) =>
    Object.values((await site.call('apartments', { token })).data).flat();
  const follow = ({ data }) => site.server.app.inject(data.url.slice(SERVER.length));

  test('cards, tabs and selections hold the agreed lines, and saves follow their rules', async () => {
    const { flat, buyer, confirm } = await site.home('A-4');
    await confirm('tiling', [taps]);
    await site.server.import(withUnitPrices(workbook(), { 'TP-B': '999' }));
    const cards = await cardsOf(buyer);
    expect(cards.map((card) => card.package.total_cents)).toEqual([41910 + 14843, 41910 + 14843]);
    expect(cards[0]).toMatchObject({ confirmed: false, order: { total_cents: 41910 } });

    const query = { apartment_layout_id: flat.id };
    async function tapsFor(token?: string) {
      const { data } = await site.call('tabs', { token, params: { project: 'sadama' }, query });
      const group = data.flatMap((tab) => tab.data).find(({ slug }) => slug === 'taps');
      const { slug, material } = group.selections.find(({ selected }) => selected);
      return [group.agreed, slug, material.price_cents];
    }
    expect(await tapsFor(buyer.token)).toEqual([true, 'TP-B', 41910]);
    expect(await tapsFor()).toEqual([false, 'TP-C', 0]);
    expect(await tapsFor((await person(site.server)).token)).toEqual([false, 'TP-C', 0]);
    const params = { id: flat.packageId('nordic') };
    const { data } = await site.call('packageSelections', { token: buyer.token, params, query });
    expect(data.map(({ id }) => id)).toContain(flat.pick('bathroom/taps=TP-B').selection_id);

    const refused = await flat.save(buyer, { selections: [flat.pick('living/handles=HD-S')] });
    expect(refused.body.message).toContain('taps=TP-B → handles=HD-B');
    await site.server.import(workbook());
  });

  test('an agreed special solution keeps its files when its package is gone', async () => {
    const { flat, buyer, save } = await site.home('A-12');
    const saved = await save([]);
    const { token } = site.admin;
    const id = (await flat.addSpecial(site.admin, saved.id, 'bathroom/taps')).data.selection_id;
    const body = { label: 'Bronze', unit_price: '500', selectedLocale: 'en' };
    await site.call('updateSpecial', { token, params: { id }, body });
    await upload(site.server, site.admin, id, { 'taps.pdf': PDF });
    await flat.confirm(buyer, saved.id, { stage: 'tiling' });
    const late = await flat.addSpecial(site.admin, saved.id, 'bathroom/wall-tile');
    expect(late.body.code).toBe('already-confirmed');
    await site.call('deletePackage', { token: buyer.token, params: { id: saved.id } });

    const [card] = await cardsOf(buyer);
    expect(card.package.has_special).toBe(true);
    const query = { apartment_layout_id: flat.id };
    const request = { params: { id, fileId: card.order.files[0].id }, query };
    const link = await site.call('agreedFile', { token: buyer.token, ...request });
    expect((await follow(link)).rawPayload).toEqual(PDF);
    const stranger = await person(site.server);
    const refused = await site.call('agreedFile', { token: stranger.token, ...request });
    expect(refused.body.code).toBe('package-not-found');

    const params = { project: 'sadama' };
    const { data } = await site.call('tabs', { token: buyer.token, params, query });
    const group = data.flatMap((tab) => tab.data).find(({ slug }) => slug === 'taps');
    expect(group.selections.filter(({ selected }) => selected)).toMatchObject([
      { id, is_special: true, material: { price_cents: card.order.total_cents } },
    ]);
  });

  test('a card cannot be confirmed once its price on request is in the stage that is due', async () => {
    const { buyer, confirm } = await site.home('A-14');
    await confirm('tiling', [{ room: 'living', group: 'floor', material: 'FL-900' }]);
    const [standard, own] = await cardsOf(buyer);
    expect([standard.can_confirm, own.can_confirm]).toEqual([true, false]);
  });

  test('the calendar has an all-day event for each open stage, under a lasting id', async () => {
    const { flat, buyer, confirm } = await site.home('A-2');
    const ask = ({ token }) =>
      site.call('deadlineCalendar', { token, query: { apartment_layout_id: flat.id } });
    const read = async () => {
      const { body } = await follow(await ask(buyer));
      return [body.match(/^UID:.*/gm), body.match(/(?<=^DTSTART;VALUE=DATE:)\d+/gm)];
    };
    const [ids, days] = await read();
    expect(days).toEqual(['20350131', '20350315', '20350430', '20350531']);
    await confirm('wiring');
    expect(await read()).toEqual([ids.slice(1), days.slice(1)]);
    expect((await ask(await person(site.server))).body.code).toBe('not-buyer');
  });

  test("co-buyers see each other's drafts for their apartment, and cannot change them", async () => {
    const [{ flat, buyer, save }, other] = [await site.home('A-1'), await site.home('A-11')];
    const { id } = await save([taps]);
    const elsewhere = await other.flat.saved(buyer);
    const partner = await person(site.server, { email: PARTNER });
    const drafts = (await cardsOf(partner)).filter(({ saved }) => saved);
    expect(drafts).toMatchObject([
      { package_id: id, can_confirm: false, package: { made_by: 'co-buyer' } },
    ]);

    const { token } = partner;
    const refusals = [
      await flat.save(partner, { package_id: id }),
      await flat.confirm(partner, id),
      await site.call('renamePackage', { token, params: { id }, body: { name: 'Mine' } }),
      await site.call('deletePackage', { token, params: { id } }),
      await site.call('duplicatePackage', { token, params: { id: elsewhere.id } }),
    ];
    expect(new Set(refusals.map(({ body }) => body.code))).toEqual(new Set(['package-not-found']));
    const copy = await site.call('duplicatePackage', { token, params: { id } });
    expect(copy.data).toMatchObject({ co_buyer: null, can_confirm: true });

    await site.server.import(sadama().set('apartments', 2, { buyers: PARTNER }));
    expect((await flat.holdings(partner)).packages).toMatchObject([{ id: copy.data.package_id }]);
    expect((await flat.holdings(buyer)).packages).toMatchObject([{ id }]);
  });
});
