import { amountOf } from '../../domain/order/revisions';
import { changePackages } from '../accounts/acting';
import { recordAction } from '../accounts/record-help';
import { hashOf } from '../base/hash';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { findApartment } from '../catalogue/apartments';
import { findPlacement, requireLayout } from '../catalogue/placements';
import type { CatalogueContext } from '../context';
import { wasMadeBy } from '../orders/add-revision';
import { orderView } from '../orders/order-view';
import { orderOfApartment } from '../orders/stored-order';
import { pictureAddresses } from '../pictures/addresses';
import { agreeChange, drawUpChange } from './draw-up-change';

export function answerChanges(answer: Answer, context: CatalogueContext): void {
  answer('drawUpChange', ({ caller, params, body, serverOrigin }) =>
    changePackages(context, caller, null, async (acting) => {
      const { db, actor } = acting;
      const pictures = pictureAddresses(serverOrigin);
      const { apartment } = findApartment(acting.catalogues, params.id);
      const order = await orderOfApartment(db, apartment.id);
      if (!order) throw new ApiError('not-agreed');
      const request = hashOf(JSON.stringify(body));
      if (await wasMadeBy(db, order.id, body.follows, request)) {
        return { data: { order: orderView(order, pictures) } };
      }
      if (body.follows !== order.revisions.length) throw new ApiError('changed-meanwhile');

      const placement = await findPlacement(acting, order.apartmentLayoutId);
      const place = requireLayout(placement);
      const change = drawUpChange(place, order, body.choices, body.waive_fee === true);
      const changed = await agreeChange(db, place, order, { ...change, helper: actor, request });
      const details = { order_id: order.id, total_cents: amountOf(change) };
      await recordAction(acting, placement, 'change-order', details);
      return { data: { order: orderView(changed, pictures) } };
    }),
  );
}
