import { describe, expect, test } from 'vitest';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { KALDA } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';
import { zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { house, sibling, withHouse } from './house';
import { SVG } from './workbook-site';

describe.each(DATABASES)('several projects on %s', (database) => {
  const { site, today, upload, publish, confirm } = withHouse(database);

  test("a second project's older company sheet is asked about, and then stays out of the way", async () => {
    const newer = house().setting('company', 'vat', '22').setting('company', 'terms_en', 'Ours.');
    await publish(upload(newer.setting('company', 'public_prices', 'no')));
    const older = sibling().setting('company', 'origins', 'https://ranna.example');
    const uploaded = await upload(older);
    const [conflict, ...others] = uploaded.preview.conflicts;
    expect([conflict.field, others]).toMatchObject([
      { column: 'vat', before: '22', after: '24' },
      [],
    ]);
    await publish(site.office.decide(uploaded, { conflicts: { [conflict.id]: 'today' } }));

    await publish(upload(newer.setting('company', 'email', 'new@example.com')));
    await publish(upload(older.set('materials', 2, { unit_price: '21' })));
    expect((await today('ranna')).company).toMatchObject({
      ...{ vat: '22', terms: { en: 'Ours.' }, publicPrices: false, email: 'new@example.com' },
      origins: [KALDA, 'https://ranna.example'],
    });
  });

  test("a lone .xlsx finds the company's pictures, and the preview says what is untranslated", async () => {
    const withSwatch = (draft: Draft) => draft.set('materials', 2, { swatch: 'oak.svg' });
    await publish(
      site.office.upload(zipOf({ 'a.xlsx': xlsxOf(withSwatch(house())), 'oak.svg': SVG }), 'a.zip'),
    );
    await publish(site.office.upload(xlsxOf(withSwatch(sibling()))));
    expect((await today('ranna')).materials[0].swatch).toBe((await today()).materials[0].swatch);

    const german = sibling()
      .setting('company', 'locales', 'en|de')
      .fill('materials', 'name_de', 'Ding');
    expect((await upload(german)).preview.untranslated).toEqual([
      { locale: 'de', missing: 14, total: 25, sheets: ['layouts', 'rooms', 'groups', 'packages'] },
    ]);
  });

  test('a project without orders can be removed, and any can be archived', async () => {
    const outcomeOf = async (project: string) =>
      (await site.office.onProject('removeProject', project)).body.code;
    const { flat, buyer } = await confirm('A-1', 'one@example.com');
    const ranna = sibling().set('apartments', 2, { buyers: 'gone@example.com' });
    await publish(upload(ranna.setting('company', 'origins', 'https://ranna.example')));
    const [{ id, variants }] = (await today('ranna')).apartments;
    const { call } = accountsOn(site.server);
    await call('inviteBuyers', {
      token: site.admin.token,
      params: { project: 'ranna' },
      body: { apartment_ids: [id] },
    });
    const body = { apartment_layout_id: variants[0].id, package_id: 'custom', name: 'Mine' };
    expect((await call('savePackage', { token: buyer.token, body })).body).toHaveProperty('data');

    const waiting = await upload(ranna);
    expect([await outcomeOf('kalda'), await outcomeOf('ranna')]).toEqual([
      'project-has-orders',
      undefined,
    ]);
    expect((await site.office.preview(waiting)).body.code).toBe('upload-expired');
    expect(await site.server.newMails('gone@example.com')).toEqual([]);
    expect((await site.server.dump()).saved_packages).toHaveLength(1);
    expect((await upload(house())).preview.has_changes).toBe(false);
    expect((await upload(ranna)).preview.project.is_new).toBe(true);

    const lists = async () => [
      (await site.server.get(`/api/start?url=${KALDA}`)).data.projects.length,
      (await call('landing')).data.projects.length,
    ];
    for (const is_archived of [true, false]) {
      await site.office.onProject('archiveProject', 'kalda', { body: { is_archived } });
      expect(await lists()).toEqual(is_archived ? [0, 0] : [1, 1]);
      expect((await flat.holdings(buyer)).packages).toMatchObject([{ order: { id: 1 } }]);
    }
  });
});
