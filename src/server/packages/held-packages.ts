import { buyersOfOrder } from '../../domain/order/order-buyers';
import { verifiedEmail, type Acting } from '../accounts/acting';
import { userWithEmail } from '../accounts/users';
import type { StoredApartment } from '../catalogue/stored-catalogue';
import { orderIdsFor } from '../orders/buyers-orders';
import { isBuyerOf } from '../orders/standings';
import { loadPackages } from './load-packages';
import type { StoredPackage } from './stored-package';

/** The acting user's own packages, and those that a co-buyer has confirmed. */
export async function loadHeld(
  acting: Acting,
  apartmentLayoutId?: number,
): Promise<StoredPackage[]> {
  const { db, user } = acting;
  const bought = boughtBy(acting);
  const candidates = await loadPackages(db, (row) => {
    const ids = db.selectFrom('saved_packages').select('id');
    const orders = orderIdsFor(db, user.company_id, verifiedEmail(user), bought);
    // A union uses every index, where `or` would read every package.
    const held = row(
      'id',
      'in',
      ids.where('order_id', 'in', orders).unionAll(ids.where('user_id', '=', user.id)),
    );
    if (apartmentLayoutId === undefined) return held;
    return held.and('apartment_layout_id', '=', apartmentLayoutId);
  });
  return candidates.filter((saved) => isHeld(acting, saved, bought));
}

/** What the other buyers of the acting user's apartments have designed for them. */
export async function loadCoBuyersDrafts(
  acting: Acting,
  apartmentLayoutId?: number,
): Promise<StoredPackage[]> {
  const { db, user } = acting;
  const drafts: StoredPackage[] = [];
  for (const { buyers, variants } of boughtBy(acting)) {
    const ids = variants.map(({ id }) => id).filter((id) => id === (apartmentLayoutId ?? id));
    for (const email of ids.length > 0 ? buyers.filter((one) => one !== user.email) : []) {
      const owner = await userWithEmail(db, user.company_id, email);
      if (!owner || !verifiedEmail(owner)) continue;
      const own = await loadPackages(db, (row) =>
        row
          .and({ user_id: owner.id, order_id: null })
          .and('apartment_layout_id', 'in', ids)
          .and('name', 'is not', null),
      );
      drafts.push(...own.map((draft) => ({ ...draft, coBuyer: owner.name || email })));
    }
  }
  return drafts;
}

/** All that the acting user can open: what they hold, and then their co-buyers' drafts. */
export async function loadSeen(
  acting: Acting,
  apartmentLayoutId?: number,
): Promise<StoredPackage[]> {
  const held = await loadHeld(acting, apartmentLayoutId);
  return [...held, ...(await loadCoBuyersDrafts(acting, apartmentLayoutId))];
}

export function isHeld(
  acting: Acting,
  { userId, order }: StoredPackage,
  bought?: StoredApartment[],
): boolean {
  if (userId === acting.user.id) return true;
  const email = verifiedEmail(acting.user);
  if (!order || !email) return false;
  const apartment = (bought ?? boughtBy(acting)).find(({ id }) => id === order.apartmentId);
  return buyersOfOrder(order.buyerEmails, apartment?.buyers ?? []).includes(email);
}

export function boughtBy(acting: Acting): StoredApartment[] {
  return acting.catalogues.flatMap(({ apartments }) =>
    apartments.filter((apartment) => isBuyerOf(acting, apartment)),
  );
}
