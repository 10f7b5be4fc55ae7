import { firstOf } from '../../domain/by-code';
import { lastAgreement } from '../../domain/order/revisions';
import type { UserRow } from '../base/database/account-tables';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { OrderRow } from '../base/database/order-tables';
import { ApiError } from '../base/http/api-error';
import { now } from '../base/instants';
import { announce } from '../events/announce';
import { dropAccepted } from './accepted-lines';
import { queueVoidNotices } from './order-mails';
import { loadOrders } from './stored-order';

/** Its revisions stay, and its buyers are told. Gives the buyer who last agreed to it, if one has. */
export async function markVoid(
  transaction: Database,
  admin: UserRow,
  id: number,
  reason: string,
): Promise<
  Pick<OrderRow, 'project_id' | 'apartment_id'> & { buyer?: { id: number | null; name: string } }
> {
  const order = await transaction
    .selectFrom('orders')
    .select(['id', 'project_id', 'apartment_id', 'voided_at'])
    .where((row) => row.and({ id: asId(id) ?? 0, company_id: admin.company_id }))
    .executeTakeFirst();
  if (!order) throw new ApiError('not-found');
  if (order.voided_at) throw new ApiError('already-void');

  await transaction
    .updateTable('orders')
    .set({ voided_at: now(), voided_by: admin.name, void_reason: reason })
    .where('id', '=', order.id)
    .execute();
  await dropAccepted(transaction, { apartment_id: order.apartment_id });
  await queueVoidNotices(transaction, { id: order.id, apartmentId: order.apartment_id });
  await announce(transaction, {
    type: 'order.voided',
    apartmentId: order.apartment_id,
    actorId: admin.id,
    data: { order_id: order.id },
  });
  const { number } = lastAgreement(firstOf(await loadOrders(transaction, [order.id])));
  const buyer = await transaction
    .selectFrom('order_revisions')
    .select(['user_id as id', 'buyer_name as name'])
    .where((row) => row.and({ order_id: order.id, number }))
    .where('buyer_name', '!=', '')
    .executeTakeFirst();
  return { ...order, buyer };
}
