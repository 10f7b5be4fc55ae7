import type { OrderRecord } from '../../domain/order/order';
import { migrationsOf } from '../base/database/migrate';
import type { Database } from '../base/database/open';
import { attachmentKey } from '../files/attachments';

/** The keys of the PDFs and attachments that a row of each table needs. */
export const FILES_OF_ORDER_ROW = {
  order_revisions: ({ pdf }) => (typeof pdf === 'string' ? [pdf] : []),
  order_files: ({ file }) => [attachmentKey(String(file))],
  // Backups and databases of 0.1.0 are read before they are migrated.
  order_pdfs: ({ file }) => [String(file)],
  orders: ({ record }) =>
    (typeof record === 'string' ? (JSON.parse(record) as OrderRecord).sheet.lines : [])
      .flatMap(({ special }) => special?.files ?? [])
      .map(({ file }) => attachmentKey(file)),
} satisfies Record<string, (row: Record<string, unknown>) => string[]>;

/** Without those that only a record of 0.1.0 names, since records are large. */
export async function filesOfOrders(db: Database): Promise<string[]> {
  if (!(await migrationsOf(db)).includes('016-revisions')) {
    const pdfs = await db
      .selectFrom('order_pdfs' as 'order_files')
      .select('file')
      .execute();
    return pdfs.flatMap(FILES_OF_ORDER_ROW.order_pdfs);
  }
  const revisions = await db.selectFrom('order_revisions').select('pdf').execute();
  const attachments = await db.selectFrom('order_files').select('file').execute();
  return [
    ...revisions.flatMap(FILES_OF_ORDER_ROW.order_revisions),
    ...attachments.flatMap(FILES_OF_ORDER_ROW.order_files),
  ];
}
