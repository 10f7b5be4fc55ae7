import { quote } from '../../../domain/design/quote';
import type { Cents } from '../../../domain/money';
import type { Database } from '../../base/database/open';
import { inTurns } from '../../base/in-turns';
import { placementsOf, type Placement } from '../../catalogue/placements';
import { priceListOf } from '../../catalogue/price-lists';
import type { StoredApartment, StoredCatalogue } from '../../catalogue/stored-catalogue';
import { placeSaved } from '../../packages/find-package';
import { loadPackages } from '../../packages/load-packages';
import { designOf, type PackageDesign } from '../../packages/package-design';

interface DraftTotal {
  cents: Cents;
  hasOnRequest: boolean;
}

/** By apartment id, today's total of the package that its buyers changed last. */
export async function draftTotals(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
): Promise<Map<number, DraftTotal>> {
  const totals = new Map<number, DraftTotal>();
  for await (const { apartmentLayout, design } of latestDrafts(db, catalogue, apartments)) {
    const { total_cents, lines } = quote(priceListOf(apartmentLayout), design);
    const hasOnRequest = lines.some(({ on_request }) => on_request);
    totals.set(apartmentLayout.apartment.id, { cents: total_cents, hasOnRequest });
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
  for await (const ids of inTurns(await lastChanged(db, catalogue.project.id, placements))) {
    for (const saved of await loadPackages(db, (row) => row('id', 'in', ids))) {
      yield designOf(placeSaved(placements.get(saved.apartmentLayoutId) as Placement, saved));
    }
  }
}

async function lastChanged(
  db: Database,
  projectId: number,
  placements: Map<number, Placement>,
): Promise<number[]> {
  const rows = await db
    .selectFrom('saved_packages')
    .innerJoin('apartment_layouts', 'apartment_layouts.id', 'apartment_layout_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['saved_packages.id', 'apartment_layout_id', 'email'])
    .where('project_id', '=', projectId)
    .where('email_verified_at', 'is not', null)
    .orderBy('updated_at')
    .orderBy('saved_packages.id')
    .execute();
  const byApartment = new Map<number, number>();
  for (const { id, apartment_layout_id, email } of rows) {
    const apartment = placements.get(apartment_layout_id)?.apartment;
    if (apartment?.buyers.includes(email ?? '')) byApartment.set(apartment.id, id);
  }
  return [...byApartment.values()];
}
