import type { Selectable } from 'kysely';
import { tablesIn, type Rows } from '../../../workbook/merging/cells';
import { applyPatch, patchBetween, type Patch } from '../../../workbook/merging/patch';
import { asId } from '../../base/database/id-ranges';
import type { Database } from '../../base/database/open';
import type { WorkbookTables } from '../../base/database/workbook-tables';
import { ApiError } from '../../base/http/api-error';
import type { Caller } from '../../base/http/caller';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import type { ServerContext } from '../../context';
import { rowsAt } from '../versions';

/** docs/reference/limits.md states it. */
const UNDO_STEPS = 30;

export type DraftRecord = Selectable<WorkbookTables['catalogue_drafts']>;

/** Each is kept as a patch, so a draft is as small as its edits. */
export interface DraftRows {
  /** What the admin began with. */
  base: Rows;
  /** What they want. */
  rows: Rows;
  /** The cells that foreign tables have brought, as those had them. */
  said: Rows;
}

type Patches = Record<keyof DraftRows, Patch>;

interface Content {
  patches: Patches;
  /** The newest last. */
  undo: { step?: string; patches: Patches }[];
  /** Of the call that wrote it. */
  requestId?: string;
}

/** One admin's unpublished edits to one project. */
export interface Draft extends DraftRows, Omit<DraftRecord, 'content'> {
  /** Absent until the project is first published. */
  today?: StoredCatalogue;
  /** The project at the draft's generation, which its patches lead from. */
  origin: Rows;
  undo: Content['undo'];
  requestId?: string;
}

/** Another admin's draft is as good as gone. */
export async function findDraft(
  context: ServerContext,
  caller: Caller,
  id: number,
): Promise<Draft> {
  const record = await context.db
    .selectFrom('catalogue_drafts')
    .selectAll()
    .where((row) => row.and({ id: asId(id) ?? 0, user_id: caller.user.id }))
    .executeTakeFirst();
  if (!record) throw new ApiError('draft-gone');
  return readDraft(context, record);
}

export async function readDraft(
  { db, catalogues }: ServerContext,
  { content, ...record }: DraftRecord,
): Promise<Draft> {
  const { patches, ...history } = JSON.parse(content) as Content;
  const project = record.project_id === null ? undefined : String(record.project_id);
  const today = project === undefined ? undefined : await catalogues.one({ project });
  const origin =
    today && record.generation !== null ? await rowsAt(db, today, record.generation) : {};
  const base = applyPatch(origin, patches.base);
  const rows = applyPatch(base, patches.rows);
  return { ...record, ...history, today, origin, base, rows, said: applyPatch({}, patches.said) };
}

export function contentOf(
  { origin, base, rows, said, undo }: Pick<Draft, keyof DraftRows | 'origin' | 'undo'>,
  requestId?: string,
): string {
  const patches = {
    base: patchBetween(origin, base),
    rows: patchBetween(base, rows),
    said: patchBetween({}, said),
  };
  return JSON.stringify({ patches, undo, requestId } satisfies Content);
}

/** Refuses if another tab has written since `draft` was read. */
export async function storeDraft(db: Database, draft: Draft, requestId?: string): Promise<Draft> {
  const { id, counter, generation, rows } = draft;
  const name = String(rows.project?.[0]?.name ?? draft.name);
  const written = await db
    .updateTable('catalogue_drafts')
    .set({ counter: counter + 1, generation, name, content: contentOf(draft, requestId) })
    .where((row) => row.and({ id, counter }))
    .returning('id')
    .executeTakeFirst();
  if (!written) throw new ApiError('changed-meanwhile');
  return { ...draft, name, counter: counter + 1 };
}

/** The draft after one more step, which can be undone. It is yet to be stored. */
export function withStep(draft: Draft, change: Partial<DraftRows>, step?: string): Draft {
  const continues = step !== undefined && draft.undo.at(-1)?.step === step;
  const from = continues ? withoutLastStep(draft) : draft;
  const to = { ...draft, ...change };
  const back = (part: keyof DraftRows): Patch =>
    patchBetween(to[part], { ...emptied(to[part]), ...from[part] });
  const patches = { base: back('base'), rows: back('rows'), said: back('said') };
  const isIdle = Object.values(patches).every((patch) => tablesIn(patch).length === 0);
  return { ...to, undo: [...from.undo, ...(isIdle ? [] : [{ step, patches }])].slice(-UNDO_STEPS) };
}

export function withoutLastStep(draft: Draft): Draft {
  const { patches } = draft.undo.at(-1) ?? {};
  if (!patches) return draft;
  return {
    ...draft,
    base: applyPatch(draft.base, patches.base),
    rows: applyPatch(draft.rows, patches.rows),
    said: applyPatch(draft.said, patches.said),
    undo: draft.undo.slice(0, -1),
  };
}

function emptied(rows: Rows): Rows {
  return Object.fromEntries(tablesIn(rows).map((table) => [table, []]));
}

/** A draft that has been edited since its preview stays, and is now its project's. */
export async function closeDraft(
  transaction: Database,
  { id, counter }: Pick<Draft, 'id' | 'counter'>,
  projectId: number,
): Promise<void> {
  await transaction
    .deleteFrom('catalogue_drafts')
    .where((row) => row.and({ id, counter }))
    .execute();
  await transaction
    .updateTable('catalogue_drafts')
    .set({ project_id: projectId })
    .where('id', '=', id)
    .execute();
}
