import { describe, expect, test } from 'vitest';
import { MAX_PACKAGES } from '../../../src/server/packages/store-package';
import { DATABASES } from '../../support/databases';
import { flatOn } from '../../support/packages';
import { materialIn, outcome, without, withPackages } from './open-packages';

describe.each(DATABASES)('saving on %s', (database) => {
  const site = withPackages(database);

  test("a company's package goes on the dashboard once, and a changed one needs a name", async () => {
    const { flat, buyer } = await site.sale();
    const plain = { package_id: flat.packageId('nordic'), name: null };
    const [first, second] = await Promise.all([flat.save(buyer, plain), flat.save(buyer, plain)]);
    expect(first.data.package).toMatchObject({ custom: false, package: 'nordic', choices: [] });
    expect(second.data).toEqual(first.data);
    const { id } = first.data.package;
    const deleted = site.call('deletePackage', { token: buyer.token, params: { id } });
    expect(await outcome(deleted)).toBe('package-not-custom');

    const changed = { ...plain, selections: [flat.pick('living/floor=FL-004')] };
    expect(await outcome(flat.save(buyer, changed))).toBe('invalid-package-name');
    const saved = (await flat.save(buyer, { ...changed, name: 'Oak' })).data.package;
    expect(saved).toMatchObject({ custom: true, package: 'nordic' });
    const slots = ['living/floor', 'living/skirting', 'hall/floor', 'living/underlay'];
    expect(slots.map((slot) => materialIn(saved, slot))).toEqual([
      ...['FL-004', 'SK-02', 'FL-003', undefined],
    ]);
  });

  test('a double click makes one package, and a retry may bring newer content', async () => {
    const { flat, buyer } = await site.sale();
    const request_id = 'click';
    const clicks = await Promise.all([1, 2, 3, 4].map(() => flat.save(buyer, { request_id })));
    const { package_id } = clicks[0].data.new;
    expect(clicks.map(({ data }) => data.new)).toEqual(Array(4).fill({ package_id }));
    const wall = (code: string) => ({ selections: [flat.pick(`hall/wall=${code}`)] });
    const { revision } = (await flat.save(buyer, { request_id, ...wall('17') })).data.package;

    const update = { package_id, revision, request_id: 'update', name: null };
    expect((await flat.save(buyer, { ...update, ...wall('0231') })).data.new).toBeNull();
    expect(await outcome(flat.save(buyer, { ...update, ...wall('0340') }))).toBe('ok');
    const otherTab = flat.save(buyer, { ...update, request_id: 'other', ...wall('0412') });
    expect(await outcome(otherTab)).toBe('changed-meanwhile');
    expect(await outcome(flat.save(buyer, { request_id }))).toBe('changed-meanwhile');
    const { packages } = await flat.holdings(buyer);
    expect(packages.map((saved) => materialIn(saved, 'hall/wall'))).toEqual(['0340']);
  });

  test('an option that its slot does not offer is refused, naming the rule', async () => {
    const { flat, buyer } = await site.sale();
    async function refusal(...choices: (string | object)[]) {
      const selections = choices.map((one) => (typeof one === 'string' ? flat.pick(one) : one));
      const { body } = await flat.save(buyer, { selections });
      expect(body.code).toBe('not-offered');
      return body.message;
    }
    expect(await refusal('living/skirting=SK-01', 'living/floor=FL-004')).toContain(
      'living/skirting=SK-01; floor=FL-004 → skirting=SK-02',
    );
    expect(await refusal('hall/underlay=UL-2')).toContain('floor=FL-001 → underlay=UL-1');
    expect(await refusal('hall/doors=DR-O', 'bedroom/doors=DR-W')).toContain('applies_to_all');
    expect(await refusal('hall/wall=17', 'hall/wall=0017')).toContain('hall/wall=17');
    expect(await refusal('bathroom/floor=FL-002')).toContain('bathroom: selection_id');
    expect(await refusal({ tab_id: 2 ** 40, selection_id: 1 })).toContain('tab_id');
    expect((await flat.holdings(buyer)).packages).toEqual([]);
  });

  test('a name stays text on one line', async () => {
    const { flat, buyer } = await site.sale();
    const { id } = await flat.saved(buyer);
    async function renamed(name: string) {
      const options = { token: buyer.token, params: { id }, body: { name } };
      const { body } = await site.call('renamePackage', options);
      return body.code ?? (await flat.holdings(buyer)).packages[0].name;
    }
    for (const name of ['=1+1', '<img src=x>', "'; drop table users; --", '🏠'.repeat(50)]) {
      expect(await renamed(name)).toBe(name);
    }
    expect(await renamed(' a\r\nBcc: b\u0007c\u2028d ')).toBe('a Bcc: b c d');
    for (const name of ['', ' \n', '\u200b', 'x'.repeat(51)]) {
      expect(await renamed(name)).toBe('invalid-package-name');
    }
  });

  test('ids of other users, layouts and companies open nothing', async () => {
    const { flat, buyer, partner, number } = await site.sale();
    const { id } = await flat.saved(buyer);
    const missing = 'package-not-found';
    const { buyer: neighbour } = await site.sale();
    expect(await outcome(flat.save(neighbour, { from_package_id: id }))).toBe(missing);
    expect(await outcome(flat.save(partner, { package_id: id }))).toBe(missing);
    expect(await outcome(flat.save(site.designer, { package_id: id }))).toBe(missing);
    const variant = await flatOn(site.server, `T-${number}`, 1);
    expect(await outcome(variant.save(buyer, { package_id: id }))).toBe(missing);
    const foreignPackage = flat.layout.packages.length + 1;
    for (const package_id of [foreignPackage, 2 ** 40]) {
      expect(await outcome(flat.save(buyer, { package_id }))).toBe(missing);
    }
    expect(await outcome(flat.save(site.foreigner))).toBe('content-not-found');
    const forForeigner = flat.save(site.admin, { user_id: site.foreigner.id });
    expect(await outcome(forForeigner)).toBe('user-not-found');
    expect(await outcome(flat.addSpecial(site.foreigner, id))).toBe(missing);
    expect(await outcome(flat.save(partner, { user_id: buyer.id }))).toBe('staff-only');
  });

  test('packages are capped', async () => {
    const { flat, buyer } = await site.sale();
    const { db } = site.server.storage;
    const { id } = await flat.saved(buyer);
    const row = await db.selectFrom('saved_packages').selectAll().where('id', '=', id).execute();
    const copy = { ...row[0], id: undefined, choices: '[]' };
    await db
      .insertInto('saved_packages')
      .values(Array(MAX_PACKAGES - 1).fill(copy))
      .execute();
    expect((await flat.save(buyer)).body.message).toContain(`up to ${MAX_PACKAGES} packages`);
    expect(await outcome(flat.save(buyer, { package_id: id, name: 'Still' }))).toBe('ok');
  });

  test("the dashboard begins with the buyer's apartment, pages by cards and outlives a layout", async () => {
    const { flat, buyer, number } = await site.sale();
    const { token } = buyer;
    const other = await flatOn(site.server, 'A-1');
    await other.saved(buyer);
    const { id } = await flat.saved(buyer, 'hall/wall=17');
    const duplicate = { token, params: { id }, query: { request_id: 'copy' } };
    await Promise.all([1, 2].map(() => site.call('duplicatePackage', duplicate)));
    const cards = async (query = {}) =>
      Object.values((await site.call('apartments', { token, query })).data).flat();
    const titles = async (query = {}) => (await cards(query)).map((card) => card.package.name.en);

    expect(await titles()).toEqual(['Standard', 'Mine', 'Mine (2)', 'Standard', 'Mine']);
    const [starter, mine, , , elsewhere] = await cards();
    expect(starter).toMatchObject({ saved: false, standing: { deadline: '2035-05-31' } });
    // (2.25 + 6.20) × 22.03 + 35 = 274.23 with VAT, less (1.85 + 6.20) × 22.03 = 219.90.
    expect(mine).toMatchObject({ can_confirm: true, package: { total_cents: 5433 } });
    expect(mine.package.layers.length).toBeGreaterThan(1);
    expect(elsewhere.standing).toMatchObject({ obstacle: 'not-buyer', deadline: null });
    expect(await titles({ perPage: 2, page: 2 })).toEqual(['Mine (2)', 'Standard']);
    expect(await titles({ page: 2 })).toEqual([]);
    expect(await titles({ project_id: '', building_id: '', apartment_id: '' })).toHaveLength(5);
    expect(await titles({ apartment_id: other.layout.apartment.id })).toEqual(['Mine']);
    const { places } = (await site.call('apartmentPlaces', { token })).data;
    expect(places.map((place) => place.apartment)).toEqual([number, '1']);

    await site.edit((draft) => without(draft, 'apartments', 'A', '1'));
    expect((await cards()).at(-1)).toMatchObject({ retired: true, package: { total_cents: null } });
    await site.call('deleteLayout', { token, params: { id: other.id } });
    await site.call('deleteLayout', { token, params: { id: flat.id } });
    expect(await titles()).toEqual(['Standard', 'Standard']);
  });
});
