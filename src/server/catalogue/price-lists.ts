import { LRUCache } from 'lru-cache';
import { buildPriceList } from '../../domain/catalogue/build-price-list';
import type { PriceList } from '../../domain/catalogue/price-list';
import type { ApartmentLayout, StoredLayout } from './stored-catalogue';

/** Over all companies. */
const MAX_BYTES = 8 * 1024 * 1024;

/** Roughly: a price is a number, and a slot or an option is a small object. */
function bytesOf({ slots, groups }: PriceList): number {
  const ofSlots = slots.reduce((sum, { cents }) => sum + 400 + 8 * cents.length, 1);
  return groups.reduce((sum, { options }) => sum + 64 * options.length, ofSlots);
}

/**
 * An import makes new layout objects, so no list outlives the prices that it was made from. An
 * apartment with measures of its own has a layout object of its own.
 */
const lists = new LRUCache<StoredLayout, PriceList>({
  maxSize: MAX_BYTES,
  sizeCalculation: (list) => Math.min(MAX_BYTES, bytesOf(list)),
});

/** The one way to an apartment layout's prices. They are worked out when first asked for. */
export function priceListOf({
  catalogue,
  layout,
}: Pick<ApartmentLayout, 'catalogue' | 'layout'>): PriceList {
  const list = lists.get(layout) ?? buildPriceList(catalogue, layout);
  lists.set(layout, list);
  return list;
}
