import type { ReadableAtom } from 'nanostores';
import type { BodyOf } from '../../contract/endpoints';
import { PAPER_PATHS } from '../../contract/paper-paths';
import { oldestFirst, type InvoiceRow } from '../../domain/order/invoice-rows';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createDownloads } from '../packages/downloads';
import { createLoadable, type Loaded } from './loadable';

export interface Invoices {
  $rows: ReadableAtom<Loaded<{ rows: InvoiceRow[] }>>;
  open: (projectId: number) => Promise<void>;
  close: () => void;
  mark: (marking: BodyOf<'markInvoiceRows'>) => Promise<Outcome>;
  download: (which: BodyOf<'invoiceFile'>) => Promise<Outcome>;
}

export function createInvoices(context: FlowContext): Invoices {
  const call = createCall(context, PAPER_PATHS);
  const { follow } = context.part(createDownloads);
  const list = createLoadable<{ rows: InvoiceRow[] }>(context);
  let params = { project: '' };
  const load = (): Promise<void> =>
    list.load(call('GET', 'invoiceRows', { params, handles: 'all' }));

  return {
    $rows: list.$loaded,
    close: list.clear,
    open(projectId) {
      params = { project: String(projectId) };
      return load();
    },
    async mark(body) {
      const asked = params;
      const outcome = await call('PATCH', 'markInvoiceRows', { params, body });
      if (asked !== params) return outcome;
      if (!outcome.ok) await load();
      else list.change(({ rows }) => ({ rows: withOrdersRows(rows, outcome.data.rows) }));
      return outcome;
    },
    download: (body) => call('POST', 'invoiceFile', { params, body }).then(follow),
  };
}

/** `fresh` has all the rows of its orders. */
function withOrdersRows(held: InvoiceRow[], fresh: InvoiceRow[]): InvoiceRow[] {
  const orders = new Set(fresh.map(({ order_id }) => order_id));
  return oldestFirst([...held.filter(({ order_id }) => !orders.has(order_id)), ...fresh]);
}
