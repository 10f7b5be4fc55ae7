import type { Text } from '../../domain/language';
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
