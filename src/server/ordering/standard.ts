import { startDesign } from '../../domain/design/choose';
import type { Design } from '../../domain/design/design';
import type { Line } from '../../domain/design/lines';
import { withAgreed } from '../../domain/order/agreed';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { standardPackage } from '../packages/find-package';

/** These lines, and the standard around them. It is what a revision's pictures show. */
export function designAsAgreed(place: ApartmentLayout, lines: Line[]): Design {
  const whole = priceListOf(place);
  const groups = whole.groups.map(({ code }) => code);
  const priceList = withAgreed(whole, { lines, totalCents: 0 }, groups);
  return startDesign(priceList, standardPackage(place.catalogue).code);
}
