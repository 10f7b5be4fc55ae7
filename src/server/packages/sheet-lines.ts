import Big from 'big.js';
import { byCode } from '../../domain/by-code';
import { vatOf } from '../../domain/catalogue/build-price-list';
import type { Slot } from '../../domain/catalogue/catalogue';
import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { findSlot, slotFinder, type Choice, type Design } from '../../domain/design/design';
import { describeLines, type Line } from '../../domain/design/lines';
import { basisFinderOf, includedFinderOf, type PriceBasis } from '../../domain/design/quote';
import type { Decimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { recipeKey, swatchRecipe } from '../pictures/recipes';
import type { PricedSpecial } from './stored-package';

/** Choices at today's prices, with what the company needs to order them. None may be agreed. */
export function sheetLines(
  { catalogue, layout }: Pick<ApartmentLayout, 'catalogue' | 'layout'>,
  design: Design,
  specials: PricedSpecial[] = [],
): SheetLine[] {
  const { groups, materials } = catalogue;
  const priceList = priceListOf({ catalogue, layout });
  const [includedIn, basisOf] = [includedFinderOf(priceList), basisFinderOf(priceList)];
  const [choiceIn, pricedSlot] = [slotFinder(design.choices), slotFinder(priceList.slots)];

  function includedCostOf(
    standard: string | undefined,
    slot: Slot | undefined,
    { hasAllowance, includedCents }: PriceBasis,
  ): Decimal | undefined {
    // With an allowance of 0, the included option is charged in full like any other.
    if (standard === undefined || (hasAllowance && includedCents === 0)) return '0';
    const { costPrice } = byCode(materials, standard);
    return costPrice && slot && Big(costPrice).times(slot.quantity).toFixed();
  }

  return describeLines({ priceList, groups, materials }, design, specials).map((line) => {
    const material = line.special ? undefined : byCode(materials, line.material);
    const swatch = material && swatchRecipe(material);
    const standard = includedIn(line)?.material;
    const quantity = (line.special ? line : (pricedSlot(line) as Slot)).quantity;
    const basis = basisOf(choiceIn(line) as Choice);
    return {
      ...line,
      vat: vatOf(catalogue),
      package: design.package,
      seller: material?.seller ?? null,
      color: material?.color ?? null,
      swatch: swatch ? recipeKey(swatch) : null,
      replaces:
        standard === undefined || (standard === material?.code && !line.isDropped)
          ? null
          : { material: standard, name: byCode(materials, standard).name },
      basis: { ...basis, quantity },
      heading: byCode(groups, line.group).heading,
      allowance: line.special || line.count === 0 ? undefined : allowanceOf(priceList, line),
      costPrice: material?.costPrice,
      includedCost: includedCostOf(standard, pricedSlot(line), basis),
      special: line.special && { ...line.special, files: findSlot(specials, line)?.files ?? [] },
    };
  });
}

function allowanceOf(priceList: PriceList, line: Line): SheetLine['allowance'] {
  const { allowanceCents, options } = groupOf(priceList, line.group);
  // It takes the place of the included option's price, so a room without one has none.
  if (!allowanceCents || !includedFinderOf(priceList)(line)) return undefined;
  const unitCents = options.find(({ material }) => material === line.material)?.unitCents;
  return { cents: allowanceCents, unitCents };
}
