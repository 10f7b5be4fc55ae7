import type { ReadableAtom } from 'nanostores';
import type { Office } from '../../contract/office';
import { OFFICE_PATHS } from '../../contract/office-paths';
import { WORKBOOK_PATHS } from '../../contract/workbook-paths';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, thenReload, type Loaded } from './loadable';

export interface Projects {
  $office: ReadableAtom<Loaded<Office>>;
  load: () => Promise<void>;
  refresh: () => Promise<void>;
  archive: (id: number, isArchived: boolean) => Promise<Outcome>;
  /** `leave` is to take the project off the screen, before it goes from the list. */
  remove: (id: number, leave: () => void) => Promise<Outcome>;
}

export function createProjects(context: FlowContext): Projects {
  const call = createCall(context, { ...OFFICE_PATHS, ...WORKBOOK_PATHS });
  const office = createLoadable<Office>(context);
  const ask = (): Promise<Outcome<Office>> => call('GET', 'officeProjects', { handles: 'all' });
  const load = (): Promise<void> => office.load(ask());
  return {
    $office: office.$loaded,
    load,
    refresh: () => office.renew(ask),
    archive(id, is_archived) {
      const params = { project: String(id) };
      return thenReload(call('POST', 'archiveProject', { params, body: { is_archived } }), load);
    },
    async remove(id, leave) {
      const outcome = await call('DELETE', 'removeProject', { params: { project: String(id) } });
      if (!outcome.ok) return outcome;
      leave();
      office.change((held) => ({
        ...held,
        projects: held.projects.filter((one) => one.id !== id),
      }));
      return outcome;
    },
  };
}
