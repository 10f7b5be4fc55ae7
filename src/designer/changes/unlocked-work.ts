import type { ChangeableOrder } from '../../contract/changes';
import type { ApartmentLayoutView } from '../../contract/start';
import { groupOf, type PriceList, type PricedSlot } from '../../domain/catalogue/price-list';
import { isAgreedSpecial, isHidden, isOption, startDesign } from '../../domain/design/choose';
import { plainChoice, slotFinder, type Choice, type SlotOption } from '../../domain/design/design';
import { basisFinderOf, includedFinderOf } from '../../domain/design/quote';
import { offeredMaterials } from '../../domain/design/rules';
import { plansUnder } from '../packages/held-layout';
import type { Work } from '../state';

/**
 * An order with `changed` laid over it, as the room screen can show it in `room`. Open slots are
 * left out. What that room has agreed stays on offer at its agreed price, even if the catalogue or
 * its rules have dropped it. The server alone prices the change.
 */
export function unlockedWork(
  layout: ApartmentLayoutView,
  changeable: ChangeableOrder,
  changed: readonly Choice[],
  room: string,
): Work {
  const { order, open_groups, standard_package } = changeable;
  const whole = layout.priceList;
  const [agreedIn, changedIn] = [slotFinder(order.lines), slotFinder(changed)];
  const isShown = (slot: SlotOption): boolean =>
    slot.room === room && !isHidden(whole, slot.group) && Boolean(agreedIn(slot)?.count);
  const held = startDesign(whole, standard_package)
    .choices.filter((slot) => agreedIn(slot) ?? !open_groups.includes(slot.group))
    .flatMap((start) => {
      const choice = changedIn(start) ?? agreedIn(start) ?? { ...start, count: 0, pins: [] };
      // A tap here would not move it, and so must not count it.
      if (start.room !== room && choice.count > 0 && isAgreedSpecial(whole, choice)) return [];
      const isKnown = isShown(start) || isOption(whole, choice);
      return plainChoice(isKnown ? choice : { ...choice, material: start.material });
    });

  const heldIn = slotFinder(held);
  const pricedFrom = slotFinder(
    order.lines.map(({ room, group }, at) => ({ room, group, ...changeable.agreed[at] })),
  );
  const slots = whole.slots
    .filter((slot) => heldIn(slot))
    .map((slot) => {
      const includedCents = pricedFrom(slot)?.own_included_cents;
      return includedCents === undefined
        ? slot
        : { ...slot, includedCents, allowedCents: undefined };
    });
  let priceList: PriceList = { ...whole, slots };
  const materials = [...layout.materials];
  for (const line of order.lines) {
    if (!isShown(line) || !heldIn(line)) continue;
    priceList = withOption(priceList, line, agreedPiece(whole, line, pricedFrom(line)));
    if (!materials.some(({ code }) => code === line.material)) {
      materials.push({ ...line, code: line.material, url: null, sampleAvailable: false });
    }
  }
  for (const choice of held.filter((one) => one.room === room)) {
    if (!offeredMaterials(priceList, held, choice).includes(choice.material))
      priceList = withAllowed(priceList, choice);
  }

  const rooms = layout.rooms.map((one) => ({
    ...one,
    name: order.rooms.find(({ code }) => code === one.code)?.name ?? one.name,
  }));
  return {
    layout: { ...layout, priceList, materials, rooms, plans: plansUnder(order, layout) },
    design: { package: standard_package, choices: held },
  };
}

/** The price of a piece that gives the line its agreed cents. The included option's is today's. */
function agreedPiece(
  whole: PriceList,
  line: ChangeableOrder['order']['lines'][number],
  { basis, own_included_cents: own }: ChangeableOrder['agreed'][number] = {},
): number | undefined {
  const included = includedFinderOf(whole)(line);
  if (own === undefined && included?.material === line.material) return undefined;
  const includedToday = own ?? (included ? basisFinderOf(whole)(included).includedCents : 0);
  if (!basis) return includedToday + line.cents;
  return (basis.pieceCents ?? 0) + Math.round((includedToday - basis.includedCents) / line.count);
}

function withOption(
  priceList: PriceList,
  { room, group, material }: SlotOption,
  pieceCents: number | undefined,
): PriceList {
  const { options } = groupOf(priceList, group);
  const found = options.findIndex((option) => option.material === material);
  const at = found < 0 ? options.length : found;
  const priced = (slot: PricedSlot): PricedSlot => {
    const cents = [...slot.cents];
    cents[at] = (slot.room === room ? pieceCents : undefined) ?? cents[at] ?? 0;
    return { ...slot, cents };
  };
  const all = found < 0 ? [...options, { material, packages: [] }] : options;
  return {
    ...priceList,
    groups: priceList.groups.map((one) => (one.code === group ? { ...one, options: all } : one)),
    slots: priceList.slots.map((slot) => (slot.group === group ? priced(slot) : slot)),
  };
}

function withAllowed(priceList: PriceList, { group, material }: Choice): PriceList {
  const rules = priceList.rules.map((rule) =>
    rule.thenGroup === group ? { ...rule, thenMaterials: [...rule.thenMaterials, material] } : rule,
  );
  return { ...priceList, rules };
}
