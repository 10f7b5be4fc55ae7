import type { BodyOf } from '../../contract/endpoints';
import { ownIncludedCents } from '../../domain/order/change';
import { amountOf } from '../../domain/order/revisions';
import { actFor, changePackages, type Acting } from '../accounts/acting';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { findApartment } from '../catalogue/apartments';
import { priceListOf } from '../catalogue/price-lists';
import type { CatalogueContext } from '../context';
import { requireFitsOffers } from '../orders/accepted-lines';
import { wasMadeBy } from '../orders/add-revision';
import { groupsOf, openStagesIn } from '../orders/agreed-prices';
import { changeView, pricedChangeView } from '../orders/change-view';
import { orderView } from '../orders/order-view';
import {
  changesOfOrder,
  unsettledChanges,
  withRecords,
  type ChangeRecord,
  type StoredChange,
} from '../orders/stored-changes';
import { orderOfApartment } from '../orders/stored-order';
import { standardPackage } from '../packages/find-package';
import { pictureAddresses } from '../pictures/addresses';
import { answerWaitingChanges } from './answer-change';
import { agreeChange, drawUpChange } from './draw-up-change';
import { changeRecord, findChanging, recordChange, sendChange, type Changing } from './send-change';
import { answerSubstitutions } from './substitute';

type Drawing = BodyOf<'drawUpChange'>;

export function answerChanges(answer: Answer, context: CatalogueContext): void {
  answerWaitingChanges(answer, context);
  answerSubstitutions(answer, context);

  answer('changeableOrder', async ({ caller, params, serverOrigin }) => {
    const { place, order } = await findChanging(await actFor(context, caller), params.id);
    return {
      data: {
        project_id: place.catalogue.project.id,
        follows: order.revisions.length,
        order: orderView(order, pictureAddresses(serverOrigin)),
        agreed: order.sheet.lines.map((line) => {
          const { basis, ownIncluded } = line;
          return {
            package: line.package,
            basis: basis && {
              pieceCents: basis.pieceCents,
              includedCents: basis.includedCents,
              creditPercent: basis.creditPercent,
              hasAllowance: basis.hasAllowance,
            },
            own_included_cents:
              ownIncluded && ownIncludedCents(priceListOf(place), line, ownIncluded),
          };
        }),
        open_groups: groupsOf(openStagesIn(place, order)),
        standard_package: standardPackage(place.catalogue).code,
      },
    };
  });

  answer('previewChange', async ({ caller, params, body, serverOrigin }) => {
    const acting = await actFor(context, caller);
    const changing = await findChanging(acting, params.id);
    const record = await priced(acting, changing, body);
    return { data: pricedChangeView(changing.order, record, pictureAddresses(serverOrigin)) };
  });

  answer('drawUpChange', ({ caller, params, body, serverOrigin }) =>
    changePackages(context, caller, null, async (acting) => {
      const { db, actor, byStaff } = acting;
      if (!byStaff) throw new ApiError('staff-only');
      const pictures = pictureAddresses(serverOrigin);
      const changing = await findChanging(acting, params.id);
      const { place, order } = changing;
      const request = hashOf(JSON.stringify(body));

      if (!body.for_buyer) {
        const change =
          (await sentBy(acting, order.id, request)) ??
          (await sendChange(acting, changing, await priced(acting, changing, body), { request }));
        const agreed = change.state === 'accepted' ? orderView(order, pictures) : undefined;
        return { data: { change: changeView(order, change, pictures), order: agreed } };
      }
      if (await wasMadeBy(db, order.id, body.follows, request)) {
        return { data: { order: orderView(order, pictures) } };
      }
      const record = await priced(acting, changing, body);
      const changed = await agreeChange(db, place, order, record, { helper: actor, request });
      await recordChange(acting, place, 'change-order', { orderId: order.id, record });
      return { data: { order: orderView(changed, pictures) } };
    }),
  );

  answer('apartmentChanges', async ({ caller, params, serverOrigin }) => {
    const { db, catalogues } = await actFor(context, caller);
    const { id } = findApartment(catalogues, params.id).apartment;
    const heads = (await unsettledChanges(db, { apartmentIds: [id] })).get(id);
    const order = heads && (await orderOfApartment(db, id));
    if (!order) return { data: [] };
    const changes = await withRecords(db, heads);
    return { data: changes.map((one) => changeView(order, one, pictureAddresses(serverOrigin))) };
  });
}

async function priced(acting: Acting, changing: Changing, body: Drawing): Promise<ChangeRecord> {
  const { place, order } = changing;
  if (body.follows !== order.revisions.length) throw new ApiError('changed-meanwhile');
  const amendment = drawUpChange(place, order, body.choices, body.waive_fee === true);
  await requireFitsOffers(acting.db, place, order, amendment.lines);
  const amount = amountOf(amendment);
  if ((body.expected_amount_cents ?? amount) !== amount) throw new ApiError('changed-meanwhile');
  return changeRecord(acting, changing, amendment, body.reason);
}

/** After a change was declined or withdrawn, the same request is a new offer and no retry. */
async function sentBy(
  { db }: Acting,
  orderId: number,
  request: string,
): Promise<StoredChange | undefined> {
  const same = (await changesOfOrder(db, orderId)).filter(
    (head) => head.request === request && !['declined', 'withdrawn'].includes(head.state),
  );
  return (await withRecords(db, same))[0];
}
