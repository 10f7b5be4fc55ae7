import type { CompanyReply } from '../contract/company';
import type { ProjectOption } from '../contract/projects';
import type { Holdings, LineView, OrderView, SavedPackage } from '../contract/saved-packages';
import type { ApartmentLayoutView, RoomView } from '../contract/start';
import type { PriceList } from '../domain/catalogue/price-list';
import type { Choice, Design } from '../domain/design/design';
import type { Locale, Text } from '../domain/language';

/** What a page is given that must not stay in the address, such as a link's token. */
export type Handover = Partial<
  Record<'token' | 'email' | 'errors' | 'tokenNotValid' | 'scrollTo', string>
>;

/** A dialog that has a route. */
export type Modal = 'save' | 'terms' | 'confirm';

export type DesignPage =
  | { name: 'room'; room: string; /** The group to scroll to. */ group?: string; modal?: Modal }
  | { name: 'summary'; modal?: Modal };

export type Page =
  | { name: 'loading' }
  | { name: 'failed' }
  | { name: 'not-found'; missing: 'page' | 'package' | 'content' | 'company' }
  | { name: 'damaged-link' }
  | { name: 'picker' }
  | { name: 'landing' }
  | { name: 'debug' }
  | { name: 'confirmed'; orderId?: number }
  | DesignPage
  | { name: 'account'; /** After the language. */ path: string; handover: Handover };

export function isOnDesign(page: Page): page is DesignPage {
  return page.name === 'room' || page.name === 'summary';
}

/** The save that a design started from, in the form in which a route holds it. */
export interface Source {
  id: number;
  layoutId: number;
  /** Its choices at that time, as a link. Unknown for an address of 0.1.0. */
  base?: string;
  /** Its special solutions in the slots that were changed since: `7` is chosen, `no7` is not. */
  specials: string[];
}

/** The one home of a design. Its route spells it out, for the address and for storage. */
export interface Work {
  layout: Omit<ApartmentLayoutView, 'rooms' | 'priceList'> & {
    priceList: PriceList;
    rooms: (RoomView & { /** Before staff renamed it. */ originalName?: Text })[];
    /** The apartment's, if it is for this planning variant. The price list then holds its lines. */
    order?: OrderView;
    /** Of accepted offers, waiting for their stages. The price list holds these too. */
    accepted?: LineView[];
  };
  design: Design;
  /** The saved package that is open, with its choices as today's catalogue allows them. */
  saved?: SavedPackage & { design: Design };
  /** Stands for `saved` while that is out of reach: before a login, or in another variant. */
  source?: Source;
  /** The buyer's choices in rooms that this planning variant lacks. */
  elsewhere?: Choice[];
  /** The request id of a save that waits for a login. */
  waitingSave?: string;
  /** The account whose design it is. Never in a route. */
  owner?: number;
}

/** Where the buyer is. The route is written from this, and from nothing else. */
export interface State {
  locale: Locale;
  page: Page;
  /** The route's parameters that are not ours to change, such as `wpid`. */
  query: URLSearchParams;
  company?: CompanyReply;
  /** What the picker offers. */
  projects: ProjectOption[];
  work?: Work;
  /** What the logged-in user has in the work's apartment layout. */
  holdings?: Holdings;
  /** The last try to get the holdings failed, so choosing no longer waits for them. */
  isCutOff?: boolean;
  isSaving?: boolean;
}

/** The client that staff are acting for. The server checks the right on every call. */
export function selectedUser({ query }: Pick<State, 'query'>): number | undefined {
  return Number(query.get('selected_user')) || undefined;
}

/** One design is in progress for each apartment, and for each client that staff help there. */
export function subjectOf({ apartment }: ApartmentLayoutView, query: URLSearchParams): string {
  return `${apartment.id}/${selectedUser({ query }) ?? ''}`;
}

/** With `downloadPDF`, the summary is shown alone, to be printed. */
export function isBareSummary({ page, query }: State): boolean {
  return page.name === 'summary' && !/^(0|false)$/.test(query.get('downloadPDF') ?? '0');
}
