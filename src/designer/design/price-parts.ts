import { isHidden, type Wish } from '../../domain/design/choose';
import { findSlot, type Choice } from '../../domain/design/design';
import { relatedWorks } from '../../domain/design/lines';
import { afterTap, linesOfOption } from '../../domain/design/option-prices';
import { linePricerOf } from '../../domain/design/quote';
import type { Cents } from '../../domain/money';
import type { Work } from '../state';
import { ruleChanges } from './rule-effects';

/** What an option's price holds besides the material itself: works that it needs, and forced changes. */
export function priceParts({ layout, design }: Work, option: Wish): (Choice & { cents: Cents })[] {
  const { priceList } = layout;
  if (!priceList.rules.some(({ ifGroup }) => ifGroup === option.group)) return [];
  const after = afterTap(priceList, design, option);
  const driven = linesOfOption(priceList, after, option)
    .filter((line) => isHidden(priceList, line.group) && !priceList.agreed?.lineIn(line))
    .map((line) => ({ ...line, cents: linePricerOf(priceList)(line) }));
  const forced = ruleChanges(priceList, design, after, option.group).filter(
    (change) => !findSlot(driven, change),
  );
  return relatedWorks([...driven, ...forced]);
}
