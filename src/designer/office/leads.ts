import type { Lead } from '../../contract/lead-endpoints';
import { LEAD_PATHS } from '../../contract/lead-paths';
import type { LeadState } from '../../domain/events';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createDownloads } from '../packages/downloads';
import { thenReload } from './loadable';
import { createPagedList, type PagedList } from './paged-list';

interface LeadFilter {
  project: string;
  state: LeadState | undefined;
}

export interface Leads extends PagedList<Lead, LeadFilter> {
  /** The row stays for now even if it has left the filter, so that a slip can be undone. */
  mark: (id: number, isHandled: boolean) => Promise<Outcome>;
  remove: (id: number) => Promise<Outcome>;
  download: (projectId: number, format: 'xlsx' | 'csv') => Promise<Outcome>;
}

export function createLeads(context: FlowContext): Leads {
  const call = createCall(context, LEAD_PATHS);
  const { follow } = context.part(createDownloads);
  const list = createPagedList(
    context,
    (filter: LeadFilter, before, handles) =>
      call('GET', 'listLeads', { query: { ...filter, before }, handles }),
    ({ leads }) => leads,
  );
  return {
    ...list,
    async mark(id, is_handled) {
      const outcome = await call('PATCH', 'markLead', { params: { id }, body: { is_handled } });
      if (!outcome.ok) await list.refresh();
      else list.change((leads) => leads.map((lead) => (lead.id === id ? outcome.data : lead)));
      return outcome;
    },
    remove: (id) => thenReload(call('DELETE', 'removeLead', { params: { id } }), list.refresh),
    download: (id, format) =>
      call('POST', 'leadList', { params: { project: String(id) }, body: { format } }).then(follow),
  };
}
