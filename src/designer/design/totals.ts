import { startDesign } from '../../domain/design/choose';
import { isOnRequest, quote } from '../../domain/design/quote';
import type { Cents } from '../../domain/money';
import type { Work } from '../state';
import { shownOrder } from './unsaved';

export function totalOf(work: Work): Cents {
  return (shownOrder(work) ?? quote(work.layout.priceList, work.design)).total_cents;
}

export function packageTotalOf({ layout }: Work, packageCode: string): Cents {
  return totalOf({ layout, design: startDesign(layout.priceList, packageCode) });
}

/** The total then lacks something. */
export function hasOnRequest(work: Work): boolean {
  const { layout, design } = work;
  return !shownOrder(work) && design.choices.some((one) => isOnRequest(layout.priceList, one));
}
