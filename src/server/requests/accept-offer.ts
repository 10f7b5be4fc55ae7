import type { BodyOf } from '../../contract/endpoints';
import { termsMarkdown } from '../../documents/terms/terms';
import { lacksName } from '../../domain/account';
import type { AuditAction } from '../../domain/audit';
import type { Cents } from '../../domain/money';
import type { Acting } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import { ApiError } from '../base/http/api-error';
import { announce } from '../events/announce';
import { acceptedBy, agreeChange } from '../ordering/draw-up-change';
import { addAccepted } from '../orders/accepted-lines';
import type { PictureAddresses } from '../pictures/addresses';
import { addEntry, keepRecord } from './add-entry';
import type { FoundRequest } from './find-request';
import { effectView } from './offer-outcome';
import { lastOffer } from './stored-requests';

export function recordOffer(
  acting: Acting,
  { request, placement }: FoundRequest,
  action: AuditAction,
  total_cents?: Cents,
): Promise<void> {
  return recordAction(acting, placement, action, { request_id: request.id, total_cents });
}

/**
 * Lines whose stage is agreed become a change at once. The others wait, and enter the order with
 * their stage. It belongs in the company's turn, so of two tries the second finds its work done.
 */
export async function acceptOffer(
  acting: Acting,
  found: FoundRequest,
  { offer_id, expected_digest }: BodyOf<'acceptOffer'>,
  pictures: PictureAddresses,
): Promise<void> {
  const { db, actor, user, byStaff } = acting;
  const { request, state, open, offering } = found;
  if (state === 'accepted' && lastOffer(request)?.id === offer_id) return;
  if (!open || !offering) throw new ApiError('offer-closed');
  const { place, order } = offering;
  const { entry, outcome } = open;
  const effect = effectView(place, entry.offer, outcome, pictures);
  if (entry.id !== offer_id || effect.digest !== expected_digest)
    throw new ApiError('changed-meanwhile');
  if (!byStaff && lacksName(user)) throw new ApiError('name-missing');

  await addAccepted(db, request.id, place, entry.offer.lines);
  if (order && outcome.change) {
    await agreeChange(db, place, order, outcome.change, acceptedBy(acting));
  }
  const id = await addEntry(acting, found, { kind: 'offer-accepted' });
  await keepRecord(db, id, { effect, terms: termsMarkdown(place.catalogue.company, user.locale) });
  await recordOffer(acting, found, 'accept-offer', effect.amount_cents);
  await announce(db, {
    ...{ type: 'offer.accepted', apartmentId: request.apartment_id, actorId: actor.id },
    data: { request_id: request.id, amount_cents: effect.amount_cents },
  });
}
