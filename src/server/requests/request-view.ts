import type {
  EntryView,
  Offerable,
  OfficeRequest,
  RequestHead,
  RequestView,
} from '../../contract/requests';
import { byCode } from '../../domain/by-code';
import { addedVatOf, changeFeeOf } from '../../domain/catalogue/build-price-list';
import { groupOf } from '../../domain/catalogue/price-list';
import { oneLine } from '../../domain/language';
import type { RequestState } from '../../domain/order/request';
import { stagesOf } from '../../domain/order/stages';
import type { Acting } from '../accounts/acting';
import { todayIn } from '../catalogue/apartments';
import type { Placement } from '../catalogue/placements';
import { priceListOf } from '../catalogue/price-lists';
import { isOfPresentSale } from '../orders/accepted-lines';
import { openStagesIn } from '../orders/agreed-prices';
import { attachmentView } from '../orders/order-view';
import type { PictureAddresses } from '../pictures/addresses';
import type { FoundRequest } from './find-request';
import { effectView } from './offer-outcome';
import { ownLines, type Offering } from './price-offer';
import { lastOffer, type StoredEntry, type StoredRequest } from './stored-requests';

const QUESTION_START = 140;

export function headView(
  request: StoredRequest,
  { catalogue: { project }, apartment }: Placement,
  state: RequestState,
): RequestHead {
  const question = request.entries.find(({ kind }) => kind === 'question')?.text ?? '';
  return {
    id: request.id,
    state,
    project: { id: project.id, name: project.name },
    apartment: { id: apartment.id, building: apartment.building, number: apartment.number },
    subject: request.subject,
    question: [...oneLine(question)].slice(0, QUESTION_START).join(''),
    waiting_since: isOfPresentSale(request.buyers, apartment) ? request.waiting_since : null,
    updated_at: request.updated_at,
  };
}

/** Names each field, so that neither a cost nor a note can reach a buyer unasked. */
export function requestView(found: FoundRequest, pictures: PictureAddresses): RequestView {
  const { request, placement, state, open } = found;
  return {
    ...headView(request, placement, state),
    entries: entriesOf(request).filter(({ kind }) => kind !== 'note'),
    open_offer: open
      ? {
          ...effectView(placement, open.entry.offer, open.outcome, pictures),
          id: open.entry.id,
          order_note: placement.catalogue.project.orderNote ?? {},
        }
      : null,
  };
}

/** An accepted offer waits for no stage once all its lines are in the order. */
function entriesOf({ entries, ordered }: StoredRequest): EntryView[] {
  return entries.map(entryView).map((entry) => {
    const { accepted } = entry;
    return accepted && !ordered.includes(false)
      ? { ...entry, accepted: { ...accepted, waits_for: [] } }
      : entry;
  });
}

export function entryView(entry: StoredEntry): EntryView {
  const { id, kind, author, helper, text, at, files, offer, acceptance } = entry;
  return {
    ...{ id, kind, author, helper, text, at },
    files: files.map(attachmentView),
    offer: offer && {
      last_day: offer.lastDay,
      lines: offer.lines.map(({ room, name, description, count, special, ...line }) => ({
        ...{ room_name: offer.roomNames[room] ?? {}, name, count },
        description: special ? description : {},
        // After a resale, what is included may be the price that the earlier buyer was offered.
        price_cents: line.ownIncluded ? line.cents : count * (line.basis?.pieceCents ?? 0),
        included_cents: line.ownIncluded ? 0 : (line.basis?.includedCents ?? 0),
      })),
    },
    accepted: acceptance?.effect,
  };
}

export function isReleasable({ state, request }: FoundRequest): boolean {
  return state === 'accepted' && !request.ordered.includes(true);
}

export function officeView(
  { actor }: Acting,
  found: FoundRequest,
  pictures: PictureAddresses,
): OfficeRequest {
  const { request, offering } = found;
  const last = lastOffer(request);
  return {
    ...requestView(found, pictures),
    entries: entriesOf(request),
    buyers: found.isOrphaned ? [] : found.placement.apartment.buyers,
    has_order: offering?.order !== undefined,
    is_releasable: isReleasable(found),
    last_offer: last
      ? {
          lines: last.offer.typed.map((line) =>
            actor.role === 'admin' ? line : { ...line, cost: undefined },
          ),
          waive_fee: last.offer.isFeeWaived,
          files: last.files.map(attachmentView),
        }
      : null,
    offerable: offering ? offerableIn(offering) : null,
  };
}

function offerableIn(offering: Offering): Offerable {
  const { place, order } = offering;
  const { catalogue, apartment, layout } = place;
  const [priceList, open] = [priceListOf(place), openStagesIn(place, order)];
  const groups = priceList.slots.flatMap(({ room, group, quantity }) => {
    const { hidden, maxCount = 1, appliesToAll, options } = groupOf(priceList, group);
    if (hidden) return [];
    const on_request = options
      .filter(({ onRequest }) => onRequest)
      .map(({ material }) => byCode(catalogue.materials, material))
      .map(({ code, name, unit }) => ({ code, name, unit }));
    const { name } = byCode(catalogue.groups, group);
    const terms = { max_count: maxCount, applies_to_all: appliesToAll, quantity };
    return { room, code: group, name, ...terms, on_request };
  });
  const own = ownLines(offering).map(({ room, group, name }) => ({
    ...{ room, code: group, name },
    ...{ max_count: 1, applies_to_all: false, quantity: '1', on_request: [] },
  }));
  return {
    today: todayIn(catalogue),
    prices_with_vat: addedVatOf(catalogue) === '0',
    has_fee: changeFeeOf(catalogue) !== 0,
    stages: stagesOf(catalogue, apartment).map(({ code, name }) => ({
      ...{ code, name },
      is_open: open.some((stage) => stage.code === code),
    })),
    rooms: layout.rooms.map(({ code, name }) => ({
      ...{ code, name },
      groups: [...groups, ...own].flatMap(({ room, ...group }) => (room === code ? group : [])),
    })),
  };
}
