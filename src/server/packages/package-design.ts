import { addedVatOf } from '../../domain/catalogue/build-price-list';
import type { PriceList } from '../../domain/catalogue/price-list';
import { restoreDesign } from '../../domain/design/choose';
import { plainChoice, type Choice, type Design } from '../../domain/design/design';
import type { Order, SheetLine } from '../../domain/order/order';
import type { Acting } from '../accounts/acting';
import { requireLayout } from '../catalogue/placements';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { seenAccepted } from '../orders/accepted-lines';
import { agreedPriceList } from '../orders/agreed-prices';
import { seenOrder } from '../orders/seen-orders';
import type { StoredOrder } from '../orders/stored-order';
import type { FoundPackage } from './find-package';
import {
  priceSpecial,
  withChosenSpecials,
  type PricedSpecial,
  type StoredPackage,
} from './stored-package';

/** A design that keeps today's rules. */
export interface PackageDesign {
  /** The package that it is, or that it was made from. */
  source: FoundPackage;
  apartmentLayout: ApartmentLayout;
  /** The apartment's, if the design is to hold its agreed lines. */
  order?: Order;
  /** The lines of accepted offers that wait for their stage, which it holds too. */
  accepted: SheetLine[];
  priceList: PriceList;
  design: Design;
  /** The source's, chosen or not. */
  specials: PricedSpecial[];
  /** Null for a company's package. */
  name: string | null;
  /** The saved choices that today's catalogue does not allow. */
  lost: Choice[];
}

/** The package under today's catalogue, as the browser restores it. `order` is for its variant. */
export function designOf(
  source: FoundPackage,
  order?: Order,
  accepted: SheetLine[] = [],
): PackageDesign {
  const { placement, start, saved } = source;
  const apartmentLayout = requireLayout(placement);
  const vat = addedVatOf(placement.catalogue);
  const specials = saved?.specials.map((special) => priceSpecial(special, vat)) ?? [];
  const wanted = saved ? withChosenSpecials(choicesOf(saved), specials) : [];
  const priceList = agreedPriceList(apartmentLayout, order, accepted);
  return {
    order,
    accepted,
    priceList,
    source,
    apartmentLayout,
    specials,
    name: saved?.name ?? null,
    ...restoreDesign(priceList, start.code, wanted),
  };
}

/** An order's lines are in the designs of the planning variant that it has fixed, and no others. */
export function designUnder(
  source: FoundPackage,
  order: StoredOrder | undefined,
  accepted?: SheetLine[],
): PackageDesign {
  const isFixed = order?.apartmentLayoutId === source.placement.id;
  return designOf(source, isFixed ? order : undefined, accepted);
}

/** With the agreed lines, if the acting user may know of them. A visitor has no `acting`. */
export async function designFor(
  acting: Acting | undefined,
  source: FoundPackage,
): Promise<PackageDesign> {
  if (!acting) return designOf(source);
  const { placement } = source;
  return designUnder(
    source,
    await seenOrder(acting, placement),
    await seenAccepted(acting, placement),
  );
}

/** A company's package follows the workbook only until it is confirmed. */
export function choicesOf({ name, design, order }: StoredPackage): Choice[] {
  if (name !== null || !order) return design.choices;
  return order.sheet.lines.filter((line) => !line.hidden).map(plainChoice);
}
