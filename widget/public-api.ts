// What a page may rely on. The build makes the package's types and custom-elements.json from this
// file, as docs/reference/element.md is made, and a test holds it to the element.

export interface QuoteDetail {
  lines: {
    room: string;
    group: string;
    material: string;
    count: number;
    cents: number;
    on_request: boolean;
  }[];
  total_cents: number;
}

export interface PackageDetail extends QuoteDetail {
  package_id: number;
}

export interface NavigateDetail {
  route: string;
  /** `route` for a page's own path. If a web server would find it too long, it goes on after `#`. */
  address: string;
  /** False when the step deserves a history entry of its own. */
  replace: boolean;
  lang: string;
  title: string;
}

export interface HomeDesignerEvents {
  /** The first screen, or another apartment's, can be used. On a room, its picture is drawn. */
  'hd-ready': CustomEvent<QuoteDetail | null>;
  /** The buyer changed the design. Opening a link does not count. */
  'hd-change': CustomEvent<QuoteDetail>;
  /** A package was saved. */
  'hd-save': CustomEvent<PackageDetail & { name: string | null }>;
  /** A package was confirmed up to the last stage. */
  'hd-confirm': CustomEvent<PackageDetail & { order_id: number }>;
  /** The buyer asked for a quote. `preventDefault()` keeps the browser from going to `url`. */
  'hd-quote': CustomEvent<PackageDetail & { url: string }>;
  /** The route changed. */
  'hd-navigate': CustomEvent<NavigateDetail>;
  /** Loading failed, a route or link was wrong, a screen crashed, or the site is not listed. */
  'hd-error': CustomEvent<{ code: string; message: string }>;
}

export interface HomeDesignerAttributes {
  /** One of the workbook's `origins`; it identifies the company. Default: the page's origin. */
  'company-origin'?: string;
  /** The project's numeric id, or its `id` in the workbook. */
  project?: string;
  /** As in the workbook. Without `apartment`, the picker opens at this building. */
  building?: string;
  /** As in the workbook. Without a single matching apartment or a `layout`, the buyer gets a picker. */
  apartment?: string;
  /** An `apartment_layout_id`. Beside `apartment` it is a planning variant's code; default: the first. */
  layout?: string;
  /** The language to start in. Default: the page's if the company offers it, or else English. */
  lang?: string;
  /** The server's origin. Default: where the script came from. */
  api?: string;
  /** `hash` (default) or `memory`. */
  routing?: 'hash' | 'memory';
}

/** An apartment finish configurator. */
export interface HomeDesignerElement
  extends HTMLElement, Omit<HomeDesignerAttributes, 'company-origin' | 'lang'> {
  companyOrigin?: string;
  /** The current route. Setting it opens that route. */
  route: string;
  /** Goes to an earlier route as Back does: the buyer's choices since then are kept. */
  returnTo(route: string): void;
}

/** The element's own props in JSX. React 19 and Preact take a listener as `on` and the event's name. */
export type HomeDesignerProps = HomeDesignerAttributes & { route?: string } & {
  [Name in keyof HomeDesignerEvents as `on${Name}`]?: (event: HomeDesignerEvents[Name]) => void;
};

export interface HomeDesignerTheme {
  /** The main action. Default: the company's `primary_color`. */
  '--hd-primary'?: string;
  /** Text on the main action. Default: black or white, to suit `primary_color`. Set it with `--hd-primary`. */
  '--hd-on-primary'?: string;
  /** Selection rings and links. Default: `--hd-primary`, or else `primary_color`, darkened if need be. */
  '--hd-accent'?: string;
  /** Tinted backgrounds. Default: the company's `secondary_color`. */
  '--hd-secondary'?: string;
  /** Default: Inter where the page or device has it, or else the system's. The element downloads no font. */
  '--hd-font-family'?: string;
  /** The corners of controls; panels have one and a half times as much. Default: `8px`. */
  '--hd-radius'?: string;
}

/** The names for `::part()`. */
export interface HomeDesignerParts {
  /** Everything inside the element. */
  root: Element;
  /** The top bar. */
  navigation: Element;
  /** The company's logo, or its name. */
  logo: Element;
  /** The row or list of rooms. */
  'room-tabs': Element;
  /** The button that opens the packages. */
  'package-selector': Element;
  /** A room's picture. */
  picture: Element;
  /** The swatches shown for a room with no picture. */
  'material-board': Element;
  /** The panel of a room's groups. */
  groups: Element;
  /** A heading over some groups. */
  heading: Element;
  /** One thing to decide. */
  group: Element;
  /** One material offered in a group. */
  option: Element;
  /** "No" or "Yes" in an optional group. */
  answer: Element;
  /** The count of a counted group. */
  stepper: Element;
  /** What is included in a group per unit. */
  allowance: Element;
  /** The note that the total lacks a price. */
  'total-note': Element;
  /** What a group with many options is narrowed by. */
  filter: Element;
  /** What is left of the budget, beside the total. */
  budget: Element;
  /** The summary's list of the dearest upgrades. */
  upgrades: Element;
  /** Two designs side by side. */
  comparison: Element;
  /** A material's sample. */
  swatch: Element;
  /** The panel of product details. */
  details: Element;
  /** One product in that panel. */
  product: Element;
  /** A part of that product's price. */
  'price-part': Element;
  /** A product's photos. */
  gallery: Element;
  /** What lies over a plan, and holds its pins. */
  'plan-area': Element;
  /** One pin on a plan. */
  pin: Element;
  /** The summary's plan with its pins. */
  'pinned-plan': Element;
  /** A note on what the rules changed. */
  notice: Element;
  /** The summary screen. */
  summary: Element;
  /** The note on whether the buyer can confirm. */
  standing: Element;
  /** The stages with their deadlines. */
  timeline: Element;
  /** An agreed choice in a room. */
  agreed: Element;
  /** The mark of an agreed choice. */
  'agreed-tag': Element;
  /** What confirming decides in later stages. */
  forced: Element;
  /** A change that waits for an answer. */
  'waiting-change': Element;
  /** A change's old and new lines. */
  'change-lines': Element;
  /** Its amount and the new total. */
  'change-sums': Element;
  /** The way to ask, at the end of a room. */
  asking: Element;
  /** The list of requests. */
  requests: Element;
  /** One request in a list. */
  request: Element;
  /** Its state. */
  'request-state': Element;
  /** Its messages and offers. */
  conversation: Element;
  /** One of those. */
  entry: Element;
  /** What an offer adds to the total. */
  'offer-sums': Element;
  /** A special solution among the options. */
  special: Element;
  /** The warning that comes with a special solution. */
  'special-warning': Element;
  /** The bar that tells staff whom they act for. */
  'staff-notice': Element;
  /** The dashboard screen. */
  dashboard: Element;
  /** One apartment layout on the dashboard. */
  plan: Element;
  /** One package on the dashboard. */
  'package-card': Element;
  /** A row of the summary. */
  line: Element;
  /** That row's price. */
  'line-price': Element;
  /** The bottom bar. */
  'total-bar': Element;
  /** The total in it. */
  total: Element;
  /** The apartment picker. */
  picker: Element;
  /** The materials catalogue. */
  materials: Element;
  /** One material in it. */
  material: Element;
  /** That material's price. */
  'material-price': Element;
  /** The help page. */
  help: Element;
  /** One topic on it. */
  'help-topic': Element;
  /** That topic's video. */
  video: Element;
  /** The funding logo at its foot. */
  'funding-logo': Element;
  /** The landing page. */
  landing: Element;
  /** One project on it. */
  project: Element;
  /** A failure or not-found message. */
  status: Element;
  /** An account screen. */
  account: Element;
  /** A text field. */
  input: Element;
  /** The text of the terms. */
  terms: Element;
  /** Any dialog. */
  dialog: Element;
  /** A passing message. */
  toast: Element;
  /** Any button. */
  button: Element;
  /** The main action. */
  'primary-button': Element;
  /** An outlined button. */
  'secondary-button': Element;
  /** A button that deletes or withdraws. */
  'danger-button': Element;
  /** A button with no outline. */
  'quiet-button': Element;
  /** A button that looks like a link. */
  'link-button': Element;
  /** A button with only an icon. */
  'icon-button': Element;
  /** A round button over a picture. */
  'floating-button': Element;
}

declare global {
  interface HTMLElementTagNameMap {
    'home-designer': HomeDesignerElement;
  }
  // The events bubble, so they can be heard anywhere.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends HomeDesignerEvents {}
}
