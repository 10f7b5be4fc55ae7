import type { Apartment, Catalogue } from '../../domain/catalogue/catalogue';
import type { PriceList } from '../../domain/catalogue/price-list';
import type { Line } from '../../domain/design/lines';
import { forbiddenBy, withAccepted, withAgreed } from '../../domain/order/agreed';
import type { Order, SheetLine } from '../../domain/order/order';
import { openStages, stagesOf, type ApartmentStage } from '../../domain/order/stages';
import { ApiError } from '../base/http/api-error';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';

interface Place {
  catalogue: Catalogue;
  apartment: Apartment;
}

export function openStagesIn(
  { catalogue, apartment }: Place,
  order: Order | undefined,
): ApartmentStage[] {
  return openStages(stagesOf(catalogue, apartment), order?.revisions ?? []);
}

export function groupsOf(stages: ApartmentStage[]): string[] {
  return stages.flatMap(({ groups }) => groups);
}

/** Today's prices for the open slots, with the agreed ones locked. `order` is for this variant. */
export function agreedPriceList(
  place: ApartmentLayout,
  order: Order | undefined,
  accepted: SheetLine[] = [],
): PriceList {
  return withLocked(priceListOf(place), place, order, accepted);
}

/** The same for any price list, such as that of a catalogue which is not published yet. */
export function withLocked(
  whole: PriceList,
  place: Place,
  order: Order | undefined,
  accepted: SheetLine[],
): PriceList {
  if (!order && accepted.length === 0) return whole;
  const open = groupsOf(openStagesIn(place, order));
  return withAgreed(whole, withAccepted(order?.sheet, accepted), open);
}

export function requireAllowed(
  place: ApartmentLayout,
  lines: Line[],
  among: { held: Line[]; accepted: Line[] },
): void {
  const line = forbiddenBy(priceListOf(place), lines, among);
  if (line) throw new ApiError('offer-conflict', `${line.room}/${line.group}=${line.material}`);
}
