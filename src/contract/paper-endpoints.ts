import { z } from 'zod';
import {
  INVOICE_STEPS,
  LONGEST_INVOICE_NUMBER,
  MOST_ROWS_A_MARK,
} from '../domain/order/invoice-rows';
import { data, type Endpoint } from './endpoint';
import { cardRun, insights, invoiceRow, purchaseList, purchaseScope } from './papers';
import { downloadLink, id, idParameter, inProject, locale, nothing, textParameter } from './values';

const oneInProject = inProject.extend({ id: idParameter });
const format = z.enum(['xlsx', 'csv']);
const invoiceRows = data(z.object({ rows: z.array(invoiceRow) }));

export const PAPER_ENDPOINTS = {
  purchaseList: {
    method: 'POST',
    summary: 'What to buy for some stages and buildings. It changes nothing',
    access: 'staff',
    params: inProject,
    body: purchaseScope,
    reply: data(purchaseList),
    longList: 'rows',
    errors: ['content-not-found'],
  },
  purchaseFile: {
    method: 'POST',
    summary: "A link to that list, in the request's language",
    access: 'staff',
    params: inProject,
    body: purchaseScope.extend({ format }),
    reply: downloadLink,
    errors: ['content-not-found'],
  },
  markPurchasesSent: {
    method: 'POST',
    summary: 'Keeps a purchase list, so that later ones show what is more and what is less',
    access: 'staff',
    params: inProject,
    body: purchaseScope.extend({ expected_digest: textParameter.optional() }),
    reply: data(z.object({ id })),
    errors: ['content-not-found', 'changed-meanwhile'],
  },
  sentPurchaseFile: {
    method: 'POST',
    summary: 'A link to a purchase list as it was sent',
    access: 'staff',
    params: oneInProject,
    body: z.object({ format }),
    reply: downloadLink,
    errors: ['content-not-found', 'not-found'],
  },
  forgetSentPurchases: {
    method: 'DELETE',
    summary: 'Takes back that a purchase list was sent',
    access: 'staff',
    params: oneInProject,
    reply: nothing,
    errors: ['content-not-found'],
  },
  printRoomCards: {
    method: 'POST',
    summary: 'Begins a PDF with a card for each apartment that fits all that is named',
    access: 'staff',
    params: inProject,
    body: z.object({
      stage: textParameter.describe('Its code. By default all').optional(),
      building: textParameter.optional(),
      floor: textParameter.optional(),
      apartment_id: idParameter.optional(),
      locale: locale.describe("By default the request's").optional(),
    }),
    reply: data(cardRun),
    errors: ['content-not-found', 'no-apartments', 'too-many-requests'],
  },
  roomCardsProgress: {
    method: 'GET',
    summary: 'How far that PDF is, and at last its link',
    access: 'staff',
    params: oneInProject,
    reply: data(cardRun),
    errors: ['content-not-found', 'not-found'],
  },
  invoiceRows: {
    method: 'GET',
    summary: 'Every revision with an amount, and every credit, oldest first',
    access: 'staff',
    params: inProject,
    reply: invoiceRows,
    longList: 'rows',
    errors: ['content-not-found'],
  },
  markInvoiceRows: {
    method: 'PATCH',
    summary: 'Marks rows as invoiced or paid, or takes that back. Gives all rows of their orders',
    access: 'staff',
    params: inProject,
    body: z.object({
      ids: z
        .array(z.string().regex(/^\d{1,9}-\d{1,9}(-credit)?$/))
        .min(1)
        .max(MOST_ROWS_A_MARK),
      step: z.enum(INVOICE_STEPS),
      invoice_number: textParameter
        .max(LONGEST_INVOICE_NUMBER)
        .describe('For `invoice`')
        .optional(),
    }),
    reply: invoiceRows,
    errors: [
      ...(['content-not-found', 'not-found', 'invoice-number-missing'] as const),
      ...(['already-invoiced', 'not-invoiced', 'invoice-settled'] as const),
    ],
  },
  invoiceFile: {
    method: 'POST',
    summary:
      'A link to the rows that are still to invoice, or to all, with a line for each VAT rate',
    access: 'staff',
    params: inProject,
    body: z.object({ format, rows: z.enum(['open', 'all']).default('open') }),
    reply: downloadLink,
    errors: ['content-not-found'],
  },
  insights: {
    method: 'GET',
    summary: 'What the extras earn, what buyers take, and how far they have got',
    access: 'admin',
    params: inProject,
    reply: data(insights),
    errors: ['content-not-found'],
  },
} as const satisfies Record<string, Endpoint>;
