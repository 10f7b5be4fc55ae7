import type { Database } from '../base/database/open';
import type { StoredApartment, StoredCatalogue } from '../catalogue/stored-catalogue';

/** By apartment id, the package that its buyers changed last, in a layout that it still has. */
export async function latestDraftIds(
  db: Database,
  { project }: StoredCatalogue,
  apartments: StoredApartment[],
): Promise<Map<number, number>> {
  const byVariant = new Map(apartments.flatMap((one) => one.variants.map(({ id }) => [id, one])));
  const rows = await db
    .selectFrom('saved_packages')
    .innerJoin('apartment_layouts', 'apartment_layouts.id', 'apartment_layout_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['saved_packages.id', 'apartment_layout_id', 'email'])
    .where('project_id', '=', project.id)
    .where('email_verified_at', 'is not', null)
    .orderBy('updated_at')
    .orderBy('saved_packages.id')
    .execute();
  const byApartment = new Map<number, number>();
  for (const { id, apartment_layout_id, email } of rows) {
    const apartment = byVariant.get(apartment_layout_id);
    if (apartment?.buyers.includes(email ?? '')) byApartment.set(apartment.id, id);
  }
  return byApartment;
}
