import type { Preview } from '../../../contract/workbook-preview';
import { byCode, once } from '../../../domain/by-code';
import type { Layout, Slot } from '../../../domain/catalogue/catalogue';
import { slotFinder } from '../../../domain/design/design';
import { openStages, stagesOf } from '../../../domain/order/stages';
import type { Database } from '../../base/database/open';
import { orderOutlines } from '../../orders/project-orders';
import type { Plan } from '../plan';

/** Slots that are new in a stage which some apartments have agreed, and so are not in their orders. */
export async function gainedSlots(
  db: Database,
  { today, catalogue }: Plan,
): Promise<Preview['gained_slots']> {
  if (!today || !catalogue) return [];
  const orders = await orderOutlines(db, { projectId: today.project.id });
  const newIn = once((layout: Layout): Slot[] => {
    const earlier = slotFinder(byCode(today.layouts, layout.code).slots);
    return layout.slots.filter((slot) => !earlier(slot));
  });
  const gained = new Map<Slot, Preview['gained_slots'][number]>();
  for (const apartment of today.apartments) {
    const order = orders.get(apartment.id);
    const code = apartment.variants.find(({ id }) => id === order?.apartmentLayoutId)?.layout.code;
    const layout = catalogue.layouts.find((one) => one.code === code);
    if (!order || !layout) continue;
    const open = openStages(stagesOf(catalogue, apartment), order.revisions).flatMap(
      ({ groups }) => groups,
    );
    for (const slot of newIn(layout).filter(({ group }) => !open.includes(group))) {
      const [room, group] = [
        byCode(layout.rooms, slot.room).name,
        byCode(catalogue.groups, slot.group).name,
      ];
      const entry = gained.get(slot) ?? { room, group, apartments: [] };
      entry.apartments.push({ building: apartment.building, apartment: apartment.number });
      gained.set(slot, entry);
    }
  }
  return [...gained.values()];
}
