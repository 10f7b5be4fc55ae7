import type { BoardApartment } from '../../contract/office';
import type { OrderRecord } from '../../domain/order/order';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { OrderRow } from '../base/database/order-tables';
import { ApiError } from '../base/http/api-error';
import { inTurns } from '../base/in-turns';
import { attachmentKey } from '../files/attachments';
import { confirmations, readRecord, type StoredOrder } from './stored-order';

export type OrderHead = Pick<
  OrderRow,
  'id' | 'apartment_id' | 'voided_at' | 'voided_by' | 'void_reason'
>;

export type OrderSummary = NonNullable<BoardApartment['order']>;

/** Oldest first, void ones too. One query, so that they are all of one moment. */
export function orderHeads(db: Database, projectId: number): Promise<OrderHead[]> {
  return db
    .selectFrom('orders')
    .select(['id', 'apartment_id', 'voided_at', 'voided_by', 'void_reason'])
    .where('project_id', '=', projectId)
    .orderBy('id')
    .execute();
}

/** Void or not. Another company's is as good as missing. */
export async function companysOrder(
  db: Database,
  companyId: number,
  id: number,
): Promise<StoredOrder> {
  const order = await confirmations(db)
    .select('record')
    .where((row) => row.and({ id: asId(id) ?? 0, company_id: companyId }))
    .executeTakeFirst();
  if (!order) throw new ApiError('not-found');
  return { id, record: readRecord(order.record) };
}

/** Each apartment's order that is not void. */
export function validByApartment(orders: OrderHead[]): Map<number, OrderHead> {
  const valid = orders.filter((order) => order.voided_at === null);
  return new Map(valid.map((order) => [order.apartment_id, order]));
}

/** Records are large, so they are never all in memory at once. */
export async function* withRecords(
  db: Database,
  orders: OrderHead[],
): AsyncGenerator<[OrderHead, OrderRecord]> {
  for await (const turn of inTurns(orders)) {
    const ids = turn.map(({ id }) => id);
    const rows = confirmations(db).select(['id', 'record']).where('id', 'in', ids);
    const records = new Map((await rows.execute()).map(({ id, record }) => [id, record]));
    for (const order of turn) yield [order, readRecord(records.get(order.id) ?? '')];
  }
}

/** By apartment id, of the orders that are not void. It reads no record. */
export async function orderSummaries(
  db: Database,
  projectId: number,
): Promise<Map<number, OrderSummary>> {
  const rows = await confirmations(db)
    .select(['id', 'apartment_id', 'amount_cents', 'made_at', 'made_on', 'user_id'])
    .select(['buyer_name', 'helper_name', 'layout', 'package_name'])
    .where((row) => row.and({ project_id: projectId, voided_at: null }))
    .orderBy('id')
    .execute();
  return new Map(
    rows.map((row) => [
      row.apartment_id,
      {
        id: row.id,
        total_cents: Number(row.amount_cents),
        confirmed_at: row.made_at,
        confirmed_on: row.made_on,
        buyer: { id: row.user_id, name: row.buyer_name },
        helper: row.helper_name,
        layout: JSON.parse(row.layout) as OrderSummary['layout'],
        package_name: JSON.parse(row.package_name) as OrderSummary['package_name'],
      },
    ]),
  );
}

/** An order keeps its files, also once it is void and its package has lost them. */
export async function orderedFileKeys(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('order_files').select('file').execute();
  return rows.map(({ file }) => attachmentKey(file));
}

export async function hasValidOrder(db: Database, apartmentId: number): Promise<boolean> {
  const valid = { apartment_id: apartmentId, voided_at: null };
  const order = db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and(valid));
  return (await order.executeTakeFirst()) !== undefined;
}
