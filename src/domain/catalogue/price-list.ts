import { groupBy, once } from '../by-code';
import type { SlotAddress } from '../design/design';
import type { Line } from '../design/lines';
import type { Priceable, PriceBasis } from '../design/quote';
import type { Cents, Decimal } from '../money';
import type { Rule } from './catalogue';

/**
 * All that is needed to choose and to price in one layout. It is plain JSON and holds gross
 * prices only, so the browser gets the very list that the server and the command line use.
 */
export interface PriceList {
  /** In the order of a quote's lines. */
  slots: PricedSlot[];
  /** The layout's groups, sources of rules first. */
  groups: GroupOptions[];
  rules: Rule[];
  includedPackage: string | null;
  /** Whether a group without a `creditPercent` credits a negative line in full, or not at all. */
  credits: boolean;
  /** Materials that are no longer offered, each with the one that takes its place. */
  successors?: [replaced: string, successor: string][];
  /** Only in the list of an apartment that has an order, which `withAgreed` makes. Never sent. */
  agreed?: {
    lineIn: (slot: SlotAddress) => Line | undefined;
    /** What the order costs beyond the lines of these slots: fees, and slots that are gone. */
    otherCents: Cents;
    /** The list without the order. */
    whole: PriceList;
  };
  /** Only while a change is drawn up: agreed lines and a resale keep their prices. Never sent. */
  basisInChange?: (choice: Priceable, today: PriceBasis) => PriceBasis;
}

export interface PricedSlot {
  room: string;
  group: string;
  quantity: Decimal;
  /** Each option's full price with VAT at count 1, in the order of the group's options. */
  cents: Cents[];
  /** The same with the group's allowance as every option's unit price, if it has one. */
  allowedCents?: Cents[];
}

export interface GroupOptions {
  code: string;
  appliesToAll: boolean;
  hidden: boolean;
  /** Whether its count may be 0. */
  optional?: boolean;
  /** Unsaid, 1. */
  maxCount?: number;
  marks?: boolean;
  creditPercent?: Decimal;
  /** The allowance for one unit, to be shown. Left out if it is 0. */
  allowanceCents?: Cents;
  options: OfferedOption[];
}

export interface OfferedOption {
  material: string;
  packages: string[];
  /** Its entries in `cents` are then 0, and no price. */
  onRequest?: boolean;
  /** Its price for one unit, to be shown beside an allowance. */
  unitCents?: Cents;
}

const groupsOf = once(({ groups }: PriceList) => groupBy(groups, ({ code }) => code));

/** Nothing if the layout has no such group. */
export function findGroup(priceList: PriceList, code: string): GroupOptions | undefined {
  return groupsOf(priceList).get(code)?.[0];
}

export function groupOf(priceList: PriceList, code: string): GroupOptions {
  return findGroup(priceList, code) as GroupOptions;
}

export function countRange({ optional, maxCount = 1 }: GroupOptions): [number, number] {
  return [optional ? 0 : 1, maxCount];
}

/** What a material that was chosen or agreed earlier means today. */
export function successorOf({ successors }: PriceList, material: string): string {
  return successors?.find(([replaced]) => replaced === material)?.[1] ?? material;
}
