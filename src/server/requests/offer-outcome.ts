import type { OfferEffect } from '../../contract/requests';
import { termsDigest } from '../../documents/terms/terms';
import { isOption } from '../../domain/design/choose';
import { findSlot, plainChoice, slotFinder } from '../../domain/design/design';
import { quote } from '../../domain/design/quote';
import type { Text } from '../../domain/language';
import type { Cents } from '../../domain/money';
import { withAccepted } from '../../domain/order/agreed';
import { digestOf, fingerprint } from '../../domain/order/digest';
import type { Order, SheetLine } from '../../domain/order/order';
import { amountOf, newestLines, type Amendment } from '../../domain/order/revisions';
import { isIn, type ApartmentStage } from '../../domain/order/stages';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { todayIn } from '../catalogue/apartments';
import type { Placement } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import { drawUpChange } from '../ordering/draw-up-change';
import { openStagesIn, requireAllowed } from '../orders/agreed-prices';
import { changedLineViews } from '../orders/change-view';
import type { ChangeRecord } from '../orders/stored-changes';
import type { StoredOrder } from '../orders/stored-order';
import { linesWithAgreed } from '../packages/build-sheet';
import { placeSaved, standardPackage, titleOf } from '../packages/find-package';
import { latestDraftIds } from '../packages/latest-drafts';
import { loadPackages, withId } from '../packages/load-packages';
import { designOf, type PackageDesign } from '../packages/package-design';
import type { PictureAddresses } from '../pictures/addresses';
import type { Offering } from './price-offer';
import type { OfferRecord } from './stored-requests';

/** What accepting an offer would do now. */
export interface OfferOutcome {
  /** For its lines whose stage is agreed. */
  change?: ChangeRecord;
  /** Every slot that would hold something else, and what it holds now. */
  moved: Amendment;
  totalCents: Cents;
  waitsFor: ApartmentStage[];
  /** The name of the design whose total that is, if any line waits. */
  design?: Text;
}

/** The total that the buyers have before them is their latest design's, or else the standard's. */
export async function designToCompare(
  db: Database,
  { place, order, accepted }: Offering,
): Promise<PackageDesign> {
  const { catalogue, apartment } = place;
  const variants = apartment.variants.filter(({ id }) => id === place.id);
  const drafts = await latestDraftIds(db, [{ ...apartment, variants }]);
  const [saved] = await loadPackages(db, withId(drafts.get(apartment.id) ?? 0));
  const standard = { placement: place, start: standardPackage(catalogue) };
  return designOf(saved ? placeSaved(place, saved) : standard, order, accepted);
}

/** Nothing if the order or the catalogue has changed so that the offer no longer fits. */
export async function outcomeIfOpen(
  db: Database,
  offering: Offering,
  offer: OfferRecord,
): Promise<OfferOutcome | undefined> {
  const { place, order } = offering;
  const { slots, rooms } = place.layout;
  const fits = (line: SheetLine): boolean =>
    line.stage === undefined
      ? findSlot(slots, line) !== undefined &&
        (line.special !== null || isOption(priceListOf(place), line))
      : rooms.some(({ code }) => code === line.room);
  const isSameOrder = offer.orderId === undefined || offer.orderId === order?.id;
  if (offer.apartmentLayoutId !== place.id || !isSameOrder || !offer.lines.every(fits))
    return undefined;
  try {
    return await outcomeOf(db, offering, offer);
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

/** It throws if the rules do not allow the offer's lines. */
export async function outcomeOf(
  db: Database,
  offering: Offering,
  offer: OfferRecord,
): Promise<OfferOutcome> {
  const { place, order, accepted } = offering;
  const open = openStagesIn(place, order);
  const agreedIn = slotFinder(order?.sheet.lines ?? []);
  const waiting = offer.lines.filter((line) => !order || (!agreedIn(line) && isIn(open, line)));
  const changing = offer.lines.filter((line) => !waiting.includes(line));
  const change = order && changing.length > 0 ? changeOf(place, order, offer, changing) : undefined;
  const changed = order && change ? withChange(order, change) : order;
  const stillWaiting = newestLines([...accepted, ...waiting]).filter(
    (line) => !findSlot(change?.lines ?? [], line),
  );
  const all = withAccepted(changed?.sheet, stillWaiting).lines;
  requireAllowed(place, all, { held: [], accepted: waiting });
  const earlier = stillWaiting.filter((line) => !waiting.includes(line));
  requireAllowed(place, all, {
    held: withAccepted(order?.sheet, accepted).lines,
    accepted: earlier,
  });
  if (changed && change && waiting.length === 0) {
    return { change, moved: change, totalCents: changed.sheet.totalCents, waitsFor: [] };
  }

  const before = await designToCompare(db, offering);
  const after = designOf(before.source, changed, stillWaiting);
  const oldIn = slotFinder(linesWithAgreed(before));
  const named = (line: SheetLine | undefined): string =>
    JSON.stringify(line && [line.count && line.material, line.count, line.cents, line.offer]);
  const lines = linesWithAgreed(after).filter((line) => named(line) !== named(oldIn(line)));
  const replaced = lines.flatMap((line) => oldIn(line) ?? []);
  return {
    change,
    moved: { lines, replaced, feeCents: change?.feeCents ?? 0 },
    totalCents: quote(after.priceList, after.design).total_cents,
    waitsFor: open.filter((stage) => waiting.some((line) => isIn([stage], line))),
    design: titleOf(before.source),
  };
}

function changeOf(
  place: Offering['place'],
  order: StoredOrder,
  { feeCents, vat, roomNames }: OfferRecord,
  lines: SheetLine[],
): ChangeRecord {
  const wishes = lines
    .filter(({ stage }) => stage === undefined)
    .map((line) => ({
      ...plainChoice(line),
      special: line.special ? { id: line.special.id, cents: line.cents } : undefined,
    }));
  const amendment = drawUpChange(place, order, wishes, true, lines);
  return { ...amendment, feeCents, vat, roomNames, drawnOn: todayIn(place.catalogue), drawnBy: '' };
}

function withChange(order: Order, change: Amendment): Order {
  const lines = newestLines([...order.sheet.lines, ...change.lines]);
  const totalCents = order.sheet.totalCents + amountOf(change);
  return { ...order, sheet: { ...order.sheet, lines, totalCents } };
}

/** Names each field, as `orderView` does. */
export function effectView(
  { catalogue }: Placement,
  offer: OfferRecord,
  { moved, totalCents, waitsFor, design }: OfferOutcome,
  pictures: PictureAddresses,
): OfferEffect {
  const { vat, roomNames } = offer;
  const amount = amountOf(moved);
  const shown = digestOf({
    lines: [...moved.lines, ...moved.replaced],
    vat,
    note: catalogue.project.orderNote,
    termsDigest: termsDigest(catalogue.company),
  });
  const stages = waitsFor.map(({ code, name }) => ({ code, name }));
  return {
    lines: changedLineViews({ ...moved, roomNames }, pictures),
    ...{ fee_cents: moved.feeCents, amount_cents: amount, total_cents: totalCents, vat },
    waits_for: stages,
    design: design ?? null,
    is_payable: amount > 0 || (stages.length > 0 && offer.lines.some(({ cents }) => cents > 0)),
    digest: fingerprint(
      JSON.stringify([shown, amount, totalCents, stages.map(({ code }) => code)]),
    ),
  };
}
