import type { CalendarDate, Color, FileId } from '../catalogue/catalogue';
import type { PlanKind } from '../catalogue/plans';
import type { SlotAddress } from '../design/design';
import type { Attachment, Line } from '../design/lines';
import type { PriceBasis } from '../design/quote';
import type { Locale, Text } from '../language';
import type { Cents, Decimal } from '../money';

// Stored orders hold these shapes as JSON for good. A field that is added later is optional, or
// gets its value for older orders in `readRecord`.

/** A baked picture in the file store, which never changes or drops one. */
export type PictureKey = string;

export interface SheetLine extends Line {
  /** The rate of the day on which it was priced. */
  vat: Decimal;
  /** The code of the package that its stage was agreed under. */
  package?: string;
  /** After a resale, what the slot held then takes the place of the included package's. */
  ownIncluded?: { material: string; name: Text; count: number; pieceCents: Cents };
  seller: string | null;
  color: Color | null;
  swatch: PictureKey | null;
  /** What the included package has in this slot, if this line takes its place or drops it. */
  replaces: { material: string; name: Text } | null;
  /** What it was priced from, with the quantity at count 1. Lines of 0.1.0 lack it. */
  basis?: PriceBasis & { quantity: Decimal };
  /** Its group's. */
  heading?: Text;
  /** What is included for one unit, and what one unit of this option costs if it has a price. */
  allowance?: { cents: Cents; unitCents?: Cents };
  /** The offer that has priced it, by its entry in a request. */
  offer?: number;
  /** Only of an offer's line, whose room may leave the workbook before any sheet has named it. */
  roomName?: Text;
  /** What one unit costs the company. For admins only. */
  costPrice?: Decimal;
  /** What all that is included in its slot costs the company, if that is known. For admins only. */
  includedCost?: Decimal;
  special: { id: number; isPriced: boolean; files: (Attachment & { file: FileId })[] } | null;
}

export interface SheetRoom {
  code: string;
  /** With any rename by staff. */
  name: Text;
  numbers: string[];
  /** Stacked in this order they show the room as designed. Empty if it has no picture. */
  layers: PictureKey[];
}

/** One design with all that its PDF and the order list need, and no reference to a catalogue. */
export interface Sheet {
  company: {
    name: string;
    email: string;
    web: string;
    primaryColor: Color;
    logo: PictureKey | null;
  };
  project: {
    code: string;
    name: string;
    address: string | null;
    footer: Text;
    /** On tax and payment. */ orderNote?: Text;
  };
  apartment: { building: string; number: string };
  layout: { code: string; name: Text };
  /** A user's own name for it stands under one language, and so shows in all. */
  packageName: Text;
  includedPackageName: Text | null;
  vat: Decimal;
  /** The project's prices held VAT already, and so did those typed for special solutions. */
  pricesWithVat?: boolean;
  rooms: SheetRoom[];
  /** Hidden ones too. */
  lines: SheetLine[];
  totalCents: Cents;
  /** If the project keeps plans out of the PDF, only one that has pins on it. */
  plans: { kind: PlanKind; picture: PictureKey }[];
  /** The symbol sets and legends that the project shows with its plans. */
  legends: SheetLegend[];
}

export interface SheetLegend {
  set: string;
  name: Text;
  /** A built-in symbol is drawn from `svg`, and a project's own from `picture`. */
  items: { name: Text; color?: Color; svg?: string; picture?: PictureKey }[];
}

export interface Person {
  id: number;
  name: string;
  email: string;
}

/** What is agreed for an apartment. */
export interface Order {
  /** Its number on every paper. */
  id: number;
  /** Oldest first. Buyers may know only of the `presentSale`. */
  revisions: OrderRecord[];
  /** As it now stands: each slot's newest line, and the sum of the present sale's amounts. */
  sheet: Sheet;
}

/** One revision, with its order's number. */
export interface NumberedRevision {
  id: number;
  record: OrderRecord;
}

export const REVISION_KINDS = ['confirmation', 'close-out', 'change', 'resale'] as const;

export type RevisionKind = (typeof REVISION_KINDS)[number];

/** Of what staff type for a change, a substitution or a void. */
export const LONGEST_REASON = 500;

/** The frozen content of a revision. */
export interface OrderRecord {
  version: 1;
  number: number;
  kind: RevisionKind;
  /** Its `lines` are those that it sets, and its `totalCents` is its amount. */
  sheet: Sheet;
  /** The agreed lines whose place those take. */
  replaced: SheetLine[];
  /** For a change, with VAT. */
  feeCents: Cents;
  /** The stages that it agrees. The one stage of a project without any has an empty code. */
  stages: { code: string; name: Text }[];
  /** It agrees the last stage. */
  isFinal: boolean;
  /** The order's total with this revision. */
  orderTotalCents: Cents;
  /** The order's slots, as that day's quantities listed them. The first revision has its lines. */
  slots?: SlotAddress[];
  /** Why, for the buyer to read. */
  reason?: string;
  /** The apartment was not sold yet, so the order belongs in the deed. */
  wasReserved?: true;
  vatParts: { vat: Decimal; netCents: Cents; vatCents: Cents }[];
  netCents: Cents;
  vatCents: Cents;
  locale: Locale;
  /** The Markdown that the buyer was shown. */
  terms: string;
  /** Null if no buyer with an account agreed to it. */
  buyer: Person | null;
  /** The staff member who made it, if one did. The command line has the id 0. */
  helper: Person | null;
  /** All the apartment's buyers at that moment. Each may see the order. */
  buyerEmails: string[];
  /** Those of them who had a verified account, but for `buyer`. */
  coBuyers?: Person[];
  /** From the workbook, if it gives no buyer's address, or just one that has no account. */
  buyerNames?: string[];
  /** An ISO instant. */
  confirmedAt: string;
  /** In the project's time zone. */
  confirmedOn: CalendarDate;
  timezone: string;
}

/** Who confirmed comes first. A buyer who had given no name goes by their address. */
export function buyersNamedIn({
  buyer,
  buyerEmails,
  coBuyers = [],
  buyerNames = [],
}: OrderRecord): Omit<Person, 'id'>[] {
  const others = buyerEmails.filter((email) => email !== buyer?.email);
  if (others[0] && buyerNames[0]) return [{ name: buyerNames.join(', '), email: others[0] }];
  return [
    ...(buyer ? [buyer] : []),
    ...others.map((email) => coBuyers.find((one) => one.email === email) ?? { name: email, email }),
    ...buyerNames.map((name) => ({ name, email: '' })),
  ];
}
