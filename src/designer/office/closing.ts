import type { ReadableAtom } from 'nanostores';
import type { Closing, Resale } from '../../contract/closing-endpoints';
import { CLOSING_PATHS } from '../../contract/closing-paths';
import type { BodyOf } from '../../contract/endpoints';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createBoard } from './board';
import { createLoadable, thenReload, type Loaded } from './loadable';

/** Close-out and resale: each is a preview, and then a yes to just what it showed. */
export interface Closings {
  $closeOut: ReadableAtom<Loaded<Closing[]>>;
  $resale: ReadableAtom<Loaded<Resale>>;
  previewCloseOut: (projectId: number, which: BodyOf<'previewCloseOut'>) => Promise<void>;
  closeOut: (projectId: number, stage: string, due: Closing[]) => Promise<Outcome<Closing[]>>;
  previewResale: (apartmentId: number) => Promise<void>;
  /** If the order has changed meanwhile, it is previewed anew. */
  resell: (apartmentId: number, previewed: Resale) => Promise<Outcome>;
  clear: () => void;
}

export function createClosings(context: FlowContext): Closings {
  const call = createCall(context, CLOSING_PATHS);
  const board = context.part(createBoard);
  const closeOut = createLoadable<Closing[]>(context);
  const resale = createLoadable<Resale>(context);

  const previewResale = (id: number): Promise<void> =>
    resale.load(call('GET', 'previewResale', { params: { id }, handles: 'all' }));

  return {
    $closeOut: closeOut.$loaded,
    $resale: resale.$loaded,
    previewResale,

    previewCloseOut(projectId, body) {
      // Another stage's preview must not be there to say yes to.
      closeOut.clear();
      const params = { project: String(projectId) };
      return closeOut.load(call('POST', 'previewCloseOut', { params, body, handles: 'all' }));
    },

    closeOut(projectId, stage, due) {
      const apartments = due.map(({ id, amount_cents }) => ({ id, amount_cents }));
      const params = { project: String(projectId) };
      const body = { stage, apartments };
      return thenReload(call('POST', 'closeOut', { params, body }), board.refresh);
    },

    async resell(id, { follows }) {
      const outcome = await call('POST', 'resell', { params: { id }, body: { follows } });
      await board.refresh();
      if (!outcome.ok && outcome.code === 'changed-meanwhile') await previewResale(id);
      return outcome;
    },

    clear() {
      closeOut.clear();
      resale.clear();
    },
  };
}
