import type { ListEntry, OrderList, VoidEntry } from '../../../documents/orders/order-list';
import { firstOf, once } from '../../../domain/by-code';
import { dateIn } from '../../../domain/dates';
import { isListed } from '../../../domain/design/lines';
import type { Database } from '../../base/database/open';
import { mapInTurns } from '../../base/in-turns';
import { todayIn } from '../../catalogue/apartments';
import type {
  StoredApartment,
  StoredCatalogue,
  StoredLayout,
} from '../../catalogue/stored-catalogue';
import { acceptedIn, acceptedOfApartments } from '../../orders/accepted-lines';
import { orderHeads, withRevisions } from '../../orders/project-orders';
import { orderedEntry, standardEntry, type Content } from '../apartment-lines';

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
      ...listed(
        orderedEntry(
          order,
          head.voided_at === null ? place : undefined,
          acceptedIn(accepted.get(head.apartment_id), order.apartmentLayoutId),
        ),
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
  const standardIn = once((layout: StoredLayout) =>
    listed(standardEntry({ catalogue, layout }, [])),
  );
  function unordered({ id, variants }: StoredApartment): Content {
    const { apartmentLayoutId, lines = [] } = accepted.get(id) ?? {};
    const fixed = variants.find((variant) => variant.id === apartmentLayoutId);
    if (fixed) return listed(standardEntry({ catalogue, layout: fixed.layout }, lines));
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

function listed(content: Content): Content {
  return { ...content, lines: content.lines.filter(isListed) };
}
