import Big from 'big.js';
import type { Text } from '../language';
import type { Decimal } from '../money';

/** An empty list means all. */
export interface PurchaseScope {
  stages: string[];
  buildings: string[];
  sellers: string[];
}

/** A material from one seller, or one special solution. Sent lists hold this shape for good. */
export interface Product {
  key: string;
  seller: string;
  material: string;
  name: Text;
  finishing: Text;
  manufacturer: string;
  product_code: string;
  unit: string;
  waste_percent: Decimal;
  pack_size: Decimal | null;
  /** The workbook no longer has it in this unit, so its waste and its packs are not known. */
  is_retired: boolean;
  special: { room: Text; description: Text } | null;
}

type Packing = Pick<Product, 'waste_percent' | 'pack_size'>;

/** What one stage of one building needs of a product. */
export interface Part {
  stage: string;
  building: string;
  quantity: Decimal;
}

export interface SentProduct extends Product {
  parts: Part[];
}

export interface SentPurchases {
  scope: PurchaseScope;
  products: SentProduct[];
}

export interface Share {
  building: string;
  number: string;
  agreed: Decimal;
  provisional: Decimal;
}

export interface Need extends SentProduct {
  /** Product codes other than today's, under which it was agreed. */
  agreed_codes: string[];
  apartments: Share[];
}

export interface PurchaseRow extends Omit<Need, 'parts'> {
  agreed: Decimal;
  provisional: Decimal;
  quantity: Decimal;
  order_quantity: Decimal;
  packs: number | null;
  /** The `order_quantity` that has gone to the seller. Null if no list of this scope has. */
  sent: Decimal | null;
  change: Decimal | null;
}

export function sumDecimals(values: Decimal[]): Decimal {
  return values.reduce((sum, value) => sum.plus(value), Big(0)).toFixed();
}

/** With waste, and rounded up: to whole packs, or else to two decimals. */
export function toOrder(
  quantity: Decimal,
  { waste_percent, pack_size }: Packing,
): Pick<PurchaseRow, 'order_quantity' | 'packs'> {
  const needed = Big(quantity).times(Big(waste_percent).plus(100)).times('0.01');
  if (!pack_size) return { order_quantity: needed.round(2, Big.roundUp).toFixed(), packs: null };
  // A remainder is exact, where a quotient would be rounded.
  const rest = needed.mod(pack_size);
  const packs = needed.minus(rest).div(pack_size).toNumber() + (rest.gt(0) ? 1 : 0);
  return { order_quantity: Big(pack_size).times(packs).toFixed(), packs };
}

export function isAmong(wanted: string[], name: string): boolean {
  return wanted.length === 0 || wanted.includes(name);
}

function covers(scope: PurchaseScope, { seller }: Product, { stage, building }: Part): boolean {
  const { stages, buildings, sellers } = scope;
  return isAmong(stages, stage) && isAmong(buildings, building) && isAmong(sellers, seller);
}

function overlap(one: PurchaseScope, other: PurchaseScope): boolean {
  return (['stages', 'buildings', 'sellers'] as const).every(
    (side) => one[side].length === 0 || one[side].some((name) => isAmong(other[side], name)),
  );
}

/**
 * What the sellers have been asked for within a scope. For each seller, stage and building the
 * newest list that covered it counts, rounded as that list was.
 */
function sentWithin(
  scope: PurchaseScope,
  newestFirst: SentPurchases[],
): Map<string, { product: Product; quantity: Decimal }> {
  const sent = new Map<string, { product: Product; quantity: Decimal }>();
  for (const list of newestFirst) {
    for (const { parts, ...product } of list.products) {
      const standing = parts.filter(
        (part) =>
          covers(scope, product, part) &&
          newestFirst.find((other) => covers(other.scope, product, part)) === list,
      );
      if (standing.length === 0) continue;
      const { order_quantity } = toOrder(sumDecimals(standing.map((one) => one.quantity)), product);
      const held = sent.get(product.key) ?? { product, quantity: '0' };
      sent.set(product.key, { ...held, quantity: sumDecimals([held.quantity, order_quantity]) });
    }
  }
  return sent;
}

/** By seller and code. What was sent and is no longer needed has a row too, at 0. */
export function purchaseRows(
  needs: Need[],
  scope: PurchaseScope,
  newestFirst: SentPurchases[],
): PurchaseRow[] {
  const earlier = newestFirst.filter((list) => overlap(list.scope, scope));
  const sent = sentWithin(scope, earlier);
  const needed = new Set(needs.map(({ key }) => key));
  const dropped = [...sent.values()]
    .filter(({ product }) => !needed.has(product.key))
    .map(({ product }): Need => ({ ...product, parts: [], agreed_codes: [], apartments: [] }));

  const rows = [...needs, ...dropped].map(({ parts, ...need }): PurchaseRow => {
    const quantity = sumDecimals(parts.map((part) => part.quantity));
    const order = toOrder(quantity, need);
    const before = earlier.length > 0 ? (sent.get(need.key)?.quantity ?? '0') : null;
    return {
      ...{ ...need, quantity, ...order, sent: before },
      agreed: sumDecimals(need.apartments.map(({ agreed }) => agreed)),
      provisional: sumDecimals(need.apartments.map(({ provisional }) => provisional)),
      change: before === null ? null : Big(order.order_quantity).minus(before).toFixed(),
    };
  });
  return rows.sort(
    (a, b) => compareSellers(a.seller, b.seller) || COLLATOR.compare(a.material, b.material),
  );
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

/** What has no seller comes last. */
export function compareSellers(a: string, b: string): number {
  return Number(!a) - Number(!b) || COLLATOR.compare(a, b);
}
