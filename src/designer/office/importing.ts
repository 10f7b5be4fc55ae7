import { atom, type ReadableAtom } from 'nanostores';
import type { ReplyOf } from '../../contract/endpoints';
import { MAX_WORKBOOK_BYTES, WORKBOOK_PATHS } from '../../contract/workbook-paths';
import type { Decisions, GraveKind } from '../../contract/workbook-preview';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { onUserChange, type Failure } from './loadable';
import { createProjects } from './projects';

const POLL_MS = 1_000;

export type Refused = ReplyOf<'uploadWorkbook'>['data'] & { status: 'refused' };
export type Ready = ReplyOf<'previewWorkbook'>['data'];
export type Baking = ReplyOf<'bakingProgress'>['data'];

export type ImportStep =
  | { name: 'idle' }
  | { name: 'reopening'; uploadId: number; failure?: Failure }
  | { name: 'sending'; fileName: string; /** From 0 to 1. */ sent: number }
  | { name: 'too-large'; fileName: string }
  | { name: 'failed'; fileName: string; failure: Failure }
  | { name: 'refused'; fileName: string; refused: Refused }
  | {
      name: 'previewed';
      upload: Ready;
      /** Answers that the preview does not show yet. */
      deciding?: Decisions;
      isPublishing?: true;
      /** Made anew. */
      isRenewed?: true;
    }
  | { name: 'published'; projectId: number; projectName: string; baking: Baking };

/** Makes a `fetch` that tells how much it has sent, which the standard one cannot. */
export type Transport = (onSent: (share: number) => void, cancelled: AbortSignal) => typeof fetch;

/** A workbook's way from the admin's computer to the buyers. */
export interface Importing {
  $step: ReadableAtom<ImportStep>;
  upload: (file: File, transport?: Transport) => Promise<void>;
  /** Shows an earlier upload's preview, as after a reload. */
  reopen: (uploadId: number) => Promise<void>;
  /** Shows what bringing an earlier version back would change. */
  previewVersion: (projectId: number, number: number) => Promise<void>;
  /** Shows the preview that a draft has been given. */
  showPreview: (upload: Ready) => void;
  /** Adds answers to conflicts, or replaces the renames. */
  decide: (change: Partial<Decisions>) => Promise<void>;
  publish: (accept?: GraveKind[]) => Promise<void>;
  /** Also cancels an upload. */
  reset: () => void;
}

export function decisionsIn({ deciding, upload }: ImportStep & { name: 'previewed' }): Decisions {
  const { conflicts, renames } = upload.preview;
  const answers = conflicts.flatMap(({ id, answer }) => (answer ? [[id, answer] as const] : []));
  return deciding ?? { conflicts: Object.fromEntries(answers), renames };
}

export function createImporting(context: FlowContext): Importing {
  const { environment } = context;
  const call = createCall(context, WORKBOOK_PATHS);
  const $step = atom<ImportStep>({ name: 'idle' });
  let run = new AbortController();
  let lastDecision = Promise.resolve();

  function reset(): void {
    run.abort();
    run = new AbortController();
    $step.set({ name: 'idle' });
  }

  /** Shows steps for as long as no other file has taken this one's place. */
  function showing({ signal }: AbortController): (step: ImportStep) => void {
    return (step) => void (signal.aborted || $step.set(step));
  }

  function watchBaking(id: number, step: ImportStep & { name: 'published' }): void {
    const { total, done, failed } = step.baking;
    const watched = run;
    $step.set(step);
    if (done + failed >= total) return;
    async function ask(): Promise<void> {
      if (watched.signal.aborted) return;
      const outcome = await call('GET', 'bakingProgress', { params: { id }, handles: 'all' });
      if (watched.signal.aborted) return;
      if (!outcome.ok && ['upload-expired', 'admin-only'].includes(outcome.code)) reset();
      else watchBaking(id, outcome.ok ? { ...step, baking: outcome.data } : step);
    }
    environment.after(POLL_MS, () => void ask());
  }

  onUserChange(context, reset);
  return {
    $step,
    reset,

    async upload(file, transport) {
      reset();
      const show = showing(run);
      const fileName = file.name;
      if (file.size > MAX_WORKBOOK_BYTES) return show({ name: 'too-large', fileName });
      const onSent = (sent: number): void => show({ name: 'sending', fileName, sent });
      onSent(0);

      const fetch = transport?.(onSent, run.signal) ?? environment.fetch;
      const send = createCall(
        { ...context, environment: { ...environment, fetch } },
        WORKBOOK_PATHS,
      );
      const body = new FormData();
      body.append('file', file);
      const outcome = await send('POST', 'uploadWorkbook', { body, handles: 'all' });
      if (!outcome.ok) show({ name: 'failed', fileName, failure: outcome });
      else if (outcome.data.status === 'ready') show({ name: 'previewed', upload: outcome.data });
      else show({ name: 'refused', fileName, refused: outcome.data });
    },

    async reopen(uploadId) {
      reset();
      const show = showing(run);
      show({ name: 'reopening', uploadId });
      const params = { id: uploadId };
      const outcome = await call('GET', 'previewWorkbook', { params, handles: ['network'] });
      if (outcome.ok) show({ name: 'previewed', upload: outcome.data });
      else if (outcome.code === 'upload-expired') show({ name: 'idle' });
      else show({ name: 'reopening', uploadId, failure: outcome });
    },

    async previewVersion(projectId, number) {
      reset();
      const show = showing(run);
      const params = { project: String(projectId), number };
      const outcome = await call('POST', 'previewVersion', { params });
      if (outcome.ok) show({ name: 'previewed', upload: outcome.data });
    },

    showPreview(upload) {
      reset();
      $step.set({ name: 'previewed', upload });
    },

    decide(change) {
      const step = $step.get();
      if (step.name !== 'previewed' || step.isPublishing) return lastDecision;
      const { conflicts, renames } = decisionsIn(step);
      const body = { renames, ...change, conflicts: { ...conflicts, ...change.conflicts } };
      const { upload } = step;
      const isLatest = (now = $step.get()): boolean =>
        now.name === 'previewed' && now.deciding === body;
      $step.set({ name: 'previewed', upload, deciding: body });
      // One after another, so that the server is left with the last.
      return (lastDecision = lastDecision.then(async () => {
        if (!isLatest()) return;
        const params = { id: upload.id };
        const outcome = await call('POST', 'decideUpload', { params, body });
        if (isLatest())
          $step.set({ name: 'previewed', upload: outcome.ok ? outcome.data : upload });
      }));
    },

    async publish(accept = []) {
      const before = $step.get();
      if (before.name !== 'previewed' || before.isPublishing || before.deciding) return;
      const { id, file_name: fileName, preview } = before.upload;
      const { signal } = run;
      const show = showing(run);
      show({ ...before, isPublishing: true });

      const outcome = await call('POST', 'publishWorkbook', {
        params: { id },
        body: { digest: preview.digest, accept },
        handles: ['preview-outdated', 'upload-expired', 'origin-taken'],
      });
      if (outcome.ok) {
        await context.part(createProjects).load();
        if (signal.aborted) return;
        watchBaking(id, {
          name: 'published',
          projectId: outcome.data.project_id,
          projectName: preview.project.name,
          baking: { total: preview.pictures_to_bake, done: 0, failed: 0 },
        });
      } else if (outcome.code === 'preview-outdated') {
        const renewed = await call('GET', 'previewWorkbook', { params: { id } });
        show(renewed.ok ? { name: 'previewed', upload: renewed.data, isRenewed: true } : before);
      } else if (outcome.code === 'upload-expired' || outcome.code === 'origin-taken') {
        show({ name: 'failed', fileName, failure: outcome });
      } else {
        // Publishing twice is harmless, so after a lost answer the same button is the retry.
        show(before);
      }
    },
  };
}
