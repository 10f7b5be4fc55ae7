import { shownEmail } from '../../domain/email-spelling';
import { textIn, type Locale } from '../../domain/language';
import { centsToEuros } from '../../domain/money';
import type { InvoiceRow } from '../../domain/order/invoice-rows';
import { say, wordings } from '../../messages/wording';
import { placeOf } from '../pdf/names';
import { wordsIn } from '../pdf/wording';
import { joinNotes } from './product';
import { csvOf, tableOf, type Column, type Table } from './table';
import { listWordsIn } from './wording';

const WORDS = wordings('invoice list', {
  openFile: 'to-invoice',
  allFile: 'invoice-rows',
  sheet: 'To invoice',
  reference: 'Reference',
  date: 'Date',
  charge: 'invoice',
  credit: 'credit',
  coBuyers: 'Co-buyers',
  description: 'Description',
  credits: 'Credits invoice',
  void: 'The order was voided',
  resale: 'The apartment was resold',
  open: 'to invoice',
  invoiced: 'invoiced',
  paid: 'paid',
  cancelled: 'cancelled',
  invoiceNumber: 'Invoice no.',
  invoicedOn: 'Invoiced on',
  paidOn: 'Paid on',
});

interface InvoicePaper {
  project: { name: string };
  rows: InvoiceRow[];
  locale: Locale;
}

/** An accounting program books each VAT rate alone. */
type Booking = InvoiceRow & InvoiceRow['vat_parts'][number];

export function invoiceFileName(locale: Locale, rows: 'open' | 'all'): string {
  return say(WORDS[`${rows}File`], locale);
}

export function invoiceTable(paper: InvoicePaper): Table {
  const words = (word: keyof typeof WORDS): string => say(WORDS[word], paper.locale);
  return tableOf(words('sheet'), 1, Object.values(columnsOf(paper, words)), bookingsOf(paper));
}

/** Its column names, types and states are the same in every language. */
export function invoiceCsv(paper: InvoicePaper): string {
  return csvOf(
    columnsOf(paper, (word) => word),
    bookingsOf(paper),
  );
}

function bookingsOf({ rows }: InvoicePaper): Booking[] {
  return rows.flatMap((row) => row.vat_parts.map((part) => ({ ...row, ...part })));
}

/** By their names in the CSV. */
function columnsOf(
  { project, locale }: InvoicePaper,
  words: (word: keyof typeof WORDS) => string,
): Record<string, Column<Booking>> {
  const [list, common] = [listWordsIn(locale), wordsIn(locale)];
  const describe = ({ order_id, revision, kind, apartment, ...row }: Booking): string =>
    joinNotes([
      placeOf({ project, apartment }, locale),
      common('revisionNumber', { number: order_id, revision }),
      row.stage_names.map((name) => textIn(name, locale)).join('; ') || common(kind),
      row.credits !== null && row.ended_by !== null && say(WORDS[row.ended_by], locale),
    ]);
  const namesOf = (buyers: Booking['buyers']): string => buyers.map(({ name }) => name).join('; ');
  return {
    reference: [words('reference'), (row) => row.id],
    type: [list('kind'), (row) => words(row.credits === null ? 'charge' : 'credit')],
    date: [words('date'), (row) => row.date, 'date'],
    building: [common('building'), (row) => row.apartment.building],
    apartment: [common('apartment'), (row) => row.apartment.number],
    buyer: [list('buyer'), (row) => row.buyers[0]?.name],
    email: [list('email'), ({ buyers: [first] }) => first?.email && shownEmail(first.email)],
    net: [list('net'), (row) => centsToEuros(row.net_cents), 'money'],
    vat: [list('vat'), (row) => centsToEuros(row.vat_cents), 'money'],
    gross: [list('gross'), (row) => centsToEuros(row.gross_cents), 'money'],
    vat_percent: [list('vatRate'), (row) => row.vat, 'number'],
    description: [words('description'), describe],
    co_buyers: [words('coBuyers'), (row) => namesOf(row.buyers.slice(1))],
    order: [list('order'), (row) => row.order_id, 'number'],
    revision: [list('revision'), (row) => row.revision, 'number'],
    credits_invoice: [words('credits'), (row) => row.credits],
    state: [list('status'), (row) => words(row.state)],
    invoice_number: [words('invoiceNumber'), (row) => row.invoice_number],
    invoiced_on: [words('invoicedOn'), (row) => row.invoiced_on, 'date'],
    paid_on: [words('paidOn'), (row) => row.paid_on, 'date'],
  };
}
