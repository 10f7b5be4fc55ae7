import { once } from '../by-code';
import { groupOf, type GroupOptions, type PriceList } from '../catalogue/price-list';
import { percentOf, sumCents, type Cents, type Decimal } from '../money';
import { startDesign } from './choose';
import {
  piecesOf,
  slotFinder,
  SPECIAL_MATERIAL,
  type Choice,
  type Design,
  type SlotAddress,
  type SlotOption,
} from './design';

export interface QuoteLine extends SlotAddress {
  material: string;
  count: number;
  cents: Cents;
  /** It has no price yet, and so is not in the total. */
  on_request: boolean;
}

/** Also the JSON of `home-designer quote` and the detail of the element's events. */
export interface Quote {
  lines: QuoteLine[];
  total_cents: Cents;
}

/** All that a price depends on. */
export type Priceable = Omit<Choice, 'pins'>;

/** What a line is priced from, whatever its count. */
export interface PriceBasis {
  /** The full price at count 1. Null until a special solution, or what is on request, has one. */
  pieceCents: Cents | null;
  /** What is taken off for the included package. */
  includedCents: Cents;
  creditPercent: Decimal;
  hasAllowance: boolean;
}

const positionsIn = once(
  ({ options }: GroupOptions) => new Map(options.map(({ material }, at) => [material, at])),
);

function positionOf(priceList: PriceList, { group, material }: SlotOption): number {
  return positionsIn(groupOf(priceList, group)).get(material) ?? -1;
}

export function isOnRequest(priceList: PriceList, choice: Priceable): boolean {
  if (choice.count === 0 || choice.special || priceList.agreed?.lineIn(choice)) return false;
  const { options } = groupOf(priceList, choice.group);
  return options[positionOf(priceList, choice)]?.onRequest === true;
}

/** What the included package has in a slot. It never depends on the buyer's choices. */
export const includedFinderOf = once((priceList: PriceList) => {
  const { includedPackage: code } = priceList;
  const choices =
    code === null ? [] : startDesign(priceList.agreed?.whole ?? priceList, code).choices;
  return slotFinder(choices.filter(({ count }) => count > 0));
});

export const basisFinderOf = once((priceList: PriceList) => {
  const [pricedSlot, includedIn] = [slotFinder(priceList.slots), includedFinderOf(priceList)];
  function priceIn(prices: Cents[] | undefined, option: SlotOption): Cents {
    const cents = prices?.[positionOf(priceList, option)];
    if (cents === undefined) throw new Error(`No price for ${JSON.stringify(option)}`);
    return cents;
  }
  return (choice: Priceable): PriceBasis => {
    const { cents, allowedCents } = pricedSlot(choice) ?? {};
    const included = includedIn(choice);
    const { creditPercent = priceList.credits ? '100' : '0' } = groupOf(priceList, choice.group);
    const ownCents = choice.special ? choice.special.cents : priceIn(cents, choice);
    const today = {
      pieceCents: isOnRequest(priceList, choice) ? null : ownCents,
      includedCents: included ? priceIn(allowedCents ?? cents, included) : 0,
      creditPercent: priceList.includedPackage === null ? '100' : creditPercent,
      hasAllowance: allowedCents !== undefined,
    };
    return priceList.basisInChange?.(choice, today) ?? today;
  };
});

export function lineCents(basis: PriceBasis, count: number): Cents {
  // What has no price yet must not look like a credit.
  if (basis.pieceCents === null) return 0;
  // Adding 0 turns a negative zero into a plain one.
  const difference = count * basis.pieceCents - basis.includedCents + 0;
  if (difference >= 0) return difference;
  return basis.hasAllowance && count > 0 ? 0 : percentOf(difference, basis.creditPercent);
}

export type LinePricer = (choice: Priceable) => Cents;

/** What any choice would add to the total in its slot. */
export function linePricerOf(priceList: PriceList): LinePricer {
  const basisOf = basisFinderOf(priceList);
  return (choice) =>
    priceList.agreed?.lineIn(choice)?.cents ?? lineCents(basisOf(choice), piecesOf(choice));
}

export function quote(priceList: PriceList, design: Design): Quote {
  const priceLine = linePricerOf(priceList);
  const lines = design.choices.map((choice) => ({
    room: choice.room,
    group: choice.group,
    material: choice.special ? SPECIAL_MATERIAL : choice.material,
    count: piecesOf(choice),
    cents: priceLine(choice),
    on_request: isOnRequest(priceList, choice),
  }));
  const otherCents = priceList.agreed?.otherCents ?? 0;
  return { lines, total_cents: sumCents(lines.map((line) => line.cents)) + otherCents };
}
