import type { BoardApartment, BoardStage } from '../../contract/office';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { sumCents, type Cents } from '../../domain/money';
import {
  APARTMENT_STATES,
  type ApartmentState,
  type StageState,
} from '../../domain/order/apartment-state';
import { matcherFor, nameKey } from '../../domain/search';

export const SORT_KEYS = ['apartment', 'buyers', 'state', 'extras', 'deadline'] as const;

export type SortKey = (typeof SORT_KEYS)[number];

/** Which apartments the board lists, and in what order. */
export interface BoardView {
  search: string;
  building?: string;
  floor?: string;
  state?: ApartmentState;
  /** Those where this stage stands so. */
  stage?: Pick<BoardStage, 'code' | 'state'>;
  sort: SortKey;
  isDescending: boolean;
}

export const WHOLE_BOARD: BoardView = {
  search: '',
  building: undefined,
  floor: undefined,
  state: undefined,
  stage: undefined,
  sort: 'apartment',
  isDescending: false,
};

export interface Totals {
  counts: Record<ApartmentState, number>;
  sold: number;
  /** An unsold apartment is confirmed too, once it is closed out. */
  soldAndConfirmed: number;
  confirmedCents: Cents;
  /** In saved packages that nobody has confirmed. */
  draftCents: Cents;
}

function searchedText(apartment: BoardApartment): string {
  const { building, number, buyers, buyer_names, order } = apartment;
  const people = [
    ...buyers.flatMap(({ email, account }) => [email, account?.name]),
    ...buyer_names,
  ];
  return [apartmentLabel(apartment), building + number, ...people, order?.buyer.name].join(' ');
}

/** A search that is an apartment's name, or its number, means that one and no other. */
function searchIn(apartments: BoardApartment[], search: string): (one: BoardApartment) => boolean {
  if (!search.trim()) return () => true;
  const key = nameKey(search);
  const isNamed = (one: BoardApartment): boolean =>
    [apartmentLabel(one), one.number].some((name) => nameKey(name) === key);
  if (key && apartments.some(isNamed)) return isNamed;
  const matches = matcherFor(search);
  return (one) => matches(searchedText(one));
}

const collator = new Intl.Collator('et', { numeric: true });

const SORT_VALUES: Record<SortKey, (apartment: BoardApartment) => string | number | null> = {
  apartment: apartmentLabel,
  buyers: ({ buyers: [first] }) => first?.account?.name ?? first?.email ?? null,
  state: ({ state }) => APARTMENT_STATES.indexOf(state),
  extras: ({ extras_cents }) => extras_cents,
  deadline: ({ deadline }) => deadline,
};

export function listed(apartments: BoardApartment[], view: BoardView): BoardApartment[] {
  const matches = searchIn(apartments, view.search);
  const direction = view.isDescending ? -1 : 1;
  const valueOf = SORT_VALUES[view.sort];

  function isWanted(apartment: BoardApartment): boolean {
    if (view.state !== undefined && apartment.state !== view.state) return false;
    if (view.building !== undefined && apartment.building !== view.building) return false;
    if (view.floor !== undefined && apartment.floor !== view.floor) return false;
    if (view.stage && stateIn(apartment, view.stage.code) !== view.stage.state) return false;
    return matches(apartment);
  }

  return apartments.filter(isWanted).sort((one, other) => {
    const [a, b] = [valueOf(one), valueOf(other)];
    // Empty cells come last in both directions.
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
  });
}

export function stateIn({ stages }: BoardApartment, code: string): StageState | undefined {
  return stages.find((stage) => stage.code === code)?.state;
}

/** In the order of a lift's buttons. */
export function floorsOf(apartments: BoardApartment[]): string[] {
  const floors = [...new Set(apartments.flatMap(({ floor }) => floor ?? []))];
  return floors.sort((a, b) => Number(a) - Number(b) || collator.compare(a, b));
}

export function totalsOf(apartments: BoardApartment[]): Totals {
  const counts = Object.fromEntries(
    APARTMENT_STATES.map((state) => [state, 0]),
  ) as Totals['counts'];
  for (const { state } of apartments) counts[state]++;
  const sold = apartments.filter(({ is_sold }) => is_sold);
  return {
    counts,
    sold: sold.length,
    soldAndConfirmed: sold.filter(({ state }) => state === 'confirmed').length,
    confirmedCents: sumCents(apartments.map(({ order }) => order?.total_cents ?? 0)),
    draftCents: sumCents(apartments.map((one) => (one.order ? 0 : (one.extras_cents ?? 0)))),
  };
}

/** The first that any of them can still meet. */
export function nextDeadline(apartments: BoardApartment[]): string | undefined {
  const stages = apartments.flatMap(({ stages }) => stages).filter(isInTime);
  return stages.flatMap(({ deadline }) => deadline ?? []).sort()[0];
}

function isInTime({ state }: { state: StageState }): boolean {
  return state !== 'agreed' && state !== 'overdue';
}

/** A link is of no use to someone who can no longer confirm. */
export function canInvite({ stages, buyers, is_retired }: BoardApartment): boolean {
  return buyers.length > 0 && stages.some(isInTime) && !is_retired;
}

/** There is something to remind of, to move or to close out. */
export function isOpen({ state, is_retired }: BoardApartment): boolean {
  return state !== 'confirmed' && !is_retired;
}

/** The codes of the stages that stand so in any of these apartments, in building order. */
export function stagesWhere(
  apartments: BoardApartment[],
  isWanted: (state: StageState) => boolean,
): string[] {
  return (apartments[0]?.stages ?? [])
    .filter((_, at) => apartments.some(({ stages }) => stages[at] && isWanted(stages[at].state)))
    .map(({ code }) => code);
}

/** One mail goes to each buyer of each apartment. */
export function countInvitees(apartments: BoardApartment[]): { fresh: number; invited: number } {
  const buyers = apartments.filter(canInvite).flatMap((apartment) => apartment.buyers);
  const fresh = buyers.filter(({ invited_at }) => !invited_at).length;
  return { fresh, invited: buyers.length - fresh };
}

/** One mail goes to a person who has been invited, unless they were reminded today. */
export function countRemindable(
  apartments: BoardApartment[],
  isToday: (instant: string) => boolean,
): number {
  const buyers = apartments
    .filter(canInvite)
    .flatMap((apartment) => apartment.buyers)
    .filter(({ invited_at, reminded_at }) => invited_at && !(reminded_at && isToday(reminded_at)));
  return new Set(buyers.map(({ email }) => email)).size;
}
