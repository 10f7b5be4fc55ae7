import type {
  Extra,
  ListEntry,
  ListLine,
  OrderList,
  VoidEntry,
} from '../../../documents/orders/order-list';
import { firstOf, groupBy, once } from '../../../domain/by-code';
import { vatOf } from '../../../domain/catalogue/build-price-list';
import type { PriceList } from '../../../domain/catalogue/price-list';
import { splitVat } from '../../../domain/catalogue/vat';
import { dateIn } from '../../../domain/dates';
import { startDesign } from '../../../domain/design/choose';
import { isSameSlot } from '../../../domain/design/design';
import { isListed } from '../../../domain/design/lines';
import { numberPins } from '../../../domain/design/pin-numbers';
import { sumCents } from '../../../domain/money';
import { withAccepted, withAgreed } from '../../../domain/order/agreed';
import {
  buyersNamedIn,
  type Order,
  type SheetLine,
  type SheetRoom,
} from '../../../domain/order/order';
import { lostRooms, newestLines, presentSale } from '../../../domain/order/revisions';
import type { Database } from '../../base/database/open';
import { mapInTurns } from '../../base/in-turns';
import { todayIn } from '../../catalogue/apartments';
import { priceListOf } from '../../catalogue/price-lists';
import type {
  ApartmentLayout,
  StoredApartment,
  StoredCatalogue,
  StoredLayout,
} from '../../catalogue/stored-catalogue';
import { acceptedIn, acceptedOfApartments } from '../../orders/accepted-lines';
import { agreedPriceList, openStagesIn } from '../../orders/agreed-prices';
import { orderHeads, withRevisions } from '../../orders/project-orders';
import { standardPackage } from '../../packages/find-package';
import { sheetLines } from '../../packages/sheet-lines';

/** Agreed lines come from their frozen records alone, and the others from the catalogue. */
export async function gatherList(db: Database, catalogue: StoredCatalogue): Promise<OrderList> {
  const { project, apartments, materials } = catalogue;
  const current = new Map(apartments.map((apartment) => [apartment.id, apartment]));
  const ordered = new Map<number, ListEntry>();
  const voided: VoidEntry[] = [];
  const share = createSharer();
  const accepted = await acceptedOfApartments(db, apartments);
  for await (const [head, order] of withRevisions(db, await orderHeads(db, project.id))) {
    const apartment = current.get(head.apartment_id);
    const variant = apartment?.variants.find(({ id }) => id === order.apartmentLayoutId);
    const place = apartment && variant && { ...variant, catalogue, apartment };
    // The order follows an apartment that has been renamed.
    const { building, number } = apartment ?? order.sheet.apartment;
    const entry = {
      ...orderedEntry(
        order,
        head.voided_at === null ? place : undefined,
        acceptedIn(accepted.get(head.apartment_id), order.apartmentLayoutId),
      ),
      ...{ building, number, isRetired: !apartment },
    };
    entry.lines.forEach(share);
    if (head.voided_at === null) ordered.set(head.apartment_id, entry);
    else {
      const voidedOn = dateIn(project.timezone, new Date(head.voided_at));
      const [voidedBy, reason] = [head.voided_by ?? '', head.void_reason ?? ''];
      voided.push({ ...entry, voidedOn, voidedBy, reason });
    }
  }

  // Apartments without measures of their own share their layout, and so its standard.
  const standardIn = once((layout: StoredLayout) => standardEntry({ catalogue, layout }, []));
  function unordered({ id, variants }: StoredApartment): Content {
    const { apartmentLayoutId, lines = [] } = accepted.get(id) ?? {};
    const fixed = variants.find((variant) => variant.id === apartmentLayoutId);
    if (fixed) return standardEntry({ catalogue, layout: fixed.layout }, lines);
    return standardIn(firstOf(variants).layout);
  }
  const entries = await mapInTurns(apartments, (apartment) => {
    const { id, building, number } = apartment;
    return ordered.get(id) ?? { ...unordered(apartment), building, number, isRetired: false };
  });
  const retired = [...ordered.values()].filter(({ isRetired }) => isRetired);
  return {
    project,
    materials,
    madeOn: todayIn(catalogue),
    entries: [...entries, ...retired],
    voided,
  };
}

/** Each order has its own copy of the same few texts, which would be most of a large list's memory. */
function createSharer(): (line: object) => void {
  const seen = new Map<string, unknown>();
  return (line) => {
    for (const [field, value] of Object.entries(line) as [string, unknown][]) {
      if (typeof value !== 'object') continue;
      const key = JSON.stringify(value);
      if (seen.has(key)) Object.assign(line, { [field]: seen.get(key) });
      else seen.set(key, value);
    }
  };
}

type Content = Omit<ListEntry, 'building' | 'number' | 'isRetired'>;
type Layout = Pick<ApartmentLayout, 'catalogue' | 'layout'>;

/** Nothing is open without `place`, as when the order's planning variant has left the workbook. */
function orderedEntry(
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

function standardEntry(place: Layout, accepted: SheetLine[]): Content {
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
  const linesIn = groupBy(lines.filter(isListed), ({ room }) => room);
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
