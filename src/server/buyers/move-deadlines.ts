import type { BodyOf } from '../../contract/endpoints';
import type { BoardApartment } from '../../contract/office';
import { firstOf } from '../../domain/by-code';
import { isPast } from '../../domain/dates';
import { stagesOf } from '../../domain/order/stages';
import { changePackages, type Acting } from '../accounts/acting';
import { recordEvent } from '../audit/record-event';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import {
  findApartment,
  stagesWithOwnDeadline,
  todayIn,
  type FoundApartment,
} from '../catalogue/apartments';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { checkedStage } from '../ordering/close-out';
import { orderOutlines } from '../orders/project-orders';
import { editApartments } from '../publishing/edit';
import type { BuyerContext } from './context';
import { stageName, stillOpen } from './open-stages';
import { queueDueIn } from './reminders';

export function answerDeadlines(answer: Answer, context: BuyerContext): void {
  /** The buyers would be told within a minute anyway, but need not wait for that. */
  async function afterMove(
    caller: Caller,
    projectId: number,
    ids: number[],
  ): Promise<BoardApartment[]> {
    const companyId = caller.company.id;
    const catalogue = await context.catalogues.one({ companyId, project: String(projectId) });
    await queueDueIn(context.db, context.settings, catalogue);
    return (await context.readBoard(catalogue, ids)).apartments;
  }

  answer('setDeadline', async ({ caller, params: { id }, body }) => {
    const projectId = await changePackages(context, caller, null, async (acting) => {
      const found = findApartment(acting.catalogues, id);
      await move(acting, found.catalogue, [found], body);
      return found.catalogue.project.id;
    });
    return { data: firstOf(await afterMove(caller, projectId, [id])) };
  });

  answer('moveDeadlines', async ({ caller, params: { project }, body }) => {
    const asked = await context.catalogues.one({ companyId: caller.company.id, project });
    const projectId = asked.project.id;
    const moved = await changePackages(context, caller, null, async (acting) => {
      const catalogue = firstOf(acting.catalogues.filter((one) => one.project.id === projectId));
      const orders = await orderOutlines(acting.db, { projectId });
      const stage = checkedStage(catalogue, body.stage);
      const open = [...new Set(body.apartment_ids)]
        .map((id) => findApartment([catalogue], id))
        .filter((found) => stillOpen(found, orders).some(({ code }) => code === stage));
      return move(acting, catalogue, open, body);
    });
    return { data: { moved, apartments: await afterMove(caller, projectId, body.apartment_ids) } };
  });
}

/** As one version. Gives how many of the apartments it changed. */
async function move(
  { db, actor }: Acting,
  catalogue: StoredCatalogue,
  apartments: FoundApartment[],
  wanted: BodyOf<'setDeadline'>,
): Promise<number> {
  const [{ deadline }, code] = [wanted, checkedStage(catalogue, wanted.stage)];
  if (isPast(deadline ?? undefined, todayIn(catalogue))) throw new ApiError('deadline-in-past');
  const changed = apartments.flatMap((found) => {
    const stage = firstOf(stagesOf(catalogue, found.apartment).filter((one) => one.code === code));
    const own = stagesWithOwnDeadline(found).includes(code) ? stage.deadline : null;
    return own === deadline ? [] : { id: found.apartment.id, stage };
  });
  if (changed.length === 0) return 0;

  const edits = changed.map(({ id }) => ({ id, stage: code, deadline }));
  await editApartments(db, catalogue, edits, actor.name);
  for (const { id, stage } of changed) {
    await recordEvent(db, {
      companyId: catalogue.company.id,
      projectId: catalogue.project.id,
      apartmentId: id,
      actor,
      action: 'set-deadline',
      details: {
        deadline,
        previous_deadline: stage.deadline ?? null,
        stage_name: stageName(stage),
      },
    });
  }
  return changed.length;
}
