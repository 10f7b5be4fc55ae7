import { receiptMail } from '../../documents/mail/receipt-mail';
import { voidMail } from '../../documents/mail/void-mail';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import type { Database } from '../base/database/open';
import { addMail } from '../base/mail/queue';
import type { MailWriter } from '../base/mail/sender';
import type { Storage } from '../base/storage';
import type { Details } from '../catalogue/details';
import { companyWithId } from '../catalogue/find-company';
import { buyerEmailsOf } from './order-buyers';
import { readRecord } from './stored-order';

/** A void notice is about the whole order. */
interface Facts {
  orderId: number;
  revision?: number;
}

export async function queueReceipts(
  db: Database,
  orderId: number,
  revision: number,
): Promise<void> {
  await queueOrderMails(db, 'receipt', { orderId, revision }, await buyerEmailsOf(db, orderId));
}

export async function queueVoidNotices(
  db: Database,
  { id, apartmentId }: { id: number; apartmentId: number },
): Promise<void> {
  const apartment = db.selectFrom('apartments').select('details').where('id', '=', apartmentId);
  const { details } = await apartment.executeTakeFirstOrThrow();
  const { buyers } = JSON.parse(details) as Details['apartments'];
  await queueOrderMails(
    db,
    'void-notice',
    { orderId: id },
    buyersOfOrder(await buyerEmailsOf(db, id), buyers),
  );
}

/** A mail for each buyer, so that one bad address neither holds up nor repeats another's. */
async function queueOrderMails(
  db: Database,
  kind: 'receipt' | 'void-notice',
  facts: Facts,
  recipients: string[],
): Promise<void> {
  const order = db.selectFrom('orders').select('company_id').where('id', '=', facts.orderId);
  const { company_id: companyId } = await order.executeTakeFirstOrThrow();
  for (const to of new Set(recipients.filter(Boolean))) {
    await addMail(db, { companyId, to, kind, facts });
  }
}

export function orderMailWriter({ db, files }: Storage): MailWriter {
  return async ({ kind, company_id, email, facts }) => {
    const { orderId, revision = 1 } = JSON.parse(facts ?? '{}') as Facts;
    const order = await db
      .selectFrom('orders')
      .innerJoin('order_revisions', 'order_id', 'id')
      .select(['record', 'package', 'voided_at', 'pdf'])
      .where((row) => row.and({ id: orderId, number: revision }))
      .executeTakeFirstOrThrow();
    const company = await companyWithId(db, company_id);
    const record = readRecord(order);
    if (kind === 'void-notice')
      return { company, content: voidMail(company, { id: orderId, record }, email) };

    // A receipt that was held up must not tell of an order that no longer stands.
    if (order.voided_at) return undefined;
    const pdf = order.pdf && (await files.get(order.pdf));
    if (!pdf) throw new Error(`The PDF of order ${orderId} is missing from the file store`);
    return { company, content: receiptMail(company, { id: orderId, record }, email, pdf) };
  };
}
