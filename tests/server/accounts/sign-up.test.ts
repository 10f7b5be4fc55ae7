import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/server/base/instants';
import { newPassword, PASSWORD, verifyParams } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { letPass, outcome, staffLink, withAccounts } from './open-accounts';

describe.each(DATABASES)('signing up on %s', (database) => {
  const site = withAccounts(database);
  const verifyWith = (link: string, password: string) =>
    site.kalda.call('verifyEmailWithPassword', { params: verifyParams(link), body: { password } });

  test('register, verify, log in and log out', async () => {
    const { kalda } = site;
    const { email, token, link } = await kalda.unverified();
    expect((await kalda.user(token)).data).toMatchObject({
      email,
      email_verified_at: null,
      roles: ['customer'],
      providers: [{ provider: 'main' }],
    });
    const first = await kalda.verify(link, token);
    expect(first.data.user.email_verified_at).toMatch(/^\d{4}-/);
    expect((await kalda.verify(link, token)).data).toEqual(first.data);

    const second = (await kalda.login(email)).data.token;
    const other = await kalda.verified();
    expect(await outcome(kalda.call('logout', { token }))).toBe('ok');
    expect(await outcome(kalda.user(token))).toBe('unauthenticated');
    expect(await outcome(kalda.user(second))).toBe('unauthenticated');
    expect(await outcome(kalda.user(other.token))).toBe('ok');
  });

  test('staff who log out at one desk stay logged in at another', async () => {
    const { kalda, server } = site;
    const email = kalda.newEmail();
    await kalda.reset(await staffLink(server, email));
    const [here, there] = [await kalda.login(email), await kalda.login(email)];
    await kalda.call('logout', { token: here.data.token });
    expect(await outcome(kalda.user(here.data.token))).toBe('unauthenticated');
    expect(await outcome(kalda.user(there.data.token))).toBe('ok');
  });

  test.each([
    [{ name: ' M \n' }, 'invalid-name'],
    [{ name: 'M'.repeat(101) }, 'invalid-name'],
    [{ email: 'mari@example' }, 'invalid-email'],
    [{ email: 'a@example.com, b@example.com' }, 'invalid-email'],
    [{ email: 'a@example.com\r\nBcc: b@example.com' }, 'invalid-email'],
    [newPassword('abcd1'), 'weak-password'],
    [newPassword('abcdefgh'), 'weak-password'],
    [newPassword('1'.repeat(257)), 'weak-password'],
    [{ password_confirmation: 'other 1' }, 'password-mismatch'],
    [{ company_id: 2 ** 40 }, 'company-not-found'],
    [{ name: 'Ma\0ri' }, 'invalid-request'],
    [{ name: 'M'.repeat(530_000) }, 'too-large'],
  ])('bad field %# is refused', async (fields, code) => {
    expect(await outcome(site.kalda.register('refused@example.com', fields))).toBe(code);
    expect(await site.server.newMails('refused@example.com')).toEqual([]);
  });

  test('a mail scanner spends nothing and gains nothing', async () => {
    const { kalda, server } = site;
    const { token, link } = await kalda.unverified();
    const other = await kalda.verified();
    const before = await server.dump();
    expect((await server.get(link)).status).toBe(200);
    expect(await outcome(kalda.verify(link))).toBe('password-needed');
    expect(await outcome(kalda.verify(link, other.token))).toBe('password-needed');
    expect(await outcome(verifyWith(link, 'a guess 1'))).toBe('wrong-password');
    expect(await server.dump()).toEqual(before);
    expect(await outcome(kalda.verify(link, token))).toBe('ok');
  });

  test('in another browser, the password verifies and logs in', async () => {
    const { link, id } = await site.kalda.unverified();
    const { token } = (await verifyWith(link, PASSWORD)).data;
    expect((await site.kalda.user(token)).data).toMatchObject({
      id,
      email_verified_at: expect.any(String),
    });
  });

  test('a link is for one account and one purpose, and expires', async () => {
    const { kalda } = site;
    const [mine, other] = [await kalda.unverified(), await kalda.unverified()];
    const params = { ...verifyParams(mine.link), customerId: other.id };
    expect(await outcome(kalda.call('verifyEmail', { params, token: other.token }))).toBe(
      'link-expired',
    );
    const asReset = { email: mine.email, token: params.hash };
    expect(await outcome(kalda.call('checkReset', { body: asReset }))).toBe('link-expired');

    letPass(3 * DAY);
    expect(await outcome(kalda.verify(mine.link, mine.token))).toBe('link-expired');
    await kalda.call('resendVerification', { token: mine.token });
    expect(await outcome(kalda.verify(await kalda.lastLink(mine.email), mine.token))).toBe('ok');
  });

  test("a stranger's account gives way to the buyer's, and a verified one to nobody", async () => {
    const { kalda } = site;
    const stranger = await kalda.unverified(undefined, newPassword('stranger 1'));
    const buyer = await kalda.verified(stranger.email);
    expect(await outcome(kalda.user(stranger.token))).toBe('unauthenticated');
    expect(await outcome(kalda.login(buyer.email, 'stranger 1'))).toBe('wrong-credentials');
    expect(await outcome(verifyWith(stranger.link, 'stranger 1'))).toBe('link-expired');
    expect(await outcome(kalda.register(buyer.email))).toBe('email-taken');
  });

  test('of registrations at one moment, one gets a token that works and the others are told why', async () => {
    const email = site.kalda.newEmail();
    const replies = await Promise.all([1, 2, 3].map(() => site.kalda.register(email)));
    const alive = await Promise.all(
      replies.map(({ data, body }) => body.code ?? outcome(site.kalda.user(data.token))),
    );
    expect(alive.sort()).toEqual(['just-registered', 'just-registered', 'ok']);
  });

  test('case and spaces in an address, and the form of accents in a password, do not matter', async () => {
    const { id } = await site.kalda.verified('mari@example.com', newPassword('sõnajalg 1'));
    const { data } = await site.kalda.login('Mari@Example.com ', 'sõnajalg 1'.normalize('NFD'));
    expect(data.user.id).toBe(id);
  });

  test('one address at two companies is two accounts', async () => {
    const { kalda, corners } = site;
    const first = await kalda.verified('both@example.com');
    const second = await corners.unverified('both@example.com', newPassword('corners 1'));
    expect(await outcome(corners.login(first.email))).toBe('wrong-credentials');
    expect(await outcome(kalda.login(first.email, 'corners 1'))).toBe('wrong-credentials');
    expect(await outcome(corners.verify(second.link, first.token))).toBe('password-needed');
    await corners.reset(await corners.resetLink(first.email), 'corners 2');
    await corners.call('deleteUser', {
      token: (await corners.login(first.email, 'corners 2')).data.token,
    });
    expect((await kalda.user(first.token)).data.id).toBe(first.id);
  });

  test('a session lasts thirty days', async () => {
    const { token } = await site.kalda.verified();
    letPass(29 * DAY);
    expect(await outcome(site.kalda.user(token))).toBe('ok');
    letPass(DAY);
    expect(await outcome(site.kalda.user(token))).toBe('unauthenticated');
  });
});
