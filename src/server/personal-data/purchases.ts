import { verifiedEmail } from '../accounts/acting';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { createCatalogues } from '../catalogue/catalogues';

export async function exportPurchases(
  db: Database,
  user: UserRow,
): Promise<Record<string, unknown[]>> {
  const catalogues = await createCatalogues(db).list({ companyId: user.company_id });
  const projects = db.selectFrom('projects').select('id').where('company_id', '=', user.company_id);
  return {
    apartments: catalogues.flatMap(({ project, apartments }) =>
      apartments
        .filter(({ buyers }) => buyers.includes(verifiedEmail(user) ?? ''))
        .map(({ id, building, number }) => ({ id, project: project.name, building, number })),
    ),
    invitations_and_reminders: await db
      .selectFrom('buyer_mails')
      .select(['kind', 'apartment_id', 'locale', 'stage', 'deadline', 'at'])
      .where('email', '=', verifiedEmail(user) ?? '')
      .where('project_id', 'in', projects)
      .orderBy('id')
      .execute(),
  };
}
