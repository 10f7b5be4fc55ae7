import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_ATTACHMENTS } from '../../../src/domain/attachments';
import { restoreBackup } from '../../../src/server/backup/restore-backup';
import { writeBackup } from '../../../src/server/backup/write-backup';
import { DAY, MINUTE } from '../../../src/server/base/instants';
import { sweepUnusedFiles } from '../../../src/server/housekeeping/unused-files';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { PDF, person, postForm } from '../../support/packages';
import { temporaryFolder } from '../../support/product';
import { editApartment } from '../../support/publishing';
import { openTestServer } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';
import { letPass, outcome } from '../accounts/open-accounts';
import { withRequests } from './requests-site';

const DOOR = { room: 'bedroom', text: 'Can the door open <b>the other way</b>?' };
const SAUNA = { room: 'bathroom', group: 'sauna', material: 'SA-1' };
const NICHE = { room: 'living', name: 'Niche', price: '100' };

describe.each(DATABASES)('requests on %s', (database) => {
  const site = withRequests(database);
  const { as, ask, states } = site;
  const say = (id: number, kind: string, text: string, files = {}) =>
    postForm(site.server, site.admin, `/api/office/requests/${id}/messages`, {
      kind,
      text,
      ...files,
    });
  const subjects = async (to: string) =>
    (await site.server.newMails(to)).map(({ subject }) => subject.split(' – ')[0]);

  test('a conversation goes to and fro, and each side is mailed a way straight to it', async () => {
    const { buyer } = site.a1;
    const { id, ...asked } = (await ask({ ...DOOR, 'door.pdf': PDF })).data;
    expect(asked).toMatchObject({ state: 'asked', subject: { room: { code: 'bedroom' } } });
    const [toSales] = await site.server.newMails('info@pohjakodu.example');
    expect(new URL(toSales.link).pathname).toBe(`/et/office/${asked.project.id}/requests/${id}`);
    expect(await subjects(buyer.email)).toEqual(['We have received your request']);

    await say(id, 'answer', 'Inwards or <i>outwards</i>?');
    const [answer] = await site.server.newMails(buyer.email);
    expect(new URL(answer.link).searchParams.get('redirect')).toBe(`/dashboard/requests/${id}`);
    expect(answer.text).toContain('Inwards or <i>outwards</i>?');
    expect(answer.html).not.toContain('<i>');
    const toCoBuyer = await site.server.newMails('co@example.com');
    expect(new URL(toCoBuyer[1].link).pathname).toBe('/en/auth/register');
    expect(await states()).toEqual(['answered']);

    const coBuyer = await person(site.server, { email: 'co@example.com', name: 'Co Buyer' });
    const reply = { text: 'Outwards', retry_key: 'once' };
    await Promise.all([1, 2].map(() => as(coBuyer, 'writeInRequest', id, reply)));
    const [{ state, entries }] = (await as(buyer, 'requests')).data;
    expect([state, entries.length, entries[2].author]).toEqual(['asked', 3, 'Co Buyer']);

    await say(id, 'refusal', 'The wall is too short.');
    expect([await states(coBuyer), await subjects(buyer.email)]).toEqual([
      ['declined'],
      ['Your request has been declined'],
    ]);
    expect(await outcome(as(buyer, 'withdrawRequest', id))).toBe('request-closed');
    await as(buyer, 'writeInRequest', id, { text: 'And a sliding door?' });
    expect((await as(buyer, 'withdrawRequest', id)).data.state).toBe('withdrawn');
  });

  test('staff see those that have waited longest first, and a note leaves one waiting', async () => {
    const ids = [];
    for (const home of [site.a1, await site.home('A-2'), await site.home('A-4')]) {
      ids.push((await ask(DOOR, home)).data.id);
      letPass(MINUTE);
    }
    await say(ids[0], 'answer', 'Yes');
    await say(ids[1], 'note', 'Ask the carpenter', { 'quote.pdf': PDF });
    const listed = (await as(site.admin, 'projectRequests')).data;
    expect(listed.map(({ id }) => id)).toEqual([ids[1], ids[2], ids[0]]);
    expect((await as(site.admin, 'unansweredRequests')).data).toEqual({ count: 2 });
  });

  test('a note and its files are for staff alone, also when they act as the buyer', async () => {
    const { buyer } = site.a1;
    const { id } = (await ask(DOOR)).data;
    await site.server.newMails(buyer.email);
    const { entries } = (await say(id, 'note', 'Ask the carpenter', { 'quote.pdf': PDF })).data;
    const fileId = entries[1].files[0].id;
    expect(await outcome(as(site.admin, 'requestFile', id, undefined, fileId))).toBe('ok');
    expect(await outcome(as(buyer, 'requestFile', id, undefined, fileId))).toBe('not-found');
    const helped = await site.call('requests', { ...site.admin, query: { user_id: buyer.id } });
    for (const { text } of [await as(buyer, 'requests'), await as(buyer, 'exportUser'), helped]) {
      expect(text).toContain('the other way');
      expect(text).not.toMatch(/carpenter|quote\.pdf/);
    }
    expect(await site.server.newMails(buyer.email)).toEqual([]);
  });

  test('a price is asked in one tap, once, and anything else needs words or a file', async () => {
    const replies = await Promise.all([ask(SAUNA), ask(SAUNA)]);
    expect(replies[0].data.subject).toMatchObject({ is_price: true, count: 1 });
    expect(replies[1].data.id).toBe(replies[0].data.id);

    const many = (count: number) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.pdf`, PDF]));
    const refused = [
      [{ room: 'living', text: ' ' }, 'message-missing'],
      [{ room: 'living', group: 'floor', material: 'FL-002' }, 'message-missing'],
      [{ ...DOOR, room: 'attic' }, 'content-not-found'],
      [{ ...DOOR, group: 'underlay' }, 'content-not-found'],
      [{ ...DOOR, text: 'a'.repeat(5001) }, 'invalid-request'],
      [{ ...DOOR, 'page.html': Buffer.from('<html></html>') }, 'file-type'],
      [{ ...DOOR, ...many(MAX_ATTACHMENTS + 1) }, 'too-many-files'],
    ] as const;
    for (const [fields, code] of refused) expect(await outcome(ask(fields))).toBe(code);
    expect(await states()).toHaveLength(1);

    const { id } = (await ask({ room: 'living', ...many(MAX_ATTACHMENTS) })).data;
    const more = postForm(site.server, site.a1.buyer, `/api/requests/${id}/messages`, many(1));
    expect(await outcome(more)).toBe('too-many-files');
  });

  test('a neighbour, a former buyer, the next buyer and another company get nothing', async () => {
    const offered = await site.offered([NICHE], {}, site.a1, { 'niche.pdf': PDF });
    await site.accept(offered);
    const { id, open_offer, entries } = offered;
    const fileId = entries[1].files[0].id;
    const [{ special }] = (await site.a1.flat.holdings(site.a1.buyer)).accepted;
    const body = { text: 'Hello', offer_id: open_offer.id, expected_digest: open_offer.digest };
    async function expectNothing(stranger) {
      for (const name of [
        'writeInRequest',
        'withdrawRequest',
        'acceptOffer',
        'declineOffer',
      ] as const)
        expect([name, await outcome(as(stranger, name, id, body))]).toEqual([name, 'not-found']);
      expect(await outcome(as(stranger, 'requestFile', id, undefined, fileId))).toBe('not-found');
      const attached = as(stranger, 'specialFile', special.id, undefined, fileId);
      expect(await outcome(attached)).toBe('package-not-found');
      expect(await states(stranger)).toEqual([]);
      expect((await site.a1.flat.holdings(stranger))?.accepted ?? []).toEqual([]);
    }
    const own = await as(site.a1.buyer, 'specialFile', special.id, undefined, fileId);
    expect((await site.server.app.inject(own.data.url)).rawPayload).toEqual(PDF);

    await expectNothing((await site.home('A-2')).buyer);
    await site.server.import(new Draft());
    const foreigner = await person(site.server, { role: 'admin', company_id: 2 });
    await expectNothing(foreigner);
    expect(await outcome(as(foreigner, 'officeRequest', id))).toBe('not-found');

    const next = await person(site.server);
    await editApartment(site.server.storage.db, { id: site.a1.id, buyers: [next.email] });
    await expectNothing(site.a1.buyer);
    await expectNothing(next);
    expect((await as(site.admin, 'officeRequest', id)).data).toMatchObject({
      ...{ state: 'lapsed', offerable: null, buyers: [] },
    });
    const { requests } = (await as(site.a1.buyer, 'exportUser')).data;
    expect(requests[0].entries.map(({ kind }) => kind)).toEqual(['question', 'offer-accepted']);
  });

  test("a deleted account takes its questions along, but not an agreement or a co-buyer's words", async () => {
    const coBuyer = await person(site.server, { email: 'co@example.com' });
    const agreed = await site.offered([NICHE]);
    await site.accept(agreed);
    const shared = (await ask(DOOR)).data;
    await as(coBuyer, 'writeInRequest', shared.id, { text: 'I agree' });
    await ask({ ...DOOR, 'door.pdf': PDF });

    await as(site.a1.buyer, 'deleteUser', 0, {});
    const left = (await as(coBuyer, 'requests')).data;
    expect(left.map(({ id, entries }) => [id, entries.length]).sort()).toEqual([
      [agreed.id, 3],
      [shared.id, 1],
    ]);
    expect(JSON.stringify(await site.server.dump())).not.toMatch(/other way|door\.pdf/);
  });

  test('its files outlast the clean-up, and all of it a backup', async () => {
    const { id, entries } = (await ask({ ...DOOR, 'door.pdf': PDF })).data;
    const offered = (await site.offer(id, [NICHE])).data;
    for (const days of [0, 20]) {
      letPass(days * DAY);
      await sweepUnusedFiles(site.server.storage);
    }
    const [folder, there] = [temporaryFolder(), await openTestServer(database)];
    onTestFinished(() => rmSync(folder, { recursive: true }));
    onTestFinished(there.close);
    await writeBackup(site.server.settings, join(folder, 'backup'));
    await restoreBackup(there.settings, join(folder, 'backup'));

    const { token } = await person(there, { email: 'co@example.com' });
    const { call } = accountsOn(there);
    const params = { id, fileId: entries[0].files[0].id };
    const link = await call('requestFile', { token, params });
    expect((await there.app.inject(link.data.url)).rawPayload).toEqual(PDF);
    const body = { offer_id: offered.open_offer.id, expected_digest: offered.open_offer.digest };
    expect((await call('acceptOffer', { token, params, body })).data.state).toBe('accepted');
  });
});
