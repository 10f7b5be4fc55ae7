import type { DashboardEntry } from '../../contract/dashboard';
import type { Standing } from '../../contract/saved-packages';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { allows, type PackageAction } from '../../domain/order/package-states';

/** A user's cards for one apartment layout. */
export interface Plan {
  /** The apartment layout's. */
  id: number;
  project: string;
  apartment: string;
  layoutName: DashboardEntry['apartment_layout']['name'];
  standing: Standing;
  /** The apartment's, which may be for another of its planning variants. */
  order: DashboardEntry['order'];
  isRetired: boolean;
  /** The apartment's own page, as long as it is for sale. */
  bookingUrl: string | undefined;
  canDelete: boolean;
  /** The confirmed one leads. */
  entries: DashboardEntry[];
}

export type CardAction = Exclude<PackageAction, 'save' | 'edit-special' | 'void'> | 'share' | 'pdf';

export function plansOf(entries: DashboardEntry[]): Plan[] {
  const firsts = entries.filter(
    (entry, index) =>
      index === entries.findIndex((one) => one.apartment_layout_id === entry.apartment_layout_id),
  );
  return firsts.map(({ apartment_layout_id: id, apartment_layout, standing, order, retired }) => {
    const own = entries.filter((entry) => entry.apartment_layout_id === id);
    const { building, number, transaction_status, www_detailed_url } = apartment_layout.apartment;
    const url = www_detailed_url ?? building.project.project_url ?? undefined;
    return {
      id,
      project: building.project.name,
      apartment: apartmentLabel({ building: building.building_number, number }),
      layoutName: apartment_layout.name,
      standing,
      order,
      isRetired: retired,
      bookingUrl: transaction_status === 'sold' || retired ? undefined : url,
      canDelete:
        own.some(({ saved, co_buyer }) => saved && !co_buyer) &&
        !own.some(({ confirmed }) => confirmed),
      entries: own.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed)),
    };
  });
}

export function offers(action: CardAction, entry: DashboardEntry, byStaff: boolean): boolean {
  const { confirmed, saved, retired } = entry;
  if (entry.co_buyer && (action === 'rename' || action === 'delete')) return false;
  // Without its layout, only an order still has a PDF, and a draft can only be tidied away.
  if (action === 'pdf') return confirmed || !retired;
  if (retired && action !== 'rename' && action !== 'delete') return false;
  if (action === 'share') return entry.package.selections !== null;
  if (action === 'confirm' && !entry.can_confirm) return false;
  const state = confirmed ? 'confirmed' : saved ? 'saved' : 'unsaved';
  return allows(action, { state, isCustom: entry.package.custom, byStaff });
}
