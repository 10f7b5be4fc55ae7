import { beforeEach, expect } from 'vitest';
import { createCatalogues } from '../../../src/server/catalogue/catalogues';
import { proposeFile } from '../../../src/server/publishing/bases';
import { keepUpload } from '../../../src/server/publishing/uploads';
import { readWorkbookBytes, type ReadWorkbook } from '../../../src/workbook/read-workbook';
import { accountsOn } from '../../support/accounts';
import { flatOn, person, type Person } from '../../support/packages';
import { KALDA, openTestServer, type TestServer } from '../../support/server';
import { officeOn } from '../../support/workbooks';
import { Draft } from '../../workbook/fixtures/draft';
import { catalogueOf, readDraft } from '../../workbook/fixtures/reading';

/** Three flats, of which two are sold. Its standard has the glue G1. */
export function house(): Draft {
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

export const sibling = () =>
  house()
    .setting('project', 'id', 'ranna')
    .setting('project', 'name', 'Ranna')
    .fill('apartments', 'buyers', '');

/** A new server for each test, since each counts versions from the house's first. */
export function withHouse(database: string) {
  const site = {} as { server: TestServer; admin: Person; office: ReturnType<typeof officeOn> };
  beforeEach(async () => {
    site.server = await openTestServer(database);
    await site.server.import(house());
    site.admin = await person(site.server, { role: 'admin', name: 'Aadu' });
    site.office = officeOn(site.server, site.admin);
    return () => site.server.close();
  });

  const today = (project = 'kalda') => createCatalogues(site.server.storage.db).one({ project });
  /** Read in this process, since starting the server's reader takes longer than a test. */
  async function upload(draft: Draft) {
    const { storage } = site.server;
    const workbook = await readDraft(draft);
    const [stored] = await createCatalogues(storage.db).list({
      project: catalogueOf(workbook).project.code,
    });
    const proposal = await proposeFile(storage.db, stored, workbook as ReadWorkbook, 'a.xlsx');
    return (await site.office.preview(await keepUpload(storage, 1, 'a.xlsx', proposal, {}))).data;
  }
  async function publish(uploading, ...accept: string[]) {
    expect((await site.office.publish(await uploading, ...accept)).body).toHaveProperty('data');
  }
  const edit = (name: 'addBuyer' | 'removeBuyer' | 'setDeadline', id: number, body: object) =>
    accountsOn(site.server).call(name, { token: site.admin.token, params: { id }, body });
  async function confirm(apartment: string, email: string) {
    const [flat, buyer] = [
      await flatOn(site.server, apartment),
      await person(site.server, { email }),
    ];
    const saved = await flat.saved(buyer, 'a/floor=F2');
    expect((await flat.confirm(buyer, saved.id)).status).toBe(200);
    return { flat, buyer };
  }

  async function readDownload(version?: number) {
    const query = version ? { version } : {};
    const { bytes, name } = await site.office.download('projectWorkbook', { query });
    const result = await readWorkbookBytes(bytes, name);
    return { catalogue: catalogueOf(result), download: result.ok ? result.download : '', bytes };
  }

  return { site, today, upload, publish, edit, confirm, readDownload };
}
