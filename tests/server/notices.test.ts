import { describe, expect, test, vi } from 'vitest';
import { HOUR } from '../../src/server/base/instants';
import { cataloguesIn, createCatalogues } from '../../src/server/catalogue/catalogues';
import { queueDailyMails } from '../../src/server/notices/daily-mail';
import { DATABASES } from '../support/databases';
import { person, type Person } from '../support/packages';
import { letPass } from './accounts/open-accounts';
import { withRequests } from './requests/requests-site';

const sockets = (count: number) => ({ room: 'living', group: 'sockets', material: 'EL-U', count });

describe.each(DATABASES)('mails to staff on %s', (database) => {
  const site = withRequests(database);
  const choose = (by: Person, body: object) => site.as(by, 'chooseNotices', 0, body);
  const mailsTo = ({ email }: Pick<Person, 'email'>) => site.server.newMails(email);
  async function morningRound() {
    const { db } = site.server.storage;
    await Promise.all([1, 2].map(() => queueDailyMails({ db, catalogues: createCatalogues(db) })));
  }

  test("admins start with one mail a day, at seven in the project's zone, and designers with none", async () => {
    vi.setSystemTime('2020-06-01T12:00:00+03:00');
    const designer = await person(site.server, { role: 'designer' });
    expect((await site.as(designer, 'noticeChoices')).data.orders).toBe('never');
    await site.a1.confirm('wiring', [sockets(1)]);
    await site.ask({ room: 'living', text: 'A secret wish' });

    letPass(18.5 * HOUR);
    await morningRound();
    expect(await mailsTo(site.admin)).toEqual([]);
    letPass(HOUR);
    await morningRound();
    const mails = await mailsTo(site.admin);
    expect(mails.map(({ subject }) => subject)).toEqual(['Your daily summary – 2 events']);
    expect(mails[0].text).toMatch(/Order confirmed.*117,39[^]*New request/);
    letPass(24 * HOUR);
    await morningRound();
    expect([await mailsTo(site.admin), await mailsTo(designer)]).toEqual([[], []]);
  });

  test('a company that has no project any more stops no daily mail', async () => {
    await site.ask({ room: 'living', text: 'Hello' });
    letPass(25 * HOUR);
    const { db } = site.server.storage;
    await queueDailyMails({ db, catalogues: cataloguesIn(async () => []) });
    expect(await mailsTo(site.admin)).toHaveLength(1);
  });

  test('each hears at once of the topics that they chose, but not of their own doings', async () => {
    const designer = await person(site.server, { role: 'designer' });
    await choose(designer, { changes: 'at-once', requests: 'at-once' });
    await choose(site.admin, { orders: 'at-once', changes: 'never' });
    const heard = async () => {
      const mails = [await mailsTo(site.admin), await mailsTo(designer)];
      return mails.map((some) => some.map(({ subject }) => subject.split(' – ')[0]).join());
    };

    await site.a1.confirm('wiring', [sockets(1)]);
    expect(await heard()).toEqual(['Order confirmed', '']);
    await site.a1.change(1, [sockets(2)]);
    expect(await heard()).toEqual(['', '']);
    const { id } = (await site.a1.change(2, [sockets(3)], {})).data.change;
    await site.as(site.a1.buyer, 'declineChange', id);
    expect(await heard()).toEqual(['', 'Change declined']);
    await site.ask({ room: 'living', text: 'Hello' });
    expect(await heard()).toEqual(['', 'New request from a buyer']);
    expect(await mailsTo({ email: 'info@pohjakodu.example' })).toEqual([]);
  });

  test('events that come together share a mail, and one who has left gets none', async () => {
    const leaving = await person(site.server, { role: 'designer' });
    for (const staff of [site.admin, leaving]) await choose(staff, { orders: 'at-once' });
    for (const name of ['A-2', 'A-4']) await (await site.home(name)).confirm('wiring');
    await site.as(site.admin, 'removeStaff', leaving.id);
    expect(await mailsTo(site.admin)).toMatchObject([
      { subject: 'News from the office – 2 events' },
    ]);
    expect(await mailsTo(leaving)).toEqual([]);
  });
});
