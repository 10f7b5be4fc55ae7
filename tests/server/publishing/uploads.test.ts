import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { DAY } from '../../../src/server/base/instants';
import { claimNext, complete, fail } from '../../../src/server/base/jobs/queue';
import { sweepUploads } from '../../../src/server/publishing/uploads';
import { DATABASES } from '../../support/databases';
import { person } from '../../support/packages';
import { KALDA } from '../../support/server';
import { officeOn } from '../../support/workbooks';
import { Draft } from '../../workbook/fixtures/draft';
import { zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { kalda, SVG, withOffice } from './workbook-site';

describe.each(DATABASES)('publishing on %s', (database) => {
  const site = withOffice(database);
  const dearer = (): Draft => kalda().set('materials', 2, { unit_price: '60' });
  const withSwatch = (draft: Draft, swatch = 'Pildid/tamm.svg'): Draft =>
    draft.set('materials', 2, { swatch });
  const zipped = (draft: Draft, picture = SVG) =>
    zipOf({ 'kalda.xlsx': xlsxOf(draft), 'Pildid/tamm.svg': picture });
  const floorPrice = async () => (await site.server.layout('A-1')).priceList.slots[0].cents[0];

  test('it happens once however often it is asked for, and is in the audit trail', async () => {
    const upload = await site.office.upload(xlsxOf(dearer()), 'hinnad.xlsx');
    expect(await floorPrice()).toBe(131_925);
    const replies = await Promise.all([1, 2, 3].map(() => site.office.publish(upload)));
    expect(replies.map(({ data }) => data)).toEqual([1, 2, 3].map(() => ({ project_id: 1 })));
    expect(await floorPrice()).toBe(240_789);

    await site.server.import(kalda());
    expect((await site.office.publish(upload)).status).toBe(200);
    expect(await floorPrice()).toBe(131_925);
    const events = await site.imports();
    expect(events).toMatchObject([{ actor_name: 'Aadu', project_id: 1 }]);
    expect(JSON.parse(events[0]?.details ?? '')).toMatchObject({
      file_name: 'hinnad.xlsx',
      changed: 1,
    });
  });

  test('a changed setting is in the audit trail as one', async () => {
    const draft = kalda().setting('project', 'address', 'Kalda 14');
    await site.office.publish(await site.office.upload(xlsxOf(draft)));
    expect(JSON.parse((await site.imports()).at(-1).details)).toMatchObject({ settings: 1 });
  });

  test('a change since the preview stops it only if the preview would differ', async () => {
    const upload = await site.office.upload(xlsxOf(dearer()));
    await site.server.import(kalda().set('materials', 2, { unit_price: '30' }));
    const before = await site.server.dump();
    expect((await site.office.publish(upload)).body.code).toBe('preview-outdated');
    expect(await site.server.dump()).toEqual(before);

    await site.server.import(kalda());
    await site.edit('A-1', { deadline: '2035-08-01' });
    await site.server.import(kalda().setting('project', 'id', 'sibling'));
    expect((await site.office.publish(upload)).status).toBe(200);
  });

  test('an origin that another company has taken meanwhile stops all of it', async () => {
    const wanted = 'https://new.example';
    const upload = await site.office.upload(
      xlsxOf(dearer().setting('company', 'origins', `${KALDA}|${wanted}`)),
    );
    await site.server.import(new Draft().setting('company', 'origins', wanted));
    const before = await site.server.dump();
    expect((await site.office.publish(upload)).body.code).toBe('origin-taken');
    expect(await site.server.dump()).toEqual(before);
  });

  test("an upload is its company's alone, and expires with its files", async () => {
    const upload = await site.office.upload(zipped(withSwatch(kalda()), `${SVG}\n`));
    const waiting = () => readdirSync(join(site.server.settings.dataDir, 'files/uploads'));
    for (const reply of [site.foreign.preview(upload), site.foreign.publish(upload)]) {
      expect((await reply).body.code).toBe('upload-expired');
    }
    await sweepUploads(site.server.storage);
    expect(waiting()).toHaveLength(1);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
    const reply = await site.office.publish(upload);
    expect(reply.body.code).toBe('upload-expired');
    await sweepUploads(site.server.storage);
    expect([waiting(), (await site.server.dump()).workbook_uploads]).toEqual([[], []]);
  });

  test('new pictures are counted as they bake, and a later .xlsx can do without them', async () => {
    const { db } = site.server.storage;
    const alone = xlsxOf(withSwatch(dearer()));
    expect((await site.office.upload(alone)).problems).toMatchObject([
      {
        sheet: 'materials',
        row: 2,
        column: 'swatch',
        message: expect.stringContaining('upload a .zip'),
      },
    ]);

    const upload = await site.office.upload(zipped(withSwatch(kalda())), 'kalda.zip');
    await site.office.publish(upload);
    const total = upload.preview.pictures_to_bake;
    expect(await site.office.progress(upload)).toEqual({ total, done: 0, failed: 0 });
    const [first, second] = [await claimNext(db, ['picture']), await claimNext(db, ['picture'])];
    await Promise.all([first && complete(db, first), second && fail(db, second, 'broken', [])]);
    expect(await site.office.progress(upload)).toEqual({ total, done: 1, failed: 1 });

    const { things } = (await site.office.upload(alone)).preview;
    expect(things).toMatchObject([{ changed: [{ fields: [{ column: 'unit_price' }] }] }]);
    const exported = await site.office.download('projectWorkbook');
    expect(Object.keys(unzipSync(exported.bytes))).toEqual(['kalda.xlsx', 'Pildid/tamm.svg']);
    expect((await site.office.upload(exported.bytes, exported.name)).preview.has_changes).toBe(
      false,
    );

    const borrower = withSwatch(new Draft().setting('project', 'id', 'kalda'));
    borrower.setting('company', 'origins', 'https://corners.example');
    expect((await site.foreign.upload(xlsxOf(borrower))).problems).toMatchObject([
      { column: 'swatch' },
    ]);
  });

  test('an admin who is demoted while the workbook is compared publishes nothing', async () => {
    const { db, files } = site.server.storage;
    const office = officeOn(site.server, await person(site.server, { role: 'admin', name: 'Ex' }));
    const upload = await office.upload(zipped(withSwatch(dearer()), `${SVG} `));
    const put = files.put.bind(files);
    vi.spyOn(files, 'put').mockImplementationOnce(async (...file) => {
      await db.updateTable('users').set({ role: 'designer' }).where('name', '=', 'Ex').execute();
      return put(...file);
    });
    expect((await office.publish(upload)).body.code).toBe('admin-only');
    expect((await site.imports()).map(({ actor_name }) => actor_name)).not.toContain('Ex');
  });

  test("the starter has the admin's company, and publishes as it is", async () => {
    const branded = kalda()
      .setting('company', 'logo', 'logo.svg')
      .setting('company', 'terms_et', 'Lühike.');
    await site.server.import(branded, { 'logo.svg': SVG });
    const { name, bytes } = await site.office.download('starterWorkbook', {
      headers: { locale: 'de' },
    });
    const alone = await site.office.upload(unzipSync(bytes)['projekt.xlsx'], 'projekt.xlsx');
    expect(alone.preview).toMatchObject({ company_settings: [] });
    const upload = await site.office.upload(bytes, name);
    expect([name, upload.warnings]).toEqual(['projekt.zip', []]);
    expect(upload.preview).toMatchObject({
      project: { name: 'Musterhaus', is_new: true },
      company_settings: [],
    });
    expect((await site.office.publish(upload)).status).toBe(200);

    const next = await site.office.download('starterWorkbook');
    const { project } = (await site.office.upload(next.bytes, next.name)).preview;
    expect(project).toMatchObject({ code: 'example-house-2', is_new: true });
  });
});
