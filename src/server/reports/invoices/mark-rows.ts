import type { BodyOf } from '../../../contract/endpoints';
import type { AuditAction } from '../../../domain/audit';
import { oneLine } from '../../../domain/language';
import {
  invoiceRowId,
  type InvoiceRow,
  type InvoiceStep,
} from '../../../domain/order/invoice-rows';
import { recordEvent } from '../../audit/record-event';
import type { UserRow } from '../../base/database/account-tables';
import type { Database } from '../../base/database/open';
import { ApiError } from '../../base/http/api-error';
import { todayIn } from '../../catalogue/apartments';
import type { StoredCatalogue } from '../../catalogue/stored-catalogue';
import { readInvoiceRows } from './read-rows';

const ACTIONS: Record<InvoiceStep, AuditAction> = {
  invoice: 'mark-invoiced',
  pay: 'mark-paid',
  unpay: 'unmark-paid',
  uninvoice: 'unmark-invoiced',
};

/**
 * All of the rows or none, in the company's turn, so that no voiding or resale comes between. Gives
 * all rows of their orders, since a mark can bring a row to credit, or take one away.
 */
export async function markRows(
  transaction: Database,
  catalogue: StoredCatalogue,
  actor: UserRow,
  { ids, step, invoice_number }: BodyOf<'markInvoiceRows'>,
): Promise<InvoiceRow[]> {
  const number = oneLine(invoice_number ?? '');
  if (step === 'invoice' && !number) throw new ApiError('invoice-number-missing');
  const { company, project } = catalogue;
  const orderIds = new Set(ids.map((id) => parseInt(id)));
  const before = await readInvoiceRows(transaction, catalogue, orderIds);
  const rows = new Map(before.map((row) => [row.id, row]));
  const today = todayIn(catalogue);

  for (const id of new Set(ids)) {
    const row = rows.get(id);
    if (!row) throw new ApiError('not-found', id);
    const credit = row.credits
      ? undefined
      : rows.get(invoiceRowId(row.order_id, row.revision, true));
    if (!isStepDue(step, row, number, credit)) continue;

    const { order_id, revision } = row;
    const key = { order_id, revision, is_credit: Number(row.credits !== null) };
    if (step === 'invoice') {
      const mark = {
        invoice_number: number,
        invoiced_on: today,
        buyers: JSON.stringify(row.buyers),
      };
      const values = { ...key, ...mark, project_id: project.id };
      await transaction.insertInto('invoice_marks').values(values).execute();
    } else if (step === 'uninvoice') {
      await transaction
        .deleteFrom('invoice_marks')
        .where((mark) => mark.and(key))
        .execute();
    } else {
      await transaction
        .updateTable('invoice_marks')
        .set({ paid_on: step === 'pay' ? today : null })
        .where((mark) => mark.and(key))
        .execute();
    }
    await recordEvent(transaction, {
      ...{ companyId: company.id, projectId: project.id, apartmentId: row.apartment.id, actor },
      action: ACTIONS[step],
      details: {
        order_id,
        total_cents: row.gross_cents,
        invoice_number: row.invoice_number ?? number,
      },
    });
  }
  return readInvoiceRows(transaction, catalogue, orderIds);
}

/** False if it has been taken already, so that a retry changes nothing. */
function isStepDue(
  step: InvoiceStep,
  { state, invoice_number: held }: InvoiceRow,
  number: string,
  credit: InvoiceRow | undefined,
): boolean {
  switch (step) {
    case 'invoice':
      if (held !== null && held !== number) throw new ApiError('already-invoiced', held);
      return held === null;
    case 'pay':
      if (held === null) throw new ApiError('not-invoiced');
      return state !== 'paid';
    case 'unpay':
      return state === 'paid';
    case 'uninvoice':
      if (state === 'paid' || credit?.invoice_number)
        throw new ApiError('invoice-settled', held ?? '');
      return held !== null;
  }
}
