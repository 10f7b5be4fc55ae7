import type { ReplyOf } from '../../contract/endpoints';
import type { GraveKind } from '../../contract/workbook-preview';
import type { Locale } from '../../domain/language';
import { changeAsAdmin } from '../accounts/transactions';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { fromNow } from '../base/instants';
import { enqueue } from '../base/jobs/queue';
import { PICTURE_JOB } from '../pictures/file-keys';
import { missingPictures } from '../pictures/queue-pictures';
import { closeDraft } from './drafts/stored-draft';
import { planChange, readPublished, unanswered, type Plan } from './plan';
import { digestOf, previewOf, worded } from './preview/preview';
import { refuseIfProblems } from './proposal';
import { publish, recordPublication } from './publish';
import { ImportConflict } from './store-company';
import { adoptFiles, UPLOAD_LIFETIME_MS, type Upload } from './uploads';
import type { WorkbookContext } from './workbook-worker';

async function planUpload(
  { db, catalogues }: WorkbookContext,
  { proposal, decisions }: Upload,
): Promise<Plan> {
  return planChange(db, await readPublished(db, proposal.company, catalogues), proposal, decisions);
}

export async function previewUpload(
  context: WorkbookContext,
  upload: Upload,
  locale: Locale | undefined,
): Promise<ReplyOf<'previewWorkbook'>> {
  const { id, fileName, expiresAt, warnings, proposal } = upload;
  return {
    data: {
      status: 'ready',
      id,
      file_name: fileName,
      draft_id: proposal.source.kind === 'edit' ? proposal.source.draft?.id : undefined,
      expires_at: expiresAt,
      warnings: worded(warnings, locale),
      preview: await previewOf(context.storage, await planUpload(context, upload), locale),
    },
  };
}

/** Gives the project's id. */
export async function publishUpload(
  context: WorkbookContext,
  caller: Caller,
  upload: Upload,
  { digest, accept = [] }: { digest: string; accept?: GraveKind[] },
): Promise<number> {
  const { db, storage, settings } = context;
  const { id, proposal, decisions } = upload;

  function approve(plan: Plan): void {
    if (digestOf(plan) !== digest) throw new ApiError('preview-outdated');
    refuseIfProblems(plan.problems);
    const open = plan.grave
      .map(({ kind }): string => kind)
      .filter((kind) => !accept.includes(kind as GraveKind));
    if (unanswered(plan).length > 0) open.unshift('conflicts');
    if (open.length > 0) throw new ApiError('needs-answers', [...new Set(open)].join(', '));
  }

  const planned = await planUpload(context, upload);
  // Publishing it is itself a change, which a repeat of the request must not stumble over.
  const earlier = await publishedAs(db, id);
  if (earlier !== undefined) return earlier;
  approve(planned);
  await adoptFiles(storage, upload);
  const pictures = planned.catalogue ? await missingPictures(storage.files, planned.catalogue) : [];

  return changeAsAdmin(db, caller, async (transaction, admin) => {
    const meanwhile = await publishedAs(transaction, id);
    if (meanwhile !== undefined) return meanwhile;
    const request = { proposal, decisions, planned, approve, publicUrl: settings.publicUrl };
    const publication = await publish(transaction, { ...request, author: admin.name });
    await recordPublication(transaction, publication, admin);
    if (proposal.source.kind === 'edit' && proposal.source.draft)
      await closeDraft(transaction, proposal.source.draft, publication.projectId);
    await enqueue(transaction, PICTURE_JOB, pictures, proposal.company);
    await transaction
      .updateTable('workbook_uploads')
      .set({
        project_id: publication.projectId,
        pictures: JSON.stringify(pictures.map(({ key }) => key)),
        expires_at: fromNow(UPLOAD_LIFETIME_MS),
      })
      .where('id', '=', id)
      .execute();
    return publication.projectId;
  }).catch((error: unknown) => {
    throw error instanceof ImportConflict ? new ApiError('origin-taken') : error;
  });
}

async function publishedAs(db: Database, uploadId: number): Promise<number | undefined> {
  const uploads = db.selectFrom('workbook_uploads').select('project_id');
  return (await uploads.where('id', '=', uploadId).executeTakeFirst())?.project_id ?? undefined;
}
