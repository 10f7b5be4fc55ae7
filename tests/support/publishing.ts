import type { Database } from '../../src/server/base/database/open';
import { lockCatalogues } from '../../src/server/catalogue/generation';
import { loadCatalogue } from '../../src/server/catalogue/load-catalogue';
import { proposeFile } from '../../src/server/publishing/bases';
import { editApartments, type ApartmentEdit } from '../../src/server/publishing/edit';
import { planChange, projectIn, readPublished } from '../../src/server/publishing/plan';
import { UNDECIDED } from '../../src/server/publishing/proposal';
import { publish } from '../../src/server/publishing/publish';
import { companyRowsOf, rowsOf } from '../../src/workbook/merging/as-rows';
import type { ReadWorkbook } from '../../src/workbook/read-workbook';

/** Publishes a workbook as if its sender had begun with today's catalogue, and said yes to all. */
export function replaceCatalogue(db: Database, workbook: ReadWorkbook, publicUrl?: string) {
  const { company, project } = workbook.catalogue;
  return db.transaction().execute(async (transaction) => {
    await lockCatalogues(transaction);
    const published = await readPublished(transaction, company.code);
    const today = projectIn(published, project.code);
    const base = today ? rowsOf(today) : published.company && companyRowsOf(published.company);
    const proposal = { ...(await proposeFile(transaction, undefined, workbook, 'test')), base };
    const planned = await planChange(transaction, published, proposal, UNDECIDED);
    const request = { proposal, planned, publicUrl, author: 'Test', approve: () => undefined };
    const { companyId, projectId, version } = await publish(transaction, request);
    return { companyId, projectId, version };
  });
}

export function editApartment(db: Database, edit: ApartmentEdit) {
  return db.transaction().execute(async (transaction) => {
    await lockCatalogues(transaction);
    const apartment = transaction.selectFrom('apartments').selectAll().where('id', '=', edit.id);
    const { project_id } = await apartment.executeTakeFirstOrThrow();
    return editApartments(
      transaction,
      await loadCatalogue(transaction, project_id),
      [edit],
      'Test',
    );
  });
}
