import { createDesigner, type Designer } from '../../src/designer/designer';
import { App } from '../app/app';
import { createMessages } from '../app/messages';
import { styleSheet } from '../theme/style-sheet';
import { attributeOf, placementOf } from './attributes';
import { hasOurRoute, isNear, observeNearing } from './box';
import { browserEnvironment } from './browser-environment';
import { claimHash } from './hash-address';
import { createMemoryAddress } from './memory-address';
import type { ElementAddress } from './element-address';
import { reactElement } from './react-element';
import type { Guest } from './settle-in';

const PROPERTIES = [
  'companyOrigin',
  'project',
  'layout',
  'building',
  'apartment',
  'lang',
  'api',
  'routing',
] as const;

interface Run {
  /** Attributes that cannot change under a running designer. */
  setup: string;
  place: string;
  address: ElementAddress;
  designer: Designer;
  stop: () => void;
}

export class DesignerElement extends reactElement(App, PROPERTIES) {
  #run?: Run;
  /** The route to start from, while no designer is running. */
  #route?: string;
  /** The attributes that `#route` was left under. Other attributes start afresh. */
  #routePlace?: string;
  #isSyncQueued = false;
  #hasNeared = false;
  #nearing = observeNearing(() => {
    this.#hasNeared = true;
    this.#queueSync();
  });

  constructor() {
    super();
    if (this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [styleSheet];
  }

  get route(): string {
    this.#run?.designer.settle();
    return this.#run?.address.read().route ?? this.#route ?? '/';
  }

  set route(route: string) {
    if (this.#run) this.#run.address.open(route, 'link');
    else this.#startAt(route);
  }

  returnTo(route: string): void {
    if (this.#run) this.#run.address.open(route, 'return');
    else this.#startAt(route);
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides the class's accessor.
    for (const name of [...PROPERTIES, 'route']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#queueSync();
  }

  disconnectedCallback(): void {
    this.#queueSync();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    value: string | null,
  ): void {
    super.attributeChangedCallback(name, before, value);
    this.#queueSync();
  }

  /** Waits for the page's script to finish, so a move or several attributes count as one change. */
  #queueSync(): void {
    if (this.#isSyncQueued) return;
    this.#isSyncQueued = true;
    queueMicrotask(() => {
      this.#isSyncQueued = false;
      this.#nearing.disconnect();
      const setup = JSON.stringify([attributeOf(this, 'api'), attributeOf(this, 'routing')]);
      if (!this.isConnected || this.#run?.setup !== setup) this.#close();
      if (this.#run) {
        this.#run.place = this.#place();
        void this.#run.designer.place(placementOf(this));
      } else if (this.isConnected) {
        if (this.#hasNeared || isNear(this)) this.#open(setup);
        else this.#nearing.observe(this);
      }
    });
  }

  #open(setup: string): void {
    const route = [undefined, this.#place()].includes(this.#routePlace) ? this.#route : undefined;
    const hadRoute = hasOurRoute();
    const hash =
      attributeOf(this, 'routing') === 'memory' ? undefined : claimHash(() => this.#place(), route);
    const address = hash ?? createMemoryAddress(route);
    const closing = new AbortController();
    const environment = browserEnvironment(this, address, closing.signal);
    const designer = createDesigner(environment, placementOf(this));
    const messages = createMessages(designer);
    const stop = (): void => {
      messages.stop();
      designer.stop();
      address.release();
      closing.abort();
    };
    this.#run = { setup, place: this.#place(), address, designer, stop };
    this.#hasNeared = true;
    this.#settleIn({ environment, designer, isLinked: hadRoute && Boolean(hash) }, closing.signal);
    void designer.start();
    this.renderWith({ designer, messages });
  }

  #settleIn(guest: Guest, closed: AbortSignal): void {
    let isSettled = false;
    const settle = (): void => {
      if (isSettled) return;
      isSettled = true;
      import('./settle-in').then(
        ({ settleIn }) => settleIn(this, guest, closed),
        () => (isSettled = false),
      );
    };
    for (const name of ['hd-ready', 'hd-error', 'focusin']) {
      this.addEventListener(name, settle, { signal: closed });
    }
  }

  #close(): void {
    if (!this.#run) return;
    const { place, stop } = this.#run;
    this.#startAt(this.route, place);
    this.#run = undefined;
    this.unmount();
    stop();
  }

  #startAt(route: string, place?: string): void {
    this.#route = route;
    this.#routePlace = place;
  }

  #place(): string {
    return JSON.stringify({ ...placementOf(this), lang: undefined });
  }
}
