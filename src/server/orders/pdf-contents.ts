import { confirmsAll } from '../../documents/order-words';
import type { PdfContent } from '../../documents/pdf/paper';
import { firstOf, groupBy } from '../../domain/by-code';
import { planForPins } from '../../domain/catalogue/plans';
import { slotFinder } from '../../domain/design/design';
import { isListed } from '../../domain/design/lines';
import { numberPins } from '../../domain/design/pin-numbers';
import { hasPlacedPin } from '../../domain/design/pins';
import type { Locale } from '../../domain/language';
import { sumCents } from '../../domain/money';
import { shownChange } from '../../domain/order/change';
import { buyersNamedIn, type Order, type OrderRecord, type Sheet } from '../../domain/order/order';
import { orderOf, presentSale, vatPartsOf, withRoomsOf } from '../../domain/order/revisions';
import { now } from '../base/instants';
import { markdownTree } from '../files/markdown-tree';

type VatParts = OrderRecord['vatParts'];

/** It depends on no later revision, so a lost PDF is made again as it was. */
export function revisionContent({ id, revisions }: Order, number: number): PdfContent {
  const order = orderOf(id, revisions.slice(0, number));
  const record = firstOf(order.revisions.slice(-1));
  const { lines, replaced } = shownChange({ ...record, lines: record.sheet.lines });
  const { sheet: whole, terms, ...facts } = record;
  const sheet = { ...whole, lines };
  return {
    sheet: confirmsAll(record) ? sheet : concerned({ ...sheet, rooms: order.sheet.rooms }, record),
    ...{ locale: record.locale, at: record.confirmedAt, timezone: record.timezone },
    vatParts: record.vatParts,
    order: orderFacts(order),
    revision: { ...facts, replaced, buyers: signersOf(record), terms: markdownTree(terms) },
  };
}

export function standingContent(order: Order, locale: Locale, isVoid: boolean): PdfContent {
  const sale = presentSale(order.revisions);
  const { sheet } = order;
  return {
    sheet: { ...sheet, rooms: roomsWith(sheet, (line) => !line.hidden && isListed(line)) },
    ...{ locale, at: now(), timezone: firstOf(sale.slice(-1)).timezone },
    vatParts: addedUp(sale.flatMap(({ vatParts }) => vatParts)),
    order: { ...orderFacts(order), isVoid },
    revisions: sale.map(({ number, kind, stages, feeCents, confirmedOn, wasReserved, sheet }) => ({
      ...{ number, kind, stages, feeCents, confirmedOn, wasReserved },
      amountCents: sheet.totalCents,
    })),
  };
}

/** A design's, whose sheet holds the agreed lines and the fees of `order`. */
export function draftContent(
  sheet: Sheet,
  order: Order | undefined,
  { locale, timezone }: Pick<PdfContent, 'locale' | 'timezone'>,
): PdfContent {
  const content = { sheet, locale, at: now(), timezone };
  if (!order) return content;
  const agreedIn = slotFinder(order.sheet.lines);
  const lines = sheet.lines.filter((line) => !agreedIn(line));
  return {
    ...content,
    sheet: withRoomsOf(sheet, [order.sheet]),
    agreed: order.sheet.lines.map(({ room, group }) => ({ room, group })),
    vatParts: addedUp([
      ...presentSale(order.revisions).flatMap(({ vatParts }) => vatParts),
      ...vatPartsOf({ lines, replaced: [], feeCents: 0 }, sheet.vat),
    ]),
  };
}

function orderFacts({ id, sheet, revisions }: Order): NonNullable<PdfContent['order']> {
  const hasOpenStages = !revisions.some(({ isFinal }) => isFinal);
  return { id, pins: numberPins(sheet.lines), hasOpenStages };
}

/** Each revision is invoiced alone, so their rounded parts are added and nothing is rounded anew. */
function addedUp(all: VatParts): VatParts {
  const parts = [...groupBy(all, ({ vat }) => vat)].map(([vat, same]) => ({
    vat,
    netCents: sumCents(same.map(({ netCents }) => netCents)),
    vatCents: sumCents(same.map(({ vatCents }) => vatCents)),
  }));
  const used = parts.filter(({ netCents, vatCents }) => netCents !== 0 || vatCents !== 0);
  return used.length > 0 ? used : parts.slice(-1);
}

function roomsWith(
  { rooms, lines }: Sheet,
  isShown: (line: Sheet['lines'][number]) => boolean,
): Sheet['rooms'] {
  return rooms.filter(({ code }) => lines.some((line) => line.room === code && isShown(line)));
}

/**
 * The floor's plans go with the revision that fixes the planning variant or begins a sale, those of
 * the fittings with the last stage, and the pins' plan with any that touches a pin.
 */
function concerned(sheet: Sheet, { number, kind, isFinal, replaced }: OrderRecord): Sheet {
  const hasPins = hasPlacedPin([...sheet.lines, ...replaced]);
  const isFloor = (plan: Sheet['plans'][number]): boolean =>
    plan.kind === 'apartment' || plan.kind === 'electrical';
  const plans = sheet.plans.filter(
    (plan) =>
      kind === 'resale' ||
      (isFloor(plan) ? number === 1 : isFinal) ||
      (hasPins && plan === planForPins(sheet.plans)),
  );
  const rooms = roomsWith(sheet, (line) => kind === 'change' || (!line.hidden && isListed(line)));
  return {
    ...sheet,
    plans,
    legends: plans.some(isFloor) ? sheet.legends : [],
    rooms,
  };
}

/** A couple who share one address still sign a line each. */
function signersOf(record: OrderRecord): ReturnType<typeof buyersNamedIn> {
  return record.buyerNames?.map((name) => ({ name, email: '' })) ?? buyersNamedIn(record);
}
