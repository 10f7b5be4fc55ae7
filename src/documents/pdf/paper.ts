import type { Material } from '../../domain/catalogue/catalogue';
import type { SlotAddress } from '../../domain/design/design';
import type { NumberedPin } from '../../domain/design/pin-numbers';
import type { Locale, Text } from '../../domain/language';
import type { Cents } from '../../domain/money';
import type { OrderRecord, Person, Sheet } from '../../domain/order/order';
import type { Flow } from './flow';
import type { ImageOf } from './pictures';
import type { Typesetter } from './typeset';
import type { Words } from './wording';

/** Parsed Markdown, under HTML's names. */
export type TermsPart = string | { tag: string; href?: string; children: TermsPart[] };

/**
 * All that decides a PDF, but for its pictures' pixels. With an `order` it is the paper of one
 * `revision`, or that of all its `revisions`. Without one it is a design's.
 */
export interface PdfContent {
  sheet: Sheet;
  locale: Locale;
  /** The ISO instant of the offer: when it was agreed, or else printed. */
  at: string;
  timezone: string;
  /** Of the sheet's total. By default all of it is at the sheet's rate. */
  vatParts?: OrderRecord['vatParts'];
  order?: {
    id: number;
    /** All of them, so that every paper of one moment has the same numbers. */
    pins: NumberedPin[];
    hasOpenStages: boolean;
    isVoid?: boolean;
  };
  revision?: Omit<OrderRecord, 'sheet' | 'terms'> & {
    buyers: Omit<Person, 'id'>[];
    terms: TermsPart[];
  };
  /** The present sale's. */
  revisions?: RevisionEntry[];
  /** The slots of a design that its apartment's order has. */
  agreed?: SlotAddress[];
  /** It is the hand-over folder, with more about the products, by their materials' codes. */
  handOver?: Map<
    string,
    { url?: string; productType?: string; today?: Pick<Material, 'productCode' | 'unit'> }
  >;
}

export type RevisionEntry = Pick<
  OrderRecord,
  'number' | 'kind' | 'stages' | 'feeCents' | 'confirmedOn' | 'wasReserved'
> & { amountCents: Cents };

/** The PDF in the making, as each of its parts gets it. */
export interface Paper extends PdfContent {
  flow: Flow;
  type: Typesetter;
  words: Words;
  /** A workbook's text in the PDF's language. */
  text: (text: Text) => string;
  imageOf: ImageOf;
}
