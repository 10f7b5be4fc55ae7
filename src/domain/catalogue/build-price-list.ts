import Big from 'big.js';
import type { Cents, Decimal } from '../money';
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

/** Where an exact price becomes whole cents, rounded half away from zero. */
export function optionPrice(
  material: Pick<Material, 'unitPrice' | 'installPrice'>,
  option: Pick<Option, 'additionalPrice'>,
  quantity: Decimal,
  vat: Decimal,
): Cents {
  const net = Big(material.unitPrice)
    .plus(material.installPrice)
    .times(quantity)
    .plus(option.additionalPrice);
  // Euros × (1 + vat/100) × 100. Adding 0 turns a negative zero into a plain one.
  return net.times(Big(vat).plus(100)).round(0, Big.roundHalfUp).toNumber() + 0;
}

/** With VAT. */
export function changeFeeOf(catalogue: Pick<Catalogue, 'company' | 'project'>): Cents {
  const fee = { unitPrice: catalogue.project.changeFee ?? '0', installPrice: '0' };
  return optionPrice(fee, { additionalPrice: '0' }, '1', addedVatOf(catalogue));
}

export function buildPriceList(
  catalogue: Omit<Catalogue, 'layouts' | 'apartments'>,
  layout: Layout,
): PriceList {
  const vat = addedVatOf(catalogue);
  const materials = new Map(catalogue.materials.map((material) => [material.code, material]));
  const used = new Set(layout.slots.map((slot) => slot.group));
  const rules = catalogue.rules
    .filter((rule) => used.has(rule.ifGroup) && used.has(rule.thenGroup))
    .map((rule) => withSuccessors(catalogue, rule));
  const successors = [...successorsOf(catalogue)];

  const groups = new Map(
    catalogue.groups
      .filter(({ code }) => used.has(code))
      .map((group) => [group.code, { ...group, options: offeredOptions(catalogue, group) }]),
  );
  const materialOf = (option: Option): Material => materials.get(option.material) as Material;

  function pricedSlot({ room, group, quantity }: Slot): PricedSlot {
    const { options, allowance } = groups.get(group) as Group;
    const pricesAt = (unitPrice?: Decimal): Cents[] =>
      options.map((option) => {
        const material = materialOf(option);
        if (material.onRequest) return 0;
        const prices = unitPrice ? { ...material, unitPrice } : material;
        return optionPrice(prices, option, quantity, vat);
      });
    const slot = { room, group, quantity, cents: pricesAt() };
    return allowance === undefined ? slot : { ...slot, allowedCents: pricesAt(allowance) };
  }

  function groupOptions(code: string): GroupOptions {
    const group = groups.get(code) as Group;
    const { appliesToAll, hidden, optional, maxCount, marks, creditPercent, allowance } = group;
    const perUnit = (unitPrice: Decimal): Cents =>
      optionPrice({ unitPrice, installPrice: '0' }, { additionalPrice: '0' }, '1', vat);
    const allowanceCents = allowance && !hidden ? perUnit(allowance) : 0;
    return {
      code,
      appliesToAll,
      hidden,
      ...(optional && { optional }),
      ...(maxCount && { maxCount }),
      ...(marks && !hidden && { marks }),
      ...(creditPercent && { creditPercent }),
      ...(allowanceCents > 0 && { allowanceCents }),
      options: group.options.map((option) => {
        const { onRequest, unitPrice } = materialOf(option);
        const offered = { material: option.material, packages: option.packages };
        if (onRequest) return { ...offered, onRequest };
        return allowanceCents > 0 ? { ...offered, unitCents: perUnit(unitPrice) } : offered;
      }),
    };
  }

  return {
    slots: layout.slots.map(pricedSlot),
    groups: sourcesFirst([...used], rules).map(groupOptions),
    rules,
    includedPackage: catalogue.project.includedPackage ?? null,
    credits: catalogue.project.credits,
    ...(successors.length > 0 && { successors }),
  };
}
