import type { ApartmentRecord } from '../../contract/integration-endpoints';
import { firstOf } from '../../domain/by-code';
import { buyersOfOrder } from '../../domain/order/order-buyers';
import { asId } from '../base/database/id-ranges';
import type { Answer } from '../base/http/api';
import { ApiError } from '../base/http/api-error';
import { storedApartments, type FoundApartment } from '../catalogue/apartments';
import { projectsOf } from '../catalogue/catalogues';
import { findPlacement } from '../catalogue/placements';
import type { CatalogueContext } from '../context';
import { orderView } from '../orders/order-view';
import {
  companysOrder,
  orderHeads,
  orderOutlines,
  summaryOf,
  type OrderOutline,
} from '../orders/project-orders';
import { pictureAddresses } from '../pictures/addresses';

/** The apartments and orders that a webhook names, for a program with a key. */
export function answerRecords(answer: Answer, { db, catalogues }: CatalogueContext): void {
  answer('listApartments', async ({ caller, query }) => {
    const data: ApartmentRecord[] = [];
    for (const catalogue of await projectsOf(catalogues, caller.company.id, query.project)) {
      const orders = await orderOutlines(db, { projectId: catalogue.project.id });
      for (const apartment of catalogue.apartments)
        data.push(recordOf({ catalogue, apartment }, orders.get(apartment.id), false));
    }
    return { data };
  });

  answer('readApartment', async ({ caller, params }) => {
    const id = asId(params.id) ?? 0;
    const row = await db
      .selectFrom('apartments')
      .select(['project_id', 'retired'])
      .where('id', '=', id)
      .executeTakeFirst();
    const own = await catalogues.list({ companyId: caller.company.id });
    const catalogue = own.find(({ project }) => project.id === row?.project_id);
    if (!row || !catalogue) throw new ApiError('not-found');
    const apartment = firstOf(await storedApartments(db, [id]));
    const order = (await orderOutlines(db, { apartmentIds: [id] })).get(id);
    return { data: recordOf({ catalogue, apartment }, order, row.retired === 1) };
  });

  answer('readOrder', async ({ caller, params, serverOrigin }) => {
    const companyId = caller.company.id;
    const order = await companysOrder(db, companyId, params.id);
    const { catalogue, apartment } = await findPlacement(
      { db, catalogues: await catalogues.list({ companyId }) },
      order.apartmentLayoutId,
    );
    const head = (await orderHeads(db, catalogue.project.id)).find(({ id }) => id === order.id);
    const voided = head?.voided_at ? { at: head.voided_at, reason: head.void_reason ?? '' } : null;
    return {
      data: {
        ...orderView(order, pictureAddresses(serverOrigin)),
        project_id: catalogue.project.id,
        apartment_id: apartment.id,
        // Whoever has bought the apartment since has nothing to do with a void order.
        buyers: buyersOfOrder(order.buyerEmails, voided ? [] : apartment.buyers),
        voided,
      },
    };
  });
}

function recordOf(
  { catalogue: { project }, apartment }: FoundApartment,
  order: OrderOutline | undefined,
  is_retired: boolean,
): ApartmentRecord {
  const { id, building, number, status, buyers, floor = null, url = null } = apartment;
  return {
    ...{ id, building, number, floor, status, url, is_retired, buyers },
    project_id: project.id,
    project: project.code,
    buyer_names: apartment.buyerNames ?? [],
    phones: apartment.phones ?? [],
    order: order
      ? {
          id: order.id,
          revision: order.revisions.length,
          total_cents: summaryOf(order).total_cents,
        }
      : null,
  };
}
