import { oneLine } from '../../domain/language';
import { changeAsAdmin } from '../accounts/transactions';
import { recordEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import type { CatalogueContext } from '../context';
import { markVoid } from '../orders/void-order';
import { releaseFromOrder } from '../packages/store-package';

export function answerVoid(answer: Answer, { db }: CatalogueContext): void {
  answer('voidOrder', async ({ caller, params, body }) => {
    await voidOrder(db, caller, params.id, body.reason);
    return { data: {} };
  });
}

/** The record stays. Its package is a saved one again, and the apartment can be confirmed anew. */
export function voidOrder(db: Database, caller: Caller, id: number, typed: string): Promise<void> {
  return changeAsAdmin(db, caller, async (transaction, admin) => {
    const reason = oneLine(typed);
    if (!reason) throw new ApiError('reason-missing');
    const order = await markVoid(transaction, admin, id, reason);
    await releaseFromOrder(transaction, id);
    await recordEvent(transaction, {
      companyId: admin.company_id,
      projectId: order.project_id,
      apartmentId: order.apartment_id,
      actor: admin,
      client: order.buyer,
      action: 'void-order',
      details: { order_id: id, reason },
    });
  });
}
