import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/server/base/instants';
import { newPassword, PASSWORD, routeOf } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { flatOn, person, type Person } from '../../support/packages';
import { editApartment } from '../../support/publishing';
import { SERVER } from '../../support/server';
import { letPass, outcome, staffLink, withAccounts } from './open-accounts';

const NEW = 'another horse 43';

describe.each(DATABASES)('changing an address on %s', (database) => {
  const site = withAccounts(database);
  let sold = 0;

  async function soldTo(...buyers: Person[]) {
    const flat = await flatOn(site.server, `A-${++sold}`);
    const { id } = flat.layout.apartment;
    await editApartment(site.server.storage.db, { id, buyers: buyers.map(({ email }) => email) });
    return flat;
  }

  /** Gives the link in the mail to the address that was left. */
  async function move({ token }: Person, from: string, to: string) {
    const { kalda } = site;
    await kalda.call('updateUser', { token, body: { email: to } });
    expect(await outcome(kalda.verify(await kalda.lastLink(to), token))).toBe('ok');
    return kalda.lastLink(from);
  }

  async function buyersOf({ layout }: Awaited<ReturnType<typeof soldTo>>) {
    const { token } = await person(site.server, { role: 'designer' });
    const { data } = await site.kalda.call('board', { token, params: { project: 1, id: 1 } });
    return data.apartments
      .find(({ id }) => id === layout.apartment.id)
      .buyers.map(({ email }) => email);
  }

  test('deleting the account gives back only what had moved from the former address', async () => {
    const { kalda } = site;
    const buyer = await kalda.verified();
    const later = { ...buyer, email: kalda.newEmail() };
    const [moved, own] = [await soldTo(buyer), await soldTo(later)];
    await move(buyer, buyer.email, later.email);
    expect(await outcome(kalda.call('deleteUser', { token: buyer.token }))).toBe('ok');
    expect([await buyersOf(moved), await buyersOf(own)]).toEqual([[buyer.email], [later.email]]);
  });

  test('the apartment follows the verified new address, and the history says so', async () => {
    const { kalda, server } = site;
    const [buyer, partner] = [await kalda.verified(), await kalda.verified()];
    const flat = await soldTo(buyer, partner);
    const next = kalda.newEmail();
    await move(buyer, buyer.email, next);
    expect(await buyersOf(flat)).toEqual([next, partner.email]);
    expect(await outcome(flat.confirm(buyer, (await flat.saved(buyer)).id))).toBe('ok');

    const { token } = await person(server, { role: 'designer' });
    const { events } = (await kalda.call('auditTrail', { token, query: { kind: 'buyers' } })).data;
    expect(events[0]).toMatchObject({
      action: 'change-buyer-email',
      details: { previous_email: buyer.email, email: next },
    });
  });

  test("an order follows both its buyers, and is not shown to an address's next owner", async () => {
    const { kalda, server } = site;
    const [buyer, partner] = [await kalda.verified(), await kalda.verified()];
    const flat = await soldTo(buyer, partner);
    const { order } = (await flat.confirm(buyer, (await flat.saved(buyer)).id)).data;
    const next = [kalda.newEmail(), kalda.newEmail()] as const;
    await move(buyer, buyer.email, next[0]);
    await move(partner, partner.email, next[1]);
    expect((await flat.holdings(partner)).packages).toMatchObject([{ order: { id: order.id } }]);
    expect((await flat.holdings(await kalda.verified(partner.email))).packages).toEqual([]);

    const { token } = await person(server, { role: 'admin' });
    await kalda.call('voidOrder', { token, params: order, body: { reason: 'Sale cancelled' } });
    const counts = [];
    for (const email of [...next, buyer.email, partner.email])
      counts.push((await server.newMails(email)).length);
    expect(counts).toEqual([1, 1, 0, 0]);
  });

  test('the old address undoes it, whatever a thief has done since', async () => {
    const { kalda, social } = site;
    const owner = await kalda.verified();
    const flat = await soldTo(owner);
    const [first, second, { token }] = [kalda.newEmail(), kalda.newEmail(), owner];
    const undo = await move(owner, owner.email, first);
    const thiefsUndo = await move(owner, first, second);
    for (const email of [owner.email, second])
      await kalda.call('updateUser', { token, body: { email } });
    await social.attach('google', { subject: 'thief' }, token);
    await kalda.reset(await kalda.resetLink(second), 'thieving horse 1');
    const thief = (await kalda.login(second, 'thieving horse 1')).data;
    await kalda.unverified(owner.email);

    expect(new URL(undo).origin).toBe(SERVER);
    expect(
      (await kalda.call('checkReset', { body: routeOf(undo).query })).data.restores_email,
    ).toBe(true);
    expect(await outcome(kalda.reset(undo, NEW))).toBe('ok');
    expect((await kalda.login(owner.email, NEW)).data.user).toMatchObject({
      id: owner.id,
      providers: [{ provider: 'main' }],
    });
    expect(await buyersOf(flat)).toEqual([owner.email]);
    expect(await outcome(kalda.user(thief.token))).toBe('unauthenticated');
    expect(await kalda.lastLink(second)).not.toContain('token=');
    for (const link of [thiefsUndo, undo])
      expect(await outcome(kalda.reset(link))).toBe('link-expired');
  });

  test("a later address's undo leaves the first one's", async () => {
    const owner = await site.kalda.verified();
    const [first, second] = [site.kalda.newEmail(), site.kalda.newEmail()];
    const undo = await move(owner, owner.email, first);
    await site.kalda.reset(await move(owner, first, second));
    expect(await outcome(site.kalda.reset(undo))).toBe('ok');
  });

  test('deleting the account gives the apartment back to an address that could still undo', async () => {
    const owner = await site.kalda.verified();
    const flat = await soldTo(owner);
    await move(owner, owner.email, site.kalda.newEmail());
    await site.kalda.call('deleteUser', { token: owner.token });
    expect(await buyersOf(flat)).toEqual([owner.email]);
  });

  test('the undo link ends after seven days, or when the account is made staff', async () => {
    const { kalda, server } = site;
    const [late, promoted] = [await kalda.verified(), await kalda.verified()];
    const [lateUndo, undo] = [
      await move(late, late.email, kalda.newEmail()),
      await move(promoted, promoted.email, 'promoted@example.com'),
    ];
    await staffLink(server, 'promoted@example.com');
    expect(await outcome(kalda.reset(undo, NEW))).toBe('link-expired');
    letPass(7 * DAY);
    expect(await outcome(kalda.reset(lateUndo))).toBe('link-expired');
  });

  test('a new password is told by mail, whether changed or reset', async () => {
    const { kalda, server } = site;
    const { email, token } = await kalda.verified();
    const told = [{ subject: 'Your password was changed – Põhjakodu Arendus' }];
    await kalda.call('changePassword', {
      token,
      body: { old_password: PASSWORD, ...newPassword(NEW) },
    });
    expect(await server.newMails(email)).toMatchObject(told);
    await kalda.reset(await kalda.resetLink(email));
    expect(await server.newMails(email)).toMatchObject(told);
  });
});
