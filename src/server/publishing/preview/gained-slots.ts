import type { Preview } from '../../../contract/workbook-preview';
import { byCode, once } from '../../../domain/by-code';
import type { Layout, Slot } from '../../../domain/catalogue/catalogue';
import { findSlot, slotFinder } from '../../../domain/design/design';
import { openStages, stagesOf } from '../../../domain/order/stages';
import type { Database } from '../../base/database/open';
import { groupsOf } from '../../orders/agreed-prices';
import { orderOutlines } from '../../orders/project-orders';
import { orderOfApartment } from '../../orders/stored-order';
import type { Plan } from '../plan';

/**
 * Slots that come into a stage which some apartments have agreed, and so are not in their orders:
 * new ones, and those whose group was in an open stage.
 */
export async function gainedSlots(
  db: Database,
  { today, catalogue }: Plan,
): Promise<Preview['gained_slots']> {
  if (!today || !catalogue) return [];
  const orders = await orderOutlines(db, { projectId: today.project.id });
  const earlierIn = once(({ code }: Layout) => slotFinder(byCode(today.layouts, code).slots));
  const gained = new Map<Slot, Preview['gained_slots'][number]>();
  for (const apartment of today.apartments) {
    const order = orders.get(apartment.id);
    const code = apartment.variants.find(({ id }) => id === order?.apartmentLayoutId)?.layout.code;
    const layout = catalogue.layouts.find((one) => one.code === code);
    if (!order || !layout) continue;
    const [wasOpen, isOpen] = [today, catalogue].map(
      (one) => new Set(groupsOf(openStages(stagesOf(one, apartment), order.revisions))),
    ) as [Set<string>, Set<string>];
    const closed = layout.slots.filter(
      (slot) => !isOpen.has(slot.group) && (wasOpen.has(slot.group) || !earlierIn(layout)(slot)),
    );
    // A slot may have been agreed before it left its stage, or the workbook.
    const stored = closed[0] && (await orderOfApartment(db, apartment.id));
    for (const slot of closed.filter((one) => !findSlot(stored?.sheet.lines ?? [], one))) {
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
