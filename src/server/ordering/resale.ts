import type { Resale } from '../../contract/closing-endpoints';
import { vatOf } from '../../domain/catalogue/build-price-list';
import { resold } from '../../domain/order/change';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import type { Acting } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { priceListOf } from '../catalogue/price-lists';
import { acceptedOf, endRequestsOfSale } from '../orders/accepted-lines';
import { addRevision, wasMadeBy } from '../orders/add-revision';
import { queueResaleNotices } from '../orders/order-mails';
import type { StoredOrder } from '../orders/stored-order';
import { sheetAround } from '../packages/build-sheet';
import { standardPackage } from '../packages/find-package';
import { releaseFromOrder } from '../packages/store-package';
import { editApartments } from '../publishing/edit';
import { designAsAgreed } from './draw-up-change';
import type { Changing } from './send-change';

const REQUEST = 'resale';

export async function previewResale(
  db: Database,
  { place: { apartment }, order }: Changing,
): Promise<Resale> {
  const ofOrder = buyersOfOrder(order.buyerEmails, apartment.buyers);
  const staying = apartment.buyers.filter((email) => !ofOrder.includes(email));
  const accepted = await acceptedOf(db, { ...apartment, buyers: ofOrder });
  return {
    follows: order.revisions.length,
    line_count: order.sheet.lines.filter(({ count }) => count > 0).length,
    total_cents: order.sheet.totalCents,
    dropped_lines: (accepted?.lines ?? []).map(({ name, cents }) => ({ name, cents })),
    leaving_buyers: apartment.buyers.filter((email) => ofOrder.includes(email)),
    // Whoever has entered the next buyers' addresses has entered their names too.
    leaving_names: staying.length > 0 ? [] : (apartment.buyerNames ?? []),
    staying_buyers: staying,
  };
}

/** The order's buyers leave the apartment too, or it would be theirs again at no cost. */
export async function resell(
  acting: Acting,
  ordered: Changing,
  follows: number,
): Promise<StoredOrder> {
  const { db, actor } = acting;
  const { place, order } = ordered;
  if (await wasMadeBy(db, order.id, follows, REQUEST)) return order;
  if (follows !== order.revisions.length) throw new ApiError('changed-meanwhile');

  const { catalogue, apartment } = place;
  const { staying_buyers: buyers } = await previewResale(db, ordered);
  const handedOver = { ...apartment, buyers, buyerNames: undefined };
  const lines = order.sheet.lines.map((line) => resold(priceListOf(place), line, vatOf(catalogue)));
  const sheet = await sheetAround(db, place, {
    design: designAsAgreed(place, lines),
    lines,
    packageName: standardPackage(catalogue).name,
  });
  const next = await addRevision(db, { ...place, apartment: handedOver }, order, {
    ...{ kind: 'resale', lines, replaced: [], feeCents: 0 },
    ...{ sheet, helper: actor, request: REQUEST },
  });
  await endRequestsOfSale(db, handedOver);
  await releaseFromOrder(db, order.id);
  await queueResaleNotices(db, order, apartment.buyers);
  await recordAction(acting, place, 'resell', { order_id: order.id });
  const edit = { id: apartment.id, buyers, dropsContacts: buyers.length === 0 };
  await editApartments(db, catalogue, [edit], actor.name);
  return next;
}
