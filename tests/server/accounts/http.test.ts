import { expect, onTestFinished, test } from 'vitest';
import { newPassword } from '../../support/accounts';
import { KALDA, openTestServer, SERVER } from '../../support/server';
import { outcome, withAccounts } from './open-accounts';

const site = withAccounts('SQLite', () => ({ MIN_PASSWORD_LENGTH: '14' }));

test.each([
  ['en', 'The password needs at least 14 characters and 1 numeral'],
  ['et', 'Paroolis peab olema vähemalt 14 märki ja 1 number'],
  ['de', 'Das Passwort braucht mindestens 14 Zeichen und 1 Ziffer'],
])('the password length is a setting, told in %s', async (locale, message) => {
  const { body } = await site.kalda.register('a@example.com', newPassword('thirteen 1234'), {
    headers: { locale },
  });
  expect(body).toEqual({ code: 'weak-password', message });
  expect((await site.server.get('/api/company?company=1')).data.min_password_length).toBe(14);
});

test.each(['{', '[]', 'null', '"text"', '', '{"__proto__":{}}'])(
  'the body %j is refused',
  async (payload) => {
    const headers = { 'content-type': 'application/json' };
    const reply = site.server.send({ method: 'POST', url: '/api/auth/login', headers, payload });
    expect(await outcome(reply)).toBe('invalid-request');
  },
);

test("a company's site may send every method, and read a 401", async () => {
  const url = '/api/auth/user/delete';
  const asking = { origin: KALDA, 'access-control-request-method': 'DELETE' };
  const { headers } = await site.server.send({ method: 'OPTIONS', url, headers: asking });
  expect(headers['access-control-allow-methods']).toBe('GET, POST, DELETE, PATCH');
  const refused = await site.kalda.call('deleteUser', { headers: { origin: KALDA } });
  expect([refused.status, refused.headers['access-control-allow-origin']]).toEqual([401, KALDA]);
});

test('the host page has a strict policy, which the loader does not share', async () => {
  const { headers } = await site.server.get('/en/auth?company=1');
  const policy = String(headers['content-security-policy']);
  expect(policy).toContain(`default-src 'none'; script-src 'self' ${SERVER};`);
  expect(policy).toContain(`frame-ancestors 'self' ${KALDA}`);
  expect(policy).not.toContain('unsafe');
  expect(headers).toMatchObject({
    'referrer-policy': 'strict-origin',
    'strict-transport-security': 'max-age=31536000',
  });
  const loader = (await site.server.get('/home-designer.js')).headers;
  expect(loader).not.toHaveProperty('content-security-policy');
  expect(loader['cross-origin-resource-policy']).toBe('cross-origin');
});

test("a failure of ours is logged without the request's address, headers or body", async () => {
  const server = await openTestServer();
  onTestFinished(server.close);
  await server.storage.db.schema.dropTable('sessions').execute();
  const { status } = await server.send({
    method: 'POST',
    url: '/api/email/verify/1/SECRET?token=SECRET',
    headers: { authorization: 'Bearer SECRET' },
    payload: { password: 'SECRET' },
  });
  expect([status, server.log.length]).toEqual([500, 1]);
  expect(server.log.join()).not.toContain('SECRET');
});
