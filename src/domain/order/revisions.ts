import { firstOf, groupBy } from '../by-code';
import { splitVat } from '../catalogue/vat';
import { slotFinder, type SlotAddress } from '../design/design';
import { sumCents, type Cents, type Decimal } from '../money';
import type { Order, OrderRecord, Sheet, SheetLine, SheetRoom } from './order';

/** What a revision does to the money. */
export interface Amendment {
  lines: SheetLine[];
  /** The agreed lines whose place they take. */
  replaced: SheetLine[];
  /** With VAT. */
  feeCents: Cents;
}

export function amountOf({ lines, replaced, feeCents }: Amendment): Cents {
  const sum = (all: SheetLine[]): Cents => sumCents(all.map(({ cents }) => cents));
  return sum(lines) - sum(replaced) + feeCents;
}

/** Net is rounded once for each rate. A fee has `vat`, the rate of its own day. */
export function vatPartsOf(
  { lines, replaced, feeCents }: Amendment,
  vat: Decimal,
): OrderRecord['vatParts'] {
  const sums = [
    { vat, cents: feeCents },
    ...lines,
    ...replaced.map((line) => ({ vat: line.vat, cents: -line.cents })),
  ];
  const parts = [...groupBy(sums, (sum) => sum.vat)].map(([rate, same]) => ({
    vat: rate,
    ...splitVat(sumCents(same.map(({ cents }) => cents)), rate),
  }));
  const used = parts.filter(({ netCents, vatCents }) => netCents + vatCents !== 0);
  return used.length > 0 ? used : parts.slice(0, 1);
}

/** Those that the present buyers may know of and pay for. A resale is the first of them. */
export function presentSale<Revision extends Pick<OrderRecord, 'kind'>>(
  revisions: readonly Revision[],
): Revision[] {
  return revisions.slice(Math.max(0, revisions.map(({ kind }) => kind).lastIndexOf('resale')));
}

/** The newest line of each slot, in the order of `slots`, and then those that it lacks. */
export function newestLines(
  oldestFirst: readonly SheetLine[],
  slots: readonly SlotAddress[] = [],
): SheetLine[] {
  const newestIn = slotFinder(oldestFirst.toReversed());
  return [...new Set([...slots, ...oldestFirst].flatMap((slot) => newestIn(slot) ?? []))];
}

/** A room may have left the workbook since its lines were agreed. The newest `earlier` one names it. */
export function withRoomsOf(sheet: Sheet, earlier: readonly Sheet[]): Sheet {
  const rooms = [...sheet.rooms];
  for (const room of earlier.toReversed().flatMap((one) => one.rooms)) {
    const isMissing = !rooms.some(({ code }) => code === room.code);
    if (isMissing && sheet.lines.some((line) => line.room === room.code)) rooms.push(room);
  }
  return { ...sheet, rooms };
}

/** The rooms of offered lines that are not among `known` any more. */
export function lostRooms(lines: readonly SheetLine[], known: { code: string }[]): SheetRoom[] {
  const names = new Map(
    lines.flatMap(({ room, roomName }) => (roomName ? [[room, roomName]] : [])),
  );
  for (const { code } of known) names.delete(code);
  return [...names].map(([code, name]) => ({ code, name, numbers: [], layers: [] }));
}

export function orderOf(id: number, revisions: OrderRecord[]): Order {
  const newest = firstOf(revisions.slice(-1));
  const lines = newestLines(
    revisions.flatMap(({ sheet }) => sheet.lines),
    newest.slots,
  );
  const totalCents = sumCents(presentSale(revisions).map(({ sheet }) => sheet.totalCents));
  const earlier = revisions.slice(0, -1).map(({ sheet }) => sheet);
  return { id, revisions, sheet: withRoomsOf({ ...newest.sheet, lines, totalCents }, earlier) };
}

/** The present sale's newest confirmation or close-out, or else the resale that began it. */
export function lastAgreement<Revision extends Pick<OrderRecord, 'kind'>>({
  revisions,
}: {
  revisions: readonly Revision[];
}): Revision {
  return firstOf(
    presentSale(revisions)
      .filter(({ kind }) => kind !== 'change')
      .slice(-1),
  );
}

/** Those who have agreed something in the present sale, the latest last. */
export function agreeingBuyerIds(order: Order | undefined): number[] {
  return presentSale(order?.revisions ?? []).flatMap(({ buyer }) => buyer?.id ?? []);
}
