import { lastAgreement } from '../../../domain/order/revisions';
import { actFor } from '../../accounts/acting';
import { userReply } from '../../accounts/user-reply';
import type { Answer } from '../../base/http/api';
import { mapInTurns } from '../../base/in-turns';
import { findPlacement } from '../../catalogue/placements';
import type { ServerContext } from '../../context';
import { seenAccepted } from '../../orders/accepted-lines';
import { lineView, orderView } from '../../orders/order-view';
import { seenOrder } from '../../orders/seen-orders';
import { standingIn } from '../../orders/standings';
import { pictureAddresses } from '../../pictures/addresses';
import { loadSeen } from '../held-packages';
import { clientView, packageView } from '../package-view';
import { roomNamesOf } from '../room-names';

export function answerHoldings(answer: Answer, context: ServerContext): void {
  const { db } = context;

  answer('holdings', async ({ query, caller, serverOrigin }) => {
    const acting = await actFor(context, caller, query.user_id);
    const placement = await findPlacement(acting, query.apartment_layout_id);
    const packages = await loadSeen(acting, placement.id);
    const others = [];
    for (const { id } of placement.apartment.variants)
      if (id !== placement.id) others.push(...(await loadSeen(acting, id)));
    const order = await seenOrder(acting, placement);
    const pictures = pictureAddresses(serverOrigin);
    return {
      data: {
        user: await userReply(context, caller.user),
        client: clientView(acting),
        standing: await standingIn(acting, placement),
        order: order ? orderView(order, pictures) : null,
        accepted: (await seenAccepted(acting, placement)).map((line) => lineView(line, pictures)),
        room_names: Object.fromEntries(await roomNamesOf(db, placement.id, acting.user.id)),
        packages: await mapInTurns(packages, (saved) =>
          packageView(placement.catalogue, saved, pictures),
        ),
        in_other_variants: others.map(({ id, name, apartmentLayoutId, order, ...saved }) => ({
          id,
          name,
          package: saved.design.package,
          saved_at: saved.savedAt,
          co_buyer: saved.coBuyer ?? null,
          apartment_layout_id: apartmentLayoutId,
          order: order
            ? {
                confirmed_on: lastAgreement(order).confirmedOn,
                total_cents: order.sheet.totalCents,
              }
            : null,
        })),
      },
    };
  });
}
