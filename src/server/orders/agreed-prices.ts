import type { PriceList } from '../../domain/catalogue/price-list';
import { withAgreed } from '../../domain/order/agreed';
import type { Order } from '../../domain/order/order';
import { openStages, stagesOf, type ApartmentStage } from '../../domain/order/stages';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';

export function openStagesIn(
  { catalogue, apartment }: Pick<ApartmentLayout, 'catalogue' | 'apartment'>,
  order: Order | undefined,
): ApartmentStage[] {
  return openStages(stagesOf(catalogue, apartment), order?.revisions ?? []);
}

export function groupsOf(stages: ApartmentStage[]): string[] {
  return stages.flatMap(({ groups }) => groups);
}

/** Today's prices for the open slots, with the agreed ones locked. `order` is for this variant. */
export function agreedPriceList(place: ApartmentLayout, order: Order | undefined): PriceList {
  const whole = priceListOf(place);
  return order ? withAgreed(whole, order.sheet, groupsOf(openStagesIn(place, order))) : whole;
}
