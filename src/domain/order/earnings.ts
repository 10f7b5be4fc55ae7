import Big from 'big.js';
import { splitVat } from '../catalogue/vat';
import { slotFinder } from '../design/design';
import type { Text } from '../language';
import type { Cents, Decimal } from '../money';
import type { Order, OrderRecord, SheetLine } from './order';
import { presentSale } from './revisions';

/** What one slot of an order earns beyond what is included in the apartment's price. */
export interface SlotEarnings {
  line: SheetLine;
  netCents: Cents;
  /** Null if a cost was not known when it was agreed. */
  costCents: Cents | null;
  /** The materials that had none. */
  uncosted: { material: string; name: Text }[];
}

/** Of the present sale. The slots and the fees add up to the net of its revisions, to the cent. */
export function earningsOf(order: Order): { slots: SlotEarnings[]; feeCents: Cents } {
  const sale = presentSale(order.revisions);
  const resoldIn = slotFinder(sale[0]?.kind === 'resale' ? sale[0].sheet.lines : []);
  const slots = order.sheet.lines.map((line) => ({
    ...{ room: line.room, group: line.group, line, netCents: 0 },
    ...extraCostOf(line, resoldIn(line)),
  }));
  const slotOf = slotFinder(slots);
  let feeCents = 0;
  for (const record of sale) {
    const netOf = netSharer();
    feeCents += netOf(record.feeCents, record.sheet.vat);
    for (const [line, cents] of movesOf(record)) {
      (slotOf(line) as SlotEarnings).netCents += netOf(cents, line.vat);
    }
  }
  return { slots, feeCents };
}

function movesOf({ sheet, replaced }: OrderRecord): [SheetLine, Cents][] {
  return [
    ...sheet.lines.map((line): [SheetLine, Cents] => [line, line.cents]),
    ...replaced.map((line): [SheetLine, Cents] => [line, -line.cents]),
  ].filter(([, cents]) => cents !== 0);
}

/** A revision's net is rounded once for each rate, so each part gets what it adds to that net. */
function netSharer(): (cents: Cents, vat: Decimal) => Cents {
  const sums = new Map<Decimal, Cents>();
  return (cents, vat) => {
    const before = sums.get(vat) ?? 0;
    sums.set(vat, before + cents);
    return splitVat(before + cents, vat).netCents - splitVat(before, vat).netCents;
  };
}

/** After a resale, what the slot held then is what is included. */
function extraCostOf(
  line: SheetLine,
  resold: SheetLine | undefined,
): Pick<SlotEarnings, 'costCents' | 'uncosted'> {
  if (isAsIncluded(line, resold)) return { costCents: 0, uncosted: [] };
  const [own, included] = [costOf(line), resold ? costOf(resold) : line.includedCost];
  if (own !== undefined && included !== undefined) {
    const cents = Big(own).minus(included).times(100).round(0, Big.roundHalfUp);
    return { costCents: cents.toNumber() + 0, uncosted: [] };
  }
  const lacking = [
    own === undefined && line,
    included === undefined && (resold ?? line.replaces ?? line),
  ].flatMap((one) => (one ? [[one.material, one.name] as const] : []));
  const uncosted = [...new Map(lacking)].map(([material, name]) => ({ material, name }));
  return { costCents: null, uncosted };
}

/** It needs no cost: the apartment's price pays for it. */
function isAsIncluded(line: SheetLine, resold: SheetLine | undefined): boolean {
  const { cents, count, special, replaces, isDropped, includedCost } = line;
  if (cents !== 0 || replaces !== null || isDropped) return false;
  // A successor takes the included material's place for the buyer, but at a cost of its own.
  const [own, included] = [costOf(line), resold ? costOf(resold) : includedCost];
  const costsAlike =
    own === undefined || included === undefined ? own === included : Big(own).eq(included);
  if (resold) return count === resold.count && special?.id === resold.special?.id && costsAlike;
  return count === 0 || (count === 1 && !special && includedCost !== '0' && costsAlike);
}

function costOf({ costPrice, quantity }: SheetLine): Decimal | undefined {
  return Number(quantity) === 0 ? '0' : costPrice && Big(costPrice).times(quantity).toFixed();
}
