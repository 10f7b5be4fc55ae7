import { receiptMail } from '../../documents/mail/receipt-mail';
import { leavingMail, voidMail } from '../../documents/mail/void-mail';
import { firstOf } from '../../domain/by-code';
import { isPast } from '../../domain/dates';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import { presentSale } from '../../domain/order/revisions';
import type { ApartmentStage } from '../../domain/order/stages';
import type { Database } from '../base/database/open';
import { addMail } from '../base/mail/queue';
import type { MailWriter } from '../base/mail/sender';
import type { Storage } from '../base/storage';
import { todayIn } from '../catalogue/apartments';
import type { Catalogues } from '../catalogue/catalogues';
import type { Details } from '../catalogue/details';
import { companyWithId } from '../catalogue/find-company';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { openStagesIn } from './agreed-prices';
import { buyerEmailsOf } from './order-buyers';
import { loadOrders, type StoredOrder } from './stored-order';

interface Facts {
  orderId: number;
  /** In a void notice only after a resale: the last one that its readers may know of. */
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

/** For those who leave. `order` is as it was before the resale. */
export async function queueResaleNotices(
  db: Database,
  { id, revisions, buyerEmails }: StoredOrder,
  buyersToday: string[],
): Promise<void> {
  const facts = { orderId: id, revision: revisions.length };
  await queueOrderMails(db, 'void-notice', facts, buyersOfOrder(buyerEmails, buyersToday));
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

export function orderMailWriter({ db, files }: Storage, catalogues: Catalogues): MailWriter {
  return async ({ kind, company_id, email, facts }) => {
    const { orderId: id, revision } = JSON.parse(facts ?? '{}') as Facts;
    const order = firstOf(await loadOrders(db, [id]));
    const company = await companyWithId(db, company_id);
    if (kind === 'void-notice') {
      const record = firstOf(order.revisions.slice(0, revision).slice(-1));
      const write = revision === undefined ? voidMail : leavingMail;
      return { company, content: write(company, { id, record }, email) };
    }

    // A receipt that 0.1.0 queued names no revision.
    const number = revision ?? 1;
    const row = await db
      .selectFrom('orders')
      .innerJoin('order_revisions', 'order_id', 'id')
      .select(['voided_at', 'pdf'])
      .where((row) => row.and({ id, number }))
      .executeTakeFirstOrThrow();
    // A receipt that was held up must not tell of an order that no longer stands, nor reach the
    // next buyers.
    const record = presentSale(order.revisions).find((one) => one.number === number);
    if (row.voided_at || !record) return undefined;
    const pdf = row.pdf && (await files.get(row.pdf));
    if (!pdf) throw new Error(`The PDF of order ${id} is missing from the file store`);
    const next = nextStage(await catalogues.list({ companyId: company_id }), order);
    return { company, content: receiptMail(company, { id, record }, email, { pdf, next }) };
  };
}

/** The first open one that the buyers can still confirm. */
function nextStage(catalogues: StoredCatalogue[], order: StoredOrder): ApartmentStage | undefined {
  return catalogues.flatMap((catalogue) =>
    catalogue.apartments
      .filter(({ id }) => id === order.apartmentId)
      .flatMap((apartment) => openStagesIn({ catalogue, apartment }, order))
      .filter(({ deadline }) => !isPast(deadline, todayIn(catalogue))),
  )[0];
}
