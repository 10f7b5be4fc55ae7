import { groupOf, successorOf, type PriceList } from '../catalogue/price-list';
import { findSlot, plainChoice, slotFinder } from '../design/design';
import type { Line } from '../design/lines';
import { offeredUnder, ruleFinder } from '../design/rules';
import { sumCents, type Cents } from '../money';

/**
 * An apartment's price list once it has an order. Every design under it holds the agreed lines at
 * their agreed cents, and its total is what the order would come to. A slot that is neither agreed
 * nor in an open group is not in the order, and is left out.
 */
export function withAgreed(
  whole: PriceList,
  { lines, totalCents }: { lines: readonly Line[]; totalCents: Cents },
  openGroups: readonly string[],
): PriceList {
  const [lineIn, open] = [slotFinder(lines), new Set(openGroups)];
  const slots = whole.slots.filter((slot) => lineIn(slot) ?? open.has(slot.group));
  const otherCents = totalCents - sumCents(slots.map((slot) => lineIn(slot)?.cents ?? 0));
  return { ...whole, slots, agreed: { lineIn, otherCents, whole } };
}

/** Accepted offers' lines that wait for their stage are locked and counted as agreed ones are. */
export function withAccepted<Held extends Line>(
  order: { lines: readonly Held[]; totalCents: Cents } | undefined,
  accepted: readonly Held[],
): { lines: Held[]; totalCents: Cents } {
  return {
    lines: [...(order?.lines ?? []), ...accepted],
    totalCents: (order?.totalCents ?? 0) + sumCents(accepted.map(({ cents }) => cents)),
  };
}

/**
 * An offer's option keeps its rules. This is one of the `accepted` lines that the rules allow
 * beside the `held` lines alone, and forbid once `lines` are set too.
 */
export function forbiddenBy(
  priceList: PriceList,
  lines: readonly Line[],
  { held, accepted }: { held: readonly Line[]; accepted: readonly Line[] },
): Line | undefined {
  const options = accepted.filter((line) => !line.special && findSlot(priceList.slots, line));
  if (options.length === 0) return undefined;
  const [before, after] = [ruleCheck(priceList, held), ruleCheck(priceList, [...lines, ...held])];
  return options.find((line) => !after(line) && before(line));
}

/** A slot that none of the lines holds sets off no rule. */
function ruleCheck(priceList: PriceList, lines: readonly Line[]): (line: Line) => boolean {
  const lineIn = slotFinder(lines);
  const nothing = { material: '', count: 0, pins: [] };
  const choices = priceList.slots.map((slot) =>
    plainChoice(lineIn(slot) ?? { ...slot, ...nothing }),
  );
  const rulesOn = ruleFinder(priceList, choices);
  return (line) => {
    const active = rulesOn(line);
    const offered = offeredUnder(groupOf(priceList, line.group), active);
    return active.length === 0 || offered.includes(successorOf(priceList, line.material));
  };
}
