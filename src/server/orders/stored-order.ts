import type { SelectQueryBuilder } from 'kysely';
import { wholeChoice } from '../../domain/design/design';
import { type NumberedOrder, type OrderRecord } from '../../domain/order/order';
import type { Database } from '../base/database/open';
import type { Tables } from '../base/database/tables';

export type StoredOrder = NumberedOrder;

/** One that is not void. */
export interface ValidOrder extends StoredOrder {
  apartmentId: number;
  /** Today's addresses of the buyers that it named. */
  buyerEmails: string[];
}

/** Confirming makes it, and nothing makes a later one yet. */
export const FIRST_REVISION = 1;

/** Orders, each with its confirmation. */
export function confirmations(
  db: Database,
): SelectQueryBuilder<Tables, 'orders' | 'order_revisions', object> {
  return db
    .selectFrom('orders')
    .innerJoin('order_revisions', 'order_revisions.order_id', 'orders.id')
    .where('number', '=', FIRST_REVISION);
}

/** The one way from a revision's stored JSON to its frozen content. */
export function readRecord(json: string): OrderRecord {
  const record = JSON.parse(json) as OrderRecord;
  // Lines of release 0.1.0 are one piece each, and have a price.
  const unsaid = { onRequest: false, isDropped: false };
  const lines = record.sheet.lines.map((line) => wholeChoice({ ...unsaid, ...line }));
  return { ...record, sheet: { ...record.sheet, lines } };
}
