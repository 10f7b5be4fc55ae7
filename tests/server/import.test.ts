import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../src/server/catalogue/load-catalogue';
import { DATABASES } from '../support/databases';
import { KALDA, openTestServer, SERVER, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

describe.each(DATABASES)('importing into %s', (database) => {
  let server: TestServer;
  beforeEach(async () => void (server = await openTestServer(database)));
  afterEach(() => server.close());

  test('the catalogue comes back as it went in', async () => {
    const { catalogue, projectId } = await server.import(new Draft('kalda'));
    const stored = await loadCatalogue(server.storage.db, projectId);
    expect(stored).toMatchObject(JSON.parse(JSON.stringify(catalogue)));
  });

  test('the same workbook twice changes nothing', async () => {
    await server.import(new Draft('kalda'));
    const before = await server.dump();
    expect((await server.import(new Draft('kalda'))).version).toBeUndefined();
    expect(await server.dump()).toEqual(before);
  });

  test('ids survive new, changed and reordered rows', async () => {
    await server.import(new Draft('kalda'));
    const before = await server.layout('A-12');
    const draft = new Draft('kalda').set('materials', 3, { unit_price: '50' });
    draft.add('apartments', { building: 'A', apartment: '0', layouts: '1A', status: 'sold' });
    for (const sheet of ['apartments', 'rooms', 'groups', 'materials', 'options', 'packages']) {
      const [header = [], ...rows] = draft.rows(sheet);
      draft.sheets[sheet] = [header, ...rows.reverse()];
    }
    await server.import(draft);

    const ids = (layout) => ({
      own: [layout.id, layout.project.id, layout.apartment.id],
      parts: [...layout.rooms, ...layout.packages, ...layout.groups]
        .map((x) => `${x.code} ${x.id}`)
        .sort(),
      options: layout.groups
        .flatMap((g) => g.options.map((o) => `${g.code} ${o.material} ${o.id}`))
        .sort(),
    });
    const after = await server.layout('A-12');
    expect(ids(after)).toEqual(ids(before));
    expect(after.rooms[0].code).toBe('hall');
  });

  test('what is gone is retired, and gets its id back when it returns', async () => {
    await server.import(new Draft('kalda'));
    const { id } = await server.layout('A-1');
    const without = new Draft('kalda');
    without.rows('apartments').splice(1, 1);

    expect((await server.import(without)).version?.retired).toBe(1);
    expect((await server.get(`/api/start?url=${KALDA}&layout=${id}`)).status).toBe(404);
    expect((await server.dump()).apartments).toHaveLength(120);

    await server.import(new Draft('kalda'));
    expect((await server.layout('A-1')).id).toBe(id);
  });

  test('a new price is in the very next reply', async () => {
    await server.import(new Draft('kalda'));
    const floorPrice = async () => (await server.layout('A-1')).priceList.slots[0].cents[0];
    expect(await floorPrice()).toBe(131_925);
    await server.import(new Draft('kalda').set('materials', 2, { unit_price: '89' }));
    expect(await floorPrice()).toBe(339_140);
  });

  test.each([
    [KALDA, 'belongs to the company "pohjakodu"'],
    ['http://pohjakodu.example', 'belongs to the company "pohjakodu"'],
    ['http://pohjakodu.example:443', 'belongs to the company "pohjakodu"'],
    ['http://designer.example', "this server's own address"],
    [SERVER, "this server's own address"],
  ])('claiming %s is refused and changes nothing', async (origin, reason) => {
    await server.import(new Draft('kalda'));
    const before = await server.dump();
    const claim = new Draft().setting('company', 'origins', `https://corners.example|${origin}`);
    await expect(server.import(claim)).rejects.toThrow(reason);
    expect(await server.dump()).toEqual(before);
  });

  test('a failure half way leaves nothing behind', async () => {
    await server.import(new Draft());
    const { db } = server.storage;
    await db.schema.alterTable('catalogue_versions').dropColumn('summary').execute();
    const before = await server.dump();
    const changed = new Draft().setting('company', 'name', 'Other');
    await expect(server.import(changed.set('materials', 2, { unit_price: '1' }))).rejects.toThrow(
      'summary',
    );
    expect(await server.dump()).toEqual(before);
  });

  test('imports at the same moment take turns', async () => {
    const reports = await Promise.all([1, 2, 3].map(() => server.import(new Draft())));
    expect(reports.map((report) => report.version !== undefined).sort()).toEqual([
      false,
      false,
      true,
    ]);
  });
});
