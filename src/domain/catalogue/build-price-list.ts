import Big from 'big.js';
import { once } from '../by-code';
import { fractionOf, rounded, type Cents, type Decimal, type Fraction } from '../money';
import type { Catalogue, Group, Layout, Material, Option, Slot } from './catalogue';
import type { GroupOptions, PricedSlot, PriceList } from './price-list';
import { sourcesFirst } from './rule-order';
import { offeredOptions, successorsOf, withSuccessors } from './successors';

export function vatOf({ company, project }: Pick<Catalogue, 'company' | 'project'>): Decimal {
  return project.vat ?? company.vat;
}

/** The rate to put on top of the project's prices, which may hold VAT already. */
export function addedVatOf(catalogue: Pick<Catalogue, 'company' | 'project'>): Decimal {
  return catalogue.project.pricesWithVat ? '0' : vatOf(catalogue);
}

type Prices = Pick<Material, 'unitPrice' | 'installPrice'>;
type Pricing = (quantity: Fraction) => Cents;

/** Where an exact price becomes whole cents. Its last step is in integers, as every slot takes it. */
function pricingOf(
  { unitPrice, installPrice }: Prices,
  { additionalPrice }: Pick<Option, 'additionalPrice'>,
  vat: Decimal,
): Pricing {
  // Euros × (1 + vat/100) × 100.
  const grossCents = (euros: Big): Fraction =>
    fractionOf(euros.times(Big(vat).plus(100)).toFixed());
  const [each, eachParts] = grossCents(Big(unitPrice).plus(installPrice));
  const [fixed, fixedParts] = grossCents(Big(additionalPrice));
  const [perUnit, added, parts] = [each * fixedParts, fixed * eachParts, eachParts * fixedParts];
  return ([units, unitParts]) => rounded([perUnit * units + added * unitParts, parts * unitParts]);
}

export function optionPrice(
  material: Prices,
  option: Pick<Option, 'additionalPrice'>,
  quantity: Decimal,
  vat: Decimal,
): Cents {
  return pricingOf(material, option, vat)(fractionOf(quantity));
}

/** With VAT. */
export function changeFeeOf(catalogue: Pick<Catalogue, 'company' | 'project'>): Cents {
  const fee = { unitPrice: catalogue.project.changeFee ?? '0', installPrice: '0' };
  return optionPrice(fee, { additionalPrice: '0' }, '1', addedVatOf(catalogue));
}

type Priced = Omit<Catalogue, 'layouts' | 'apartments'>;

/** What all layouts share of a group. */
interface PricedGroup {
  offered: GroupOptions;
  prices: Pricing[];
  allowedPrices?: Pricing[];
}

const groupPricer = once((catalogue: Priced): ((code: string) => PricedGroup) => {
  const vat = addedVatOf(catalogue);
  const materials = new Map(catalogue.materials.map((material) => [material.code, material]));
  const materialOf = (option: Option): Material => materials.get(option.material) as Material;
  const perUnit = (unitPrice: Decimal): Cents =>
    optionPrice({ unitPrice, installPrice: '0' }, { additionalPrice: '0' }, '1', vat);

  const price = once((group: Group): PricedGroup => {
    const { code, appliesToAll, hidden, optional, maxCount, marks, creditPercent, allowance } =
      group;
    const options = offeredOptions(catalogue, group);
    const allowanceCents = allowance && !hidden ? perUnit(allowance) : 0;
    const pricesAt = (unitPrice?: Decimal): Pricing[] =>
      options.map((option) => {
        const material = materialOf(option);
        if (material.onRequest) return () => 0;
        return pricingOf(unitPrice ? { ...material, unitPrice } : material, option, vat);
      });
    const offered = {
      code,
      appliesToAll,
      hidden,
      ...(optional && { optional }),
      ...(maxCount && { maxCount }),
      ...(marks && !hidden && { marks }),
      ...(creditPercent && { creditPercent }),
      ...(allowanceCents > 0 && { allowanceCents }),
      options: options.map((option) => {
        const { onRequest, unitPrice } = materialOf(option);
        const listed = { material: option.material, packages: option.packages };
        if (onRequest) return { ...listed, onRequest };
        return allowanceCents > 0 ? { ...listed, unitCents: perUnit(unitPrice) } : listed;
      }),
    };
    const allowedPrices = allowance === undefined ? undefined : pricesAt(allowance);
    return { offered, prices: pricesAt(), allowedPrices };
  });
  const groups = new Map(catalogue.groups.map((group) => [group.code, group]));
  return (code) => price(groups.get(code) as Group);
});

export function buildPriceList(catalogue: Priced, layout: Layout): PriceList {
  const pricedGroup = groupPricer(catalogue);
  const used = new Set(layout.slots.map((slot) => slot.group));
  const rules = catalogue.rules
    .filter((rule) => used.has(rule.ifGroup) && used.has(rule.thenGroup))
    .map((rule) => withSuccessors(catalogue, rule));
  const successors = [...successorsOf(catalogue)];

  function pricedSlot({ room, group, quantity }: Slot): PricedSlot {
    const { prices, allowedPrices } = pricedGroup(group);
    const exact = fractionOf(quantity);
    const centsAt = (all: Pricing[]): Cents[] => all.map((priceOf) => priceOf(exact));
    const slot = { room, group, quantity, cents: centsAt(prices) };
    return allowedPrices ? { ...slot, allowedCents: centsAt(allowedPrices) } : slot;
  }

  return {
    slots: layout.slots.map(pricedSlot),
    groups: sourcesFirst([...used], rules).map((code) => pricedGroup(code).offered),
    rules,
    includedPackage: catalogue.project.includedPackage ?? null,
    credits: catalogue.project.credits,
    ...(successors.length > 0 && { successors }),
  };
}
