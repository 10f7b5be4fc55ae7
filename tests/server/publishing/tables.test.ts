import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../../src/server/backup/restore-backup';
import { writeBackup } from '../../../src/server/backup/write-backup';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { draftOf } from '../../support/drafts';
import { person } from '../../support/packages';
import { temporaryFolder } from '../../support/product';
import { openTestServer } from '../../support/server';
import { officeOn, workbookForm } from '../../support/workbooks';
import { sadama } from '../../workbook/fixtures/sadama';

async function open(database: string, backup?: string) {
  const server = await openTestServer(database);
  onTestFinished(server.close);
  if (backup) await restoreBackup(server.settings, backup);
  else await server.import(sadama().fill('rooms', 'scene', ''));
  const admin = await person(server, { role: 'admin' });
  type Draft = Awaited<ReturnType<typeof draftOf>>;

  async function send(path: string, draft: Draft, table: string, file: string, mapping = {}) {
    const isOwn = file.endsWith('.xlsx');
    const { id, counter } = draft.reply;
    const { headers, payload } = await workbookForm(
      isOwn ? readFileSync(`tests/samples/own-files/${file}`) : Buffer.from(file),
      isOwn ? file : 'list.csv',
      { table, mapping: JSON.stringify(mapping), counter: String(counter) },
    );
    const url = `/api/office/drafts/${id}/${path}`;
    const authorization = `Bearer ${admin.token}`;
    return server.send({ method: 'POST', url, headers: { ...headers, authorization }, payload });
  }

  type Bringing = [draft: Draft, table: string, file: string, mapping?: object];
  const draftFor = (wish: object = { project_id: 1 }) => draftOf(server, admin, wish);
  return {
    ...{ server, admin, draftFor, office: officeOn(server, admin) },
    tryToTake: (...bringing: Bringing) => send('tables', ...bringing),
    read: async (...bringing: Bringing) => (await send('table-readings', ...bringing)).data,
    /** Gives the draft as it is afterwards. */
    async take(...bringing: Bringing) {
      expect((await send('tables', ...bringing)).body).toHaveProperty('data');
      return draftFor({ id: bringing[0].reply.id });
    },
  };
}

describe.each(DATABASES)('foreign tables on %s', (database) => {
  test("the developer's own three files make a project, a step each", async () => {
    const { draftFor, read, take } = await open(database);
    let draft = await draftFor({ name: 'Uus' });
    expect(await read(draft, 'materials', 'Hinnakiri.xlsx')).toMatchObject({
      ...{ problems: [], offers: true, pictures: 53 },
      vat: [{ with_vat: false, source: 'header', words: 'Hind km-ta' }],
      added: { materials: 53, groups: 19, packages: 2, options: 54 },
    });
    draft = await take(draft, 'materials', 'Hinnakiri.xlsx');
    // Next month's new products are offered as these were.
    expect((await read(draft, 'materials', 'Hinnakiri.xlsx')).offers).toBe(true);
    expect(draft.row('materials', 'FL-001').pictures.swatch).toHaveLength(1);
    expect(draft.row('materials', 'FL-900').cells.on_request).toBe('yes');
    expect(draft.row('options', 'porand/FL-005').cells).toMatchObject({
      packages: 'linlik',
      additional_price: '85',
    });
    expect(['porand', 'saun'].map((code) => draft.row('groups', code).cells.optional)).toEqual([
      undefined,
      'yes',
    ]);

    draft = await take(draft, 'apartments', 'Muugitabel.xlsx');
    draft = await take(draft, 'roombook', 'Ruumitabel.xlsx');
    expect(draft.row('apartments', 'B/2').cells).toMatchObject({
      layouts: '3A|3B',
      buyers: 'buyer-b2@example.com',
    });
    expect(draft.row('rooms', '3B/vannituba').cells.scene).toBe('bathroom');
    expect(draft.row('roombook', 'A/1/kook-elutuba/').cells).toMatchObject({
      floor_area: '28.2',
      wall_area: '52.08',
    });
    expect(new Set(draft.reply.problems.map(({ sheet }) => sheet))).toEqual(
      new Set(['layouts', 'quantities']),
    );

    await draft.undo();
    expect([draft.sheets.roombook.rows, draft.sheets.rooms.rows]).toEqual([[], []]);
    expect(draft.sheets.apartments.rows).toHaveLength(49);
  });

  test('VAT is asked about, and the answers are remembered for the company alone', async () => {
    const { server, admin, draftFor, read, take, tryToTake } = await open(database);
    const list = (price: number) => `Preisliste\n\nArtikel;Spalte 1;Spalte 2\nFL-001;1;${price}`;
    let draft = await draftFor();
    const columns = { 'Spalte 2': 'unit_price' };
    expect((await read(draft, 'materials', list(62))).problems).toMatchObject([
      { sheet: 'list', row: 3 },
    ]);
    expect((await read(draft, 'materials', list(62), { columns })).vat).toMatchObject([
      { source: 'project' },
    ]);
    expect((await tryToTake(draft, 'materials', list(62), { columns })).body.code).toBe(
      'brings-problems',
    );
    const odd = await tryToTake(draft, 'materials', list(62), { columns: { Artikel: 'photos' } });
    expect(odd.body.code).toBe('invalid-request');
    expect((await draftFor()).reply.counter).toBe(0);

    draft = await take(draft, 'materials', list(62), { columns, with_vat: true });
    expect(draft.row('materials', 'FL-001').cells.unit_price).toBe('50');
    expect(await read(draft, 'materials', list(124))).toMatchObject({
      ...{ problems: [], is_remembered: true, changed: 1 },
      vat: [{ with_vat: true, source: 'remembered' }],
    });
    const kept = await server.storage.db
      .selectFrom('table_mappings')
      .select('company_id')
      .execute();
    expect(kept).toEqual([{ company_id: 1 }]);

    const { token } = admin;
    await accountsOn(server).call('discardDraft', { token, params: { id: draft.reply.id } });
    const empty = await take(
      await draftFor({ name: 'Neu' }),
      'materials',
      'Name;Einheit;Bruttopreis\nEiche;qm;62',
    );
    expect(empty.row('project', '').cells.prices_with_vat).toBe('yes');
    expect(empty.row('materials', 'eiche').cells.unit_price).toBe('62');
  });

  test('what is remembered survives a restore', async () => {
    const { server, draftFor, take } = await open(database);
    const list = 'Artikel;Spalte 1;Spalte 2\nFL-001;1;62';
    const mapping = { columns: { 'Spalte 2': 'unit_price' }, with_vat: true };
    await take(await draftFor(), 'materials', list, mapping);
    const folder = temporaryFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await writeBackup(server.settings, join(folder, 'backup'));

    const restored = await open(database, join(folder, 'backup'));
    expect(await restored.read(await restored.draftFor(), 'materials', list)).toMatchObject({
      ...{ problems: [], changed: 1 },
      vat: [{ with_vat: true, source: 'remembered' }],
    });
  });

  test("next month's file keeps the office's edits, or asks", async () => {
    const { draftFor, read, take, office } = await open(database);
    const list = (one: number, two: number) =>
      `Kood;Nimetus;Ühik;Hind km-ta\nFL-001;;;${one}\nFL-002;;;${two}\nX-1;Saar;m2;9`;
    await (await take(await draftFor(), 'materials', list(30, 50))).publish();
    expect((await office.versions('sadama'))[0]).toMatchObject({
      file_name: 'list.csv',
      added: 1,
      changed: 2,
    });

    let draft = await draftFor();
    await draft.set('materials', 'FL-001', { unit_price: '31' });
    await draft.set('materials', 'FL-002', { unit_price: '51' });
    await draft.send([
      { kind: 'remove', sheet: 'materials', rows: [draft.indexOf('materials', 'X-1')] },
    ]);
    await draft.publish();

    draft = await draftFor();
    expect(await read(draft, 'materials', list(30, 55))).toMatchObject({
      kept: 2,
      conflicts: 1,
      added: {},
    });
    draft = await take(draft, 'materials', list(30, 55));
    expect(draft.row('materials', 'FL-001').cells.unit_price).toBe('31');
    expect(draft.row('materials', 'X-1')).toBeUndefined();
    expect((await draft.review()).data.preview.conflicts).toMatchObject([
      { codes: ['FL-002'], field: { before: '51', after: '55' } },
    ]);
    await draft.undo();
    expect(draft.reply).toMatchObject({ change_count: 0, is_behind: false });
  });
});
