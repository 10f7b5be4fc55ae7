import { describe, expect, test } from 'vitest';
import { sweep } from '../../../src/server/accounts/sweep';
import { DAY } from '../../../src/server/base/instants';
import { sweepKeptDesigns } from '../../../src/server/packages/kept-designs';
import { newPassword } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { flatOn, person, type Person } from '../../support/packages';
import { letPass, outcome, staffLink, withAccounts } from './open-accounts';

describe.each(DATABASES)('unverified accounts on %s', (database) => {
  const site = withAccounts(database);
  const flat = () => flatOn(site.server, 'A-1');
  const namesHeldBy = async (owner: Person) =>
    (await (await flat()).holdings(owner)).packages.map(({ name }) => name);

  async function withDesign(email?: string) {
    const account = await site.kalda.unverified(email, newPassword('first one 1'));
    const { id } = (await (await flat()).save(account)).data.package;
    return { ...account, packageId: id };
  }

  async function byReset(email: string, link: string) {
    await site.kalda.reset(link);
    return (await site.kalda.login(email)).data;
  }

  const WAYS_TO_PROVE = {
    'registering again': (email) => site.kalda.verified(email),
    'a reset after a stranger registered it': async (email) => {
      await site.kalda.unverified(email);
      return byReset(email, await site.kalda.resetLink(email));
    },
    Google: async (email) => (await site.social.login('google', { subject: email, email })).data,
    'becoming staff': async (email) => byReset(email, await staffLink(site.server, email)),
    "changing another account's address": async (email) => {
      const other = await site.kalda.verified();
      await site.kalda.call('updateUser', { token: other.token, body: { email } });
      await site.kalda.verify(await site.kalda.lastLink(email), other.token);
      return other;
    },
  };

  test.each(Object.entries(WAYS_TO_PROVE))(
    'whoever proves the address by %s gets its design, and the first login is dead',
    async (way, prove) => {
      const first = await withDesign(`${way.replace(/\W/g, '').toLowerCase()}@gmail.com`);
      expect(await namesHeldBy(await prove(first.email))).toEqual(['Mine']);
      expect(await outcome(site.kalda.user(first.token))).toBe('unauthenticated');
      expect(await outcome(site.kalda.login(first.email, 'first one 1'))).toBe('wrong-credentials');
    },
  );

  test('a stranger who registers the address can neither change, take nor delete the design', async () => {
    const { kalda, corners } = site;
    const { email, packageId } = await withDesign();
    await corners.verified(email);
    const stranger = await kalda.unverified(email);
    const over = (await flat()).save(stranger, { package_id: packageId, name: 'Spoilt' });
    expect(await outcome(over)).toBe('package-not-found');
    const { token } = stranger;
    await kalda.call('updateUser', { token, body: { email: 'stranger@example.com' } });
    await kalda.verify(await kalda.lastLink('stranger@example.com'), token);
    expect(await namesHeldBy(stranger)).toEqual([]);
    await kalda.call('deleteUser', { token });
    expect(await namesHeldBy(await kalda.verified(email))).toEqual(['Mine']);
  });

  test("a company's package that both accounts saved is on the dashboard once", async () => {
    const { save, layout } = await flat();
    const body = { package_id: layout.packages[0].id, name: undefined };
    const first = await site.kalda.unverified();
    await save(first, body);
    const second = await site.kalda.unverified(first.email);
    await save(second, body);
    await site.kalda.verify(second.link, second.token);
    expect(await namesHeldBy(second)).toEqual([null]);
  });

  test('an address saves five packages before it is verified, however often it registers', async () => {
    const { save } = await flat();
    const { email } = await withDesign();
    const again = await site.kalda.unverified(email);
    const outcomes = [];
    for (let count = 0; count < 5; count++) outcomes.push(await outcome(save(again)));
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'ok', 'verify-to-save']);
    await site.kalda.verify(again.link, again.token);
    expect(await outcome(save(again))).toBe('ok');
  });

  test('after thirty days they go with their designs, unless staff have worked on one', async () => {
    const { kalda, server } = site;
    const [idle, replaced, helped, verified] = [
      await withDesign(),
      await withDesign(),
      await withDesign(),
      await withDesign(),
    ];
    await kalda.unverified(replaced.email);
    await kalda.verify(verified.link, verified.token);
    await (await flat()).addSpecial(await person(server, { role: 'designer' }), helped.packageId);
    await staffLink(server, 'awaited@example.com');

    async function leftAfter(days: number) {
      letPass(days * DAY);
      await sweep(server.storage.db);
      await sweepKeptDesigns(server.storage.db);
      const { users, saved_packages } = await server.dump();
      expect(users?.join()).toContain('awaited@example.com');
      return [idle, replaced, helped, verified].map(({ email, packageId }) => [
        users?.join().includes(email),
        saved_packages?.join().includes(`"id":${packageId}`),
      ]);
    }
    expect((await leftAfter(29)).flat()).not.toContain(false);
    expect(await leftAfter(2)).toEqual([
      [false, false],
      [false, false],
      [true, true],
      [true, true],
    ]);
  });
});
