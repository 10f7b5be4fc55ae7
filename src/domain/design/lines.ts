import { firstOf, groupBy, once } from '../by-code';
import type { PriceList } from '../catalogue/price-list';
import type { Text } from '../language';
import { sumCents, type Cents, type Decimal } from '../money';
import { isHidden } from './choose';
import { plainChoice, slotFinder, type Design, type PlainChoice, type SlotAddress } from './design';
import { linePricerOf, SPECIAL_MATERIAL } from './quote';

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
  quantity: Decimal;
  unit: string;
  /** What it adds to the total. */
  cents: Cents;
  special: { id: number; isPriced: boolean; files: Attachment[] } | null;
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
  return design.choices.map((choice) => {
    const group = named(groups, choice.group);
    const slot = {
      ...plainChoice(choice),
      groupName: group.name,
      groupDescription: group.description,
      hidden: isHidden(priceList, choice.group),
      cents: priceLine(choice),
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
      quantity: pricedSlot(choice)?.quantity ?? '0',
      unit: material.unit,
      special: null,
    };
  });
}

function specialWords(
  special: SpecialSolution,
): Omit<Line, keyof SlotAddress | 'groupName' | 'groupDescription' | 'hidden' | 'cents'> {
  return {
    material: SPECIAL_MATERIAL,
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

/** Nobody can order a special solution that has no name or no price. */
export function isUnfinished({ special, name }: Line): boolean {
  return special !== null && (!special.isPriced || !Object.values(name).some(Boolean));
}

/** The hidden lines that cost something, each work once however many rooms have it. */
export function relatedWorks<Work extends Pick<Line, 'group' | 'material' | 'cents'>>(
  hidden: readonly Work[],
): Work[] {
  return [...groupBy(hidden, ({ group, material }) => `${group}\0${material}`).values()]
    .map((same) => ({ ...firstOf(same), cents: sumCents(same.map(({ cents }) => cents)) }))
    .filter(({ cents }) => cents !== 0);
}
