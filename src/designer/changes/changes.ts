import { CHANGE_PATHS } from '../../contract/change-paths';
import type { ChangeView, Substitution, WaitingChange } from '../../contract/changes';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';

/** Reading changes that were sent, and answering them. `userId` is a client whom staff act for. */
export interface Changes {
  waiting: (userId?: number) => Promise<Outcome<WaitingChange[]>>;
  ofApartment: (id: number) => Promise<Outcome<ChangeView[]>>;
  accept: (change: ChangeView | WaitingChange, userId?: number) => Promise<Outcome>;
  decline: (id: number, userId?: number) => Promise<Outcome>;
  withdraw: (id: number) => Promise<Outcome>;
  substitutions: (projectId: number) => Promise<Outcome<Substitution[]>>;
  substitute: (
    projectId: number,
    previewed: Substitution,
    reason: string,
  ) => Promise<Outcome<{ sent: number; agreed: number }>>;
}

/** The apartments that sending a substitution would touch. */
export function stillToSend({ apartments }: Substitution): Substitution['apartments'] {
  return apartments.filter(({ step }) => ['send', 'send-unmailed', 'agree'].includes(step));
}

export function createChanges(context: FlowContext): Changes {
  const call = createCall(context, CHANGE_PATHS);
  return {
    waiting: (user_id) => call('GET', 'waitingChanges', { query: { user_id }, handles: 'all' }),
    ofApartment: (id) => call('GET', 'apartmentChanges', { params: { id }, handles: 'all' }),
    accept: (change, user_id) =>
      call('POST', 'acceptChange', {
        params: { id: change.id },
        query: { user_id },
        body: { expected_terms_digest: 'terms_digest' in change ? change.terms_digest : undefined },
      }),
    decline: (id, user_id) => call('POST', 'declineChange', { params: { id }, query: { user_id } }),
    withdraw: (id) => call('POST', 'withdrawChange', { params: { id } }),
    substitutions: (projectId) =>
      call('GET', 'substitutions', { params: { project: String(projectId) }, handles: 'all' }),
    substitute: (projectId, previewed, reason) =>
      call('POST', 'substitute', {
        params: { project: String(projectId) },
        body: {
          reason,
          material: previewed.material.code,
          successor: previewed.successor.code,
          apartment_ids: stillToSend(previewed).map(({ id }) => id),
        },
      }),
  };
}
