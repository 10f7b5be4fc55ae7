import type { ReadableAtom } from 'nanostores';
import { PAPER_PATHS } from '../../contract/paper-paths';
import type { PurchaseList } from '../../contract/papers';
import type { PurchaseScope } from '../../domain/order/purchases';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createDownloads } from '../packages/downloads';
import { createLoadable, thenReload, type Loaded } from './loadable';

type Format = 'xlsx' | 'csv';

export type ShownPurchases = PurchaseList & { scope: PurchaseScope };

export interface Purchases {
  /** It does not refresh itself, so that what is marked as sent is what was seen. */
  $list: ReadableAtom<Loaded<ShownPurchases>>;
  open: (projectId: number, scope: PurchaseScope) => Promise<void>;
  close: () => void;
  download: (list: ShownPurchases, format: Format) => Promise<Outcome>;
  markSent: (list: ShownPurchases) => Promise<Outcome>;
  downloadSent: (id: number, format: Format) => Promise<Outcome>;
  forgetSent: (id: number) => Promise<Outcome>;
}

export function createPurchases(context: FlowContext): Purchases {
  const call = createCall(context, PAPER_PATHS);
  const { follow } = context.part(createDownloads);
  const list = createLoadable<ShownPurchases>(context);
  let params = { project: '' };
  let wanted: PurchaseScope;

  function load(): Promise<void> {
    const scope = wanted;
    const reply = call('POST', 'purchaseList', { params, body: scope, handles: 'all' });
    return list.load(
      reply.then((one) => (one.ok ? { ...one, data: { ...one.data, scope } } : one)),
    );
  }

  const downloadSent: Purchases['downloadSent'] = (id, format) =>
    call('POST', 'sentPurchaseFile', { params: { ...params, id }, body: { format } }).then(follow);

  return {
    $list: list.$loaded,
    close: list.clear,
    open(projectId, scope) {
      [params, wanted] = [{ project: String(projectId) }, scope];
      return load();
    },
    download: ({ scope }, format) =>
      call('POST', 'purchaseFile', { params, body: { ...scope, format } }).then(follow),
    async markSent({ scope, digest }) {
      const body = { ...scope, expected_digest: digest };
      const marked = await thenReload(call('POST', 'markPurchasesSent', { params, body }), load);
      // An earlier download may be of another list than the one that is kept.
      if (marked.ok) await downloadSent(marked.data.id, 'xlsx');
      return marked;
    },
    downloadSent,
    forgetSent: (id) =>
      thenReload(call('DELETE', 'forgetSentPurchases', { params: { ...params, id } }), load),
  };
}
