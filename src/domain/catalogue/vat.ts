import Big from 'big.js';
import type { Cents, Decimal } from '../money';
import { vatOf } from './build-price-list';
import type { Catalogue } from './catalogue';

/** Net is rounded once, half away from zero, and VAT is the rest, so the two always add up. */
export function splitVat(totalCents: Cents, vat: Decimal): { netCents: Cents; vatCents: Cents } {
  const net = Big(totalCents).times(100).div(Big(vat).plus(100));
  const netCents = net.round(0, Big.roundHalfUp).toNumber() + 0;
  return { netCents, vatCents: totalCents - netCents };
}

/** One of the project's prices without VAT: to four decimals if it was written with it. */
export function netPrice(
  catalogue: Pick<Catalogue, 'company' | 'project'>,
  price: Decimal,
): Decimal {
  if (!catalogue.project.pricesWithVat) return price;
  return Big(price)
    .times(100)
    .div(Big(vatOf(catalogue)).plus(100))
    .round(4)
    .toFixed();
}
