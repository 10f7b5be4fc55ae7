import { firstOf, groupBy } from '../../domain/by-code';
import { wholeChoice } from '../../domain/design/design';
import type { Order, OrderRecord } from '../../domain/order/order';
import { orderOf } from '../../domain/order/revisions';
import { inBatches } from '../base/database/batches';
import type { Database } from '../base/database/open';
import type { RevisionRow } from '../base/database/order-tables';

export interface StoredOrder extends Order {
  apartmentId: number;
  /** The planning variant that its first revision fixed. */
  apartmentLayoutId: number;
  /** Today's addresses of the buyers that it names. With none it is the apartment's present buyers'. */
  buyerEmails: string[];
}

/** In the order of their ids. It checks nobody's rights. */
export async function loadOrders(db: Database, ids: number[]): Promise<StoredOrder[]> {
  const orders: StoredOrder[] = [];
  for (const batch of inBatches(ids.toSorted((a, b) => a - b))) {
    const rows = await db
      .selectFrom('orders')
      .innerJoin('order_revisions', 'order_id', 'id')
      .select(['id', 'apartment_id', 'apartment_layout_id', 'package', 'record'])
      .where('id', 'in', batch)
      .orderBy('id')
      .orderBy('number')
      .execute();
    const named = db.selectFrom('order_buyers').selectAll().where('order_id', 'in', batch);
    const buyers = groupBy(await named.execute(), ({ order_id }) => order_id);
    for (const [id, revisions] of groupBy(rows, (row) => row.id)) {
      const { apartment_id, apartment_layout_id } = firstOf(revisions);
      orders.push({
        ...orderOf(id, revisions.map(readRecord)),
        apartmentId: apartment_id,
        apartmentLayoutId: apartment_layout_id,
        buyerEmails: buyers.get(id)?.map(({ email }) => email) ?? [],
      });
    }
  }
  return orders;
}

/** By apartment id, the orders that are not void. */
export async function ordersOfApartments(
  db: Database,
  apartmentIds: number[],
): Promise<Map<number, StoredOrder>> {
  const ids = [];
  for (const batch of inBatches([...new Set(apartmentIds)])) {
    const valid = db.selectFrom('orders').select('id').where('voided_at', 'is', null);
    ids.push(...(await valid.where('apartment_id', 'in', batch).execute()).map(({ id }) => id));
  }
  return new Map((await loadOrders(db, ids)).map((order) => [order.apartmentId, order]));
}

export async function orderOfApartment(db: Database, id: number): Promise<StoredOrder | undefined> {
  return (await ordersOfApartments(db, [id])).get(id);
}

/** The one way from a revision's stored JSON to its frozen content. */
function readRecord(row: Pick<RevisionRow, 'record' | 'package'>): OrderRecord {
  const record = JSON.parse(row.record) as OrderRecord;
  const { sheet, netCents, vatCents } = record;
  // Release 0.1.0 made one confirmation of everything, whose lines are one piece each.
  const unsaid = {
    onRequest: false,
    isDropped: false,
    vat: sheet.vat,
    package: row.package ?? undefined,
  };
  const first = {
    ...{ number: 1, kind: 'confirmation' as const, stages: [], isFinal: true },
    ...{ replaced: [], feeCents: 0, orderTotalCents: sheet.totalCents },
    vatParts: [{ vat: sheet.vat, netCents, vatCents }],
  };
  // Not by spreading, which makes V8 keep a hidden class for each line.
  const lines = sheet.lines.map((line) => wholeChoice(Object.assign({}, unsaid, line)));
  return { ...first, ...record, sheet: { ...sheet, lines } };
}
