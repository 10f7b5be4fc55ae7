import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../../src/workbook/merging/as-rows';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { draftOf } from '../../support/drafts';
import { person } from '../../support/packages';
import { officeOn } from '../../support/workbooks';
import { catalogueOf, readDraft } from '../../workbook/fixtures/reading';
import { house, withHouse } from './house';

/** A tile as shops show one, which is cut out of its white margin. */
const PHOTO = await sharp({ create: { width: 200, height: 200, channels: 3, background: '#a67' } })
  .extend({ top: 50, left: 50, bottom: 50, right: 50, background: '#fff' })
  .jpeg()
  .toBuffer();

describe.each(DATABASES)('drafts on %s', (database) => {
  const { site, today, upload, publish, edit, readDownload } = withHouse(database);
  const open = (wish: object = { project_id: 1 }, admin = site.admin) =>
    draftOf(site.server, admin, wish);
  const priceOf = async (code: string) =>
    (await today()).materials.find((material) => material.code === code)?.unitPrice;

  test('edits wait in the draft, show to its link alone, and are published as a version', async () => {
    const before = await priceOf('F2');
    const draft = await open();
    await draft.set('materials', 'F2', { unit_price: 'soon', cost_price: '7.77' });
    expect(draft.reply.problems).toEqual([
      {
        sheet: 'materials',
        row: draft.indexOf('materials', 'F2'),
        column: 'unit_price',
        message: '"soon" is not a number.',
      },
    ]);
    expect((await draft.review()).body.code).toBe('brings-problems');
    const page = new URL(draft.reply.buyer_url).pathname;
    expect((await site.server.get(page)).status).toBe(409);

    const reloaded = await open();
    expect(reloaded.row('materials', 'F2').refused).toEqual({ unit_price: 'soon' });
    await reloaded.set('materials', 'F2', { unit_price: '12.5' });
    await reloaded.set('project', '', { name: 'Kalda <b>' });
    expect(reloaded.reply).toMatchObject({ problems: [], change_count: 2 });
    expect(Object.keys(reloaded.reply.sheets)).toEqual(['project']);
    expect(await priceOf('F2')).toBe(before);
    expect((await site.server.get(page)).text).toContain('Draft of Kalda &lt;b&gt;');
    const seen = await site.server.get(`${page}/api/start?building=A&apartment=1`);
    expect(seen.text).not.toMatch(/7\.77|example\.com/);
    expect(
      (await site.server.send({ method: 'POST', url: `${page}/api/packages` })).body.code,
    ).toBe('only-a-draft');

    const { data: previewed } = await reloaded.review();
    expect(previewed.preview.prices).toMatchObject([{ codes: ['F2'], before, after: '12.5' }]);
    expect((await site.office.publish(previewed)).body.code).toBe('needs-answers');
    await publish(previewed, ...previewed.preview.grave.map(({ kind }) => kind));
    expect((await site.server.layout('A-1')).priceList).toEqual(seen.data.layout.priceList);
    expect((await site.office.versions())[0]).toMatchObject({
      number: 2,
      kind: 'edit',
      author: 'Aadu',
    });
    expect((await site.server.get(page)).status).toBe(404);
    expect((await open()).reply.change_count).toBe(0);

    await publish(upload(house()));
    expect(await priceOf('F2')).toBe('12.5');
  });

  test('two admins keep both their changes, and are asked about the same cell', async () => {
    const colleague = await person(site.server, { role: 'admin' });
    const [mine, theirs] = [await open(), await open({ project_id: 1 }, colleague)];
    await mine.set('materials', 'F2', { seller: 'Mine', name_en: 'Mine' });
    await theirs.set('materials', 'F2', { manufacturer: 'Theirs' });
    await theirs.publish();
    await edit('addBuyer', 3, { email: 'three@example.com' });
    const caughtUp = await open();
    expect(caughtUp.row('materials', 'F2')).toMatchObject({
      cells: { seller: 'Mine', manufacturer: 'Theirs' },
      changed: expect.not.arrayContaining(['manufacturer']),
    });

    const again = await open({ project_id: 1 }, colleague);
    await again.set('materials', 'F2', { seller: 'Theirs' });
    await again.publish();
    const behind = await open();
    expect(behind.reply.is_behind).toBe(true);
    const { data: previewed } = await behind.review();
    const [conflict] = previewed.preview.conflicts;
    expect(previewed.preview.conflicts).toMatchObject([
      { field: { before: 'Theirs', after: 'Mine' } },
    ]);
    expect((await site.office.publish(previewed)).body.code).toBe('needs-answers');
    await publish(site.office.decide(previewed, { conflicts: { [conflict.id]: 'today' } }));
    const { materials, apartments } = await today();
    expect(materials.find(({ code }) => code === 'F2')).toMatchObject({
      ...{ seller: 'Theirs', manufacturer: 'Theirs', name: { en: 'Mine' } },
    });
    expect(apartments[2].buyers).toEqual(['three@example.com']);
  });

  test('a second tab cannot edit by old rows, and an edit after the preview is kept', async () => {
    const [one, other] = [await open(), await open()];
    await one.set('materials', 'F2', { seller: 'First' });
    expect((await other.send([{ kind: 'remove', sheet: 'materials', rows: [0] }])).body.code).toBe(
      'changed-meanwhile',
    );
    const { data: previewed } = await one.review();
    await one.set('materials', 'F1', { seller: 'Later' });
    await publish(previewed);
    const left = await open();
    expect([left.reply.change_count, left.row('materials', 'F1').changed]).toEqual([1, ['seller']]);
  });

  test('a project is made from nothing, with a photo, and downloads whole', async () => {
    const draft = await open({ name: 'Ranna maja' });
    const { file } = await draft.upload(PHOTO, 'tap.jpg');
    expect(await draft.upload(Buffer.from('no picture'), 'a.jpg')).toEqual({
      problem: expect.stringContaining('"a.jpg" is not a readable'),
    });
    await draft.add(
      'materials',
      { name_en: 'Oak', unit: 'm2', unit_price: '30' },
      { name_en: 'Ash', unit: 'm2', unit_price: '40', swatch: 'f'.repeat(32) },
    );
    expect(draft.reply.problems).toContainEqual(
      expect.objectContaining({ row: 1, column: 'swatch' }),
    );
    await draft.set('materials', 'ash', { swatch: file });
    await draft.add('groups', { name_en: 'Floor' });
    await draft.add(
      'options',
      { group: 'Floor', material: 'Oak' },
      { group: 'Floor', material: 'Ash' },
    );
    await draft.add('layouts', { name_en: 'Studio' });
    await draft.add('rooms', { layout: 'Studio', name_en: 'Bedroom' });
    await draft.add('quantities', {
      layout: 'Studio',
      room: 'Bedroom',
      group: 'Floor',
      quantity: '10',
    });
    await draft.add('apartments', {
      building: 'R',
      apartment: '1',
      layouts: 'Studio',
      status: 'vaba',
    });
    await draft.set('project', '', { id: 'kalda' });
    expect(draft.reply.problems).toMatchObject([
      { message: 'Another of your projects has the id "kalda".' },
    ]);
    await draft.undo();
    const listed = () => accountsOn(site.server).call('listDrafts', { token: site.admin.token });
    expect((await listed()).data).toEqual([{ id: draft.reply.id, name: 'Ranna maja' }]);
    await draft.publish();
    expect((await listed()).data).toEqual([]);

    const made = await today('ranna-maja');
    const asFile = catalogueOf(
      await readDraft(house().set('materials', 2, { swatch: 'a.jpg' }), { 'a.jpg': PHOTO }),
    );
    expect(asFile.materials[0].swatchCutout).toBeDefined();
    expect(made.materials[1]).toMatchObject({
      swatch: file,
      swatchCutout: asFile.materials[0].swatchCutout,
    });
    const { priceList, rooms } = await site.server.layout('R-1');
    expect(priceList.slots[0].cents).toEqual([37200, 49600]);
    expect(rooms[0].picture.overlays.length).toBeGreaterThan(2);
    const { bytes, name } = await site.office.download('projectWorkbook', {
      params: { project: 'ranna-maja' },
    });
    expect((await site.office.upload(bytes, name)).preview).toMatchObject({
      has_changes: false,
      conflicts: [],
    });
  });

  test("a copy is the company's own, and so are its settings", async () => {
    const copy = await open({ name: 'Kalda', project_id: 1 });
    expect(copy.row('project', '').cells.id).toBe('kalda-2');
    await copy.set('company', '', { id: 'other', origins: 'designer.example' });
    expect(copy.reply.problems.map(({ column }) => column)).toEqual(['id', 'origins']);
    await copy.undo();
    await copy.set('company', '', { primary_color: '#123456' });
    await copy.publish();
    expect((await today()).company.primaryColor).toBe('#123456');
    expect(rowsOf(await today('kalda-2')).materials).toEqual(rowsOf(await today()).materials);

    await site.server.import(
      house()
        .setting('company', 'id', 'other')
        .setting('company', 'origins', 'https://other.example'),
    );
    const stranger = await person(site.server, { role: 'admin', company_id: 2 });
    for (const body of [{ project_id: 1 }, { project_id: 1, name: 'Stolen' }]) {
      const reply = await accountsOn(site.server).call('openDraft', {
        token: stranger.token,
        body,
      });
      expect(reply.body.code).toBe('content-not-found');
    }
    expect(await officeOn(site.server, stranger).versions('kalda-2')).toBeUndefined();
  });

  test('after any edits, undoing leads back, and what is published downloads unchanged', async () => {
    const row = fc.nat(1);
    const typed = (sheet: string, column: string, ...texts: string[]) =>
      fc.record({
        kind: fc.constant('set'),
        sheet: fc.constant(sheet),
        row: sheet === 'project' ? fc.constant(0) : row,
        cells: fc.constantFrom(...texts).map((text) => ({ [column]: text })),
      });
    const listed = fc.constantFrom(
      'materials',
      'options',
      'groups',
      'rooms',
      'apartments',
      'quantities',
    );
    const anyEdit = fc.oneof(
      typed('materials', 'unit_price', '0', '12,345678', '1 200', 'x'),
      typed('materials', 'material', '0017', '1-2', '=A1'),
      typed('materials', 'description_de', 'Eins\nZwei', '+49', ''),
      typed('groups', 'measure', 'Floor area', ''),
      typed('rooms', 'room', 'uus', 'teine'),
      typed('apartments', 'phones', '+372 555 0101 | 0555', ''),
      typed('project', 'deadline', '2035-05-31T23:30Z', '1.6.2036'),
      fc.record({ kind: fc.constant('remove'), sheet: listed, rows: fc.tuple(row) }),
      fc.record({ kind: fc.constant('move'), sheet: listed, row, to: fc.nat(3) }),
    );
    let published = 0;
    for (const edits of fc.sample(fc.array(anyEdit, { minLength: 2, maxLength: 4 }), {
      seed: 17,
      numRuns: 10,
    })) {
      const draft = await open();
      const start = structuredClone(draft.sheets);
      for (const one of edits) await draft.send([one]);
      while (draft.reply.can_undo) await draft.undo();
      expect(draft.sheets).toEqual(start);
      for (const one of edits) {
        await draft.send([one]);
        if (draft.reply.problems.length > 0) await draft.undo();
      }
      if (draft.reply.change_count === 0) continue;
      await draft.publish();
      expect(rowsOf((await readDownload()).catalogue)).toEqual(rowsOf(await today()));
      published++;
    }
    expect(published).toBeGreaterThan(6);
  });
});
