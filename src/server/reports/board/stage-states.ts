import type { BoardStage } from '../../../contract/office';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import { isPast } from '../../../domain/dates';
import type { StageState } from '../../../domain/order/apartment-state';
import { openStages, stagesOf, type ApartmentStage } from '../../../domain/order/stages';
import { stagesWithOwnDeadline, type FoundApartment } from '../../catalogue/apartments';
import type { OrderOutline } from '../../orders/project-orders';
import type { Draft } from './drafts';

export function stageStates(
  found: FoundApartment,
  { order, draft, today }: { order?: OrderOutline; draft?: Draft; today: CalendarDate },
): BoardStage[] {
  const revisions = order?.revisions ?? [];
  const stages = stagesOf(found.catalogue, found.apartment);
  const open = openStages(stages, revisions);
  const own = stagesWithOwnDeadline(found);

  function stateOf(stage: ApartmentStage): StageState {
    if (!open.includes(stage)) return 'agreed';
    if (isPast(stage.deadline, today)) return 'overdue';
    // Saving a package is a beginning, also if it is the standard.
    const isFirstStep = draft !== undefined && !order && stage === open[0];
    return isFirstStep || draft?.begun.includes(stage.code) ? 'designing' : 'not-begun';
  }

  return stages.map((stage) => {
    const agreement = revisions.find((revision) => openStages([stage], [revision]).length === 0);
    return {
      code: stage.code,
      state: stateOf(stage),
      deadline: stage.deadline ?? null,
      has_own_deadline: own.includes(stage.code),
      agreed_on: agreement?.made_on ?? null,
      is_closed_out: agreement?.kind === 'close-out',
    };
  });
}
