import { inBatches } from '../base/database/batches';
import type { Database } from '../base/database/open';
import type { StoredApartment } from '../catalogue/stored-catalogue';

/** By apartment id, the package that its buyers changed last, in a layout that it still has. */
export async function latestDraftIds(
  db: Database,
  apartments: StoredApartment[],
): Promise<Map<number, number>> {
  const byApartment = new Map<number, number>();
  for (const batch of inBatches(apartments.filter(({ variants }) => variants.length > 0))) {
    const byVariant = new Map(batch.flatMap((one) => one.variants.map(({ id }) => [id, one])));
    const rows = await db
      .selectFrom('saved_packages')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['saved_packages.id', 'apartment_layout_id', 'email'])
      .where('apartment_layout_id', 'in', [...byVariant.keys()])
      .where('email_verified_at', 'is not', null)
      .orderBy('updated_at')
      .orderBy('saved_packages.id')
      .execute();
    for (const { id, apartment_layout_id, email } of rows) {
      const apartment = byVariant.get(apartment_layout_id);
      if (apartment?.buyers.includes(email ?? '')) byApartment.set(apartment.id, id);
    }
  }
  return byApartment;
}
