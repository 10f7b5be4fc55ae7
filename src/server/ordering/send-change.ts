import type { AuditAction } from '../../domain/audit';
import { vatOf } from '../../domain/catalogue/build-price-list';
import { planForPins, plansOf } from '../../domain/catalogue/plans';
import { oneLine } from '../../domain/language';
import type { Order } from '../../domain/order/order';
import { amountOf, type Amendment } from '../../domain/order/revisions';
import { watchedSlots } from '../../domain/order/waiting-change';
import type { Acting } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import { ApiError } from '../base/http/api-error';
import { addMail } from '../base/mail/queue';
import { findApartment, todayIn } from '../catalogue/apartments';
import { findPlacement, requireLayout, type Placement } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { answeringBuyers } from '../orders/standings';
import { addChange, type ChangeRecord, type StoredChange } from '../orders/stored-changes';
import { orderOfApartment, type StoredOrder } from '../orders/stored-order';
import { fittedRecipe, recipeKey } from '../pictures/recipes';

/** An apartment's order, in the planning variant that it has fixed. */
export interface Changing {
  place: ApartmentLayout & Placement;
  order: StoredOrder;
}

export async function findChanging(acting: Acting, apartmentId: number): Promise<Changing> {
  const { apartment } = findApartment(acting.catalogues, apartmentId);
  const order = await orderOfApartment(acting.db, apartment.id);
  if (!order) throw new ApiError('not-agreed');
  const placement = await findPlacement(acting, order.apartmentLayoutId);
  return { order, place: { ...placement, ...requireLayout(placement) } };
}

/** A room goes by its name in the order, and one that is new since by the workbook's. */
export function roomNamesIn(
  { layout }: Pick<Placement, 'layout'>,
  order: Order | undefined,
): ChangeRecord['roomNames'] {
  const rooms = [...(layout?.rooms ?? []), ...(order?.sheet.rooms ?? [])];
  return Object.fromEntries(rooms.map(({ code, name }) => [code, name]));
}

export function changeRecord(
  { actor }: Acting,
  { place, order }: Changing,
  amendment: Amendment,
  reason = '',
): ChangeRecord {
  const plan = planForPins(plansOf(place.layout));
  return {
    ...amendment,
    pinPlan: plan && { kind: plan.kind, picture: recipeKey(fittedRecipe(plan.file, 'plan')) },
    vat: vatOf(place.catalogue),
    roomNames: roomNamesIn(place, order),
    reason: oneLine(reason) || undefined,
    drawnOn: todayIn(place.catalogue),
    drawnBy: actor.name,
  };
}

/** Leaves the change to wait, and queues a mail for each buyer. */
export async function sendChange(
  acting: Acting,
  { place, order }: Changing,
  record: ChangeRecord,
  origin: { request: string } | { substitution: string },
): Promise<StoredChange> {
  const { db, actor } = acting;
  const change = await addChange(db, {
    ...{ ...origin, record, orderId: order.id, follows: order.revisions.length },
    watched: watchedSlots(priceListOf(place), order.sheet.lines, record.lines),
  });
  const kind = 'substitution' in origin ? 'substitution' : 'change';
  for (const to of answeringBuyers(place.apartment, order)) {
    await addMail(db, { companyId: actor.company_id, to, kind, facts: { changeId: change.id } });
  }
  await recordChange(acting, place, `send-${kind}`, change);
  return change;
}

export function recordChange(
  acting: Acting,
  placement: Placement,
  action: AuditAction,
  { id, orderId, record }: Pick<StoredChange, 'orderId' | 'record'> & { id?: number },
): Promise<void> {
  return recordAction(acting, placement, action, {
    order_id: orderId,
    change_id: id,
    total_cents: amountOf(record),
    reason: record.reason,
  });
}
