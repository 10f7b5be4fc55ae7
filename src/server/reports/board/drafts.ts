import { quote } from '../../../domain/design/quote';
import type { Cents } from '../../../domain/money';
import type { Database } from '../../base/database/open';
import { inTurns } from '../../base/in-turns';
import { placementsOf, type Placement } from '../../catalogue/placements';
import { priceListOf } from '../../catalogue/price-lists';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { placeSaved } from '../../packages/find-package';
import { latestDraftIds } from '../../packages/latest-drafts';
import { loadPackages } from '../../packages/load-packages';
import { designOf, type PackageDesign } from '../../packages/package-design';

/** By apartment id, today's total of the package that its buyers changed last. */
export async function draftTotals(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
): Promise<Map<number, Cents>> {
  const totals = new Map<number, Cents>();
  for await (const { apartmentLayout, design } of latestDrafts(db, catalogue, apartments)) {
    totals.set(
      apartmentLayout.apartment.id,
      quote(priceListOf(apartmentLayout), design).total_cents,
    );
  }
  return totals;
}

/**
 * For each apartment, the package that its buyers changed last. Anyone may design any apartment,
 * so other users' packages do not count, and nor do those in a retired layout.
 */
export async function* latestDrafts(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
): AsyncGenerator<PackageDesign> {
  const placements = new Map(
    apartments
      .flatMap((apartment) => placementsOf(catalogue, apartment))
      .map((placement) => [placement.id, placement]),
  );
  for await (const ids of inTurns([
    ...(await latestDraftIds(db, catalogue, apartments)).values(),
  ])) {
    for (const saved of await loadPackages(db, (row) => row('id', 'in', ids))) {
      yield designOf(placeSaved(placements.get(saved.apartmentLayoutId) as Placement, saved));
    }
  }
}
