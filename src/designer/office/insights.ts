import type { ReadableAtom } from 'nanostores';
import { PAPER_PATHS } from '../../contract/paper-paths';
import type { Insights } from '../../contract/papers';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createLoadable, type Loaded } from './loadable';

export interface ProjectInsights {
  $insights: ReadableAtom<Loaded<Insights>>;
  open: (projectId: number) => Promise<void>;
  close: () => void;
}

export function createInsights(context: FlowContext): ProjectInsights {
  const call = createCall(context, PAPER_PATHS);
  const { $loaded, load, clear } = createLoadable<Insights>(context);
  return {
    $insights: $loaded,
    open: (id) =>
      load(call('GET', 'insights', { params: { project: String(id) }, handles: 'all' })),
    close: clear,
  };
}
