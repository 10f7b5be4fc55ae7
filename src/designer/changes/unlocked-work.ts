import type { ChangeableOrder } from '../../contract/changes';
import type { ApartmentLayoutView } from '../../contract/start';
import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { isAgreedSpecial, isHidden, isOption, startDesign } from '../../domain/design/choose';
import { plainChoice, slotFinder, type Choice, type SlotOption } from '../../domain/design/design';
import { offeredMaterials } from '../../domain/design/rules';
import { keepsPrice } from '../../domain/order/change';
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
  const slots = whole.slots.filter((slot) => heldIn(slot));
  let priceList: PriceList = { ...whole, slots, basisInChange: basisIn(changeable) };
  const materials = [...layout.materials];
  for (const line of order.lines) {
    if (!isShown(line) || !heldIn(line)) continue;
    if (!isOption(priceList, line)) priceList = withOption(priceList, line);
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

export type AgreedLine = ChangeableOrder['order']['lines'][number] &
  ChangeableOrder['agreed'][number];

export function agreedLines({ order, agreed }: ChangeableOrder): AgreedLine[] {
  return order.lines.map((line, at) => ({ ...line, ...agreed[at] }));
}

function basisIn(changeable: ChangeableOrder): PriceList['basisInChange'] {
  const lineIn = slotFinder(agreedLines(changeable));
  return (choice, today) => {
    const line = lineIn(choice);
    if (!line || choice.special) return today;
    if (line.basis && keepsPrice(line, choice)) return line.basis;
    if (line.count === choice.count && (line.count === 0 || line.material === choice.material))
      return {
        pieceCents: 0,
        includedCents: -line.cents,
        creditPercent: '100',
        hasAllowance: false,
      };
    const includedCents = line.own_included_cents;
    return includedCents === undefined ? today : { ...today, includedCents, hasAllowance: false };
  };
}

function withOption(priceList: PriceList, { group, material }: SlotOption): PriceList {
  const options = [...groupOf(priceList, group).options, { material, packages: [] }];
  return {
    ...priceList,
    groups: priceList.groups.map((one) => (one.code === group ? { ...one, options } : one)),
    slots: priceList.slots.map((slot) =>
      slot.group === group ? { ...slot, cents: [...slot.cents, 0] } : slot,
    ),
  };
}

function withAllowed(priceList: PriceList, { group, material }: Choice): PriceList {
  const rules = priceList.rules.map((rule) =>
    rule.thenGroup === group ? { ...rule, thenMaterials: [...rule.thenMaterials, material] } : rule,
  );
  return { ...priceList, rules };
}
