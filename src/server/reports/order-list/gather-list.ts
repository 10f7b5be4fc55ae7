import type {
  ListEntry,
  ListLine,
  OrderList,
  VoidEntry,
} from '../../../documents/orders/order-list';
import { firstOf, once } from '../../../domain/by-code';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import { splitVat } from '../../../domain/catalogue/vat';
import { dateIn } from '../../../domain/dates';
import { startDesign } from '../../../domain/design/choose';
import { isSameSlot } from '../../../domain/design/design';
import { isListed } from '../../../domain/design/lines';
import { numberPins } from '../../../domain/design/pin-numbers';
import { sumCents } from '../../../domain/money';
import type { Order, Sheet, SheetLine } from '../../../domain/order/order';
import { lastAgreement, presentSale } from '../../../domain/order/revisions';
import type { Database } from '../../base/database/open';
import { mapInTurns } from '../../base/in-turns';
import { todayIn } from '../../catalogue/apartments';
import { priceListOf } from '../../catalogue/price-lists';
import type { StoredCatalogue, StoredLayout } from '../../catalogue/stored-catalogue';
import { orderHeads, withRevisions } from '../../orders/project-orders';
import { standardPackage } from '../../packages/find-package';
import { sheetLines } from '../../packages/sheet-lines';

/** Confirmed apartments come from their frozen records alone, and the others from the catalogue. */
export async function gatherList(db: Database, catalogue: StoredCatalogue): Promise<OrderList> {
  const { project, apartments, materials } = catalogue;
  const current = new Map(apartments.map(({ id, building, number }) => [id, { building, number }]));
  const confirmed = new Map<number, ListEntry>();
  const voided: VoidEntry[] = [];
  for await (const [order, stored] of withRevisions(db, await orderHeads(db, project.id))) {
    // The order follows an apartment that has been renamed.
    const name = current.get(order.apartment_id);
    const entry = { ...frozenEntry(stored), ...name, isRetired: !name };
    if (order.voided_at === null) confirmed.set(order.apartment_id, entry);
    else {
      const voidedOn = dateIn(project.timezone, new Date(order.voided_at));
      const [voidedBy, reason] = [order.voided_by ?? '', order.void_reason ?? ''];
      voided.push({ ...entry, voidedOn, voidedBy, reason });
    }
  }

  // Apartments without measures of their own share their layout, and so its standard.
  const standardIn = once((layout: StoredLayout) => standardEntry(catalogue, layout));
  const entries = await mapInTurns(
    apartments,
    ({ id, building, number, variants }) =>
      confirmed.get(id) ?? { ...standardIn(firstOf(variants).layout), building, number },
  );
  const retired = [...confirmed.values()].filter(({ isRetired }) => isRetired);
  return {
    project,
    materials,
    madeOn: todayIn(catalogue),
    entries: [...entries, ...retired],
    voided,
  };
}

function frozenEntry(order: Order): Omit<ListEntry, 'isRetired'> {
  const { id, sheet } = order;
  const { confirmedOn, buyer } = lastAgreement(order);
  const sale = presentSale(order.revisions);
  const netCents = sumCents(sale.map((revision) => revision.netCents));
  const vatCents = sheet.totalCents - netCents;
  return {
    ...sheet.apartment,
    layout: sheet.layout.code,
    packageName: sheet.packageName,
    lines: byRoom(sheet.rooms, sheet.lines),
    vat: sheet.vat,
    netCents,
    vatCents,
    order: { id, confirmedOn, buyer: buyer ?? { name: '', email: '' } },
  };
}

type Standard = Omit<ListEntry, 'building' | 'number'>;

function standardEntry(catalogue: StoredCatalogue, layout: StoredLayout): Standard {
  const start = standardPackage(catalogue);
  const lines = sheetLines(
    { catalogue, layout },
    startDesign(priceListOf({ catalogue, layout }), start.code),
  );
  const vat = vatOf(catalogue);
  return {
    layout: layout.code,
    packageName: start.name,
    lines: byRoom(layout.rooms, lines),
    vat,
    ...splitVat(sumCents(lines.map(({ cents }) => cents)), vat),
    isRetired: false,
  };
}

/** A workbook may list its quantities in any order, but the work is done room by room. */
function byRoom(
  rooms: Pick<Sheet['rooms'][number], 'code' | 'name'>[],
  lines: SheetLine[],
): ListLine[] {
  const pins = numberPins(lines);
  return rooms.flatMap(({ code, name }) =>
    lines
      .filter((line) => line.room === code && isListed(line))
      .map((line) => ({
        ...line,
        roomName: name,
        pins: pins.filter((pin) => isSameSlot(pin, line)),
      })),
  );
}
