import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { isHidden, startDesign } from '../../domain/design/choose';
import {
  differingChoices,
  findSlot,
  type Choice,
  type Design,
  type SlotOption,
} from '../../domain/design/design';
import { linePricerOf } from '../../domain/design/quote';
import { offeredMaterials } from '../../domain/design/rules';
import type { Cents } from '../../domain/money';

/** A slot that the rules moved. One change stands for all rooms when its group applies to all. */
export interface RuleChange extends Choice {
  from: Choice;
  /** What it added to the total. */
  cents: Cents;
}

/** What the rules did after the buyer chose in `group`. A hidden slot counts if it cost something. */
export function ruleChanges(
  priceList: PriceList,
  before: Design,
  after: Design,
  group: string,
): RuleChange[] {
  const priceLine = linePricerOf(priceList);
  const changes: RuleChange[] = [];
  for (const choice of differingChoices(after.choices, before.choices)) {
    const earlier = findSlot(before.choices, choice) as Choice;
    // The option that waits in an empty slot is no news.
    if (choice.count + earlier.count === 0) continue;
    const cents = priceLine(choice) - priceLine(earlier);
    const first =
      groupOf(priceList, choice.group).appliesToAll &&
      changes.find((other) => other.group === choice.group);
    if (first) first.cents += cents;
    else if (choice.group !== group) changes.push({ ...choice, from: earlier, cents });
  }
  return changes.filter((change) => change.cents !== 0 || !isHidden(priceList, change.group));
}

/** The buyer's own choices among those that were changed: not the package's, nor another rule's. */
export function takenAway(
  priceList: PriceList,
  before: Design,
  changes: RuleChange[],
): SlotOption[] {
  const start = startDesign(priceList, before.package).choices;
  return changes
    .filter((change) => {
      const offered = offeredMaterials(priceList, before.choices, change);
      const { material } = findSlot(start, change) as Choice;
      const unasked = offered.includes(material) ? material : offered[0];
      return change.from.material !== unasked && !isHidden(priceList, change.group);
    })
    .map(({ room, group, from }) => ({ room, group, material: from.material }));
}
