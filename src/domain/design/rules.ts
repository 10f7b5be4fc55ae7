import { firstOf, groupBy, once } from '../by-code';
import type { Rule } from '../catalogue/catalogue';
import {
  countRange,
  groupOf,
  successorOf,
  type GroupOptions,
  type PriceList,
} from '../catalogue/price-list';
import { plainChoice, slotFinder, type Choice, type Design, type SlotAddress } from './design';
import { fitPins } from './pins';

/** A rule that holds for a slot, and the choices that make it hold. */
export interface ActiveRule {
  rule: Rule;
  causes: Choice[];
}

const rulesByTarget = once(({ rules }: PriceList) => groupBy(rules, (rule) => rule.thenGroup));

/**
 * Tells which rules narrow a slot under these choices, without reading every choice for each slot.
 * A group's choices may still change until the first question about a slot that it narrows.
 */
export function ruleFinder(
  priceList: PriceList,
  choices: readonly Choice[],
): (slot: SlotAddress) => ActiveRule[] {
  const byGroup = groupBy(choices, ({ group }) => group);
  const choiceIn = slotFinder(choices);
  const causing = (sources: Choice[], { ifMaterial }: Rule): Choice[] =>
    sources.filter(
      ({ special, material, count }) =>
        !special && count > 0 && successorOf(priceList, material) === ifMaterial,
    );
  const inAnyRoom = once((rule: Rule) => causing(byGroup.get(rule.ifGroup) ?? [], rule));
  return ({ room, group }) =>
    (rulesByTarget(priceList).get(group) ?? []).flatMap((rule) => {
      const inRoom =
        !groupOf(priceList, group).appliesToAll && choiceIn({ room, group: rule.ifGroup });
      const causes = inRoom ? causing([inRoom], rule) : inAnyRoom(rule);
      return causes.length > 0 ? [{ rule, causes }] : [];
    });
}

const materialsOf = once(({ options }: GroupOptions) => options.map(({ material }) => material));

/** The union of what the active rules allow, or everything when none is active. */
export function offeredUnder(group: GroupOptions, active: ActiveRule[]): string[] {
  if (active.length === 0) return materialsOf(group);
  const allowed = new Set(active.flatMap(({ rule }) => rule.thenMaterials));
  return materialsOf(group).filter((material) => allowed.has(material));
}

export function offeredMaterials(
  priceList: PriceList,
  choices: readonly Choice[],
  slot: SlotAddress,
): string[] {
  return offeredUnder(groupOf(priceList, slot.group), ruleFinder(priceList, choices)(slot));
}

/** What a package starts a group at, before the rules run. */
export function startingMaterial(group: GroupOptions, packageCode: string): string {
  const listed = group.options.find((option) => option.packages.includes(packageCode));
  return (listed ?? firstOf(group.options)).material;
}

export function startingCount({ optional, options }: GroupOptions, packageCode: string): number {
  return !optional || options.some(({ packages }) => packages.includes(packageCode)) ? 1 : 0;
}

/** As a public link holds it. */
export function withoutSpecials(priceList: PriceList, design: Design): Design {
  return settle(priceList, { ...design, choices: design.choices.map(plainChoice) });
}

/**
 * Runs the rules, and brings counts and pins within what their groups allow. Groups come sources
 * first, so one pass resolves whole chains.
 */
export function settle(priceList: PriceList, design: Design): Design {
  const choices = design.choices.map((choice) => ({ ...choice }));
  const byGroup = groupBy(choices, ({ group }) => group);
  const rulesOn = ruleFinder(priceList, choices);
  for (const group of priceList.groups) {
    const [least, most] = countRange(group);
    for (const choice of byGroup.get(group.code) ?? []) {
      const agreed = priceList.agreed?.lineIn(choice);
      if (agreed) {
        // Its material may have left the catalogue, or be `special`.
        delete Object.assign(choice, plainChoice(agreed)).special;
        continue;
      }
      // Nobody chose what a hidden slot holds, so it goes back to the package's when it can.
      const wanted = group.hidden ? startingMaterial(group, design.package) : choice.material;
      const active = rulesOn(choice);
      const offered = offeredUnder(group, active);
      choice.material = offered.includes(wanted) ? wanted : firstOf(offered);
      if (group.hidden) choice.count = active.length > 0 ? 1 : startingCount(group, design.package);
      else choice.count = Math.min(most, Math.max(least, choice.count));
      choice.pins = group.marks ? fitPins(choice.pins, choice.count) : [];
    }
  }
  return { package: design.package, choices };
}
