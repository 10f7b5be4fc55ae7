import { describe, expect, test } from 'vitest';
import { accountsOn } from '../../support/accounts';
import { DATABASES } from '../../support/databases';
import { draftOf } from '../../support/drafts';
import { person } from '../../support/packages';
import { Draft } from '../../workbook/fixtures/draft';
import { PLANS } from '../../workbook/fixtures/pdf';
import { zipOf } from '../../workbook/fixtures/reading';
import { xlsxOf } from '../../workbook/fixtures/xlsx';
import { house, withHouse } from './house';

describe.each(DATABASES)('plans from a PDF on %s', (database) => {
  const { site, today, publish } = withHouse(database);

  test("a page is the same picture by workbook and by editor, and is its company's alone", async () => {
    const named = house().set('layouts', 2, { plan: 'Plaanid.pdf#page=3' });
    const zip = zipOf({ 'a.xlsx': xlsxOf(named), 'Plaanid.pdf': PLANS });
    await publish(site.office.upload(zip, 'a.zip'));
    // Next month the .xlsx comes alone.
    expect((await site.office.upload(xlsxOf(named))).preview.has_changes).toBe(false);

    const draft = await draftOf(site.server, site.admin, { project_id: 1 });
    const { pdf, page_count } = await draft.upload(PLANS, 'Plaanid.pdf');
    expect(page_count).toBe(4);
    const keep = (page: number, { token } = site.admin) =>
      accountsOn(site.server).call('keepPdfPage', {
        ...{ token, params: { pdf, page }, query: { name: 'Plaanid.pdf' } },
        headers: { locale: 'ru' },
      });
    expect((await keep(3)).data).toEqual({ file: (await today()).layouts[0].plan });
    expect((await keep(5)).data.problem).toContain('страницу от 1 до 4');

    const other = new Draft().setting('company', 'id', 'other');
    await site.server.import(other.setting('company', 'origins', 'https://other.example'));
    const stranger = await person(site.server, { role: 'admin', company_id: 2 });
    expect((await keep(3, stranger)).body.code).toBe('upload-expired');
  });
});
