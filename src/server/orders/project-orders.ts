import type { BoardApartment } from '../../contract/office';
import { firstOf } from '../../domain/by-code';
import { sumCents } from '../../domain/money';
import { lastAgreement, presentSale } from '../../domain/order/revisions';
import type { Agreement } from '../../domain/order/stages';
import { inBatches } from '../base/database/batches';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { OrderRow, RevisionRow } from '../base/database/order-tables';
import { ApiError } from '../base/http/api-error';
import { inTurns } from '../base/in-turns';
import { attachmentKey } from '../files/attachments';
import { loadOrders, type StoredOrder } from './stored-order';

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
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and({ id: asId(id) ?? 0, company_id: companyId }))
    .executeTakeFirst();
  if (!order) throw new ApiError('not-found');
  return firstOf(await loadOrders(db, [order.id]));
}

/** Each apartment's order that is not void. */
export function validByApartment(orders: OrderHead[]): Map<number, OrderHead> {
  const valid = orders.filter((order) => order.voided_at === null);
  return new Map(valid.map((order) => [order.apartment_id, order]));
}

/** More would outlive a quick garbage collection, and swell the heap. */
export const ORDERS_A_TURN = 4;

/** Records are large, so they are never all in memory at once. */
export async function* withRevisions(
  db: Database,
  heads: OrderHead[],
): AsyncGenerator<[OrderHead, StoredOrder]> {
  for await (const turn of inTurns(heads, ORDERS_A_TURN)) {
    const orders = await loadOrders(
      db,
      turn.map(({ id }) => id),
    );
    for (const head of turn) yield [head, firstOf(orders.filter(({ id }) => id === head.id))];
  }
}

/** What the columns tell of an order that is not void. */
export interface OrderOutline {
  id: number;
  apartmentLayoutId: number;
  revisions: (Agreement &
    Omit<
      RevisionRow,
      'record' | 'stages' | 'is_final' | 'pdf' | 'package' | 'request' | 'slots'
    >)[];
  /** Today's addresses of the buyers that it names. */
  buyerEmails: string[];
}

/** By apartment id. It reads no record. */
export async function orderOutlines(
  db: Database,
  of: { projectId: number } | { apartmentIds: number[] },
): Promise<Map<number, OrderOutline>> {
  const valid = db.selectFrom('orders').where('voided_at', 'is', null);
  const queries =
    'projectId' in of
      ? [valid.where('project_id', '=', of.projectId)]
      : [...inBatches(of.apartmentIds)].map((batch) => valid.where('apartment_id', 'in', batch));
  const outlines = new Map<number, OrderOutline>();
  for (const orders of queries) {
    const rows = await orders
      .innerJoin('order_revisions', 'order_id', 'id')
      .select(['apartment_id', 'apartment_layout_id', 'order_id', 'number', 'kind', 'amount_cents'])
      .select(['made_at', 'made_on', 'user_id', 'buyer_name', 'helper_name', 'layout'])
      .select(['package_name', 'stages', 'is_final', 'was_reserved'])
      .orderBy('id')
      .orderBy('number')
      .execute();
    for (const { apartment_id, apartment_layout_id, stages, is_final, ...revision } of rows) {
      const outline: OrderOutline = outlines.get(apartment_id) ?? {
        id: revision.order_id,
        apartmentLayoutId: apartment_layout_id,
        revisions: [],
        buyerEmails: [],
      };
      const agreed = JSON.parse(stages) as Agreement['stages'];
      outlines.set(apartment_id, outline);
      outline.revisions.push({ stages: agreed, isFinal: is_final === 1, ...revision });
    }
    const buyers = orders
      .innerJoin('order_buyers', 'order_id', 'id')
      .select(['apartment_id', 'email']);
    for (const { apartment_id, email } of await buyers.execute()) {
      outlines.get(apartment_id)?.buyerEmails.push(email);
    }
  }
  return outlines;
}

export function summaryOf({ id, revisions }: OrderOutline): OrderSummary {
  const last = lastAgreement({ revisions });
  return {
    id,
    total_cents: sumCents(presentSale(revisions).map(({ amount_cents }) => Number(amount_cents))),
    confirmed_at: last.made_at,
    confirmed_on: last.made_on,
    buyer: { id: last.user_id, name: last.buyer_name },
    helper: last.helper_name,
    layout: JSON.parse(last.layout) as OrderSummary['layout'],
    package_name: JSON.parse(last.package_name) as OrderSummary['package_name'],
  };
}

/** An order keeps its files, also once it is void and its package has lost them. */
export async function orderedFileKeys(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('order_files').select('file').execute();
  return rows.map(({ file }) => attachmentKey(file));
}
