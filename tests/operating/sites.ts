import { expect, onTestFinished, vi } from 'vitest';
import { emptyFileStore } from '../support/buckets';
import { overHttp } from '../support/over-http';
import { startServe } from '../support/product';
import { KALDA, openTestServer, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

export const PATIENCE = { timeout: 120_000, interval: 50 };

/** The smallest project, with no room pictures. `T-1` is sold to `buyer-1@example.com`, and so on. */
export function soldProject(apartments: number) {
  const draft = new Draft()
    .setting('company', 'origins', KALDA)
    .setting('company', 'locales', 'en|et|de');
  for (let number = 1; number <= apartments; number++) {
    const place = { building: 'T', apartment: String(number), layouts: 'L' };
    draft.add('apartments', { ...place, status: 'sold', buyers: `buyer-${number}@example.com` });
  }
  return draft;
}

/** A database and files with that project, which the test can look into. */
export async function openSite(database: string, store = 'disk', apartments = 3) {
  const site = await openTestServer(database, await emptyFileStore(store));
  onTestFinished(site.close);
  await site.import(soldProject(apartments));
  return site;
}

export function jobsDone({ storage }: TestServer, timeout = PATIENCE.timeout) {
  const jobs = storage.db.selectFrom('jobs').select(['kind', 'error']).limit(5);
  return vi.waitFor(async () => expect(await jobs.execute()).toEqual([]), { ...PATIENCE, timeout });
}

/** The built server on the site's database and files, until the test ends. */
export async function serveSite(site: TestServer, variables: Record<string, string> = {}) {
  const process = await startServe({ ...site.environment, ...variables });
  onTestFinished(async () => void (await process.kill()));
  return { ...overHttp(site, () => process.origin), process };
}
