import type { Acting } from '../accounts/acting';
import type { Placement } from '../catalogue/placements';
import { maySeeOrder } from './standings';
import { ordersOfApartments, type StoredOrder } from './stored-order';

/** Each apartment's order, if the acting user may see it. It may be for another variant. */
export async function loadSeenOrders(
  acting: Acting,
  placements: Placement[],
): Promise<(placement: Placement) => StoredOrder | undefined> {
  const orders = await ordersOfApartments(
    acting.db,
    placements.map(({ apartment }) => apartment.id),
  );
  return ({ apartment }) => {
    const order = orders.get(apartment.id);
    return order && maySeeOrder(acting, apartment, order) ? order : undefined;
  };
}

export async function seenOrder(
  acting: Acting,
  placement: Placement,
): Promise<StoredOrder | undefined> {
  return (await loadSeenOrders(acting, [placement]))(placement);
}
