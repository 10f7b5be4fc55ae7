import type { CalendarDate, Material } from '../../domain/catalogue/catalogue';
import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Text } from '../../domain/language';
import type { Cents, Decimal } from '../../domain/money';
import type { OrderRecord, SheetLine } from '../../domain/order/order';

export interface ListLine extends SheetLine {
  roomName: Text;
  status: Status;
  /** Numbered as in the PDF. */
  pins: NumberedPin[];
}

/** What one revision adds at one VAT rate, or what the open slots would at the standard. */
export interface Extra {
  vat: Decimal;
  netCents: Cents;
  vatCents: Cents;
  packageName: Text;
  /** Missing if it is provisional. */
  revision?: Pick<OrderRecord, 'number' | 'kind' | 'stages' | 'confirmedOn' | 'wasReserved'> & {
    buyer?: { name: string; email: string };
    /** With VAT, and part of the amount. */
    feeCents: Cents;
    isOfEarlierSale: boolean;
  };
}

/** What one apartment is to get, and at what price. */
export interface ListEntry {
  building: string;
  number: string;
  layout: string;
  lines: ListLine[];
  extras: Extra[];
  /** Missing if nothing is agreed. */
  order?: { id: number };
  /** The apartment is gone from the workbook. */
  isRetired: boolean;
}

export interface VoidEntry extends ListEntry {
  voidedOn: CalendarDate;
  voidedBy: string;
  reason: string;
}

/** All that the order spreadsheets are made from. */
export interface OrderList {
  project: { code: string; name: string };
  madeOn: CalendarDate;
  /** Every apartment, once. */
  entries: ListEntry[];
  voided: VoidEntry[];
  /** Today's, to tell what has changed since an order was confirmed. */
  materials: Material[];
}

export const STATUSES = ['confirmed', 'provisional'] as const;

export type Status = (typeof STATUSES)[number];

export function statusOf({ revision }: Extra): Status {
  return revision ? 'confirmed' : 'provisional';
}
