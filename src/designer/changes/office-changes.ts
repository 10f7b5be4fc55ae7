import type { ChangeView, Substitution } from '../../contract/changes';
import { OFFICE_CHANGE_PATHS } from '../../contract/office-change-paths';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { createChanges, type Changes } from './changes';

/** What staff do with changes besides. Buyers do not download it. */
export interface OfficeChanges extends Changes {
  ofApartment: (id: number) => Promise<Outcome<ChangeView[]>>;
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

export function createOfficeChanges(context: FlowContext): OfficeChanges {
  const call = createCall(context, OFFICE_CHANGE_PATHS);
  return {
    ...createChanges(context),
    ofApartment: (id) => call('GET', 'apartmentChanges', { params: { id }, handles: 'all' }),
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
