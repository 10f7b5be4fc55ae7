import { describe, expect, test } from 'vitest';
import { accountsOn, routeOf } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { KALDA_GERMAN, SERVER } from '../../support/server';
import { outcome, withBoard } from '../reports/board-site';

describe.each(DATABASES)('invitations and reminders on %s', (database) => {
  const site = withBoard(database);

  const isReminder = ({ subject }: { subject: string }) => subject.startsWith('Please confirm');

  /** The recipients of the reminders that go at noon on this day of May 2035. */
  async function remindedOn(day: number) {
    await site.at(`2035-05-${String(day).padStart(2, '0')}T09:00:00Z`);
    await site.remind();
    return (await site.deliver()).filter(isReminder).map(({ to }) => to);
  }

  /** Its first buyer is invited on this day. The project's deadline is 31 May. */
  async function invitedOn(day: number) {
    const sale = await site.officeSale();
    await remindedOn(day);
    await sale.invite({ email: sale.buyer.email });
    await site.deliver();
    return { ...sale, only: [sale.buyer.email] };
  }

  test('leads a newcomer to register, and a customer to log in, in their apartment', async () => {
    const { flat, buyer, partner, edit, invite } = await site.officeSale();
    const email = 'mari+kodu@example.com';
    await person(site.server, { email, name: 'A Stranger', email_verified_at: null });
    await edit('addBuyer', { email });
    await flat.saved(partner);
    expect((await invite()).data.invited).toBe(3);

    const [first, second, third] = await site.deliver();
    const place = {
      ...{ project: String(flat.layout.project.id), apartment_layout_id: String(flat.id) },
      company: 'pohjakodu',
    };
    expect(first.link.startsWith(`${SERVER}/`)).toBe(true);
    expect(routeOf(first.link)).toEqual({
      path: '/en/auth/login',
      query: { ...place, email: buyer.email },
    });
    expect(first.subject).toMatch(/^Choose .* Kalda kvartal, Building T, Apartment \d+$/);
    expect(first.text).toContain('31.05.2035');
    expect(routeOf(second.link).query.redirect).toBe('/dashboard');
    expect(third.to).toBe(email);
    expect(routeOf(third.link)).toEqual({ path: '/et/auth/register', query: { ...place, email } });
    expect(third.text).toMatch(/^Tere!/);
  });

  test('invites again only when asked, in the chosen language, on a site that offers it', async () => {
    const { buyer, invite } = await invitedOn(1);
    expect((await invite({ email: buyer.email })).data.invited).toBe(0);
    expect(await outcome(invite({ locale: 'ru' }))).toBe('invalid-request');
    await invite({ email: buyer.email, again: true, locale: 'de' });
    const [mail, ...others] = await site.deliver();
    expect(others).toEqual([]);
    expect(mail.text).toContain('der 31.05.2035, in 30 Tagen');
    expect(routeOf(mail.link)).toMatchObject({
      path: '/de/auth/login',
      query: { company: KALDA_GERMAN },
    });

    // The verification mail that follows must not lose the language either, nor take any site.
    const accounts = accountsOn(site.server);
    const companyAfter = async (return_to: string) =>
      routeOf((await accounts.unverified(undefined, { return_to })).link).query.company;
    expect(await companyAfter(mail.link)).toBe(KALDA_GERMAN);
    expect(await companyAfter(mail.link.replace('pohjakodu-wohnen', 'corners'))).toBe('pohjakodu');
  });

  test('invites many at once, once, but not the confirmed or the overdue', async () => {
    const sales = [await site.officeSale(), await site.officeSale(), await site.officeSale()];
    const [confirmed, overdue, open] = sales;
    await confirmed.confirm();
    await overdue.edit('setDeadline', { deadline: '2035-04-30' });
    await remindedOn(1);
    const body = { apartment_ids: [...sales, open].map(({ id }) => id) };
    const replies = await Promise.all([1, 2].map(() => site.ask('inviteBuyers', { body })));
    expect(replies.map(({ data }) => data.invited).sort()).toEqual([0, 2]);
    expect(replies[0].data.apartments.map(({ state }) => state)).toEqual([
      'confirmed',
      'overdue',
      'invited',
    ]);
    expect((await site.deliver()).map(({ to }) => to)).toEqual([
      open.buyer.email,
      open.partner.email,
    ]);
  });

  test('reminds 14 and 3 days before, only those who are invited and have not confirmed', async () => {
    const { only, row } = await invitedOn(1);
    await (await invitedOn(1)).confirm();
    const days = [];
    for (let day = 2; day <= 31; day += 1) {
      for (const to of await remindedOn(day)) days.push([day, to]);
    }
    expect(days).toEqual([
      [17, ...only],
      [28, ...only],
    ]);
    expect((await row()).buyers[0].reminded_at).toBe('2035-05-28T09:00:00.000Z');
  });

  test("counts days in the project's time zone, across a change of the clocks", async () => {
    const { edit, invite, buyer } = await site.officeSale();
    await site.at('2035-03-01T09:00:00Z');
    await edit('setDeadline', { deadline: '2035-03-29' });
    await invite({ email: buyer.email });
    await site.deliver();
    const counts = [];
    for (const time of ['14T21:59', '14T22:00', '25T20:59', '25T21:00']) {
      await site.at(`2035-03-${time}:00Z`);
      await site.remind();
      counts.push((await site.deliver()).length);
    }
    expect(counts).toEqual([0, 1, 0, 1]);
  });

  test('servers that start together send one reminder between them', async () => {
    const { only } = await invitedOn(1);
    await site.at('2035-05-17T09:00:00Z');
    await Promise.all([1, 2, 3].map(site.remind));
    expect((await site.deliver()).map(({ to }) => to)).toEqual(only);
  });

  test('after days of downtime, sends the latest reminder alone, with the true count', async () => {
    await invitedOn(1);
    await site.at('2035-05-17T09:00:00Z');
    await site.remind();
    await site.at('2035-05-30T09:00:00Z');
    await site.remind();
    const mails = await site.deliver();
    expect(mails.map(({ text }) => /Tomorrow, 31\.05\.2035/.test(text))).toEqual([true]);
  });

  test('sends nothing once the deadline has passed', async () => {
    await invitedOn(1);
    await site.at('2035-05-31T21:00:00Z');
    await site.remind();
    expect(await site.deliver()).toEqual([]);
  });

  test('a late invitation stands in for the reminder that it has missed', async () => {
    const { only } = await invitedOn(20);
    expect(await remindedOn(21)).toEqual([]);
    expect(await remindedOn(28)).toEqual(only);
  });

  test('a new deadline has reminders of its own, and the old one is not repeated', async () => {
    const { only, edit } = await invitedOn(1);
    expect(await remindedOn(17)).toEqual(only);
    await edit('setDeadline', { deadline: '2035-06-12' });
    expect(await remindedOn(18)).toEqual([]);
    await edit('setDeadline', { deadline: null });
    expect(await remindedOn(19)).toEqual([]);
    await edit('setDeadline', { deadline: '2035-06-12' });
    expect(await remindedOn(28)).toEqual([]);
    expect(await remindedOn(29)).toEqual(only);
  });

  test('after a void, reminders go on from the next one', async () => {
    const { only, confirm, cancel } = await invitedOn(1);
    await confirm();
    await remindedOn(20);
    await cancel();
    expect(await remindedOn(21)).toEqual([]);
    expect(await remindedOn(28)).toEqual(only);
  });

  test.each(['removed', 'confirmed', 'extended', 'deleted'])(
    'a waiting reminder is dropped, and no other follows: %s',
    async (change) => {
      const { buyer, edit, confirm } = await invitedOn(1);
      await site.at('2035-05-17T09:00:00Z');
      await site.remind();
      if (change === 'removed') await edit('removeBuyer', { email: buyer.email });
      if (change === 'confirmed') await confirm();
      if (change === 'extended') await edit('setDeadline', { deadline: '2035-12-01' });
      if (change === 'deleted') await site.call('deleteUser', { token: buyer.token });
      const mails = await site.deliver();
      expect(mails.map(isReminder)).toEqual(change === 'extended' ? [false] : []);
      expect(await remindedOn(28)).toEqual([]);
    },
  );

  test('an invitation that was dropped does not pass for sent', async () => {
    const { buyer, edit, invite } = await site.officeSale();
    const { email } = buyer;
    await invite({ email });
    await edit('removeBuyer', { email });
    expect(await site.deliver()).toEqual([]);
    expect((await edit('addBuyer', { email })).data.state).toBe('not-invited');
    await invite({ email });
    expect((await site.deliver()).map(({ to }) => to)).toEqual([email]);
  });

  test('the mail about a deadline that is back stands in for a dropped reminder', async () => {
    const { edit } = await invitedOn(1);
    await site.at('2035-05-28T09:00:00Z');
    await site.remind();
    for (const [deadline, told] of [
      ['2035-12-01', '01.12.2035'],
      [null, '31.05.2035'],
    ]) {
      await edit('setDeadline', { deadline });
      expect(await site.deliver()).toMatchObject([
        { subject: expect.stringContaining('has changed'), text: expect.stringContaining(told) },
      ]);
    }
    expect(await remindedOn(29)).toEqual([]);
  });

  test('an invitation that still waits names the new deadline, and no second mail does', async () => {
    const { buyer, edit, invite } = await site.officeSale();
    await site.at('2035-05-01T09:00:00Z');
    await invite({ email: buyer.email });
    await edit('setDeadline', { deadline: '2035-12-01' });
    expect(await site.deliver()).toMatchObject([{ text: expect.stringContaining('01.12.2035') }]);
    await site.remind();
    expect(await site.deliver()).toEqual([]);
  });

  test("a buyer's data has what the office did, also before there was an account", async () => {
    const { id, number, edit, invite } = await site.officeSale();
    const email = 'early@example.com';
    await edit('addBuyer', { email });
    await invite();
    await site.deliver();
    const exported = async (fields: object) =>
      (await site.call('exportUser', await person(site.server, { email, ...fields }))).data;

    expect(await exported({ company_id: 2 })).toMatchObject({
      ...{ apartments: [], invitations_and_reminders: [], staff_actions: [] },
    });
    expect(await exported({})).toMatchObject({
      apartments: [{ id, building: 'T', number }],
      invitations_and_reminders: [{ kind: 'invitation', apartment_id: id }],
      staff_actions: [{ action: 'add-buyer' }, { action: 'invite' }],
    });
  });
});
