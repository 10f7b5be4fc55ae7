import type { CalendarDate, Material } from '../../domain/catalogue/catalogue';
import type { Line } from '../../domain/design/lines';
import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Text } from '../../domain/language';
import type { Cents, Decimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';

export interface ListLine extends Line, Pick<SheetLine, 'seller' | 'replaces'> {
  roomName: Text;
  /** Numbered as in the PDF. */
  pins: NumberedPin[];
}

/** What one apartment is to get, and at what price. */
export interface ListEntry {
  building: string;
  number: string;
  layout: string;
  packageName: Text;
  lines: ListLine[];
  vat: Decimal;
  netCents: Cents;
  vatCents: Cents;
  /** Missing if the entry is provisional. */
  order?: { id: number; confirmedOn: CalendarDate; buyer: { name: string; email: string } };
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

export function statusOf({ order }: ListEntry): Status {
  return order ? 'confirmed' : 'provisional';
}
