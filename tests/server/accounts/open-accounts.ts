import { afterEach, beforeAll, vi } from 'vitest';
import { startStandInProvider } from '../../../src/cli/stand-ins/provider';
import { addStaff } from '../../../src/server/accounts/staff';
import { companyWithId } from '../../../src/server/catalogue/find-company';
import { keptDesigns } from '../../../src/server/packages/kept-designs';
import { accountsOn, type Accounts } from '../../support/accounts';
import { openTestServer, SERVER, type TestServer } from '../../support/server';
import { socialTrips } from '../../support/social';
import { Draft } from '../../workbook/fixtures/draft';

export const CORNERS = 'https://corners.example';

type Trips = ReturnType<typeof socialTrips>;

/**
 * A server with two companies and the stand-in provider, for the tests around this call.
 * Its parts are there once they run.
 */
export function withAccounts(database = 'SQLite', variables = () => ({})) {
  const site = { googleClaims: {} } as {
    server: TestServer;
    kalda: Accounts;
    corners: Accounts;
    social: Trips;
    googleClaims: object;
  };
  beforeAll(async () => {
    const provider = await startStandInProvider({
      host: '127.0.0.1',
      serverOrigin: SERVER,
      extraClaims: () => site.googleClaims,
    });
    site.server = await openTestServer(database, { ...provider.variables, ...variables() });
    await site.server.import(new Draft('kalda'));
    await site.server.import(new Draft());
    site.kalda = accountsOn(site.server, 1);
    site.corners = accountsOn(site.server, 2);
    site.social = socialTrips(site.server, site.kalda);
    return () => Promise.all([site.server.close(), provider.stop()]);
  });
  afterEach(() => {
    site.googleClaims = {};
    vi.useRealTimers();
  });
  return site;
}

/** The link that `staff add` would print. */
export async function staffLink({ storage }: TestServer, email: string, companyId = 1) {
  const company = await companyWithId(storage.db, companyId);
  return addStaff(storage.db, keptDesigns, SERVER, { company, email, role: 'admin' });
}

export function letPass(milliseconds: number) {
  vi.setSystemTime(Date.now() + milliseconds);
}

/** A reply's error code, or `ok`. */
export async function outcome(reply: Promise<{ status: number; body?: { code?: string } }>) {
  const { status, body } = await reply;
  return status === 200 ? 'ok' : body?.code;
}
