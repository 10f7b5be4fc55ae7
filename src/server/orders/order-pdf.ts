import { revisionFileName } from '../../documents/pdf/names';
import { firstOf } from '../../domain/by-code';
import type { NumberedRevision } from '../../domain/order/order';
import type { Database } from '../base/database/open';
import type { RevisionRow } from '../base/database/order-tables';
import { hashOf } from '../base/hash';
import { ApiError } from '../base/http/api-error';
import { enqueue } from '../base/jobs/queue';
import { retriesFor, type JobKind, type JobRunner, type OnJobError } from '../base/jobs/runner';
import type { Storage } from '../base/storage';
import { runPrintJobs, type Printer } from '../files/printer';
import type { StoredFile } from '../files/signed-links';
import { queueReceipts } from './order-mails';
import { revisionContent } from './pdf-contents';
import { loadOrders } from './stored-order';

/** The kind of job that makes a revision's PDF and mails its receipts. */
export const ORDER_JOB = 'order';

type RevisionKey = Pick<RevisionRow, 'order_id' | 'number'>;

export async function queuePdfs(
  db: Database,
  revisions: RevisionKey[],
  companyId?: number,
): Promise<void> {
  const jobs = revisions.map(({ order_id, number }) => ({
    key: `${order_id}-${number}`,
    payload: {},
  }));
  await enqueue(db, ORDER_JOB, jobs, companyId);
}

/** The stored PDF. Throws `pdf-not-ready` until it is made, or made again if it was lost. */
export async function orderPdf(
  { db, files }: Storage,
  { id, record }: NumberedRevision,
): Promise<StoredFile> {
  const revision = { order_id: id, number: record.number };
  const file = await recordedPdf(db, revision);
  if (file && (await files.has(file)))
    return { file, name: revisionFileName(record), type: 'application/pdf' };
  // Starts the job again if it has given up.
  await queuePdfs(db, [revision]);
  throw new ApiError('pdf-not-ready');
}

/** So that backups and waiting receipts have them, though nobody asks. */
export async function queueLostPdfs({ db, files }: Storage): Promise<void> {
  const revisions = await db
    .selectFrom('order_revisions')
    .select(['order_id', 'number', 'pdf'])
    .execute();
  const stored = new Set(await files.list('orders'));
  await queuePdfs(
    db,
    revisions.filter(({ pdf }) => pdf && !stored.has(pdf)),
  );
}

export function orderJobs({ db, files }: Storage, printer: Printer): JobKind {
  return {
    retryDelaysMs: retriesFor(4),
    async run({ key }) {
      const [order_id = 0, number = 0] = key.split('-').map(Number);
      const revision = { order_id, number };
      const earlier = await recordedPdf(db, revision);
      if (earlier && (await files.has(earlier))) return;
      const order = firstOf(await loadOrders(db, [order_id]));
      const bytes = await printer.print(revisionContent(order, number));

      // Named by its content, so that no other run can write different bytes over it.
      const pdf = `orders/${hashOf(bytes)}.pdf`;
      await files.put(pdf, bytes);
      // One commit, so that a crash can neither lose the receipts nor queue them twice.
      await db.transaction().execute(async (transaction) => {
        const isFirstToEnd = await transaction
          .updateTable('order_revisions')
          .set({ pdf })
          .where((row) => row.and({ ...revision, pdf: earlier }))
          .returning('order_id')
          .executeTakeFirst();
        if (isFirstToEnd && !earlier) await queueReceipts(transaction, order_id, number);
      });
    },
  };
}

async function recordedPdf(db: Database, revision: RevisionKey): Promise<string | null> {
  const row = db
    .selectFrom('order_revisions')
    .select('pdf')
    .where((row) => row.and(revision));
  return (await row.executeTakeFirst())?.pdf ?? null;
}

export async function isVoid(db: Database, id: number): Promise<boolean> {
  const order = db.selectFrom('orders').select('voided_at').where('id', '=', id);
  return (await order.executeTakeFirstOrThrow()).voided_at !== null;
}

/** Makes orders' PDFs. */
export function startPrinting(storage: Storage, onError: OnJobError): JobRunner {
  return runPrintJobs(storage, ORDER_JOB, (printer) => orderJobs(storage, printer), onError);
}
