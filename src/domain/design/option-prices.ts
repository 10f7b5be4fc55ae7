import { groupOf, type PriceList } from '../catalogue/price-list';
import { sumCents, type Cents } from '../money';
import { choose, isAgreedSpecial, withWish, type Wish } from './choose';
import { findSlot, type Choice, type Design, type SlotAddress } from './design';
import { linePricerOf } from './quote';
import { ruleFinder } from './rules';

/** The design after a tap on an option or a stepper, or as it is if that is refused. */
export function afterTap(priceList: PriceList, design: Design, wish: Wish): Design {
  const result = choose(priceList, design, wish);
  return result.ok ? result.design : design;
}

function isSpecial(priceList: PriceList, choice: Choice): boolean {
  return choice.special !== undefined || isAgreedSpecial(priceList, choice);
}

/** The lines that a slot's option stands for: its own, and the hidden ones that it drives. */
export function linesOfOption(priceList: PriceList, design: Design, slot: SlotAddress): Choice[] {
  const chosen = findSlot(design.choices, slot) as Choice;
  const isEverywhere = groupOf(priceList, slot.group).appliesToAll && !isSpecial(priceList, chosen);
  const lines = design.choices.filter(
    (held) =>
      held === chosen || (isEverywhere && held.group === slot.group && !isSpecial(priceList, held)),
  );
  const rulesOn = ruleFinder(priceList, design.choices);
  for (const { code, hidden } of priceList.groups) {
    const sources = hidden ? priceList.rules.filter((rule) => rule.thenGroup === code) : [];
    const leading = lines.filter(({ group }) => sources.some((rule) => rule.ifGroup === group));
    if (leading.length === 0) continue;
    const isDriven = (held: Choice): boolean => {
      const causes = rulesOn(held).flatMap((active) => active.causes);
      // With no rule active, it holds what goes with this option in the same room.
      return leading.some((line) =>
        causes.length > 0 ? causes.includes(line) : line.room === held.room,
      );
    };
    lines.push(...design.choices.filter((held) => held.group === code && isDriven(held)));
  }
  return lines;
}

/**
 * The price to show on each option or count of a slot. It holds all that a tap would move, so the
 * total changes by exactly the tapped price less the chosen one.
 */
export function optionPricer(
  priceList: PriceList,
  design: Design,
  slot: SlotAddress,
): (wish: Partial<Choice>) => Cents {
  const { room, group } = slot;
  const priceLine = linePricerOf(priceList);
  const sum = (lines: Choice[]): Cents => sumCents(lines.map(priceLine));
  const outside = ({ choices }: Design): Cents =>
    sum(choices.filter((held) => held.group !== group));
  const { appliesToAll } = groupOf(priceList, group);
  const inside = design.choices.filter(
    (held) => held.group === group && (appliesToAll || held.room === room),
  );
  const chosen = findSlot(inside, slot) as Choice;
  const rules = priceList.rules.filter((rule) => rule.ifGroup === group);
  const isSource = rules.length > 0;
  const standsFor = isSource || inside.some((held) => isSpecial(priceList, held));
  const offset = standsFor ? sum(linesOfOption(priceList, design, slot)) - sum(inside) : 0;
  // Options that no rule names all do the same to other groups, so one of them is tried for all.
  const effects = new Map<unknown, Cents>();

  return (wish) => {
    const lines = withWish(priceList, inside, chosen, wish);
    const { material, count, special } = findSlot(lines, slot) as Choice;
    const kind = special ?? rules.find((rule) => count > 0 && rule.ifMaterial === material);
    if (isSource && !effects.has(kind)) {
      const after = afterTap(priceList, design, { ...wish, room, group });
      effects.set(kind, outside(after) - outside(design));
    }
    return offset + sum(lines) + (effects.get(kind) ?? 0);
  };
}
