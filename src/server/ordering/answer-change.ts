import type { WaitingChange } from '../../contract/changes';
import { termsDigest } from '../../documents/terms/terms';
import { lacksName } from '../../domain/account';
import { fingerprint } from '../../domain/order/digest';
import { amountOf } from '../../domain/order/revisions';
import {
  actFor,
  changePackages,
  isStaffAlone,
  verifiedEmail,
  type Acting,
} from '../accounts/acting';
import { requireHostedStaff } from '../accounts/staff-safeguards';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { Caller } from '../base/http/caller';
import { findPlacement, requireLayout, type Placement } from '../catalogue/placements';
import type { StoredApartment, StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { announce } from '../events/announce';
import { changeView } from '../orders/change-view';
import { orderView } from '../orders/order-view';
import { companysOrder } from '../orders/project-orders';
import { answeringBuyers, isBuyerOf } from '../orders/standings';
import {
  closeChange,
  findChange,
  unsettledChanges,
  withRecords,
  type StoredChange,
} from '../orders/stored-changes';
import { orderOfApartment, type StoredOrder } from '../orders/stored-order';
import { pictureAddresses, type PictureAddresses } from '../pictures/addresses';
import { acceptedBy, agreeChange } from './draw-up-change';
import { recordChange } from './send-change';

interface Found {
  change: StoredChange;
  order: StoredOrder;
  placement: Placement;
}

export function answerWaitingChanges(answer: Answer, context: CatalogueContext): void {
  answer('waitingChanges', async ({ caller, query, serverOrigin }) => ({
    data: await waitingFor(
      await actFor(context, caller, query.user_id),
      pictureAddresses(serverOrigin),
    ),
  }));

  answer('acceptChange', ({ caller, params, query, body, serverOrigin }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const found = await findAnswerable(acting, caller, params.id);
      const order = await accept(acting, found, body.expected_terms_digest);
      return { data: { order: orderView(order, pictureAddresses(serverOrigin)) } };
    }),
  );

  answer('declineChange', ({ caller, params, query }) =>
    changePackages(context, caller, query.user_id, async (acting) => {
      const { change, placement } = await findAnswerable(acting, caller, params.id);
      if (change.state === 'declined') return { data: {} };
      if (change.state !== 'waiting') throw new ApiError('change-closed');
      await closeChange(acting.db, change.id, 'declined');
      await recordChange(acting, placement, 'decline-change', change);
      await announceAnswer(acting, placement, 'change.declined', change);
      return { data: {} };
    }),
  );

  answer('withdrawChange', ({ caller, params }) =>
    changePackages(context, caller, null, async (acting) => {
      if (!acting.byStaff) throw new ApiError('staff-only');
      const { change, placement } = await findAnswerable(acting, caller, params.id);
      const { state, substitution } = change;
      if (state === 'withdrawn') return { data: {} };
      // The order still holds a material that cannot be had, which must not be forgotten.
      const mustStay = state === 'declined' && substitution !== null;
      if (state === 'accepted' || mustStay) throw new ApiError('change-closed');
      await closeChange(acting.db, change.id, 'withdrawn');
      await recordChange(acting, placement, 'withdraw-change', change);
      return { data: {} };
    }),
  );
}

function isAnswering(acting: Acting, apartment: StoredApartment, order: StoredOrder): boolean {
  const email = verifiedEmail(acting.user) ?? '';
  return isBuyerOf(acting, apartment) && answeringBuyers(apartment, order).includes(email);
}

/** Of all that a buyer accepts along with a change, which is itself frozen. */
function termsOf({ company, project }: StoredCatalogue): string {
  return fingerprint(JSON.stringify([termsDigest(company), project.orderNote]));
}

async function waitingFor(acting: Acting, pictures: PictureAddresses): Promise<WaitingChange[]> {
  const waiting = [];
  for (const catalogue of acting.catalogues) {
    const own = catalogue.apartments.filter((apartment) => isBuyerOf(acting, apartment));
    const unsettled = await unsettledChanges(acting.db, { apartmentIds: own.map(({ id }) => id) });
    for (const apartment of own) {
      const { id, building, number } = apartment;
      const heads = unsettled.get(id)?.filter(({ state }) => state === 'waiting') ?? [];
      const order = heads.length > 0 && (await orderOfApartment(acting.db, id));
      if (!order || !isAnswering(acting, apartment, order)) continue;
      for (const change of await withRecords(acting.db, heads)) {
        waiting.push({
          ...changeView(order, change, pictures),
          project: catalogue.project.name,
          apartment: { id, building, number },
          order_note: catalogue.project.orderNote ?? {},
          terms_digest: termsOf(catalogue),
        });
      }
    }
  }
  return waiting.sort((a, b) => a.id - b.id);
}

/** To anyone but staff and the buyers of its own sale, a change is as good as missing. */
async function findAnswerable(acting: Acting, caller: Caller, id: number): Promise<Found> {
  const { db, actor } = acting;
  const change = await findChange(db, actor.company_id, id);
  if (!change) throw new ApiError('not-found');
  const order = await companysOrder(db, actor.company_id, change.orderId);
  const placement = await findPlacement(acting, order.apartmentLayoutId);
  const isResold = order.revisions.slice(change.follows).some(({ kind }) => kind === 'resale');
  if (isStaffAlone(acting)) requireHostedStaff(caller);
  else if (isResold || !isAnswering(acting, placement.apartment, order))
    throw new ApiError('not-found');
  return { change, order, placement };
}

async function accept(
  acting: Acting,
  { change, order, placement }: Found,
  expectedTerms: string | undefined,
): Promise<StoredOrder> {
  const { db, user, byStaff } = acting;
  const { state, hasLapsed, record } = change;
  if (state === 'accepted') return order;
  // A buyer who has declined may think again, and tell staff so.
  const isOpen = state === 'waiting' || (state === 'declined' && byStaff);
  if (!isOpen || hasLapsed) throw new ApiError('change-closed');
  if (!byStaff && lacksName(user)) throw new ApiError('name-missing');
  const terms = termsOf(placement.catalogue);
  if ((expectedTerms ?? terms) !== terms) throw new ApiError('changed-meanwhile');

  const changed = await agreeChange(
    db,
    requireLayout(placement),
    order,
    record,
    acceptedBy(acting),
  );
  await closeChange(db, change.id, 'accepted');
  await recordChange(acting, placement, 'change-order', change);
  await announceAnswer(acting, placement, 'change.accepted', change);
  return changed;
}

function announceAnswer(
  { db, actor }: Acting,
  { apartment }: Placement,
  type: 'change.accepted' | 'change.declined',
  { orderId, record }: StoredChange,
): Promise<void> {
  const data = { order_id: orderId, amount_cents: amountOf(record) };
  return announce(db, { type, apartmentId: apartment.id, actorId: actor.id, data });
}
