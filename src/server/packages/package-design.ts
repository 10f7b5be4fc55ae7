import { addedVatOf } from '../../domain/catalogue/build-price-list';
import { restoreDesign } from '../../domain/design/choose';
import { plainChoice, type Choice, type Design } from '../../domain/design/design';
import { requireLayout } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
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
  design: Design;
  /** The source's, chosen or not. */
  specials: PricedSpecial[];
  /** Null for a company's package. */
  name: string | null;
  /** The saved choices that today's catalogue does not allow. */
  lost: Choice[];
}

/** The package under today's catalogue, as the browser restores it. */
export function designOf(source: FoundPackage): PackageDesign {
  const { placement, start, saved } = source;
  const apartmentLayout = requireLayout(placement);
  const vat = addedVatOf(placement.catalogue);
  const specials = saved?.specials.map((special) => priceSpecial(special, vat)) ?? [];
  const wanted = saved ? withChosenSpecials(choicesOf(saved), specials) : [];
  return {
    source,
    apartmentLayout,
    specials,
    name: saved?.name ?? null,
    ...restoreDesign(priceListOf(apartmentLayout), start.code, wanted),
  };
}

/** A company's package follows the workbook only until it is confirmed. */
export function choicesOf({ name, design, order }: StoredPackage): Choice[] {
  if (name !== null || !order) return design.choices;
  return order.record.sheet.lines.filter((line) => !line.hidden).map(plainChoice);
}
