import { termsMarkdown } from '../../documents/terms/terms';
import { firstOf } from '../../domain/by-code';
import { dateIn } from '../../domain/dates';
import type { Locale } from '../../domain/language';
import { sumCents } from '../../domain/money';
import type { OrderRecord, Person, Sheet } from '../../domain/order/order';
import { withPinPlanOf } from '../../domain/order/pin-plan';
import { amountOf, newestLines, vatPartsOf, type Amendment } from '../../domain/order/revisions';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { now } from '../base/instants';
import type { ApartmentLayout } from '../catalogue/stored-catalogue';
import { announce } from '../events/announce';
import { markOrdered, nameBuyersInRequests, requireFitsOffers } from './accepted-lines';
import { queuePdfs } from './order-pdf';
import { answeringBuyers } from './standings';
import { loadOrders, type StoredOrder } from './stored-order';

export interface NewRevision
  extends
    Amendment,
    Pick<OrderRecord, 'kind'>,
    Partial<Pick<OrderRecord, 'stages' | 'isFinal' | 'reason'>> {
  /** All of it but the lines and the total. Its pictures show the order with this revision. */
  sheet: Omit<Sheet, 'lines' | 'totalCents'>;
  /** The buyer who agrees to it, if one with an account does. */
  buyer?: UserRow;
  /** The staff member who makes it. The command line has no id. */
  helper?: Pick<Person, 'name'> & Partial<Pick<UserRow, 'id' | 'email'>>;
  /** By default the buyer's, or that of the revision before, or the company's first. */
  locale?: Locale;
  /** Tells a retry from another request that follows the same revision. */
  request?: string;
}

/**
 * The one way in which an order begins or grows. It belongs in the apartment's or the company's
 * turn. `follows` is the order as the revision was worked out from: the database refuses a second
 * successor to that.
 */
export async function addRevision(
  db: Database,
  place: ApartmentLayout,
  follows: StoredOrder | undefined,
  revision: NewRevision,
): Promise<StoredOrder> {
  const {
    catalogue: { company, project },
    apartment,
  } = place;
  await requireFitsOffers(db, place, follows, revision.lines);
  await markOrdered(db, apartment.id, revision.lines);
  await nameBuyersInRequests(db, apartment);

  const record = await recordOf(db, place, follows, revision);
  const { id } =
    follows ??
    (await db
      .insertInto('orders')
      .values({
        company_id: company.id,
        project_id: project.id,
        apartment_id: apartment.id,
        apartment_layout_id: place.id,
      })
      .returning('id')
      .executeTakeFirstOrThrow());

  const { sheet, number } = record;
  await db
    .insertInto('order_revisions')
    .values({
      order_id: id,
      number,
      kind: record.kind,
      amount_cents: sheet.totalCents,
      made_at: record.confirmedAt,
      made_on: record.confirmedOn,
      user_id: revision.buyer?.id,
      buyer_name: record.buyer?.name ?? '',
      helper_name: record.helper?.name,
      layout: JSON.stringify(sheet.layout),
      package_name: JSON.stringify(sheet.packageName),
      stages: JSON.stringify(record.stages.map(({ code }) => ({ code }))),
      is_final: Number(record.isFinal),
      was_reserved: Number(record.wasReserved === true),
      request: revision.request,
      slots: JSON.stringify(
        sheet.lines.map(({ room, group, material, count }) => ({
          ...{ room, group },
          material: count > 0 ? material : undefined,
        })),
      ),
      record: JSON.stringify(record),
    })
    .execute();

  if (record.kind === 'resale')
    await db.deleteFrom('order_buyers').where('order_id', '=', id).execute();
  for (const email of record.buyerEmails) {
    const named = db.insertInto('order_buyers').values({ order_id: id, email });
    await named.onConflict((conflict) => conflict.doNothing()).execute();
  }
  for (const { file } of sheet.lines.flatMap(({ special }) => special?.files ?? [])) {
    const kept = db.insertInto('order_files').values({ order_id: id, file });
    await kept.onConflict((conflict) => conflict.doNothing()).execute();
  }
  await queuePdfs(db, [{ order_id: id, number }], company.id);
  await announce(db, {
    type: 'order.revised',
    apartmentId: apartment.id,
    actorId: (revision.helper ?? revision.buyer)?.id,
    data: {
      order_id: id,
      revision: number,
      kind: record.kind,
      amount_cents: sheet.totalCents,
      total_cents: record.orderTotalCents,
    },
  });
  return firstOf(await loadOrders(db, [id]));
}

async function recordOf(
  db: Database,
  { catalogue: { company, project }, apartment, layout }: ApartmentLayout,
  follows: StoredOrder | undefined,
  revision: NewRevision,
): Promise<OrderRecord> {
  const { kind, lines, replaced, feeCents, stages = [], isFinal = false, buyer, helper } = revision;
  // The next buyers may be listed before the resale, and must not join the earlier sale's order.
  const sale = { buyerEmails: kind === 'resale' ? [] : (follows?.buyerEmails ?? []) };
  const buyerEmails = answeringBuyers(apartment, sale);
  const namesNoAddress = buyerEmails.length + sale.buyerEmails.length === 0;
  const accounts = await db
    .selectFrom('users')
    .selectAll()
    .where('company_id', '=', company.id)
    .where('email', 'in', ['', ...buyerEmails])
    .where('email_verified_at', 'is not', null)
    .orderBy('id')
    .execute();
  // With several addresses, nothing tells which of the sales table's names is whose.
  const isSoleOnPaper = apartment.buyers.length === 1 && buyerEmails.length === 1 && !accounts[0];
  const previous = follows?.revisions.at(-1);
  const locale =
    revision.locale ??
    (buyer ?? accounts[0])?.locale ??
    previous?.locale ??
    firstOf(company.locales);
  const amount = amountOf(revision);
  const vatParts = vatPartsOf(revision, revision.sheet.vat);
  const all = newestLines([...(follows?.sheet.lines ?? []), ...lines], layout.slots);
  const confirmedAt = now();
  return {
    version: 1,
    number: (previous?.number ?? 0) + 1,
    ...{ kind, stages, isFinal, replaced, feeCents, vatParts, locale, buyerEmails },
    sheet: {
      ...withPinPlanOf(follows?.sheet, revision.sheet),
      lines: newestLines(lines, layout.slots),
      totalCents: amount,
    },
    slots: previous && all.map(({ room, group }) => ({ room, group })),
    orderTotalCents: amount + (kind === 'resale' ? 0 : (follows?.sheet.totalCents ?? 0)),
    netCents: sumCents(vatParts.map(({ netCents }) => netCents)),
    vatCents: sumCents(vatParts.map(({ vatCents }) => vatCents)),
    reason: revision.reason,
    wasReserved: apartment.status === 'reserved' || undefined,
    terms: termsMarkdown(company, locale),
    buyer: buyer ? personOf(buyer) : null,
    helper: helper ? personOf(helper) : null,
    coBuyers: accounts.filter(({ id }) => id !== buyer?.id).map(personOf),
    buyerNames: namesNoAddress || isSoleOnPaper ? apartment.buyerNames : undefined,
    confirmedAt,
    confirmedOn: dateIn(project.timezone, new Date(confirmedAt)),
    timezone: project.timezone,
  };
}

function personOf({ id = 0, name, email }: NonNullable<NewRevision['helper']>): Person {
  return { id, name, email: email ?? '' };
}

/** Whether this very request has made the revision after `follows` already. */
export async function wasMadeBy(
  db: Database,
  orderId: number,
  follows: number,
  request: string,
): Promise<boolean> {
  const made = db
    .selectFrom('order_revisions')
    .select('number')
    .where((row) => row.and({ order_id: orderId, number: follows + 1, request }));
  return (await made.executeTakeFirst()) !== undefined;
}
