import { actFor, changePackages } from '../accounts/acting';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import type { CatalogueContext } from '../context';
import { orderView } from '../orders/order-view';
import { pictureAddresses } from '../pictures/addresses';
import { checkedStage, closeOut, previewCloseOut } from './close-out';
import { previewResale, resell } from './resale';
import { findChanging } from './send-change';

export function answerClosings(answer: Answer, context: CatalogueContext): void {
  const { db, catalogues } = context;

  answer('previewCloseOut', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const ids = body.apartment_ids && new Set(body.apartment_ids);
    const apartments = catalogue.apartments.filter(({ id }) => ids?.has(id) ?? true);
    return {
      data: await previewCloseOut(db, catalogue, apartments, checkedStage(catalogue, body.stage)),
    };
  });

  answer('closeOut', async ({ caller, params, body }) => {
    const catalogue = await catalogues.one({ companyId: caller.company.id, ...params });
    const stage = checkedStage(catalogue, body.stage);
    const amounts = new Map(body.apartments.map(({ id, amount_cents }) => [id, amount_cents]));
    const apartments = catalogue.apartments.filter(({ id }) => amounts.has(id));
    const expected = (await previewCloseOut(db, catalogue, apartments, stage)).map((closing) => ({
      ...closing,
      amount_cents: amounts.get(closing.id) ?? 0,
    }));
    return { data: await closeOut(context, catalogue, expected, { stage, actor: caller.user }) };
  });

  answer('previewResale', async ({ caller, params }) => ({
    data: await previewResale(db, await findChanging(await actFor(context, caller), params.id)),
  }));

  answer('resell', ({ caller, params, body, serverOrigin }) =>
    changePackages(context, caller, null, async (acting) => {
      if (acting.actor.role !== 'admin') throw new ApiError('admin-only');
      const order = await resell(acting, await findChanging(acting, params.id), body.follows);
      return { data: { order: orderView(order, pictureAddresses(serverOrigin)) } };
    }),
  );
}
