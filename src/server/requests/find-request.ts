import { isPast } from '../../domain/dates';
import type { RequestState } from '../../domain/order/request';
import { isStaffAlone, type Acting } from '../accounts/acting';
import { requireHostedStaff } from '../accounts/staff-safeguards';
import { asId } from '../base/database/id-ranges';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { todayIn } from '../catalogue/apartments';
import { findPlacement, requireLayout, type Placement } from '../catalogue/placements';
import { acceptedIn, acceptedOf, isOfPresentSale } from '../orders/accepted-lines';
import { answeringBuyers, isBuyerOf } from '../orders/standings';
import { orderOfApartment } from '../orders/stored-order';
import { boughtBy } from '../packages/held-packages';
import { outcomeIfOpen, type OfferOutcome } from './offer-outcome';
import type { Offering } from './price-offer';
import { lastOffer, loadRequests, type StoredOffer, type StoredRequest } from './stored-requests';

/** A request as it stands today. */
export interface FoundRequest {
  request: StoredRequest;
  /** In the planning variant that the order or an accepted offer has fixed, or else its own. */
  placement: Placement;
  state: RequestState;
  /** Its buyers have left the apartment. */
  isOrphaned: boolean;
  /** Nothing without buyers, or in a planning variant that has left the workbook. */
  offering?: Offering;
  /** The offer that can be accepted. */
  open?: { entry: StoredOffer; outcome: OfferOutcome };
}

type Company = Pick<Acting, 'db' | 'catalogues'>;

/** Lapsing is never stored. It checks nobody's rights. */
export async function requestToday(
  company: Company,
  request: StoredRequest,
): Promise<FoundRequest> {
  const asked = await findPlacement(company, request.apartment_layout_id);
  const { apartment, catalogue } = asked;
  const order = await orderOfApartment(company.db, apartment.id);
  const accepted = await acceptedOf(company.db, apartment);
  const fixed = (order ?? accepted)?.apartmentLayoutId ?? asked.id;
  const placement = fixed === asked.id ? asked : await findPlacement(company, fixed);
  const isOrphaned = !isOfPresentSale(request.buyers, apartment);
  // The order may still be that of an earlier sale, which these buyers must not be shown.
  const isOthers = order && answeringBuyers(apartment, order).length === 0;
  const offering =
    placement.layout && !isOrphaned && !isOthers
      ? {
          place: { ...placement, ...requireLayout(placement) },
          order,
          accepted: acceptedIn(accepted, fixed),
        }
      : undefined;

  const entry = request.state === 'offered' ? lastOffer(request) : undefined;
  const isInTime = entry && !isPast(entry.offer.lastDay, todayIn(catalogue));
  const outcome = isInTime && offering && (await outcomeIfOpen(company.db, offering, entry.offer));
  const open = outcome ? { entry, outcome } : undefined;
  const state = stateOf(request, isOrphaned, open !== undefined);
  return { request, placement, state, isOrphaned, offering, open };
}

export function stateOf(
  { state, ordered }: StoredRequest,
  isOrphaned: boolean,
  hasOpenOffer: boolean,
): RequestState {
  const hasLapsed: Partial<Record<RequestState, boolean>> = {
    asked: isOrphaned,
    answered: isOrphaned,
    offered: !hasOpenOffer,
    accepted: ordered.length === 0 || (isOrphaned && !ordered.includes(true)),
  };
  return hasLapsed[state] ? 'lapsed' : state;
}

/** Another company's is as good as missing. */
export async function companysRequest(acting: Acting, id: number): Promise<FoundRequest> {
  const key = { id: asId(id) ?? 0, company_id: acting.actor.company_id };
  const [request] = await loadRequests(acting.db, (row) => row.and(key));
  if (!request) throw new ApiError('not-found');
  return requestToday(acting, request);
}

/** To anyone but the buyers of its own sale, a request is as good as missing. */
export async function ownRequest(acting: Acting, id: number): Promise<FoundRequest> {
  const found = await companysRequest(acting, id);
  if (found.isOrphaned || !isBuyerOf(acting, found.placement.apartment))
    throw new ApiError('not-found');
  return found;
}

/** For its buyers, and for staff in the office. */
export function seenRequest(acting: Acting, caller: Caller, id: number): Promise<FoundRequest> {
  if (!isStaffAlone(acting)) return ownRequest(acting, id);
  requireHostedStaff(caller);
  return companysRequest(acting, id);
}

/** Those of the acting user's apartments, oldest first. */
export async function ownRequests(acting: Acting): Promise<FoundRequest[]> {
  const bought = boughtBy(acting);
  const ids = [0, ...bought.map(({ id }) => id)];
  const found = [];
  for (const request of await loadRequests(acting.db, (row) => row('apartment_id', 'in', ids))) {
    found.push(await requestToday(acting, request));
  }
  return found.filter(({ isOrphaned }) => !isOrphaned);
}
