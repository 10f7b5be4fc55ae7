import { groupBy } from '../by-code';
import type { Rule } from './catalogue';
import { groupOf, type GroupOptions, type PriceList } from './price-list';

/**
 * The part of a price list that choosing in one room, or choosing a package, can reach. Those give
 * the same designs and prices on it as on the whole. Of the other rooms' options it holds only what
 * a package starts at or a rule may switch to.
 */
export function roomPriceList(whole: PriceList, room: string): PriceList {
  const inRoom = new Set(whole.slots.flatMap((slot) => (slot.room === room ? slot.group : [])));
  const rulesOn = groupBy(whole.rules, (rule) => rule.thenGroup);
  const kept = new Map<string, Set<string>>();
  const isKept = (group: string, material: string): boolean => !!kept.get(group)?.has(material);
  // A hidden group's rules also tell whose price its lines count towards, active or not.
  const matters = ({ ifGroup, ifMaterial }: Rule): boolean =>
    inRoom.has(ifGroup) || groupOf(whole, ifGroup).hidden || isKept(ifGroup, ifMaterial);

  function reachable({ code, options }: GroupOptions): GroupOptions['options'] {
    if (inRoom.has(code)) return options;
    const fallbacks = new Set(
      rulesOn
        .get(code)
        ?.filter(matters)
        .map((rule) => options.find(({ material }) => rule.thenMaterials.includes(material))),
    );
    return options.filter(
      (option, at) => at === 0 || option.packages.length > 0 || fallbacks.has(option),
    );
  }

  // Sources come first, so each group knows which of its rules can hold.
  const groups = whole.groups.map((group) => {
    const options = reachable(group);
    kept.set(group.code, new Set(options.map(({ material }) => material)));
    return { ...group, options };
  });
  return {
    slots: whole.slots.map(({ cents, allowedCents, ...slot }) => {
      const { options } = groupOf(whole, slot.group);
      const cut = (prices: number[]): number[] =>
        prices.filter((_, at) => isKept(slot.group, options[at]?.material ?? ''));
      return {
        ...slot,
        cents: cut(cents),
        ...(allowedCents && { allowedCents: cut(allowedCents) }),
      };
    }),
    groups,
    rules: whole.rules.filter(matters).map((rule) => ({
      ...rule,
      thenMaterials: rule.thenMaterials.filter((material) => isKept(rule.thenGroup, material)),
    })),
    includedPackage: whole.includedPackage,
    credits: whole.credits,
  };
}
