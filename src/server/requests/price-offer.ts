import Big from 'big.js';
import type { OfferTerms } from '../../contract/request-endpoints';
import type { TypedLine } from '../../contract/requests';
import { firstOf } from '../../domain/by-code';
import { addedVatOf, changeFeeOf, vatOf } from '../../domain/catalogue/build-price-list';
import { groupOf, type PriceList } from '../../domain/catalogue/price-list';
import { isPast } from '../../domain/dates';
import { isHidden, startDesign } from '../../domain/design/choose';
import { findSlot, type Design } from '../../domain/design/design';
import { specialWords } from '../../domain/design/lines';
import { fitPins } from '../../domain/design/pins';
import { lineCents } from '../../domain/design/quote';
import { oneLine } from '../../domain/language';
import type { Cents } from '../../domain/money';
import { afterResale } from '../../domain/order/change';
import type { SheetLine } from '../../domain/order/order';
import { MAX_OFFER_LINES } from '../../domain/order/request';
import { newestLines } from '../../domain/order/revisions';
import { sayInEveryLanguage, wordings } from '../../messages/wording';
import { tidyText } from '../../workbook/grids/grid';
import { FIRST_OFFERED_ID } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { todayIn } from '../catalogue/apartments';
import type { Placement } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { checkedStage } from '../ordering/close-out';
import { roomNamesIn } from '../ordering/send-change';
import type { StoredOrder } from '../orders/stored-order';
import { sheetLines } from '../packages/sheet-lines';
import { typedPrice } from '../packages/specials/typed-price';
import { priceSpecial, type PricedSpecial } from '../packages/stored-package';
import { designToCompare } from './offer-outcome';
import type { OfferRecord, StoredAttachment } from './stored-requests';

const WORDS = wordings('offer', { ownGroup: 'Additional work' });

/** An apartment as an offer finds it. */
export interface Offering {
  place: ApartmentLayout & Placement;
  order: StoredOrder | undefined;
  /** Of earlier offers. */
  accepted: SheetLine[];
}

interface Making {
  /** The offer's entry, or 0 for a preview. */
  id: number;
  files: StoredAttachment[];
}

/** Reads the prices, and drops what a line of its kind does not use. */
export function typedLines({ lines }: OfferTerms): TypedLine[] {
  return lines.map(({ room, group, material, count = 1, stage, ...line }, at) => {
    const [price, cost] = [typedPrice(line.price), typedPrice(line.cost ?? null) ?? undefined];
    const name = oneLine(line.name ?? '');
    if (price === null || !(group && material ? true : name))
      throw new ApiError('offer-incomplete', `${at + 1}`);
    if (group && material) return { room, group, material, count, price, cost };
    const description = tidyText(line.description ?? '').replaceAll('\0', '');
    return { room, ...(group ? { group } : { stage }), name, description, price, cost };
  });
}

/** Each line is priced as a special solution is: one price for the whole, less what is included. */
export async function priceOffer(
  db: Database,
  offering: Offering,
  terms: Omit<OfferTerms, 'lines'> & { typed: TypedLine[] },
  making: Making,
): Promise<OfferRecord> {
  const { place, order } = offering;
  const { catalogue } = place;
  const { typed, last_day: lastDay, waive_fee: isFeeWaived = false } = terms;
  if (isPast(lastDay, todayIn(catalogue))) throw new ApiError('deadline-in-past');
  const { design } = await designToCompare(db, offering);
  const roomNames = roomNamesIn(place, order);
  const lines = typed.map((line, at) => ({
    ...lineOf(offering, design, line, at, making),
    roomName: roomNames[line.room],
  }));
  checkSlots(priceListOf(place), lines, heldLines(offering));
  return {
    ...{ typed, lines, lastDay, isFeeWaived, orderId: order?.id },
    feeCents: isFeeWaived ? 0 : changeFeeOf(catalogue),
    vat: vatOf(catalogue),
    roomNames,
    apartmentLayoutId: place.id,
  };
}

/** The lines that stand on their own, which a later offer may take the place of. */
export function ownLines(offering: Offering): SheetLine[] {
  return heldLines(offering).filter(({ stage }) => stage !== undefined);
}

function heldLines({ order, accepted }: Offering): SheetLine[] {
  return newestLines([...(order?.sheet.lines ?? []), ...accepted]);
}

function lineOf(
  offering: Offering,
  design: Design,
  typed: TypedLine,
  at: number,
  { id, files }: Making,
): SheetLine {
  const { place, order } = offering;
  const { room, group = `offer-${id}-${at + 1}`, material, count = 1, cost } = typed;
  const priceList = priceListOf(place);
  const special = priceSpecial(
    {
      ...{ id: FIRST_OFFERED_ID + id * MAX_OFFER_LINES + at, room, group, isChosen: true, files },
      ...{
        label: { et: typed.name },
        description: typed.description ? { et: typed.description } : {},
      },
      ...{ unitPrice: typed.price, installPrice: null },
    },
    addedVatOf(place.catalogue),
  );
  const earlier = findSlot(ownLines(offering), { room, group });
  if (typed.group === undefined || (earlier && !material)) {
    const stage = earlier?.stage ?? checkedStage(place.catalogue, typed.stage);
    const own = {
      ...ownLine(place, special, stage),
      offer: id,
      costPrice: cost,
      includedCost: '0',
    };
    return earlier ? afterResale(priceList, own, earlier) : own;
  }

  const start = findSlot(startDesign(priceList, design.package).choices, { room, group });
  if (!start || isHidden(priceList, group)) throw new ApiError('not-offered', `${room}/${group}`);
  const old = findSlot(order?.sheet.lines ?? [], start);
  const { options, marks, maxCount = 1 } = groupOf(priceList, group);
  const isOnRequest = options.some((one) => one.onRequest && one.material === material);
  if (material && (!isOnRequest || count < 1 || count > maxCount))
    throw new ApiError('not-offered', `${room}/${group}=${material} × ${count}`);
  const pins = marks ? fitPins(findSlot(design.choices, start)?.pins ?? [], count) : [];
  const choice = material ? { ...start, material, count, pins } : { ...start, special };
  const held = { package: old?.package ?? design.package, choices: [choice] };
  const line = firstOf(sheetLines(place, held, material ? [] : [special]));

  const basis = { ...(line.basis as NonNullable<SheetLine['basis']>), pieceCents: special.cents };
  const priced = {
    ...{ ...line, basis, offer: id, onRequest: false },
    cents: lineCents(basis, line.count),
    // A line's cost is for one unit of its quantity.
    costPrice:
      cost && Number(basis.quantity) ? Big(cost).div(basis.quantity).toFixed() : line.costPrice,
  };
  return old ? afterResale(priceList, priced, old) : priced;
}

/** It is in no slot, so nothing is included for it, and a negative price is a credit in full. */
function ownLine(place: ApartmentLayout, special: PricedSpecial, stage: string): SheetLine {
  const { id, room, group, files } = special;
  const cents = special.cents as Cents;
  if (!place.layout.rooms.some(({ code }) => code === room))
    throw new ApiError('not-offered', room);
  return {
    ...{ ...specialWords(special), room, group, stage, cents },
    groupName: sayInEveryLanguage(WORDS.ownGroup),
    ...{ groupDescription: {}, hidden: false, onRequest: false, isDropped: false },
    ...{ vat: vatOf(place.catalogue), seller: null, color: null, swatch: null, replaces: null },
    basis: {
      ...{ pieceCents: cents, includedCents: 0, quantity: '1' },
      ...{ creditPercent: '100', hasAllowance: false },
    },
    special: { id, isPriced: true, files },
  };
}

/** No slot is named twice, and an option that is the same in all rooms is priced in each. */
function checkSlots(priceList: PriceList, lines: SheetLine[], held: SheetLine[]): void {
  for (const line of lines) {
    const { room, group, material, count } = line;
    if (findSlot(lines, line) !== line)
      throw new ApiError('invalid-request', `2 × ${room}/${group}`);
    if (line.special || !groupOf(priceList, group).appliesToAll) continue;
    const lacking = priceList.slots.find((slot) => {
      const other = findSlot([...lines, ...held.filter((one) => one.special && one.count)], slot);
      const isSame = other?.special ?? (other?.material === material && other.count === count);
      return slot.group === group && !isSame;
    });
    if (lacking) throw new ApiError('offer-incomplete', `${lacking.room}/${group}=${material}`);
  }
}
