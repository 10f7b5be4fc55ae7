import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { gatherList } from '../../../src/server/reports/order-list/gather-list';
import { DATABASES } from '../../support/databases';
import { KALDA } from '../../support/server';
import { Draft } from '../../workbook/fixtures/draft';
import { zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { without } from '../packages/open-packages';
import { house, sibling, withHouse } from './house';
import { SVG } from './workbook-site';

describe.each(DATABASES)('versions on %s', (database) => {
  const { site, today, upload, publish, edit, confirm, readDownload } = withHouse(database);

  test('any version can be downloaded, and brought back whole with its base', async () => {
    const withSwatch = (draft: Draft, svg: string) =>
      site.office.upload(
        zipOf({
          'a.xlsx': xlsxOf(draft.set('materials', 2, { swatch: 'oak.svg' })),
          'oak.svg': svg,
        }),
        'a.zip',
      );
    await publish(withSwatch(house().setting('company', 'terms_en', 'First.'), SVG));
    await edit('setDeadline', 1, { deadline: '2035-08-01' });
    const { generation, ...before } = await today();
    const third = (await readDownload()).catalogue;

    const slip = without(house(), 'apartments', 'A', '2').fill('materials', 'unit_price', '999');
    await publish(
      withSwatch(slip.setting('company', 'terms_en', 'Second.'), `${SVG} `),
      'retired-apartment',
      'large-change',
    );
    await publish(upload(sibling().setting('company', 'origins', 'https://ranna.example')));
    const earlier = await readDownload(3);
    expect(earlier.catalogue).toEqual(third);
    expect(Object.keys(unzipSync(earlier.bytes))).toContain('oak.svg');

    await publish(site.office.previewVersion(3), 'large-change');
    const origins = [KALDA, 'https://ranna.example'];
    expect(await today()).toEqual({
      ...before,
      generation: generation + 3,
      company: { ...before.company, origins },
    });
    expect((await site.office.versions())[0]).toMatchObject({
      number: 5,
      kind: 'restore',
      restored: 3,
    });
    const same = house()
      .setting('company', 'terms_en', 'First.')
      .set('materials', 2, { swatch: 'oak.svg' });
    expect((await site.office.upload(xlsxOf(same))).preview.has_changes).toBe(false);
    expect(
      (await site.office.onProject('previewVersion', 'kalda', { params: { number: 9 } })).status,
    ).toBe(404);
  });

  test('an order follows its renamed apartment, there and back', async () => {
    const { flat, buyer } = await confirm('A-1', 'one@example.com');
    await edit('setDeadline', 1, { deadline: '2035-08-01' });
    const listed = async () =>
      (await gatherList(site.server.storage.db, await today())).entries.map(
        ({ building, number, order }) => `${building}-${number}${order ? ' ordered' : ''}`,
      );
    const uploaded = await upload(house().set('apartments', 2, { building: 'B', apartment: '7' }));
    const conflicts = { [uploaded.preview.conflicts[0].id]: 'sent' } as const;
    const retiring = await site.office.decide(uploaded, { conflicts });
    const [{ likely_rename: to, has_order }] = retiring.preview.grave;
    expect([to, has_order]).toEqual([{ building: 'B', apartment: '7' }, true]);

    // Once by mistake as a new apartment, whose row then holds the name.
    await publish(retiring, 'retired-apartment');
    await publish(site.office.previewVersion(2), 'retired-apartment');
    const again = await upload(house().set('apartments', 2, { building: 'B', apartment: '7' }));
    await publish(
      site.office.decide(again, { renames: [{ from: { building: 'A', apartment: '1' }, to }] }),
    );
    expect(await listed()).toEqual(['B-7 ordered', 'A-2', 'A-3']);
    expect((await today()).apartments[0]).toMatchObject({
      id: 1,
      deadline: '2035-08-01',
      variants: [{ id: flat.id }],
    });
    expect((await flat.holdings(buyer)).packages).toMatchObject([{ order: { id: 1 } }]);

    const reused = house().set('apartments', 2, { building: 'B', apartment: '7' });
    await publish(
      upload(
        reused.add('apartments', {
          building: 'A',
          apartment: '1',
          layouts: 'M',
          status: 'available',
        }),
      ),
    );
    await publish(site.office.previewVersion(2));
    expect(await listed()).toEqual(['A-1 ordered', 'A-2', 'A-3']);
  });
});
