import { lastAgreement, presentSale } from '../../domain/order/revisions';
import { verifiedEmail } from '../accounts/acting';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { ordersNaming } from '../orders/buyers-orders';
import { changeView } from '../orders/change-view';
import { attachmentView, orderView } from '../orders/order-view';
import { changesOfOrder, withRecords } from '../orders/stored-changes';
import { loadPackages } from '../packages/load-packages';
import type { PictureAddresses } from '../pictures/addresses';

export async function exportPackages(
  db: Database,
  user: UserRow,
  pictures: PictureAddresses,
): Promise<Record<string, unknown[]>> {
  const packages = await loadPackages(db, (row) => row('user_id', '=', user.id));
  return {
    packages: packages.map((saved) => ({
      id: saved.id,
      apartment_layout_id: saved.apartmentLayoutId,
      package: saved.design.package,
      name: saved.name,
      choices: saved.design.choices,
      special_solutions: saved.specials.map((special) => ({
        id: special.id,
        room: special.room,
        group: special.group,
        isChosen: special.isChosen,
        label: special.label,
        description: special.description,
        unitPrice: special.unitPrice,
        installPrice: special.installPrice,
        files: special.files.map(attachmentView),
      })),
    })),
    orders: await exportOrders(db, user, pictures),
    room_names: await db
      .selectFrom('room_names')
      .select(['apartment_layout_id', 'room', 'name'])
      .where('user_id', '=', user.id)
      .execute(),
    staff_actions: await db
      .selectFrom('audit_events')
      .select(['at', 'actor_name', 'action'])
      .where('company_id', '=', user.company_id)
      // Before there was an account, the office knew them by their address.
      .where((row) =>
        row('client_id', '=', user.id).or(
          row.and({ client_id: null, client_name: verifiedEmail(user) ?? '' }),
        ),
      )
      .orderBy('id')
      .execute(),
  };
}

async function exportOrders(
  db: Database,
  user: UserRow,
  pictures: PictureAddresses,
): Promise<object[]> {
  const orders = await ordersNaming(db, user.company_id, user.id, verifiedEmail(user));
  const exported = orders.map(async (order) => {
    const sale = presentSale(order.revisions).map(({ number }) => number);
    const heads = (await changesOfOrder(db, order.id)).filter(({ follows }) =>
      sale.includes(follows),
    );
    const { voided_at, void_reason } = order;
    const record = lastAgreement(order);
    const { project, apartment, layout } = record.sheet;
    const place = { project: project.name, ...apartment, layout: layout.code };
    return {
      confirmed_at: record.confirmedAt,
      voided_at,
      void_reason,
      place,
      terms: record.terms,
      ...orderView(order, pictures),
      changes: (await withRecords(db, heads)).map((one) => changeView(order, one, pictures)),
    };
  });
  return Promise.all(exported);
}
