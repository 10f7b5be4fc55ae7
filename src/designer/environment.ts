import type { Quote } from '../domain/design/quote';
import type { Locale } from '../domain/language';

/** A route that came from outside: at the start, by Back, or by a pasted link. */
export interface Arrival {
  route: string;
  /**
   * - `link`: open what it says.
   * - `return`: go where it says, with the design that is in progress for that apartment.
   * - `guess`: it may be the embedding page's own. Unless it names a page of ours, leave it be.
   */
  kind: 'link' | 'return' | 'guess';
}

/** `adopt` replaces a guessed route that turned out to be ours. */
export type WriteMode = 'push' | 'replace' | 'adopt';

/** Where routes live: the page's hash, or memory. */
export interface Address {
  read(): Arrival;
  write(route: string, mode: WriteMode): void;
  listen(onArrival: (arrival: Arrival) => void): () => void;
  /** A link that opens the route on the embedding page, if that page's address is ours to use. */
  linkTo(route: string): string | undefined;
}

export interface EventDetails {
  ready: Quote | null;
  change: Quote;
  save: Quote & { package_id: number; name: string | null };
  confirm: Quote & { package_id: number; order_id: number };
  quote: Quote & { package_id: number; url: string };
  navigate: { route: string; address: string; replace: boolean; lang: Locale; title: string };
  error: { code: string; message: string };
}

/** All that the designer needs from the world. The element supplies it, and so do tests. */
export interface Environment {
  serverOrigin: string;
  pageOrigin: string;
  address: Address;
  fetch: typeof fetch;
  storage: {
    read(key: string): string | undefined;
    /** No value removes the key. False if the browser would not store it. */
    write(key: string, value: string | undefined): boolean;
    /** Hears of changes made in other tabs, for as long as the element lasts. */
    listen(onChange: (key: string) => void): void;
  };
  /** This tab's history from before someone logged out, which may hold their design. */
  oldHistory: {
    /** All entries so far are old. */
    mark(): void;
    /** The present entry has been written anew. */
    renew(): void;
    isHere(): boolean;
  };
  pageLanguage(): string;
  /** From the query of the embedding page's own address. */
  pageParameter(name: string): string | undefined;
  /** Milliseconds since 1970. */
  now(): number;
  /** Gives a function that cancels the timer. Timers also end with the element. */
  after(milliseconds: number, action: () => void): () => void;
  /** Once what has been rendered so far is on the screen. */
  afterPaint(action: () => void): void;
  copyText(text: string): Promise<void>;
  saveJson(fileName: string, value: unknown): void;
  /** Takes the whole page to another site. */
  leaveTo(url: string): void;
  /** False if the page cancelled the event. */
  emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): boolean;
}

/** What the embedding page asks for. A route that names an apartment layout overrides it. */
export interface Placement {
  companyOrigin: string;
  project?: string;
  layout?: string;
  building?: string;
  apartment?: string;
  lang?: string;
}
