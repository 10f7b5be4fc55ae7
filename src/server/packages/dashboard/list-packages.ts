import type { Acting } from '../../accounts/acting';
import { findPlacements, placementsOf } from '../../catalogue/placements';
import { orderOutlines } from '../../orders/project-orders';
import { isBuyerOf, maySeeOrder } from '../../orders/standings';
import { placeSaved, standardPackage, type FoundPackage } from '../find-package';
import { loadSeen } from '../held-packages';

/**
 * Everything on a user's dashboard: the apartments that they have bought, in the workbook's
 * order, then the other apartment layouts in the order that they were added.
 */
export async function listPackages(acting: Acting): Promise<FoundPackage[]> {
  const held = await loadSeen(acting);
  const homes = acting.catalogues.flatMap((catalogue) =>
    catalogue.apartments
      .filter((apartment) => isBuyerOf(acting, apartment))
      .map((apartment) => ({ catalogue, apartment })),
  );
  const orders = await orderOutlines(acting.db, {
    apartmentIds: homes.map(({ apartment }) => apartment.id),
  });
  const bought = homes.flatMap(({ catalogue, apartment }) =>
    placementsOf(catalogue, apartment).map(({ id }) => id),
  );
  // An order is shown even if its layout has been retired, and no package was confirmed as it.
  const ordered = homes.flatMap(({ apartment }) => {
    const order = orders.get(apartment.id);
    return order && maySeeOrder(acting, apartment, order) ? order.apartmentLayoutId : [];
  });
  const ids = [...bought, ...ordered, ...held.map((saved) => saved.apartmentLayoutId)];

  return (await findPlacements(acting, ids)).flatMap((placement) => {
    const packages = held
      .filter((saved) => saved.apartmentLayoutId === placement.id)
      .map((saved) => placeSaved(placement, saved));
    const needsCard = ordered.includes(placement.id) && packages.length === 0;
    if (!bought.includes(placement.id) && !needsCard) return packages;

    const start = standardPackage(placement.catalogue);
    const first = packages.find(
      ({ saved }) => saved.name === null && saved.design.package === start.code,
    );
    return [first ?? { placement, start }, ...packages.filter((found) => found !== first)];
  });
}
