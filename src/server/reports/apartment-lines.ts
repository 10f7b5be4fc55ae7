import type { Extra, ListEntry, ListLine } from '../../documents/orders/order-list';
import { firstOf, groupBy, once } from '../../domain/by-code';
import { vatOf } from '../../domain/catalogue/build-price-list';
import type { PriceList } from '../../domain/catalogue/price-list';
import { splitVat } from '../../domain/catalogue/vat';
import { startDesign } from '../../domain/design/choose';
import { isSameSlot, slotFinder, type SlotAddress } from '../../domain/design/design';
import { describeLines, type Line } from '../../domain/design/lines';
import { numberPins } from '../../domain/design/pin-numbers';
import { sumCents } from '../../domain/money';
import { withAccepted, withAgreed } from '../../domain/order/agreed';
import {
  buyersNamedIn,
  type Order,
  type SheetLine,
  type SheetRoom,
} from '../../domain/order/order';
import { lostRooms, newestLines, presentSale } from '../../domain/order/revisions';
import type { Database } from '../base/database/open';
import { inTurns } from '../base/in-turns';
import { storedApartments } from '../catalogue/apartments';
import { priceListOf } from '../catalogue/price-lists';
import type {
  ApartmentLayout,
  StoredApartment,
  StoredCatalogue,
  StoredLayout,
} from '../catalogue/stored-catalogue';
import { acceptedIn, acceptedOfApartments } from '../orders/accepted-lines';
import { agreedPriceList, openStagesIn } from '../orders/agreed-prices';
import { orderHeads, ORDERS_A_TURN, validByApartment } from '../orders/project-orders';
import { ordersOfApartments } from '../orders/stored-order';
import { standardPackage } from '../packages/find-package';
import { sheetLines } from '../packages/sheet-lines';

/** An apartment with all that decides what is built in it. It has an order, a place, or both. */
export interface Home {
  apartment: StoredApartment;
  /** Its planning variant, unless that has left the workbook. */
  place?: ApartmentLayout;
  order?: Order;
  /** The lines of accepted offers that wait for their stage. */
  accepted: SheetLine[];
}

/** In the workbook's order, and then those that have left it but have an order. */
export async function apartmentsToBuild(
  db: Database,
  { project, apartments }: StoredCatalogue,
): Promise<StoredApartment[]> {
  const current = new Set(apartments.map(({ id }) => id));
  const ordered = [...validByApartment(await orderHeads(db, project.id)).keys()];
  const retired = ordered.filter((id) => !current.has(id));
  return [...apartments, ...(await storedApartments(db, retired))];
}

/** A few at a time, since records are large and other requests must get their turn. */
export async function* homesOf(
  db: Database,
  catalogue: StoredCatalogue,
  apartments: StoredApartment[],
): AsyncGenerator<Home> {
  const allAccepted = await acceptedOfApartments(db, apartments);
  for await (const turn of inTurns(apartments, ORDERS_A_TURN)) {
    const ids = turn.map(({ id }) => id);
    const orders = await ordersOfApartments(db, ids);
    for (const apartment of turn) {
      const [order, offered] = [orders.get(apartment.id), allAccepted.get(apartment.id)];
      const fixed = (order ?? offered)?.apartmentLayoutId;
      const { variants } = apartment;
      const variant = variants.find(({ id }) => id === fixed) ?? (order ? undefined : variants[0]);
      const place = variant && { ...variant, catalogue, apartment };
      const accepted = place ? acceptedIn(offered, place.id) : [];
      if (order ?? place) yield { apartment, place, order, accepted };
    }
  }
}

/** Room by room: what is agreed, and the standard in the open slots. Also those at count 0. */
export function linesOf({ order, place, accepted }: Home): ListLine[] {
  if (order) return orderedEntry(order, place, accepted).lines;
  return standardEntry(place as ApartmentLayout, accepted).lines;
}

/** The open stages of an order whose planning variant has left the workbook. They have no lines. */
export function unknownStages(
  catalogue: StoredCatalogue,
  { apartment, place, order }: Home,
): string[] {
  if (place || !catalogue.apartments.some(({ id }) => id === apartment.id)) return [];
  return openStagesIn({ catalogue, apartment }, order).map(({ code }) => code);
}

/** What a slot gets today in an apartment for which nobody chooses anything. */
export function standardFinder(place: Layout): (slot: SlotAddress) => Line | undefined {
  return standardsIn(place.catalogue)(priceListOf(place));
}

/** Apartments without measures of their own share their price list. */
const standardsIn = once((catalogue: StoredCatalogue) =>
  once((priceList: PriceList) => {
    const design = startDesign(priceList, standardPackage(catalogue).code);
    return slotFinder(describeLines({ ...catalogue, priceList }, design, []));
  }),
);

export type Content = Omit<ListEntry, 'building' | 'number' | 'isRetired'>;
type Layout = Pick<ApartmentLayout, 'catalogue' | 'layout'>;

/** Nothing is open without `place`, as when the order's planning variant has left the workbook. */
export function orderedEntry(
  order: Order,
  place: ApartmentLayout | undefined,
  accepted: SheetLine[],
): Content {
  const { id, sheet } = order;
  const entry = { layout: sheet.layout.code, order: { id } };
  const extras = extrasOf(order);
  if (!place || openStagesIn(place, order).length === 0) {
    return { ...entry, extras, lines: byRoom(sheet.rooms, sheet.lines, []) };
  }
  const { lines, extra } = provisional(place, agreedPriceList(place, order, accepted), accepted);
  return {
    ...entry,
    extras: [...extras, extra],
    lines: byRoom([...sheet.rooms, ...place.layout.rooms], sheet.lines, lines, place.layout.slots),
  };
}

export function standardEntry(place: Layout, accepted: SheetLine[]): Content {
  const whole = priceListOf(place);
  const groups = whole.groups.map(({ code }) => code);
  const priceList = accepted[0]
    ? withAgreed(whole, withAccepted(undefined, accepted), groups)
    : whole;
  const { lines, extra } = provisional(place, priceList, accepted);
  const { code, rooms, slots } = place.layout;
  return { layout: code, lines: byRoom(rooms, [], lines, slots), extras: [extra] };
}

/** The standard in the open slots, and the lines of accepted offers that wait for their stage. */
function provisional(
  place: Layout,
  priceList: PriceList,
  accepted: SheetLine[],
): { lines: SheetLine[]; extra: Extra } {
  const design = startDesign(priceList, standardPackage(place.catalogue).code);
  const choices = design.choices.filter((choice) => !priceList.agreed?.lineIn(choice));
  const lines = [...sheetLines(place, { ...design, choices }), ...accepted];
  const vat = vatOf(place.catalogue);
  const amounts = splitVat(sumCents(lines.map(({ cents }) => cents)), vat);
  return { lines, extra: { vat, ...amounts, packageName: standardPackage(place.catalogue).name } };
}

function extrasOf({ revisions }: Order): Extra[] {
  const sale = presentSale(revisions);
  return revisions.flatMap((record) => {
    const { number, kind, stages, confirmedOn, wasReserved, sheet, vatParts } = record;
    const withFee = vatParts.find(({ vat }) => vat === sheet.vat) ?? vatParts[0];
    return vatParts.map((part) => ({
      ...part,
      packageName: sheet.packageName,
      revision: {
        ...{ number, kind, stages, confirmedOn, wasReserved },
        buyer: buyersNamedIn(record)[0],
        feeCents: part === withFee ? record.feeCents : 0,
        isOfEarlierSale: !sale.includes(record),
      },
    }));
  });
}

/** A workbook may list its quantities in any order, but the work is done room by room. */
function byRoom(
  rooms: Pick<SheetRoom, 'code' | 'name'>[],
  agreed: SheetLine[],
  open: SheetLine[],
  slots?: StoredLayout['slots'],
): ListLine[] {
  // The agreed come first, so that they have the numbers of the order's plan.
  const pins = numberPins([...agreed, ...open]);
  const [lines, provisional] = [newestLines([...agreed, ...open], slots), new Set(open)];
  const linesIn = groupBy(lines, ({ room }) => room);
  return [...groupBy([...rooms, ...lostRooms(open, rooms)], ({ code }) => code)].flatMap(
    ([code, named]) =>
      (linesIn.get(code) ?? []).map((line): ListLine => ({
        status: provisional.has(line) ? 'provisional' : 'confirmed',
        ...line,
        roomName: firstOf(named).name,
        pins: pins.filter((pin) => isSameSlot(pin, line)),
      })),
  );
}
