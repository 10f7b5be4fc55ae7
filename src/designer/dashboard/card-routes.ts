import type { DashboardEntry } from '../../contract/dashboard';
import type { FlowContext } from '../account/flow-context';
import { CUSTOM, SUMMARY } from '../routing/parse-route';

/** These say whose card it is and on which site. All else belongs to the design in progress. */
const KEPT_PARAMETERS = ['selected_user', 'name', 'company', 'wpid', 'generate_quote'];

/** The ways from a card to its design. */
export interface CardRoutes {
  edit: (entry: DashboardEntry) => Promise<void>;
  confirm: (entry: DashboardEntry) => Promise<void>;
  /** The first room of its apartment, whichever package that shows. */
  rooms: (entry: DashboardEntry) => Promise<void>;
  /** Spells out the choices, since others cannot open the package itself. */
  shared: (entry: DashboardEntry) => string;
}

export function createCardRoutes({ navigation, prompts }: FlowContext): CardRoutes {
  function open(entry: DashboardEntry, path: string): Promise<void> {
    let opening = Promise.resolve();
    prompts.beforePackageChange(() => void (opening = openNow(entry, path)));
    return opening;
  }

  function openNow(entry: DashboardEntry, path: string): Promise<void> {
    const { locale, query: held } = navigation.$state.get();
    const kept = [...held].filter(([name]) => KEPT_PARAMETERS.includes(name));
    const query = new URLSearchParams({ ...Object.fromEntries(kept), ...placeOf(entry) });
    const route = `/${locale}/${path}?${query}`;
    return navigation.open({ route, kind: 'link' }, 'push');
  }

  return {
    edit: (entry) => open(entry, `${entry.package_id}/${SUMMARY}`),
    confirm: (entry) => open(entry, `${entry.package_id}/${SUMMARY}/confirm`),
    rooms: (entry) => open(entry, ''),
    shared(entry) {
      const query = new URLSearchParams({
        ...placeOf(entry),
        compressed_selections: 'true',
        selections: entry.package.selections ?? '',
      });
      return `/${navigation.$state.get().locale}/${CUSTOM}/${SUMMARY}?${query}`;
    },
  };
}

function placeOf(entry: DashboardEntry): Record<string, string> {
  return {
    project: String(entry.apartment_layout.apartment.building.project_id),
    apartment_layout_id: String(entry.apartment_layout_id),
  };
}
