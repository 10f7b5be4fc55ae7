import { restoreDesign } from '../../../domain/design/choose';
import { isSameChoice, slotFinder } from '../../../domain/design/design';
import { quote } from '../../../domain/design/quote';
import type { Cents } from '../../../domain/money';
import type { ApartmentStage } from '../../../domain/order/stages';
import type { Database } from '../../base/database/open';
import { inTurns } from '../../base/in-turns';
import { stillOpen } from '../../buyers/open-stages';
import { placementsOf, type Placement } from '../../catalogue/placements';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { acceptedIn, acceptedOfApartments } from '../../orders/accepted-lines';
import { groupsOf } from '../../orders/agreed-prices';
import type { OrderOutline } from '../../orders/project-orders';
import { placeSaved, standardPackage } from '../../packages/find-package';
import { latestDraftIds } from '../../packages/latest-drafts';
import { loadPackages } from '../../packages/load-packages';
import { designOf, type PackageDesign } from '../../packages/package-design';

export interface Draft {
  /** Today's price of the whole package. */
  totalCents: Cents;
  hasOnRequest: boolean;
  /** The codes of the open stages in which it has something other than the standard. */
  begun: string[];
}

/** By apartment id, of the package that its buyers changed last. It reads no order's record. */
export async function readDrafts(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
  orders: Map<number, OrderOutline>,
): Promise<Map<number, Draft>> {
  const drafts = new Map<number, Draft>();
  for await (const draft of latestDrafts(db, catalogue, apartments, orders)) {
    const { apartmentLayout, priceList, design } = draft;
    const { total_cents, lines } = quote(priceList, design);
    drafts.set(apartmentLayout.apartment.id, {
      totalCents: total_cents,
      hasOnRequest: lines.some(({ on_request }) => on_request),
      begun: catalogue.stages ? begunIn(draft, stillOpen(apartmentLayout, orders)) : [],
    });
  }
  return drafts;
}

/** What the agreed stages force on an open one is no choice of the buyer's. */
function begunIn(
  { apartmentLayout, priceList, design }: PackageDesign,
  open: ApartmentStage[],
): string[] {
  const openGroups = new Set(groupsOf(open));
  const agreed = design.choices.filter(({ group }) => !openGroups.has(group));
  const { code: start } = standardPackage(apartmentLayout.catalogue);
  const standardIn = slotFinder(restoreDesign(priceList, start, agreed).design.choices);
  const chosen = design.choices.filter((choice) => {
    const standard = standardIn(choice);
    return !isSameChoice(choice, standard) && choice.count + (standard?.count ?? 0) > 0;
  });
  return open
    .filter(({ groups }) => chosen.some(({ group }) => groups.includes(group)))
    .map(({ code }) => code);
}

/**
 * For each apartment, the package that its buyers changed last. Anyone may design any apartment,
 * so other users' packages do not count, and nor do those in a retired layout, or in another
 * planning variant than the one that the apartment's order or an offer has fixed.
 */
export async function* latestDrafts(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
  orders: Map<number, Pick<OrderOutline, 'apartmentLayoutId'>>,
): AsyncGenerator<PackageDesign> {
  const accepted = await acceptedOfApartments(db, apartments);
  const narrowed = apartments.map((apartment) => {
    const fixed = (orders.get(apartment.id) ?? accepted.get(apartment.id))?.apartmentLayoutId;
    return { ...apartment, variants: apartment.variants.filter(({ id }) => id === (fixed ?? id)) };
  });
  const placements = new Map(
    apartments
      .flatMap((apartment) => placementsOf(catalogue, apartment))
      .map((placement) => [placement.id, placement]),
  );
  for await (const ids of inTurns([...(await latestDraftIds(db, narrowed)).values()])) {
    for (const saved of await loadPackages(db, (row) => row('id', 'in', ids))) {
      const placement = placements.get(saved.apartmentLayoutId) as Placement;
      const lines = acceptedIn(accepted.get(placement.apartment.id), placement.id);
      yield designOf(placeSaved(placement, saved), undefined, lines);
    }
  }
}
