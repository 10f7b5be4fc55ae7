import type { SelectQueryBuilder } from 'kysely';
import type { Order } from '../../domain/order/order';
import { orderOf } from '../../domain/order/revisions';
import type { Database } from '../base/database/open';
import type { OrderRow } from '../base/database/order-tables';
import type { Tables } from '../base/database/tables';
import { loadOrders, type StoredOrder } from './stored-order';

type OrderIds = SelectQueryBuilder<Tables, 'orders', { id: number }>;
type Voiding = Pick<OrderRow, 'voided_at' | 'void_reason'>;

/** The orders that are not void, and name this address or are for one of these apartments. */
export function orderIdsFor(
  db: Database,
  companyId: number,
  email: string | undefined,
  apartments: { id: number }[],
): OrderIds {
  const valid = db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and({ company_id: companyId, voided_at: null }));
  const joined = valid.where('apartment_id', 'in', [0, ...apartments.map(({ id }) => id)]);
  return valid.where('id', 'in', namingIds(db, email)).unionAll(joined);
}

export async function hasOrdered(db: Database, userId: number): Promise<boolean> {
  const orders = db.selectFrom('order_revisions').select('order_id').where('user_id', '=', userId);
  return (await orders.executeTakeFirst()) !== undefined;
}

/** Those that a user confirmed or is a buyer in, void ones too, oldest first. */
export async function ordersNaming(
  db: Database,
  companyId: number,
  userId: number,
  email: string | undefined,
): Promise<(StoredOrder & Voiding)[]> {
  const heads = await db
    .selectFrom('orders')
    .select(['id', 'voided_at', 'void_reason'])
    .where('company_id', '=', companyId)
    .where((row) => {
      const agreed = db
        .selectFrom('order_revisions')
        .select('order_id')
        .where('user_id', '=', userId);
      return row('id', 'in', agreed).or('id', 'in', namingIds(db, email));
    })
    .orderBy('id')
    .execute();
  const orders = await loadOrders(
    db,
    heads.map(({ id }) => id),
  );
  return orders.map((order, index) => ({
    ...(heads[index] as (typeof heads)[number]),
    ...order,
    ...(order.buyerEmails.includes(email ?? '') ? {} : asLeftBy(order, userId)),
  }));
}

/** Without what has happened since the apartment was sold to others. */
function asLeftBy({ id, revisions }: Order, userId: number): Order & Partial<Voiding> {
  const own = revisions.findLastIndex(({ buyer }) => buyer?.id === userId);
  const resale = revisions.findIndex(({ kind }, index) => kind === 'resale' && index > own);
  if (resale < 0) return orderOf(id, revisions);
  return { ...orderOf(id, revisions.slice(0, resale)), voided_at: null, void_reason: null };
}

function namingIds(
  db: Database,
  email = '',
): SelectQueryBuilder<Tables, 'order_buyers', { order_id: number }> {
  return db.selectFrom('order_buyers').select('order_id').where('email', '=', email);
}
