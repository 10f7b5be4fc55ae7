import { firstOf, groupBy, once } from '../by-code';
import type { PriceList } from '../catalogue/price-list';
import type { Text } from '../language';
import { digitsOf, sumCents, type Cents, type Decimal } from '../money';
import { isHidden } from './choose';
import {
  piecesOf,
  plainChoice,
  slotFinder,
  SPECIAL_MATERIAL,
  type Design,
  type PlainChoice,
  type SlotAddress,
} from './design';
import { includedFinderOf, isOnRequest, linePricerOf } from './quote';

export interface Attachment {
  id: number;
  name: string;
  type: string;
}

/** What staff have agreed with one buyer for one slot, in place of the catalogue's options. */
export interface SpecialSolution extends SlotAddress {
  id: number;
  label: Text;
  description: Text;
  /** With VAT. Null until staff have given a price. */
  cents: Cents | null;
  files: Attachment[];
}

/** One slot of a design in words. The summary, the PDF and the order all list these. */
export interface Line extends PlainChoice {
  groupName: Text;
  groupDescription: Text;
  hidden: boolean;
  name: Text;
  description: Text;
  finishing: Text;
  manufacturer: string | null;
  productCode: string | null;
  /** The slot's quantity times the count. */
  quantity: Decimal;
  unit: string;
  /** What it adds to the total. */
  cents: Cents;
  /** It has no price yet: its 0 cents must never be shown. */
  onRequest: boolean;
  /** It is at count 0 where the included package has something. */
  isDropped: boolean;
  special: { id: number; isPriced: boolean; files: Attachment[] } | null;
  /** Only for an offer's line that is in no slot, and so has no group to tell its stage. */
  stage?: string;
}

/** The server's catalogue and the browser's view of it both fit. */
export interface LineSource {
  priceList: PriceList;
  groups: { code: string; name: Text; description: Text }[];
  materials: {
    code: string;
    name: Text;
    description: Text;
    finishing: Text;
    unit: string;
    manufacturer?: string | null;
    productCode?: string | null;
  }[];
}

const indexOf = once((things: { code: string }[]) => groupBy(things, ({ code }) => code));

function named<Thing extends { code: string }>(things: Thing[], code: string): Thing {
  return firstOf(indexOf(things).get(code) ?? []) as Thing;
}

export function describeLines(
  { priceList, groups, materials }: LineSource,
  design: Design,
  specials: readonly SpecialSolution[],
): Line[] {
  const priceLine = linePricerOf(priceList);
  const pricedSlot = slotFinder(priceList.slots);
  const includedIn = includedFinderOf(priceList);
  return design.choices.map((choice) => {
    const agreed = priceList.agreed?.lineIn(choice);
    if (agreed) return agreed;
    const group = named(groups, choice.group);
    const slot = {
      ...plainChoice(choice),
      groupName: group.name,
      groupDescription: group.description,
      hidden: isHidden(priceList, choice.group),
      cents: priceLine(choice),
      onRequest: isOnRequest(priceList, choice),
      isDropped: piecesOf(choice) === 0 && includedIn(choice) !== undefined,
    };
    const special = specials.find(({ id }) => id === choice.special?.id);
    if (special) return { ...slot, ...specialWords(special) };

    const material = named(materials, choice.material);
    return {
      ...slot,
      name: material.name,
      description: material.description,
      finishing: material.finishing,
      manufacturer: material.manufacturer ?? null,
      productCode: material.productCode ?? null,
      quantity: timesCount(pricedSlot(choice)?.quantity ?? '0', choice.count),
      unit: material.unit,
      special: null,
    };
  });
}

export function specialWords(
  special: SpecialSolution,
): Omit<
  Line,
  | keyof SlotAddress
  | 'groupName'
  | 'groupDescription'
  | 'hidden'
  | 'cents'
  | 'onRequest'
  | 'isDropped'
> {
  return {
    material: SPECIAL_MATERIAL,
    count: 1,
    pins: [],
    name: special.label,
    description: special.description,
    finishing: {},
    manufacturer: null,
    productCode: null,
    quantity: '1',
    unit: 'set',
    special: { id: special.id, isPriced: special.cents !== null, files: special.files },
  };
}

/** A summary or a paper has a line at count 0 only where it drops something that is included. */
export function isListed({ count, isDropped }: Pick<Line, 'count' | 'isDropped'>): boolean {
  return count > 0 || isDropped;
}

export type Unorderable = 'special-unfinished' | 'price-on-request';

/** Nobody can order what has no price, nor a special solution that has no name. */
export function whyUnorderable(lines: readonly Line[]): Unorderable | undefined {
  const isUnfinished = ({ special, name }: Line): boolean =>
    special !== null && (!special.isPriced || !Object.values(name).some(Boolean));
  if (lines.some(isUnfinished)) return 'special-unfinished';
  return lines.some(({ onRequest }) => onRequest) ? 'price-on-request' : undefined;
}

/** The hidden lines that cost something, each work once however many rooms have it. */
export function relatedWorks<
  Work extends Pick<Line, 'group' | 'material' | 'count' | 'cents'> & { onRequest?: boolean },
>(hidden: readonly Work[]): Work[] {
  const workOf = ({ group, material, count }: Work): string => `${group}\0${count && material}`;
  return [...groupBy(hidden, workOf).values()]
    .map((same) => ({ ...firstOf(same), cents: sumCents(same.map(({ cents }) => cents)) }))
    .filter(({ cents, onRequest }) => cents !== 0 || onRequest);
}

/** A quantity, which is never negative, times a whole number. */
export function timesCount(quantity: Decimal, count: number): Decimal {
  const [digits, places] = digitsOf(quantity);
  const product = String(digits * BigInt(count)).padStart(places + 1, '0');
  const point = product.length - places;
  return `${product.slice(0, point)}.${product.slice(point)}`.replace(/\.?0*$/, '');
}
