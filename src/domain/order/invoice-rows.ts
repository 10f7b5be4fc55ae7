import type { CalendarDate } from '../catalogue/catalogue';
import type { Text } from '../language';
import type { Cents, Decimal } from '../money';
import { buyersNamedIn, type Order, type OrderRecord, type RevisionKind } from './order';

export const INVOICE_STATES = ['open', 'invoiced', 'paid', 'cancelled'] as const;
export const INVOICE_STEPS = ['invoice', 'pay', 'unpay', 'uninvoice'] as const;
export const LONGEST_INVOICE_NUMBER = 60;
export const MOST_ROWS_A_MARK = 200;

export type InvoiceState = (typeof INVOICE_STATES)[number];
export type InvoiceStep = (typeof INVOICE_STEPS)[number];

export interface Payer {
  name: string;
  email: string;
}

interface Amounts {
  net_cents: Cents;
  vat_cents: Cents;
  gross_cents: Cents;
}

/** What staff have noted of a row. */
export interface InvoiceMark {
  buyers: Payer[];
  invoice_number: string;
  invoiced_on: CalendarDate;
  paid_on: CalendarDate | null;
}

export interface InvoiceRow extends Amounts {
  id: string;
  order_id: number;
  revision: number;
  kind: RevisionKind;
  stage_names: Text[];
  date: CalendarDate;
  apartment: { id: number; building: string; number: string };
  buyers: Payer[];
  vat_parts: (Amounts & { vat: Decimal })[];
  ended_by: 'void' | 'resale' | null;
  /** Only in a row to credit: the number of the invoice that it takes back. */
  credits: string | null;
  state: InvoiceState;
  invoice_number: string | null;
  invoiced_on: CalendarDate | null;
  paid_on: CalendarDate | null;
}

export function invoiceRowId(orderId: number, revision: number, isCredit: boolean): string {
  return `${orderId}-${revision}${isCredit ? '-credit' : ''}`;
}

interface OrderFacts {
  apartment: InvoiceRow['apartment'];
  /** The apartment's buyers today. An order that names none is theirs. */
  presentBuyers: Payer[];
  voidedOn: CalendarDate | undefined;
  marks: Map<string, InvoiceMark>;
}

/**
 * A row for each revision with an amount. Once its sale has ended, one that was invoiced gets a row
 * to credit. Any other stays as cancelled, since its invoice may have gone out and not been noted.
 */
export function invoiceRowsOf({ id, revisions }: Order, facts: OrderFacts): InvoiceRow[] {
  const { apartment, presentBuyers, voidedOn, marks } = facts;
  const resaleAfter = ({ number }: OrderRecord): OrderRecord | undefined =>
    revisions.find((later) => later.kind === 'resale' && later.number > number);

  return revisions.flatMap((record) => {
    if (record.vatParts.every((part) => part.netCents === 0 && part.vatCents === 0)) return [];
    const resale = resaleAfter(record);
    const endedOn = resale?.confirmedOn ?? voidedOn;
    const sale = revisions.filter((other) => resaleAfter(other) === resale);
    const named = [record, ...sale.toReversed()].map(buyersNamedIn).find((all) => all.length > 0);
    // The first is the addressee, and must not depend on which of a couple pressed Accept.
    const inTurn = sale.flatMap(buyersNamedIn).map(({ email }) => email);
    named?.sort((a, b) => inTurn.indexOf(a.email) - inTurn.indexOf(b.email));
    const buyers = (named ?? (endedOn ? [] : presentBuyers)).map(({ name, email }) => ({
      // Staff may have agreed for a buyer who had no account, and so no name, at the time.
      name: (name === email && presentBuyers.find((one) => one.email === email)?.name) || name,
      email,
    }));

    function row(sign: 1 | -1, own: Pick<InvoiceRow, 'date' | 'credits' | 'buyers'>): InvoiceRow {
      const rowId = invoiceRowId(id, record.number, sign < 0);
      const mark = marks.get(rowId);
      const unmarked = endedOn && sign > 0 ? 'cancelled' : 'open';
      return {
        ...{ id: rowId, order_id: id, revision: record.number, kind: record.kind, apartment },
        stage_names: record.stages.filter(({ code }) => code !== '').map(({ name }) => name),
        ...amountsOf(record, sign),
        vat_parts: record.vatParts.map((part) => ({ vat: part.vat, ...amountsOf(part, sign) })),
        ended_by: resale ? 'resale' : voidedOn ? 'void' : null,
        state: mark ? (mark.paid_on ? 'paid' : 'invoiced') : unmarked,
        ...{ invoice_number: null, invoiced_on: null, paid_on: null, ...own, ...mark },
      };
    }

    const charge = row(1, { date: record.confirmedOn, credits: null, buyers });
    const credits = charge.invoice_number;
    if (!endedOn || credits === null) return [charge];
    return [charge, row(-1, { date: endedOn, credits, buyers: charge.buyers })];
  });
}

function amountsOf(part: Pick<OrderRecord, 'netCents' | 'vatCents'>, sign: 1 | -1): Amounts {
  // Adding 0 turns a negative zero into a plain one.
  const [net_cents, vat_cents] = [sign * part.netCents + 0, sign * part.vatCents + 0];
  return { net_cents, vat_cents, gross_cents: net_cents + vat_cents };
}

export function oldestFirst(rows: InvoiceRow[]): InvoiceRow[] {
  return [...rows].sort((a, b) => a.date.localeCompare(b.date) || a.order_id - b.order_id);
}
