import type { Acting } from '../../accounts/acting';
import { findPlacements, placementsOf } from '../../catalogue/placements';
import { isBuyerOf } from '../../orders/standings';
import { placeSaved, standardPackage, type FoundPackage } from '../find-package';
import { loadHeld } from '../held-packages';

/**
 * Everything on a user's dashboard: the apartments that they have bought, in the workbook's
 * order, then the other apartment layouts in the order that they were added.
 */
export async function listPackages(acting: Acting): Promise<FoundPackage[]> {
  const held = await loadHeld(acting);
  const bought = acting.catalogues.flatMap((catalogue) =>
    catalogue.apartments
      .filter((apartment) => isBuyerOf(acting, apartment))
      .flatMap((apartment) => placementsOf(catalogue, apartment).map(({ id }) => id)),
  );
  const ids = [...bought, ...held.map((saved) => saved.apartmentLayoutId)];

  return (await findPlacements(acting, ids)).flatMap((placement) => {
    const packages = held
      .filter((saved) => saved.apartmentLayoutId === placement.id)
      .map((saved) => placeSaved(placement, saved));
    if (!bought.includes(placement.id)) return packages;

    const start = standardPackage(placement.catalogue);
    const first = packages.find(
      ({ saved }) => saved.name === null && saved.design.package === start.code,
    );
    return [first ?? { placement, start }, ...packages.filter((found) => found !== first)];
  });
}
