import { addedVatOf } from '../../domain/catalogue/build-price-list';
import type { PriceList } from '../../domain/catalogue/price-list';
import { restoreDesign } from '../../domain/design/choose';
import { plainChoice, type Choice, type Design } from '../../domain/design/design';
import type { Order } from '../../domain/order/order';
import { requireLayout } from '../catalogue/placements';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { agreedPriceList } from '../orders/agreed-prices';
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
export function designOf(source: FoundPackage, order?: Order): PackageDesign {
  const { placement, start, saved } = source;
  const apartmentLayout = requireLayout(placement);
  const vat = addedVatOf(placement.catalogue);
  const specials = saved?.specials.map((special) => priceSpecial(special, vat)) ?? [];
  const wanted = saved ? withChosenSpecials(choicesOf(saved), specials) : [];
  const priceList = agreedPriceList(apartmentLayout, order);
  return {
    order,
    priceList,
    source,
    apartmentLayout,
    specials,
    name: saved?.name ?? null,
    ...restoreDesign(priceList, start.code, wanted),
  };
}

/** A company's package follows the workbook only until it is confirmed. */
export function choicesOf({ name, design, order }: StoredPackage): Choice[] {
  if (name !== null || !order) return design.choices;
  return order.sheet.lines.filter((line) => !line.hidden).map(plainChoice);
}
