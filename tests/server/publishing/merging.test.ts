import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../support/databases';
import { Draft } from '../../workbook/fixtures/draft';
import { zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { without } from '../packages/open-packages';
import { house, withHouse } from './house';
import { SVG } from './workbook-site';

describe.each(DATABASES)("merging a file into today's catalogue on %s", (database) => {
  const { site, today, upload, publish, edit, readDownload } = withHouse(database);

  test("an old file changes its one price, and the office's edits stand", async () => {
    await edit('removeBuyer', 1, { email: 'one@example.com' });
    await edit('addBuyer', 1, { email: 'new@example.com' });
    await edit('setDeadline', 1, { deadline: '2035-08-01' });
    for (const unit_price of ['21', '20.54']) {
      const uploaded = await upload(house().set('materials', 2, { unit_price }));
      expect(uploaded.preview).toMatchObject({
        conflicts: [],
        grave: [],
        things: [{ kind: 'materials' }],
      });
      await publish(uploaded);
      const { apartments, materials } = await today();
      expect(materials[0].unitPrice).toBe(unit_price);
      expect(apartments[0]).toMatchObject({ buyers: ['new@example.com'], deadline: '2035-08-01' });
    }
    expect(await site.office.versions()).toMatchObject([
      ...[6, 5].map((number) => ({ number, kind: 'file', author: 'Aadu', changed: 1 })),
      {
        number: 4,
        kind: 'edit',
        author: 'Aadu',
        edited: { codes: ['A', '1'], fields: [{ after: '2035-08-01' }] },
      },
      ...[3, 2, 1].map((number) => ({ number })),
    ]);
  });

  test('an edit stores its one cell, and a file that agrees with it becomes the base', async () => {
    await edit('addBuyer', 3, { email: 'new@example.com' });
    const stored = (await site.server.dump()).catalogue_versions.find((row) =>
      row.includes('"edit"'),
    );
    expect(stored).not.toMatch(/one@example|F1/);

    await publish(upload(house().set('apartments', 4, { buyers: 'new@example.com' })));
    expect(await site.office.versions()).toHaveLength(2);
    expect((await upload(house())).preview.grave).toMatchObject([{ kind: 'removed-buyer' }]);
  });

  test('a conflict is published only once it has an answer', async () => {
    await edit('addBuyer', 3, { email: 'office@example.com' });
    const uploaded = await upload(house().set('apartments', 4, { buyers: 'file@example.com' }));
    const [conflict] = uploaded.preview.conflicts;
    expect(conflict).toMatchObject({
      ...{ sheet: 'apartments', codes: ['A', '3'], answer: null },
      field: { column: 'buyers', before: 'office@example.com', after: 'file@example.com' },
    });
    expect((await site.office.publish(uploaded)).body.code).toBe('needs-answers');

    const decided = await site.office.decide(uploaded, { conflicts: { [conflict.id]: 'sent' } });
    expect(decided.preview.undone_edits).toMatchObject([{ apartment: '3', column: 'buyers' }]);
    await edit('addBuyer', 3, { email: 'later@example.com' });
    expect((await site.office.publish(decided, 'removed-buyer')).body.code).toBe(
      'preview-outdated',
    );
    expect((await site.office.preview(uploaded)).data.preview.conflicts).toMatchObject([
      { answer: null },
    ]);
  });

  test('two changes that are sound apart and not together are refused', async () => {
    const { download } = await readDownload();
    await publish(upload(house().add('options', { group: 'door', material: 'G1' })));
    const mine = without(without(house(), 'materials', 'G1'), 'options', 'glue', 'G1');
    const uploaded = await upload(mine.setting('project', 'downloaded_from', download));
    expect(uploaded.preview.problems).toMatchObject([{ sheet: 'options', setting: 'door/G1' }]);
    expect((await site.office.publish(uploaded)).body.code).toBe('brings-problems');
  });

  test("the original file undoes nothing that a colleague's download brought", async () => {
    await edit('removeBuyer', 1, { email: 'one@example.com' });
    const { download } = await readDownload();
    const colleagues = house()
      .set('apartments', 2, { buyers: '' })
      .set('materials', 2, { unit_price: '21' });
    await publish(upload(colleagues.setting('project', 'downloaded_from', download)));
    const { preview } = await upload(house().set('materials', 3, { unit_price: '90' }));
    expect(preview.things).toMatchObject([{ changed: [{ codes: ['F2'] }] }]);

    await publish(upload(house().setting('project', 'prices_with_vat', 'yes')), 'prices-with-vat');
    const net = await upload(colleagues.set('materials', 2, { unit_price: '22' }));
    expect(net.preview.grave).toMatchObject([{ kind: 'prices-with-vat', field: { before: 'no' } }]);
  });

  test('an older file does not give a replaced picture its path back', async () => {
    const draft = () => house().set('materials', 2, { swatch: 'oak.svg' });
    const zipped = (sheets: Draft, svg: string) =>
      site.office.upload(zipOf({ 'a.xlsx': xlsxOf(sheets), 'oak.svg': svg }), 'a.zip');
    await publish(zipped(draft(), SVG));
    const { download } = await readDownload();
    await publish(zipped(draft(), `${SVG} `));
    await publish(zipped(draft().setting('project', 'downloaded_from', download), SVG));
    expect((await site.office.upload(xlsxOf(draft()))).preview.has_changes).toBe(false);
  });
});
