import Big from 'big.js';
import type { Material } from '../catalogue/catalogue';
import type { Line } from '../design/lines';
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
  /** The workbook no longer has it in this unit. Its waste and packs are the last that it had. */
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
  /** What of `order_quantity` the seller has been asked for. Null if no list of this scope has gone. */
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

/** The product code under which a line is bought today, if that is not the agreed one. */
export function newCodeOf(
  line: Pick<Line, 'productCode' | 'special' | 'unit'>,
  today: Pick<Material, 'productCode' | 'unit'> | undefined,
): string | undefined {
  const isBought = !line.special && today?.unit === line.unit;
  return isBought && today.productCode !== line.productCode ? today.productCode : undefined;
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

/** Parts of a product that were rounded together, and so share their last pack. */
interface Batch {
  product: Product;
  parts: Part[];
  ordered: Decimal;
}

/** A list says anew what its scope needs. Gives the batches after it, and what it adds to them. */
function restate(
  batches: Batch[],
  scope: PurchaseScope,
  { parts: own, ...product }: SentProduct,
): { batches: Batch[]; change: Big } {
  const isCovered = (part: Part): boolean => covers(scope, product, part);
  const touched = batches.filter(({ parts }) => parts.some(isCovered));
  const parts = [...touched.flatMap((one) => one.parts.filter((part) => !isCovered(part))), ...own];
  const ordered = toOrder(sumDecimals(parts.map((part) => part.quantity)), product).order_quantity;
  const others = batches.filter((batch) => !touched.includes(batch));
  return {
    batches: parts.length > 0 ? [...others, { product, parts, ordered }] : others,
    change: Big(ordered).minus(sumDecimals(touched.map((batch) => batch.ordered))),
  };
}

/** What was sent for a scope, and is not among these products. */
function droppedFrom(
  sent: Map<string, Batch[]>,
  { scope, products }: SentPurchases,
): SentProduct[] {
  const needed = new Set(products.map(({ key }) => key));
  return [...sent].flatMap(([key, batches]) => {
    const last = batches.findLast(({ product, parts }) =>
      parts.some((part) => covers(scope, product, part)),
    );
    return last && !needed.has(key) ? { ...last.product, parts: [] } : [];
  });
}

/** What the sellers have been asked for, by product, if they followed each list's more and less. */
function batchesAfter(newestFirst: SentPurchases[]): Map<string, Batch[]> {
  const sent = new Map<string, Batch[]>();
  for (const list of newestFirst.toReversed()) {
    for (const product of [...list.products, ...droppedFrom(sent, list)])
      sent.set(product.key, restate(sent.get(product.key) ?? [], list.scope, product).batches);
  }
  return sent;
}

/** By seller and code. What was sent and is no longer needed has a row too, at 0. */
export function purchaseRows(
  needs: Need[],
  scope: PurchaseScope,
  newestFirst: SentPurchases[],
): PurchaseRow[] {
  const wasSent = newestFirst.some((list) => overlap(list.scope, scope));
  const sent = batchesAfter(newestFirst);
  const dropped = droppedFrom(sent, { scope, products: needs }).map((product): Need => ({
    ...product,
    agreed_codes: [],
    apartments: [],
  }));

  const rows = [...needs, ...dropped].map(({ parts, ...need }): PurchaseRow => {
    const quantity = sumDecimals(parts.map((part) => part.quantity));
    const order = toOrder(quantity, need);
    const { change } = restate(sent.get(need.key) ?? [], scope, { ...need, parts });
    return {
      ...{ ...need, quantity, ...order },
      agreed: sumDecimals(need.apartments.map(({ agreed }) => agreed)),
      provisional: sumDecimals(need.apartments.map(({ provisional }) => provisional)),
      sent: wasSent ? Big(order.order_quantity).minus(change).toFixed() : null,
      change: wasSent ? change.toFixed() : null,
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
