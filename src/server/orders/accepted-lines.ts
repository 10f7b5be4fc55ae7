import { firstOf } from '../../domain/by-code';
import { findSlot, type SlotAddress } from '../../domain/design/design';
import { withAccepted } from '../../domain/order/agreed';
import type { Order, SheetLine } from '../../domain/order/order';
import { newestLines } from '../../domain/order/revisions';
import type { Acting } from '../accounts/acting';
import { inBatches } from '../base/database/batches';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { storedApartments } from '../catalogue/apartments';
import type { Placement } from '../catalogue/placements';
import type { ApartmentLayout, StoredApartment } from '../catalogue/stored-catalogue';
import { requireAllowed } from './agreed-prices';
import { isInsider } from './standings';

/**
 * The lines of accepted offers that wait for their stage. Until a revision sets them they are
 * locked in the apartment's designs, as agreed lines are. They too fix the planning variant.
 */
export interface Accepted {
  apartmentLayoutId: number;
  lines: SheetLine[];
}

type Sold = Pick<StoredApartment, 'id' | 'buyers'>;

/** A request is its own sale's. `buyers` is its column. */
export function isOfPresentSale(buyers: string, apartment: Pick<Sold, 'buyers'>): boolean {
  return (JSON.parse(buyers) as string[]).some((email) => apartment.buyers.includes(email));
}

/** A co-buyer whom the order has come to name keeps the requests too, if the first buyer leaves. */
export async function nameBuyersInRequests(db: Database, apartment: Sold): Promise<void> {
  const requests = db.selectFrom('requests').select(['id', 'buyers']);
  for (const { id, buyers } of await requests.where('apartment_id', '=', apartment.id).execute()) {
    if (!isOfPresentSale(buyers, apartment)) continue;
    const named = { buyers: JSON.stringify(apartment.buyers) };
    await db.updateTable('requests').set(named).where('id', '=', id).execute();
  }
}

/** At a resale. One of the earlier buyers may buy again with others, who must not read these. */
export async function endRequestsOfSale(db: Database, handedOver: Sold): Promise<void> {
  const requests = db.selectFrom('requests').select(['id', 'buyers']);
  for (const { id, buyers } of await requests.where('apartment_id', '=', handedOver.id).execute()) {
    if (isOfPresentSale(buyers, handedOver)) continue;
    await db.updateTable('requests').set({ buyers: '[]' }).where('id', '=', id).execute();
  }
}

/** By apartment id. It checks nobody's rights. */
export async function acceptedOfApartments(
  db: Database,
  apartments: Sold[],
): Promise<Map<number, Accepted>> {
  const sold = new Map(apartments.map((apartment) => [apartment.id, apartment]));
  const accepted = new Map<number, Accepted>();
  for (const batch of inBatches([...sold.keys()])) {
    const rows = await db
      .selectFrom('accepted_lines as accepted')
      .innerJoin('requests', 'requests.id', 'request_id')
      .select(['accepted.apartment_id', 'accepted.apartment_layout_id', 'line', 'buyers'])
      .where('accepted.apartment_id', 'in', batch)
      .where('is_ordered', '=', 0)
      .orderBy('accepted.id')
      .execute();
    for (const { apartment_id, apartment_layout_id, line, buyers } of rows) {
      if (!isOfPresentSale(buyers, sold.get(apartment_id) as Sold)) continue;
      const lines = [...(accepted.get(apartment_id)?.lines ?? []), JSON.parse(line) as SheetLine];
      accepted.set(apartment_id, {
        apartmentLayoutId: apartment_layout_id,
        lines: newestLines(lines),
      });
    }
  }
  return accepted;
}

export async function acceptedOf(db: Database, apartment: Sold): Promise<Accepted | undefined> {
  return (await acceptedOfApartments(db, [apartment])).get(apartment.id);
}

export function acceptedIn(accepted: Accepted | undefined, apartmentLayoutId: number): SheetLine[] {
  return accepted?.apartmentLayoutId === apartmentLayoutId ? accepted.lines : [];
}

/** No revision may set lines whose rules forbid what the buyer has accepted in an offer. */
export async function requireFitsOffers(
  db: Database,
  place: ApartmentLayout,
  order: Order | undefined,
  lines: SheetLine[],
): Promise<void> {
  const accepted = acceptedIn(await acceptedOf(db, place.apartment), place.id);
  requireAllowed(place, lines, { held: withAccepted(order?.sheet, accepted).lines, accepted });
}

/** Each placement's, if the acting user is a buyer there, or staff. */
export async function loadSeenAccepted(
  acting: Acting,
  placements: Placement[],
): Promise<(placement: Placement) => SheetLine[]> {
  const seen = placements.filter(({ apartment }) => isInsider(acting, apartment));
  const accepted = await acceptedOfApartments(
    acting.db,
    seen.map(({ apartment }) => apartment),
  );
  return ({ id, apartment }) => acceptedIn(accepted.get(apartment.id), id);
}

export async function seenAccepted(acting: Acting, placement: Placement): Promise<SheetLine[]> {
  return (await loadSeenAccepted(acting, [placement]))(placement);
}

/** A file of a special solution that an offer has made, for the buyers of its sale and staff. */
export async function acceptedFile(
  acting: Acting,
  { id, fileId }: { id: number; fileId: number },
): Promise<NonNullable<SheetLine['special']>['files'][number] | undefined> {
  const row = await acting.db
    .selectFrom('accepted_lines')
    .innerJoin('requests', 'requests.id', 'request_id')
    .select(['requests.apartment_id', 'line', 'buyers'])
    .where((one) => one.and({ special_id: asId(id) ?? 0, company_id: acting.actor.company_id }))
    .executeTakeFirst();
  if (!row) return undefined;
  const apartment = firstOf(await storedApartments(acting.db, [row.apartment_id]));
  if (!isInsider(acting, apartment) || !isOfPresentSale(row.buyers, apartment)) return undefined;
  return (JSON.parse(row.line) as SheetLine).special?.files.find((file) => file.id === fileId);
}

/** They lie over earlier ones in the same slots, which hold again if staff release these. */
export async function addAccepted(
  db: Database,
  requestId: number,
  { id, apartment }: ApartmentLayout,
  lines: SheetLine[],
): Promise<void> {
  const rows = lines.map((line) => ({
    ...{ request_id: requestId, apartment_id: apartment.id, apartment_layout_id: id },
    ...{ is_ordered: 0, special_id: line.special?.id, line: JSON.stringify(line) },
  }));
  await db.insertInto('accepted_lines').values(rows).execute();
}

/** A revision has set these lines. One that waited in such a slot is in the order now, or gone. */
export async function markOrdered(
  db: Database,
  apartmentId: number,
  lines: SheetLine[],
): Promise<void> {
  for (const { id, line } of await waitingIn(db, apartmentId, lines)) {
    const query =
      findSlot(lines, line)?.offer === line.offer
        ? db.updateTable('accepted_lines').set({ is_ordered: 1 }).where('id', '=', id)
        : db.deleteFrom('accepted_lines').where('id', '=', id);
    await query.execute();
  }
}

async function waitingIn(
  db: Database,
  apartmentId: number,
  slots: SlotAddress[],
): Promise<{ id: number; line: SheetLine }[]> {
  const rows = await db
    .selectFrom('accepted_lines')
    .select(['id', 'line'])
    .where((row) => row.and({ apartment_id: apartmentId, is_ordered: 0 }))
    .execute();
  return rows
    .map(({ id, line }) => ({ id, line: JSON.parse(line) as SheetLine }))
    .filter(({ line }) => findSlot(slots, line));
}

/** When an order is voided, or staff release a buyer from an offer. */
export async function dropAccepted(
  db: Database,
  of: { apartment_id: number } | { request_id: number },
): Promise<void> {
  await db
    .deleteFrom('accepted_lines')
    .where((row) => row.and(of))
    .execute();
}
