import type { VersionSummary } from '../../contract/versions';
import { changeAsAdmin } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import { askForScrub } from '../base/database/scrub';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { now } from '../base/instants';
import { bumpGeneration, lockCatalogues } from '../catalogue/generation';
import type { ServerContext } from '../context';
import { acceptedOfApartments } from '../orders/accepted-lines';
import { orderHeads } from '../orders/project-orders';
import { removeProjectPackages } from '../packages/steps/delete';

/** Children before their parents. */
const PROJECT_TABLES = [
  ...([
    'workbook_uploads',
    'workbook_bases',
    'options',
    'packages',
    'materials',
    'groups',
  ] as const),
  ...(['apartment_layouts', 'apartments', 'buildings', 'rooms', 'layouts'] as const),
];

export function answerProjectCalls(
  answer: Answer,
  { db, catalogues }: ServerContext,
  onRemove: (transaction: Database, projectId: number) => Promise<void>,
): void {
  answer('listVersions', async ({ caller, params }) => {
    const { project } = await catalogues.one({ companyId: caller.company.id, ...params });
    const versions = await db
      .selectFrom('catalogue_versions')
      .select(['number', 'kind', 'at', 'author', 'summary'])
      .where('project_id', '=', project.id)
      .orderBy('number', 'desc')
      .execute();
    return {
      data: versions.map(({ summary, ...version }) => ({
        ...(JSON.parse(summary) as VersionSummary),
        ...version,
      })),
    };
  });

  answer('archiveProject', async ({ caller, params, body: { is_archived } }) => {
    const companyId = caller.company.id;
    const { project } = await catalogues.one({ companyId, ...params });
    await changeAsAdmin(db, caller, async (transaction, actor) => {
      const changed = await transaction
        .updateTable('projects')
        .set({ archived_at: is_archived ? now() : null })
        .where('id', '=', project.id)
        .where('archived_at', is_archived ? 'is' : 'is not', null)
        .returning('id')
        .executeTakeFirst();
      if (!changed) return;
      await bumpGeneration(transaction, companyId);
      const action = is_archived ? 'archive-project' : 'reopen-project';
      await recordEvent(transaction, { companyId, projectId: project.id, actor, action });
    });
    return { data: {} };
  });

  answer('removeProject', async ({ caller, params }) => {
    const companyId = caller.company.id;
    const { project, apartments } = await catalogues.one({ companyId, ...params });
    await changeAsAdmin(db, caller, async (transaction, actor) => {
      await lockCatalogues(transaction);
      const stored = transaction.selectFrom('projects').select('id').where('id', '=', project.id);
      if (!(await stored.executeTakeFirst())) throw new ApiError('content-not-found');
      const accepted = await acceptedOfApartments(transaction, apartments);
      if ((await orderHeads(transaction, project.id)).length + accepted.size > 0)
        throw new ApiError('project-has-orders');

      await onRemove(transaction, project.id);
      await removeProject(transaction, project.id);
      await bumpGeneration(transaction, companyId);
      const details = { project_name: project.name };
      await recordEvent(transaction, { companyId, actor, action: 'remove-project', details });
    });
    return { data: {} };
  });
}

async function removeProject(transaction: Database, projectId: number): Promise<void> {
  await removeProjectPackages(transaction, projectId);
  for (const table of PROJECT_TABLES) {
    await transaction.deleteFrom(table).where('project_id', '=', projectId).execute();
  }
  await transaction
    .deleteFrom('catalogue_versions')
    .where((row) => row.and({ project_id: projectId, company_undo: null }))
    .execute();
  await transaction
    .updateTable('catalogue_versions')
    .set({ project_id: null, undo: '{}', summary: '{}', renames: '[]', imports: null })
    .where('project_id', '=', projectId)
    .execute();
  await transaction.deleteFrom('projects').where('id', '=', projectId).execute();
  await askForScrub(transaction);
}
