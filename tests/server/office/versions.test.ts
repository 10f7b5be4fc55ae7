import { unzipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { proposeFile } from '../../../src/server/publishing/bases';
import { keepUpload } from '../../../src/server/publishing/uploads';
import { gatherList } from '../../../src/server/reports/order-list/gather-list';
import { readWorkbookBytes, type ReadWorkbook } from '../../../src/workbook/read-workbook';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { flatOn, person, type Person } from '../../support/packages';
import { KALDA, openTestServer, type TestServer } from '../../support/server';
import { officeOn } from '../../support/workbooks';
import { Draft } from '../../workbook/fixtures/draft';
import { catalogueOf, readDraft, zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { without } from '../packages/open-packages';
import { SVG } from './workbook-site';

/** Three flats, of which two are sold. Its standard has the glue G1. */
function house(): Draft {
  const draft = new Draft().setting('company', 'origins', KALDA).setting('project', 'id', 'kalda');
  for (const sheet of ['layouts', 'rooms', 'quantities']) {
    draft.rows(sheet).push(
      ...draft
        .rows(sheet)
        .slice(1)
        .map((row) => row.with(0, 'M')),
    );
  }
  const flat = (apartment: string, buyers: string) => ({
    ...{ building: 'A', apartment, layouts: 'L', buyers },
    status: buyers ? 'sold' : 'available',
  });
  return draft
    .set('apartments', 2, flat('1', 'one@example.com'))
    .add('apartments', flat('2', 'two@example.com'))
    .add('apartments', flat('3', ''))
    .set('materials', 3, { install_price: '5' });
}

const sibling = () =>
  house()
    .setting('project', 'id', 'ranna')
    .setting('project', 'name', 'Ranna')
    .fill('apartments', 'buyers', '');

describe.each(DATABASES)('versions on %s', (database) => {
  let server: TestServer;
  let admin: Person;
  let office: ReturnType<typeof officeOn>;
  beforeEach(async () => {
    server = await openTestServer(database);
    await server.import(house());
    admin = await person(server, { role: 'admin', name: 'Aadu' });
    office = officeOn(server, admin);
    return () => server.close();
  });

  const today = (project = 'kalda') => createCatalogues(server.storage.db).one({ project });
  /** Read in this process, since starting the server's reader takes longer than a test. */
  async function upload(draft: Draft) {
    const { storage } = server;
    const workbook = await readDraft(draft);
    const [stored] = await createCatalogues(storage.db).list({
      project: catalogueOf(workbook).project.code,
    });
    const proposal = await proposeFile(storage.db, stored, workbook as ReadWorkbook, 'a.xlsx');
    return (await office.preview(await keepUpload(storage, 1, 'a.xlsx', proposal, {}))).data;
  }
  async function publish(uploading, ...accept: string[]) {
    expect((await office.publish(await uploading, ...accept)).body).toHaveProperty('data');
  }
  const edit = (name: 'addBuyer' | 'removeBuyer' | 'setDeadline', id: number, body: object) =>
    accountsOn(server).call(name, { token: admin.token, params: { id }, body });
  async function confirm(apartment: string, email: string) {
    const [flat, buyer] = [await flatOn(server, apartment), await person(server, { email })];
    const saved = await flat.saved(buyer, 'a/floor=F2');
    expect((await flat.confirm(buyer, saved.id)).status).toBe(200);
    return { flat, buyer };
  }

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
    expect(await office.versions()).toMatchObject([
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
    const stored = (await server.dump()).catalogue_versions.find((row) => row.includes('"edit"'));
    expect(stored).not.toMatch(/one@example|F1/);

    await publish(upload(house().set('apartments', 4, { buyers: 'new@example.com' })));
    expect(await office.versions()).toHaveLength(2);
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
    expect((await office.publish(uploaded)).body.code).toBe('needs-answers');

    const decided = await office.decide(uploaded, { conflicts: { [conflict.id]: 'sent' } });
    expect(decided.preview.undone_edits).toMatchObject([{ apartment: '3', column: 'buyers' }]);
    await edit('addBuyer', 3, { email: 'later@example.com' });
    expect((await office.publish(decided, 'removed-buyer')).body.code).toBe('preview-outdated');
    expect((await office.preview(uploaded)).data.preview.conflicts).toMatchObject([
      { answer: null },
    ]);
  });

  test('two changes that are sound apart and not together are refused', async () => {
    const { download } = await readDownload();
    await publish(upload(house().add('options', { group: 'door', material: 'G1' })));
    const mine = without(without(house(), 'materials', 'G1'), 'options', 'glue', 'G1');
    const uploaded = await upload(mine.setting('project', 'downloaded_from', download));
    expect(uploaded.preview.problems).toMatchObject([{ sheet: 'options', setting: 'door/G1' }]);
    expect((await office.publish(uploaded)).body.code).toBe('brings-problems');
  });

  async function readDownload(version?: number) {
    const query = version ? { version } : {};
    const { bytes, name } = await office.download('projectWorkbook', { query });
    const result = await readWorkbookBytes(bytes, name);
    return { catalogue: catalogueOf(result), download: result.ok ? result.download : '', bytes };
  }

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
      office.upload(zipOf({ 'a.xlsx': xlsxOf(sheets), 'oak.svg': svg }), 'a.zip');
    await publish(zipped(draft(), SVG));
    const { download } = await readDownload();
    await publish(zipped(draft(), `${SVG} `));
    await publish(zipped(draft().setting('project', 'downloaded_from', download), SVG));
    expect((await office.upload(xlsxOf(draft()))).preview.has_changes).toBe(false);
  });

  test('taking away a later deadline or a fee needs a yes too', async () => {
    const staged = () =>
      house().set('stages', 2, { stage: 'all', name_en: 'All', deadline: '2020-01-01' });
    const extended = staged().set('deadlines', 2, {
      stage: 'all',
      building: 'A',
      deadline: '2035-01-01',
    });
    await publish(upload(extended.setting('project', 'change_fee', '500')));
    extended.rows('deadlines').pop();
    const { grave } = (await upload(extended.setting('project', 'change_fee', ''))).preview;
    expect(grave.map(({ kind }) => kind)).toEqual(['large-change', 'past-deadline']);
  });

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
    await publish(office.decide(uploaded, { conflicts: { [conflict.id]: 'today' } }));

    await publish(upload(newer.setting('company', 'email', 'new@example.com')));
    await publish(upload(older.set('materials', 2, { unit_price: '21' })));
    expect((await today('ranna')).company).toMatchObject({
      ...{ vat: '22', terms: { en: 'Ours.' }, publicPrices: false, email: 'new@example.com' },
      origins: [KALDA, 'https://ranna.example'],
    });
  });

  test('each grave change needs a yes of its own kind, and a plain one none', async () => {
    await confirm('A-1', 'one@example.com');
    const noRules = house();
    delete noRules.sheets.rules;
    const cases: [Draft, ...string[]][] = [
      [house().set('materials', 2, { unit_price: '61.61', install_price: '9' })],
      [without(house(), 'apartments', 'A', '3').set('apartments', 3, { layouts: 'M' })],
      [house().setting('company', 'vat', '9').setting('project', 'deadline', '2035-01-01')],
      [without(house(), 'apartments', 'A', '2'), 'retired-apartment'],
      [house().set('apartments', 2, { layouts: 'M' }), 'changed-layout'],
      [house().set('apartments', 3, { buyers: 'other@example.com' }), 'removed-buyer'],
      [house().set('apartments', 3, { deadline: '2020-01-01' }), 'past-deadline'],
      [house().setting('project', 'deadline', '2020-01-01'), 'past-deadline'],
      [house().set('materials', 2, { unit_price: '61.62' }), 'large-change'],
      [house().set('materials', 2, { unit_price: '0' }), 'large-change'],
      [house().set('quantities', 2, { quantity: '0.01' }), 'large-change'],
      [
        house()
          .set('groups', 5, { measure: 'area' })
          .set('roombook', 2, { building: 'A', apartment: '1', room: 'a', area: '9000' })
          .add('roombook', { building: 'A', apartment: '2', room: 'a', area: '0' })
          .add('roombook', { building: 'A', apartment: '3', room: 'a', area: '0' }),
        'large-change',
      ],
      [house().dropColumn('materials', 'install_price'), 'large-change', 'dropped'],
      [noRules, 'included-option', 'dropped'],
      [house().setting('project', 'vat', '9'), 'vat'],
      [house().setting('project', 'prices_with_vat', 'yes'), 'prices-with-vat'],
      [house().setting('project', 'included_package', ''), 'included-option'],
      [house().setting('project', 'name', 'Another house'), 'project-name'],
      [sibling().setting('project', 'id', 'Kalda'), 'twin'],
      [sibling().setting('project', 'name', 'corners'), 'twin'],
      [sibling().set('apartments', 2, { buyers: 'two@example.com' }), 'twin'],
      [sibling()],
    ];
    for (const [index, [draft, ...kinds]] of cases.entries()) {
      const uploaded = await upload(draft);
      expect([index, ...new Set(uploaded.preview.grave.map(({ kind }) => kind))]).toEqual([
        index,
        ...kinds,
      ]);
      if (kinds.length === 0) continue;
      const { body } = await office.publish(uploaded, ...kinds.slice(1));
      expect(body).toMatchObject({
        code: 'needs-answers',
        message: expect.stringContaining(kinds[0]),
      });
    }
    expect(await office.versions()).toHaveLength(1);
  });

  test('the largest change is on top, and a new standard is named with its value', async () => {
    const dearer = house()
      .set('materials', 2, { unit_price: '82.16' })
      .set('materials', 3, { unit_price: '886.6' });
    const { preview } = await upload(dearer);
    for (const list of [preview.grave, preview.prices]) {
      expect(list.map(({ codes }) => codes[0])).toEqual(['F2', 'F1']);
    }

    const { grave } = (await upload(without(house(), 'options', 'glue', 'G1'))).preview;
    // 64.82 for 63.58, each with 25% of VAT.
    const options = { before: { en: 'G1' }, after: { en: 'G2' }, cents: 8103 - 7948 };
    expect(grave).toMatchObject([{ codes: ['glue'], options }]);
  });

  test('any version can be downloaded, and brought back whole with its base', async () => {
    const withSwatch = (draft: Draft, svg: string) =>
      office.upload(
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

    await publish(office.previewVersion(3), 'large-change');
    const origins = [KALDA, 'https://ranna.example'];
    expect(await today()).toEqual({
      ...before,
      generation: generation + 3,
      company: { ...before.company, origins },
    });
    expect((await office.versions())[0]).toMatchObject({ number: 5, kind: 'restore', restored: 3 });
    const same = house()
      .setting('company', 'terms_en', 'First.')
      .set('materials', 2, { swatch: 'oak.svg' });
    expect((await office.upload(xlsxOf(same))).preview.has_changes).toBe(false);
    expect(
      (await office.onProject('previewVersion', 'kalda', { params: { number: 9 } })).status,
    ).toBe(404);
  });

  test('an order follows its renamed apartment, there and back', async () => {
    const { flat, buyer } = await confirm('A-1', 'one@example.com');
    await edit('setDeadline', 1, { deadline: '2035-08-01' });
    const listed = async () =>
      (await gatherList(server.storage.db, await today())).entries.map(
        ({ building, number, order }) => `${building}-${number}${order ? ' ordered' : ''}`,
      );
    const uploaded = await upload(house().set('apartments', 2, { building: 'B', apartment: '7' }));
    const conflicts = { [uploaded.preview.conflicts[0].id]: 'sent' } as const;
    const retiring = await office.decide(uploaded, { conflicts });
    const [{ likely_rename: to, has_order }] = retiring.preview.grave;
    expect([to, has_order]).toEqual([{ building: 'B', apartment: '7' }, true]);

    // Once by mistake as a new apartment, whose row then holds the name.
    await publish(retiring, 'retired-apartment');
    await publish(office.previewVersion(2), 'retired-apartment');
    const again = await upload(house().set('apartments', 2, { building: 'B', apartment: '7' }));
    await publish(
      office.decide(again, { renames: [{ from: { building: 'A', apartment: '1' }, to }] }),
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
    await publish(office.previewVersion(2));
    expect(await listed()).toEqual(['A-1 ordered', 'A-2', 'A-3']);
  });

  test("a lone .xlsx finds the company's pictures, and the preview says what is untranslated", async () => {
    const withSwatch = (draft: Draft) => draft.set('materials', 2, { swatch: 'oak.svg' });
    await publish(
      office.upload(zipOf({ 'a.xlsx': xlsxOf(withSwatch(house())), 'oak.svg': SVG }), 'a.zip'),
    );
    await publish(office.upload(xlsxOf(withSwatch(sibling()))));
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
      (await office.onProject('removeProject', project)).body.code;
    expect(await outcomeOf('kalda')).toBe('only-project');
    const { flat, buyer } = await confirm('A-1', 'one@example.com');
    const ranna = sibling().set('apartments', 2, { buyers: 'gone@example.com' });
    await publish(upload(ranna.setting('company', 'origins', 'https://ranna.example')));
    const [{ id, variants }] = (await today('ranna')).apartments;
    const { call } = accountsOn(server);
    await call('inviteBuyers', {
      token: admin.token,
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
    expect((await office.preview(waiting)).body.code).toBe('upload-expired');
    expect(await server.newMails('gone@example.com')).toEqual([]);
    expect((await server.dump()).saved_packages).toHaveLength(1);
    expect((await upload(house())).preview.has_changes).toBe(false);
    expect((await upload(ranna)).preview.project.is_new).toBe(true);

    const lists = async () => [
      (await server.get(`/api/start?url=${KALDA}`)).data.projects.length,
      (await call('landing')).data.projects.length,
    ];
    for (const is_archived of [true, false]) {
      await office.onProject('archiveProject', 'kalda', { body: { is_archived } });
      expect(await lists()).toEqual(is_archived ? [0, 0] : [1, 1]);
      expect((await flat.holdings(buyer)).packages).toMatchObject([{ order: { id: 1 } }]);
    }
  });
});
