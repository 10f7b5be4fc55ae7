import { invoiceCsv, invoiceFileName, invoiceTable } from '../../../documents/orders/invoices';
import { isStaff } from '../../../domain/account';
import { changeOwnAccount } from '../../accounts/transactions';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { todayIn } from '../../catalogue/apartments';
import type { ServerContext } from '../../context';
import { downloadReply } from '../../files/signed-links';
import type { Spreadsheets } from '../order-list/spreadsheets';
import { markRows } from './mark-rows';
import { readInvoiceRows } from './read-rows';

export function answerInvoices(
  answer: Answer,
  { db, catalogues }: ServerContext,
  spreadsheets: Spreadsheets,
): void {
  answer('invoiceRows', async ({ caller, params }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    return { data: { rows: await readInvoiceRows(db, catalogue) } };
  });

  answer('markInvoiceRows', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const rows = await changeOwnAccount(db, caller, (transaction, actor) => {
      if (!isStaff([actor.role])) throw new ApiError('staff-only');
      return markRows(transaction, catalogue, actor, body);
    });
    return { data: { rows } };
  });

  answer('invoiceFile', async ({ caller, params, body, ...call }) => {
    const locale = call.locale ?? caller.user.locale;
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const all = await readInvoiceRows(db, catalogue);
    const rows = all.filter(({ state }) => body.rows === 'all' || state === 'open');
    const paper = { project: catalogue.project, rows, locale };
    const name = `${catalogue.project.code}_${invoiceFileName(locale, body.rows)}_${todayIn(catalogue)}`;
    const file = await (body.format === 'csv'
      ? spreadsheets.csv(name, invoiceCsv(paper))
      : spreadsheets.xlsx(name, [invoiceTable(paper)]));
    return downloadReply(db, { ...call, locale }, file);
  });
}
