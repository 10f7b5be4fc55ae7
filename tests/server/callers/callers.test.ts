import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ENDPOINTS, type EndpointName } from '../../../src/contract/endpoints';
import { STAFF_ROLES } from '../../../src/domain/account';
import { hashPassword } from '../../../src/server/accounts/passwords';
import { openSession } from '../../../src/server/accounts/sessions';
import { createUser, userWithId } from '../../../src/server/accounts/users';
import { PASSWORD } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import type { Person } from '../../support/packages';
import { KALDA } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';
import { CORNERS, outcome, withAccounts } from '../accounts/open-accounts';
import { ANYONE, CALLERS, LOG_IN, OK, SITE, type Area } from './area';

const AREAS = Object.values(
  import.meta.glob<Area>('./areas/*.ts', { eager: true, import: 'default' }),
);
const NAMES = AREAS.flatMap(({ rows }) => Object.keys(rows)) as EndpointName[];
const areaOf = (name: EndpointName) => AREAS.find(({ rows }) => name in rows) as Area;

test('the table has every endpoint of the contract, once', () => {
  expect([...NAMES].sort()).toEqual(Object.keys(ENDPOINTS).sort());
});

describe.each(DATABASES)('callers on %s', (database) => {
  const site = withAccounts(database);
  let password_hash: string;
  /** With this one, no caller is the company's last admin. */
  let firstAdmin: Person;
  beforeAll(async () => {
    password_hash = await hashPassword(PASSWORD);
    firstAdmin = await account('admin');
    await site.server.import(new Draft('kalda').fill('materials', 'cost_price', '7654.31'));
  });

  // Every event would otherwise be told to the staff of all the tests before.
  afterEach(async () => {
    const users = site.server.storage.db.updateTable('users');
    await users.set({ role: 'customer' }).where('id', '!=', firstAdmin.id).execute();
  });

  /** Made directly, since hundreds are needed. */
  async function account(kind: (typeof CALLERS)[number]) {
    const { settings, storage } = site.server;
    const email = site.kalda.newEmail();
    const user = await createUser(storage.db, {
      ...{ name: kind, email, password_hash, locale: 'en' },
      company_id: kind === 'foreign admin' ? 2 : 1,
      role: STAFF_ROLES.find((role) => kind.endsWith(role)) ?? 'customer',
      email_verified_at: kind === 'unverified' ? null : new Date().toISOString(),
    });
    const { token } = await openSession({ settings }, storage.db, user, { isHosted: true });
    return { email, token, id: user.id };
  }

  const request = (name: EndpointName, customer: Person) =>
    areaOf(name).request(name, customer, site);

  // These come first, since each reads the whole database twice.
  test.each(NAMES.filter((name) => ENDPOINTS[name].access !== 'public'))(
    "%s does nothing for another company's site",
    async (name) => {
      const customer = await account('customer');
      const options = { ...(await request(name, customer)), token: customer.token };
      const before = await site.server.dump();
      const reply = site.kalda.call(name, { ...options, headers: { origin: CORNERS } });
      expect(await outcome(reply)).toBe(SITE);
      expect((await reply).headers).not.toHaveProperty('access-control-allow-origin');
      expect(await site.server.dump()).toEqual(before);
    },
  );

  test.each(NAMES)('%s', async (name) => {
    const { rows, servesClients } = areaOf(name);
    const outcomes = [];
    for (const kind of CALLERS) {
      const customer = await account('customer');
      const caller =
        kind === 'visitor' ? undefined : kind === 'customer' ? customer : await account(kind);
      const options = { ...(await request(name, customer)), token: caller?.token };
      const reply = site.kalda.call(name, { ...options, headers: { origin: KALDA } });
      outcomes.push(await outcome(reply));

      const { text, headers } = await reply;
      expect(text).not.toMatch(/argon2|_hash/);
      if (kind !== 'admin') expect(text).not.toMatch(/7654\.31|costPrice|includedCost/);
      if (ENDPOINTS[name].access !== 'public') expect(headers['cache-control']).toBe('no-store');
      if (caller !== customer && rows[name] !== ANYONE) {
        const isHelping = servesClients && (kind === 'designer' || kind === 'admin');
        if (!isHelping) expect(text).not.toContain(customer.email);
        expect(await userWithId(site.server.storage.db, customer.id)).toMatchObject({
          password_hash,
        });
      }
    }
    expect(outcomes).toEqual(rows[name]);
  });

  test.each(['resendVerification', 'startSocialAttach'] as const)(
    "%s does not take another company's token, even with no origin",
    async (name) => {
      const foreigner = await account('foreign admin');
      const options = { ...(await request(name, foreigner)), token: foreigner.token };
      expect(await outcome(site.kalda.call(name, options))).toBe(LOG_IN);
    },
  );

  test('a read-only key opens the calls for readers, and no other that needs an account', async () => {
    const { token } = await account('admin');
    const { key } = (await site.kalda.call('addApiKey', { token, body: { name: 'CRM' } })).data;
    const opened = [];
    for (const name of NAMES.filter((one) => areaOf(one).rows[one]?.[0] === LOG_IN)) {
      const options = { ...(await request(name, await account('customer'))), token: key };
      if ((await outcome(site.kalda.call(name, options))) !== LOG_IN) opened.push(name);
    }
    expect(opened.sort().join()).toBe('listApartments,listLeads,readApartment,readLead,readOrder');
  });

  test('a made-up token is refused before the body is looked at, and ignored where none is needed', async () => {
    const token = 'made-up';
    expect(await outcome(site.kalda.call('changePassword', { token }))).toBe(LOG_IN);
    const query = { apartment_layout_id: 1 };
    expect(await outcome(site.kalda.call('packages', { token, query }))).toBe(OK);
  });
});
