import { CHANGE_PATHS } from '../../contract/change-paths';
import type { ChangeView, WaitingChange } from '../../contract/changes';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';

/** Reading changes that were sent, and answering them. `userId` is a client whom staff act for. */
export interface Changes {
  waiting: (userId?: number) => Promise<Outcome<WaitingChange[]>>;
  accept: (change: ChangeView | WaitingChange, userId?: number) => Promise<Outcome>;
  decline: (id: number, userId?: number) => Promise<Outcome>;
}

export function createChanges(context: FlowContext): Changes {
  const call = createCall(context, CHANGE_PATHS);
  return {
    waiting: (user_id) => call('GET', 'waitingChanges', { query: { user_id }, handles: 'all' }),
    accept: (change, user_id) =>
      call('POST', 'acceptChange', {
        params: { id: change.id },
        query: { user_id },
        body: { expected_terms_digest: 'terms_digest' in change ? change.terms_digest : undefined },
      }),
    decline: (id, user_id) => call('POST', 'declineChange', { params: { id }, query: { user_id } }),
  };
}
