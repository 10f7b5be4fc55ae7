import { atom, computed, type ReadableAtom } from 'nanostores';
import type { DraftReply } from '../../contract/draft-endpoints';
import { DRAFT_PATHS } from '../../contract/draft-paths';
import type { BodyOf, ReplyOf } from '../../contract/endpoints';
import { EDITED_SHEETS, type Edit, type EditedSheet } from '../../domain/catalogue/edits';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createImporting } from '../office/importing';
import { createLoadable, onUserChange, type Loaded } from '../office/loadable';
import { newRequestId } from '../packages/request-id';
import { withReply, withUnsent, type Draft } from './draft';

const RETRY_MS = 3_000;
/** In characters. Even at three bytes each they stay under the server's limit for a request. */
const LARGEST_CALL = 150_000;

/** A call that changes the draft, given the id and the counter that it has by then. */
export type DraftCall = (at: {
  params: { id: number };
  counter: number;
}) => Promise<Outcome<DraftReply>>;

interface Waiting {
  call: DraftCall;
  /** Absent for a call whose effect on the rows only the server knows. */
  edits?: Edit[];
  done: (isApplied: boolean) => void;
}

export interface Saving {
  state: 'saved' | 'saving' | 'offline';
  /** Their rows are about to move, so an edit made now could hit the wrong one, and is refused. */
  shifting: readonly EditedSheet[];
}

/** An admin's unpublished edits. They go to the server one call after another, and wait out a failure. */
export interface Drafting {
  $draft: ReadableAtom<Loaded<Draft>>;
  $saving: ReadableAtom<Saving>;
  open: (wish: { id: number } | { project_id: number }) => Promise<void>;
  begin: (wish: BodyOf<'openDraft'>) => Promise<Outcome<DraftReply>>;
  unpublished: () => Promise<Outcome<ReplyOf<'listDrafts'>['data']>>;
  /** Calls in a row with the same `step` are undone together. Gives whether all were applied. */
  edit: (edits: Edit[], step?: string) => Promise<boolean>;
  change: (call: DraftCall) => Promise<boolean>;
  undo: () => Promise<boolean>;
  discard: () => Promise<boolean>;
  review: () => Promise<void>;
  /** Gives the id for a cell, or why the file is no picture. */
  uploadPicture: (file: File) => Promise<Outcome<ReplyOf<'uploadDraftPicture'>['data']>>;
}

export function createDrafting(context: FlowContext): Drafting {
  const call = createCall(context, DRAFT_PATHS);
  const stored = createLoadable<Draft>(context);
  const $queue = atom<Waiting[]>([]);
  const $isOffline = atom(false);
  const $loadsAhead = atom(0);
  let [loads, shifts] = [0, 0];
  let wished: Parameters<Drafting['open']>[0] | undefined;
  let sending = Promise.resolve();

  async function load(): Promise<void> {
    $loadsAhead.set($loadsAhead.get() + 1);
    const opened = call('POST', 'openDraft', { body: wished, handles: 'all' });
    const counts = { loads: ++loads, shifts: ++shifts };
    await stored.load(
      opened.then((one) =>
        one.ok ? { ok: true, data: { ...withReply(undefined, one.data), ...counts } } : one,
      ),
    );
    // What waits was typed for rows that may be elsewhere by now.
    dropWaiting();
    $loadsAhead.set($loadsAhead.get() - 1);
  }

  function dropWaiting(): void {
    for (const { done } of $queue.get()) done(false);
    $queue.set([]);
    $isOffline.set(false);
  }

  async function sendFirst(): Promise<void> {
    const [first] = $queue.get();
    const draft = stored.value();
    if (!first || !draft) return dropWaiting();
    const outcome = await first.call({ params: { id: draft.id }, counter: draft.counter });
    if ($queue.get()[0] !== first) return;
    $isOffline.set(!outcome.ok && ['network', 'unavailable'].includes(outcome.code));
    if ($isOffline.get()) {
      await new Promise<void>((resume) => context.environment.after(RETRY_MS, resume));
      return sendFirst();
    }
    if (outcome.ok) {
      if (shiftedBy(first).length > 0) shifts++;
      stored.change((held) => ({ ...withReply(held, outcome.data), shifts }));
      $queue.set($queue.get().slice(1));
      return first.done(true);
    }
    await load();
  }

  function enqueue(waiting: Omit<Waiting, 'done'>): Promise<boolean> {
    return new Promise((done) => {
      $queue.set([...$queue.get(), { ...waiting, done }]);
      sending = sending.then(sendFirst);
    });
  }

  const $saving = computed(
    [$queue, $isOffline, $loadsAhead],
    (queue, isOffline, ahead): Saving => ({
      state: isOffline ? 'offline' : queue.length > 0 ? 'saving' : 'saved',
      shifting: ahead > 0 ? EDITED_SHEETS : [...new Set(queue.flatMap(shiftedBy))],
    }),
  );
  const handles = ['network' as const, 'unavailable' as const];
  onUserChange(context, dropWaiting);
  return {
    $draft: computed([stored.$loaded, $queue], (loaded, queue) => {
      if (loaded.status !== 'ready' || queue.length === 0) return loaded;
      const unsent = queue.flatMap(({ edits }) => edits ?? []);
      return { status: 'ready' as const, value: withUnsent(loaded.value, unsent) };
    }),
    $saving,

    async open(wish) {
      await sending;
      if (JSON.stringify(wish) !== JSON.stringify(wished)) stored.clear();
      wished = wish;
      await (sending = sending.then(load));
    },
    begin: (body) => call('POST', 'openDraft', { body }),
    unpublished: () => call('GET', 'listDrafts'),

    async edit(all, step = newRequestId()) {
      const { shifting } = $saving.get();
      if (all.some((edit) => 'sheet' in edit && shifting.includes(edit.sheet))) return false;
      const applied = inCalls(all).map((edits) => {
        const body = { edits, step, request_id: newRequestId() };
        return enqueue({
          edits,
          call: ({ params, counter }) =>
            call('POST', 'editDraft', { params, body: { ...body, counter }, handles }),
        });
      });
      return (await Promise.all(applied)).every(Boolean);
    },
    change: (draftCall) => enqueue({ call: draftCall }),
    undo: () =>
      enqueue({
        call: ({ params, counter }) =>
          call('POST', 'undoDraft', { params, body: { counter }, handles }),
      }),

    async discard() {
      await sending;
      const params = { id: stored.value()?.id ?? 0 };
      return (await call('DELETE', 'discardDraft', { params })).ok;
    },
    async review() {
      await sending;
      const draft = stored.value();
      if (!draft || draft.problem_count > 0) return;
      const outcome = await call('POST', 'reviewDraft', { params: { id: draft.id } });
      if (outcome.ok) context.part(createImporting).showPreview(outcome.data);
      else await load();
    },
    uploadPicture(file) {
      const body = new FormData();
      body.append('file', file);
      return call('POST', 'uploadDraftPicture', { body, handles: 'all' });
    },
  };
}

/** Removing a row takes along others that need it, which for an option are only rules. */
function shiftedBy({ edits }: Waiting): readonly EditedSheet[] {
  if (!edits) return EDITED_SHEETS;
  return edits.flatMap((edit): readonly EditedSheet[] => {
    if (edit.kind === 'suggest-rooms') return ['quantities'];
    if (edit.kind === 'move') return [edit.sheet];
    if (edit.kind !== 'remove') return [];
    return edit.sheet === 'options' ? ['options', 'rules'] : EDITED_SHEETS;
  });
}

function inCalls(edits: Edit[]): Edit[][] {
  const calls: Edit[][] = [];
  let size = Infinity;
  for (const edit of edits) {
    const own = JSON.stringify(edit).length;
    if (size + own > LARGEST_CALL) {
      calls.push([]);
      size = 0;
    }
    calls.at(-1)?.push(edit);
    size += own;
  }
  return calls;
}
