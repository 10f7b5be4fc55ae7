import { describe, expect, test } from 'vitest';
import { clientAddress } from '../../../src/server/base/http/client-address';
import { MINUTE } from '../../../src/server/base/instants';
import { PASSWORD } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { KALDA } from '../../support/server';
import { letPass, outcome, withAccounts } from './open-accounts';

const LIMITED = 'too-many-requests';

function times<Result>(count: number, act: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, index) => act(index)));
}

const tally = (outcomes: unknown[], code: string) => outcomes.filter((one) => one === code).length;

describe('the limits as they come', () => {
  const site = withAccounts('SQLite', () => ({ RATE_LIMITS: '' }));

  test('stop the eleventh guess, whatever X-Forwarded-For says, and say how long to wait', async () => {
    const guess = (index: number) =>
      site.kalda.login('nobody@example.com', 'wrong 1', {
        from: '192.0.2.7',
        headers: { 'x-forwarded-for': `203.0.113.${index}`, origin: KALDA, locale: 'de' },
      });
    letPass(0);
    expect(tally(await times(12, (index) => outcome(guess(index))), LIMITED)).toBe(2);
    const { status, headers, body } = await guess(13);
    expect([status, headers['retry-after'], body.message]).toEqual([
      429,
      '900',
      expect.stringContaining('15 Min.'),
    ]);
    expect(headers['access-control-expose-headers']).toBe('Retry-After, x-request-id');
    letPass(15 * MINUTE);
    expect(await outcome(guess(14))).toBe('wrong-credentials');
  });
});

describe.each(DATABASES)('a tenth of the limits, behind a proxy, on %s', (database) => {
  const site = withAccounts(database, () => ({ RATE_LIMITS: '0.1', TRUST_PROXY: '1' }));
  const via = (client: string) => ({ headers: { 'x-forwarded-for': `10.9.9.9, ${client}` } });

  test('strangers who use up the guesses at an account do not lock its owner out', async () => {
    const { kalda } = site;
    const { email } = await kalda.verified();
    const login = (client: string, password = PASSWORD) =>
      outcome(kalda.login(email, password, via(client)));
    expect(await login('192.0.2.1')).toBe('ok');
    expect(tally(await times(12, (index) => login(`203.0.113.${index}`, 'wrong 1')), LIMITED)).toBe(
      3,
    );

    expect(await login('192.0.2.1')).toBe('ok');
    expect(await login('192.0.2.2')).toBe(LIMITED);
    await kalda.reset(await kalda.resetLink(email), PASSWORD, via('192.0.2.2'));
    expect(await login('192.0.2.2')).toBe('ok');
  });

  test('one client cannot try many accounts, nor dodge within its IPv6 network', async () => {
    const outcomes = await times(22, (index) =>
      outcome(site.kalda.login(`${index}@example.com`, 'wrong 1', via(`2001:db8:0:1::${index}`))),
    );
    expect(tally(outcomes, LIMITED)).toBe(2);
  });

  test('one client registers only so many', async () => {
    const outcomes = await times(8, () =>
      outcome(site.kalda.register(site.kalda.newEmail(), {}, via('192.0.2.3'))),
    );
    expect(tally(outcomes, LIMITED)).toBe(2);
  });

  test('a mailbox gets only so many resets, and its owner is not refused', async () => {
    const { kalda, server } = site;
    const { email } = await kalda.verified();
    const ask = (client: string) => outcome(kalda.sendReset(email, via(client)));
    expect(await times(5, (index) => ask(`198.51.100.${index}`))).toEqual(Array(5).fill('ok'));
    expect(await ask('198.51.100.0')).toBe(LIMITED);
    const mails = await server.newMails(email);
    expect(mails).toHaveLength(2);
    expect(await outcome(kalda.reset(mails[0]?.link ?? ''))).toBe('ok');
  });

  test('a full mailbox gets another reset when its links are expiring or spent', async () => {
    const { kalda, server } = site;
    const { email } = await kalda.verified();
    let clients = 20;
    async function linksAfter(requests: number) {
      await times(requests, () => kalda.sendReset(email, via(`198.51.100.${clients++}`)));
      const resets = (await server.newMails(email)).filter(({ link }) => link.includes('token='));
      return resets.map(({ link }) => link);
    }
    expect(await linksAfter(3)).toHaveLength(2);
    letPass(50 * MINUTE);
    const [fresh = '', ...more] = await linksAfter(3);
    expect([await outcome(kalda.reset(fresh)), more]).toEqual(['ok', []]);
    expect(await linksAfter(3)).toHaveLength(1);
  });

  test("voiding an unverified account's links does not lift the mailbox's limit", async () => {
    const { kalda, server } = site;
    const email = kalda.newEmail();
    await kalda.register(email, {}, via('198.51.100.40'));
    await times(2, (index) => kalda.sendReset(email, via(`198.51.100.4${index}`)));
    await server.newMails(email);
    expect(await outcome(kalda.register(email, {}, via('198.51.100.41')))).toBe('ok');
    await server.newMails(email);
    await kalda.sendReset(email, via('198.51.100.42'));
    expect(await server.newMails(email)).toEqual([]);
  });

  test('sending again and changing the address are limited per account', async () => {
    const { kalda } = site;
    const { token } = await kalda.unverified();
    const resend = (client: string) =>
      outcome(kalda.call('resendVerification', { token, ...via(client) }));
    expect([await resend('192.0.2.4'), await resend('192.0.2.5')]).toEqual(['ok', LIMITED]);
    const change = kalda.call('updateUser', {
      token,
      body: { email: kalda.newEmail() },
      ...via('192.0.2.6'),
    });
    expect(await outcome(change)).toBe(LIMITED);
  });
});

describe('behind a proxy that is named by its address', () => {
  const site = withAccounts('SQLite', () => ({ RATE_LIMITS: '0.1', TRUST_PROXY: '10.0.0.0/8' }));

  test.each([
    ['10.1.1.1', 0],
    ['192.0.2.9', 1],
  ])('two clients that %s speaks for meet %i limit', async (from, limited) => {
    const outcomes = await times(2, (index) =>
      outcome(
        site.kalda.login('a@example.com', 'wrong 1', {
          from,
          headers: { 'x-forwarded-for': `203.0.113.${index}` },
        }),
      ),
    );
    expect(tally(outcomes, LIMITED)).toBe(limited);
  });
});

describe.each([
  [{}, 0],
  [{ HOST: '::1' }, 0],
  [{ HOST: '0.0.0.0' }, 1],
  [{ TRUST_PROXY: '0' }, 1],
])('behind a proxy on this machine, with %j', (variables, limited) => {
  const site = withAccounts('SQLite', () => ({ RATE_LIMITS: '0.1', ...variables }));
  const guess = (email: string, forwarded: string) =>
    outcome(site.kalda.login(email, 'wrong 1', { headers: { 'x-forwarded-for': forwarded } }));

  test(`two clients meet ${limited} limit, and what a client claims counts for nothing`, async () => {
    const two = await times(2, (index) => guess('a@example.com', `203.0.113.${index}`));
    const one = await times(2, (index) => guess('b@example.com', `10.0.0.${index}, 192.0.2.1`));
    expect([tally(two, LIMITED), tally(one, LIMITED)]).toEqual([limited, 1]);
  });
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:4711', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
  ['[2001:db8::1]:4711', '2001:db8:0:0::/64'],
  ['nonsense', 'unknown'],
])('%s counts as %s', (ip, client) => expect(clientAddress(ip)).toBe(client));
