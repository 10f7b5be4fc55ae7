import type { QueryOf } from '../../contract/endpoints';
import type { AuditEntry } from '../../contract/office';
import { OFFICE_PATHS } from '../../contract/office-paths';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createPagedList, type PagedList } from './paged-list';

export type TrailFilter = Omit<QueryOf<'auditTrail'>, 'before'>;

/** The company's events or one apartment's. */
export function createAuditTrail(context: FlowContext): PagedList<AuditEntry, TrailFilter> {
  const call = createCall(context, OFFICE_PATHS);
  return createPagedList(
    context,
    (filter: TrailFilter, before, handles) =>
      call('GET', 'auditTrail', { query: { ...filter, before }, handles }),
    ({ events }) => events,
  );
}
