import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { say } from '../../src/messages/wording';
import { ERROR_MESSAGES } from '../../src/server/base/http/error-messages';
import { FILE_STORES } from '../support/buckets';
import { DATABASES } from '../support/databases';
import { startSmtpServer } from '../support/mail';
import { flatOn, person } from '../support/packages';
import { startRelay } from '../support/relay';
import { KALDA, type TestServer } from '../support/server';
import { jobsDone, openSite, PATIENCE, serveSite } from './sites';

async function relayTo(url: string, defaultPort?: number) {
  const relay = await startRelay(url, defaultPort);
  onTestFinished(relay.stop);
  return relay;
}

/** A buyer with a saved package, on a server that gives up on silence after two seconds. */
async function saleOn(site: TestServer, variables: Record<string, string> = {}) {
  const server = await serveSite(site, { STORAGE_TIMEOUT: '2', ...variables });
  const buyer = await person(site, { email: 'buyer-1@example.com' });
  const flat = await flatOn(server, 'T-1');
  const { id } = await flat.saved(buyer, 'a/floor=F2');
  await jobsDone(site);
  return { server, buyer, flat, id };
}

function unavailable(locale: 'et' | 'de' | 'en') {
  return {
    status: 503,
    body: { code: 'unavailable', message: say(ERROR_MESSAGES.unavailable, locale) },
  };
}

describe.runIf(DATABASES.includes('PostgreSQL'))('with the database away', () => {
  async function behindRelay() {
    const site = await openSite('PostgreSQL');
    const relay = await relayTo(site.environment.DATABASE_URL, 5432);
    return { site, relay, ...(await saleOn(site, { DATABASE_URL: relay.url })) };
  }

  test.each(['cut', 'silence'] as const)('(%s) users are told, and then go on', async (how) => {
    const { relay, server, buyer, flat, id } = await behindRelay();
    relay[how]();
    const asked = { origin: KALDA, 'access-control-request-method': 'GET' };
    const [call, preflight, page, health] = await Promise.all([
      server.call('user', { token: buyer.token, headers: { locale: 'et', origin: KALDA } }),
      server.send({ method: 'OPTIONS', url: '/api/packages/1/download-pdf', headers: asked }),
      server.get('/?project=1', { accept: 'text/html', 'accept-language': 'de-AT,en;q=0.5' }),
      server.get('/healthz'),
    ]);
    // Without these headers the company's page could not read the message.
    const readable = { 'access-control-allow-origin': KALDA };
    expect(call).toMatchObject({
      ...unavailable('et'),
      headers: { ...readable, 'retry-after': '5' },
    });
    expect(preflight).toMatchObject({
      status: 204,
      headers: { ...readable, 'access-control-max-age': '0' },
    });
    expect(page).toMatchObject({
      status: 503,
      text: expect.stringContaining('gerade nicht verfügbar</h1>'),
    });
    expect(health.status).toBe(503);
    await server.process.printed(
      new RegExp(`${call.headers['x-request-id']}.*The database is unavailable`),
    );

    relay.mend();
    await expect.poll(async () => (await flat.confirm(buyer, id)).status, PATIENCE).toBe(200);
    await expect.poll(() => server.pdf(buyer, id), PATIENCE).toBeDefined();
    expect(await server.process.stop()).toBe(0);
  });

  test('a confirmation that breaks off halfway leaves nothing, and can be repeated', async () => {
    const { site, relay, buyer, flat, id } = await behindRelay();
    relay.cutAt('insert into "order_buyers"');
    expect(await flat.confirm(buyer, id)).toMatchObject(unavailable('en'));
    expect((await site.dump()).orders).toEqual([]);
    relay.mend();
    expect((await flat.confirm(buyer, id)).status).toBe(200);
    expect((await site.dump()).orders).toHaveLength(1);
  });
});

describe('with the file store away, an order is taken, and its PDF and receipt follow', () => {
  async function expectRecovery(site: TestServer, variables, away: () => void, back: () => void) {
    const { server, buyer, flat, id } = await saleOn(site, variables);
    away();
    const asking = { token: buyer.token, params: { id }, headers: { locale: 'de' } };
    expect(await server.call('packagePdf', asking)).toMatchObject(unavailable('de'));
    expect((await flat.confirm(buyer, id)).status).toBe(200);
    await server.process.printed(/The file store is unavailable.*"kind":"order/);
    back();
    await expect.poll(() => site.newMails(buyer.email), PATIENCE).toHaveLength(1);
    expect(String(await server.pdf(buyer, id))).toMatch(/^%PDF/);
  }

  test.runIf(FILE_STORES.includes('S3')).each(['cut', 'silence'] as const)(
    'S3 (%s)',
    async (how) => {
      const site = await openSite('SQLite', 'S3');
      const relay = await relayTo(site.environment.S3_URL);
      await expectRecovery(site, { S3_URL: relay.url }, relay[how], relay.mend);
    },
  );

  test('a disk', async () => {
    const site = await openSite('SQLite');
    const files = join(site.settings.dataDir, 'files');
    const away = () => renameSync(files, `${files}-away`);
    const back = () => renameSync(`${files}-away`, files);
    await expectRecovery(site, {}, away, back);
  });
});

test('with the mail server away, the operator is told, buyers go on, and mail follows', async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.stop);
  const relay = await relayTo(smtp.url);
  relay.cut();
  const { server, buyer, flat, id } = await saleOn(await openSite('SQLite'), {
    SMTP_URL: relay.url,
  });
  await server.process.printed(/Mail waits, because the server at SMTP_URL fails/);
  expect((await flat.confirm(buyer, id)).status).toBe(200);
  await server.process.printed(/"kind":"order-queue"/);
  expect((await server.accounts.register('new@example.com')).data.token).toBeDefined();
  await server.process.printed(/"kind":"account-queue"/);
  expect(String(await server.pdf(buyer, id))).toMatch(/^%PDF/);

  relay.mend();
  await expect
    .poll(() => smtp.mails.map(({ to }) => to).sort(), PATIENCE)
    .toEqual([buyer.email, 'new@example.com']);
});
