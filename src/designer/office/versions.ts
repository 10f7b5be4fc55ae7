import type { ReadableAtom } from 'nanostores';
import type { Version } from '../../contract/versions';
import { WORKBOOK_PATHS } from '../../contract/workbook-paths';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, type Loaded } from './loadable';

export interface Versions {
  $versions: ReadableAtom<Loaded<Version[]>>;
  load: (projectId: number) => Promise<void>;
}

export function createVersions(context: FlowContext): Versions {
  const call = createCall(context, WORKBOOK_PATHS);
  const versions = createLoadable<Version[]>(context);
  let shown: number | undefined;
  return {
    $versions: versions.$loaded,
    load(projectId) {
      if (shown !== projectId) versions.clear();
      shown = projectId;
      const params = { project: String(projectId) };
      return versions.load(call('GET', 'listVersions', { params, handles: 'all' }));
    },
  };
}
