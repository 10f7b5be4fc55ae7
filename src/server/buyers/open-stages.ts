import type { Apartment } from '../../domain/catalogue/catalogue';
import type { Text } from '../../domain/language';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import { openStages, stagesOf, type ApartmentStage } from '../../domain/order/stages';
import type { FoundApartment } from '../catalogue/apartments';
import type { OrderOutline } from '../orders/project-orders';

/** `orders` are by apartment id. */
export function stillOpen(
  { catalogue, apartment }: FoundApartment,
  orders: Map<number, OrderOutline>,
): ApartmentStage[] {
  return openStages(stagesOf(catalogue, apartment), orders.get(apartment.id)?.revisions ?? []);
}

/** The one stage of a project that lists none goes unnamed. */
export function stageName({ code, name }: ApartmentStage): Text | undefined {
  return code ? name : undefined;
}

/** What an invitation names when nothing is left to confirm. */
export const NO_STAGE: ApartmentStage = { code: '', name: {}, groups: [] };

/** The order is theirs and whole, but they came later and so have had no receipt. */
export function isNewToOrder(
  order: OrderOutline | undefined,
  { buyers }: Pick<Apartment, 'buyers'>,
  email: string,
): boolean {
  if (!order?.revisions.some(({ isFinal }) => isFinal)) return false;
  const named = order.buyerEmails;
  return !named.includes(email) && buyersOfOrder(named, buyers).includes(email);
}
