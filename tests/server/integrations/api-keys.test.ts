import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { flatOn, person } from '../../support/packages';
import { Draft } from '../../workbook/fixtures/draft';
import { outcome } from '../accounts/open-accounts';
import { withRequests } from '../requests/requests-site';

describe.each(DATABASES)('API keys on %s', (database) => {
  const site = withRequests(database);
  const { as } = site;
  async function keyOf(admin = site.admin) {
    const { id, key } = (await as(admin, 'addApiKey', 0, { name: 'CRM' })).data;
    return { id, email: '', token: key };
  }

  test("a key reads its own company's apartments, orders and leads, until it is revoked", async () => {
    const sockets = { room: 'living', group: 'sockets', material: 'EL-U', count: 1 };
    const { order } = (await site.a1.confirm('wiring', [sockets])).data;
    await (await flatOn(site.server, 'A-3')).save(await person(site.server, { name: 'Visitor' }));
    const key = await keyOf();
    const [lead] = (await as(key, 'listLeads')).data.leads;
    expect((await as(key, 'readLead', lead.id)).data.name).toBe('Visitor');
    const apartment = (await as(key, 'readApartment', site.a1.id)).data;
    expect(apartment.order).toEqual({ id: order.id, revision: 1, total_cents: 11_739 });
    expect((await as(key, 'listApartments')).data).toContainEqual(apartment);
    const read = await as(key, 'readOrder', order.id);
    expect(read.data).toMatchObject({ ...order, voided: null, buyers: apartment.buyers });
    expect(read.text).not.toMatch(/cost|basis/i);

    await site.server.import(new Draft());
    const foreigner = await person(site.server, { role: 'admin', company_id: 2 });
    const foreign = await keyOf(foreigner);
    const named = { readLead: lead.id, readOrder: order.id, readApartment: site.a1.id };
    for (const [name, id] of Object.entries(named))
      expect(await outcome(as(foreign, name as 'readLead', id))).toBe('not-found');
    expect((await as(foreign, 'listLeads')).data.leads).toEqual([]);
    expect((await as(foreign, 'listApartments')).text).not.toContain('sadama');
    expect(await outcome(as(foreigner, 'revokeApiKey', key.id))).toBe('not-found');

    expect(JSON.stringify(await site.server.dump())).not.toContain(key.token);
    expect((await as(site.admin, 'listApiKeys')).data).toMatchObject([
      { name: 'CRM', ending: key.token.slice(-4), used_at: expect.any(String) },
    ]);
    await as(site.admin, 'revokeApiKey', key.id);
    expect(await outcome(as(key, 'listLeads'))).toBe('unauthenticated');
  });
});
