import type { SelectQueryBuilder } from 'kysely';
import type { Database } from '../base/database/open';
import type { OrderRow } from '../base/database/order-tables';
import type { Tables } from '../base/database/tables';
import { confirmations, readRecord, type StoredOrder, type ValidOrder } from './stored-order';

type OrderIds = SelectQueryBuilder<Tables, 'orders', { id: number }>;

/** By id, those of these orders that are not void. */
export async function validOrdersAmong(
  db: Database,
  ids: SelectQueryBuilder<Tables, 'saved_packages', { order_id: number | null }>,
): Promise<Map<number | null, ValidOrder>> {
  const orders = await confirmations(db)
    .select(['id', 'apartment_id', 'record'])
    .where('id', 'in', ids)
    .where('voided_at', 'is', null)
    .execute();
  // No order has the id 0, and SQL allows no empty list.
  const buyers = await db
    .selectFrom('order_buyers')
    .selectAll()
    .where('order_id', 'in', [0, ...orders.map(({ id }) => id)])
    .execute();
  return new Map(
    orders.map(({ id, apartment_id, record }) => [
      id,
      {
        id,
        apartmentId: apartment_id,
        buyerEmails: buyers.flatMap(({ order_id, email }) => (order_id === id ? email : [])),
        record: readRecord(record),
      },
    ]),
  );
}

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
): Promise<(StoredOrder & Pick<OrderRow, 'voided_at' | 'void_reason'>)[]> {
  const orders = await confirmations(db)
    .select(['id', 'record', 'voided_at', 'void_reason'])
    .where('company_id', '=', companyId)
    .where((row) => row('user_id', '=', userId).or('id', 'in', namingIds(db, email)))
    .orderBy('id')
    .execute();
  return orders.map((row) => ({ ...row, record: readRecord(row.record) }));
}

function namingIds(
  db: Database,
  email = '',
): SelectQueryBuilder<Tables, 'order_buyers', { order_id: number }> {
  return db.selectFrom('order_buyers').select('order_id').where('email', '=', email);
}
