import type { PriceList } from '../catalogue/price-list';
import { slotFinder } from '../design/design';
import type { Line } from '../design/lines';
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
