import { EDITED_SHEETS } from '../../../domain/catalogue/edits';
import { applyEdits, ImpossibleEdit } from '../../../workbook/editing/apply-edits';
import type { Cells, Rows } from '../../../workbook/merging/cells';
import { withoutRowNumbers } from '../../../workbook/merging/check-rows';
import { withoutRepeats } from '../../../workbook/repeats';
import type { SheetName } from '../../../workbook/sheet-names';
import { asId } from '../../base/database/id-ranges';
import type { Answer, Call } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import type { Caller } from '../../base/http/caller';
import { refuseIfProblems } from '../proposal';
import { previewUpload } from '../publish-upload';
import { keepUpload } from '../uploads';
import type { WorkbookContext } from '../workbook-worker';
import { queueRowPictures, settleFiles } from './draft-files';
import { draftProblems } from './draft-problems';
import { draftView } from './draft-view';
import { newProjectsOf, openDraft } from './open-draft';
import { answerDraftPictures } from './picture-routes';
import { findDraft, storeDraft, withoutLastStep, withStep, type Draft } from './stored-draft';

const PROBLEMS_NAMED = 5;

/** The draft as the caller's screen has it, or a refusal. */
export async function draftAt(
  context: WorkbookContext,
  call: { caller: Caller; params: { id: number }; body: { counter: number } },
): Promise<Draft> {
  const draft = await findDraft(context, call.caller, call.params.id);
  if (draft.counter !== call.body.counter) throw new ApiError('changed-meanwhile');
  return draft;
}

export function answerDrafts(answer: Answer, context: WorkbookContext): void {
  const { db, storage } = context;

  answerDraftPictures(answer, context);
  answer('listDrafts', async ({ caller }) => ({ data: await newProjectsOf(context, caller) }));

  answer('openDraft', async (call) => {
    const draft = await openDraft(context, call.caller, call.body);
    // Publishing bakes no swatch that a photo or a pattern hides, and no favicon at this size.
    const hidden = EDITED_SHEETS.flatMap((sheet) =>
      (draft.rows[sheet] ?? [])
        .filter((row) => ((row.photos ?? row.pattern) && row.swatch) ?? row.favicon)
        .map((row): [SheetName, Cells] => [sheet, row]),
    );
    await queueRowPictures(context, draft.rows, hidden);
    return { data: await draftView(context, call, draft) };
  });

  answer('editDraft', async (call) => {
    const { counter, step, request_id: requestId } = call.body;
    const draft = await findDraft(context, call.caller, call.params.id);
    if (requestId !== undefined && requestId === draft.requestId)
      return { data: await draftView(context, call, draft) };
    if (draft.counter !== counter) throw new ApiError('changed-meanwhile');
    const rows = await settleFiles(context, draft.rows, edited(draft.rows, call));
    const stored = await storeDraft(db, withStep(draft, { rows }, step), requestId);
    return { data: await draftView(context, call, stored, draft.rows) };
  });

  answer('undoDraft', async (call) => {
    const draft = await draftAt(context, call);
    const stored = await storeDraft(db, withoutLastStep(draft));
    return { data: await draftView(context, call, stored, draft.rows) };
  });

  answer('discardDraft', async ({ caller, params }) => {
    await db
      .deleteFrom('catalogue_drafts')
      .where((row) => row.and({ id: asId(params.id) ?? 0, user_id: caller.user.id }))
      .execute();
    return { data: {} };
  });

  answer('reviewDraft', async ({ caller, params, locale }) => {
    const { company } = caller;
    const draft = await findDraft(context, caller, params.id);
    const { problems, warnings } = await draftProblems(context, company, draft);
    refuseIfProblems(problems, PROBLEMS_NAMED);
    const { id, counter, base, rows: sent, said } = draft;
    const upload = await keepUpload(
      storage,
      company.id,
      '',
      {
        ...{ company: company.code, project: String(sent.project?.[0]?.id), base, sent },
        source: { kind: 'edit', draft: { id, counter }, said },
      },
      { warnings: withoutRowNumbers(withoutRepeats(warnings)) },
    );
    return previewUpload(context, upload, locale);
  });
}

function edited(rows: Rows, { body, locale = 'en' }: Call<'editDraft'>): Rows {
  const mark = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  try {
    return applyEdits(rows, body.edits, mark);
  } catch (error) {
    throw error instanceof ImpossibleEdit ? new ApiError('invalid-request', error.message) : error;
  }
}
