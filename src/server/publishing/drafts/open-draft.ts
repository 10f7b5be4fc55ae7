import type { BodyOf } from '../../../contract/endpoints';
import { codeFor, newProjectRows } from '../../../workbook/editing/new-rows';
import { companyRowsOf, rowsOf } from '../../../workbook/merging/as-rows';
import type { Rows } from '../../../workbook/merging/cells';
import { differencesBetween } from '../../../workbook/merging/differences';
import { mergeRows } from '../../../workbook/merging/merge-rows';
import { asId } from '../../base/database/id-ranges';
import { ApiError } from '../../base/http/api-error';
import type { Caller } from '../../base/http/caller';
import { newSecret } from '../../base/secrets';
import type { ServerContext } from '../../context';
import { contentOf, findDraft, readDraft, storeDraft, type Draft } from './stored-draft';

/** docs/reference/limits.md states it. */
const MOST_NEW_PROJECTS = 20;

export async function openDraft(
  context: ServerContext,
  caller: Caller,
  { id = 0, project_id: projectId, name }: BodyOf<'openDraft'>,
): Promise<Draft> {
  if (name !== undefined) return beginProject(context, caller, name, projectId);
  const draft = await (projectId === undefined
    ? findDraft(context, caller, id)
    : draftOfProject(context, caller, projectId));
  const caughtUp = catchUp(draft, caller);
  return caughtUp && caughtUp !== draft ? storeDraft(context.db, caughtUp) : draft;
}

async function draftOfProject(context: ServerContext, caller: Caller, id: number): Promise<Draft> {
  const { db, catalogues } = context;
  const filter = { companyId: caller.company.id, project: String(asId(id) ?? 0) };
  const { project, generation } = await catalogues.one(filter);
  const key = { user_id: caller.user.id, project_id: project.id };
  const content = contentOf({ origin: {}, base: {}, rows: {}, said: {}, undo: [] });
  await db
    .insertInto('catalogue_drafts')
    .values({ ...key, generation, content, name: project.name, counter: 0, secret: newSecret() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const own = db.selectFrom('catalogue_drafts').where((row) => row.and(key));
  return readDraft(context, await own.selectAll().executeTakeFirstOrThrow());
}

export function newProjectsOf(
  { db }: ServerContext,
  caller: Caller,
): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('catalogue_drafts')
    .select(['id', 'name'])
    .where((row) => row.and({ user_id: caller.user.id, project_id: null }))
    .orderBy('id')
    .execute();
}

async function beginProject(
  context: ServerContext,
  caller: Caller,
  name: string,
  modelId: number | undefined,
): Promise<Draft> {
  if ((await newProjectsOf(context, caller)).length >= MOST_NEW_PROJECTS)
    throw new ApiError('too-many-drafts', undefined, { max: MOST_NEW_PROJECTS });
  const projects = await context.catalogues.list({ companyId: caller.company.id });
  const model = projects.find(({ project }) => project.id === modelId);
  if (modelId !== undefined && !model) throw new ApiError('content-not-found');
  const code = codeFor(name, (one) => projects.some(({ project }) => project.code === one));
  const base = companyRowsOf(caller.company);
  const rows = newProjectRows(base, code, name.replace(/\s+/g, ' '), model && rowsOf(model));
  const record = await context.db
    .insertInto('catalogue_drafts')
    .values({
      ...{ user_id: caller.user.id, name, counter: 0, secret: newSecret() },
      content: contentOf({ origin: {}, base, rows, said: {}, undo: [] }),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return readDraft(context, record);
}

/**
 * Takes in what others have published, so that nobody edits old figures. Where that clashes it
 * gives nothing: the draft keeps its base, and publishing asks.
 */
export function catchUp(draft: Draft, { company }: Pick<Caller, 'company'>): Draft | undefined {
  const { today, base, rows: sent } = draft;
  const published: Rows = today ? rowsOf(today) : companyRowsOf(company);
  const generation = today?.generation ?? null;
  const origin = today ? published : {};
  if (differencesBetween(base, published).length === 0) return draft;
  let clashes = false;
  const rows = mergeRows({ base, sent, today: published }, () => {
    clashes = true;
    return 'sent';
  });
  return clashes ? undefined : { ...draft, generation, origin, base: published, rows, undo: [] };
}
