import type { CompanyReply } from '../../contract/company';
import type { StartReply } from '../../contract/start';
import { LOCALES, type Locale } from '../../domain/language';
import type { Api } from '../api';
import type { Arrival, Environment, Placement, WriteMode } from '../environment';
import { storageKey } from '../session';
import { isOnDesign, subjectOf, type Work } from '../state';
import { pathOf } from './format-route';
import { parseRoute, type ParsedRoute } from './parse-route';
import {
  isCutShort,
  numberedPackage,
  pageWithoutCompany,
  resolveRoute,
  type Resolution,
} from './resolve-route';
import { createStartLoader, type StartResult } from './start-loader';
import { localeFor } from './start-locale';
import { startQueryOf } from './start-query';
import { createStateStore, type StateStore } from './state-store';

export interface Navigation extends StateStore {
  /** Follows a route, first loading its apartment layout if that is another one. */
  open(arrival: Arrival, mode?: WriteMode): Promise<void>;
  retry(): Promise<void>;
  /** Asks the server for the work's apartment layout again. */
  reload(): Promise<StartReply | undefined>;
  /** Switches language, also for the next apartment that is opened in this browser. */
  chooseLanguage: (locale: Locale) => void;
  /** Starts afresh at `path`. No design comes along, and Back brings none. */
  startOver: (path: string) => Promise<void>;
  stop(): void;
}

export function createNavigation(context: {
  environment: Environment;
  api: Api;
  placement: () => Placement;
  needsAllRooms: () => boolean;
  /** A route has brought a design of its own, in place of the one in progress. */
  onDesignOpened: (resolution: Resolution) => void;
  /** Finds the saved package that the work started from. */
  openSaved: (
    resolution: Resolution,
    route: ParsedRoute,
    isCarried: boolean,
  ) => Promise<Resolution>;
}): Navigation {
  const { environment, placement } = context;
  const loader = createStartLoader(context.api);
  const first = environment.address.read();
  // After a reload no design is in progress but the one that the route holds.
  const isReloaded = first.kind === 'return' && !environment.oldHistory.isHere();
  const arrival: Arrival = isReloaded ? { ...first, kind: 'link' } : first;
  let latest = { arrival, mode: 'replace' as WriteMode };
  let isStopped = false;
  /** The designs of the apartments that were left, for when Back leads there. */
  const left = new Map<string, Work>();
  const firstPageLanguage = environment.pageLanguage();

  /** A choice of language holds for as long as the site itself stays in the same one. */
  const languageKey = (company?: CompanyReply): string =>
    `${storageKey(environment, company)}:language:${placement().lang ?? firstPageLanguage}`;

  function localeOf(route: ParsedRoute, company?: CompanyReply): Locale {
    return localeFor(route, company?.locales ?? LOCALES, {
      attribute: environment.storage.read(languageKey(company)) ?? placement().lang,
      page: environment.pageLanguage(),
    });
  }

  const store = createStateStore(
    {
      locale: localeOf(parseRoute(latest.arrival.route)),
      page: { name: 'loading' },
      query: new URLSearchParams(),
      projects: [],
    },
    environment,
  );
  const { $state, move } = store;

  async function open(arrival: Arrival, mode: WriteMode = 'replace'): Promise<void> {
    const route = parseRoute(arrival.route);
    const isGuess = arrival.kind === 'guess';
    const isStarting = $state.get().page.name === 'loading';
    // The last number in a cut link may be cut too, and would name another apartment.
    if (isCutShort(route)) route.query = new URLSearchParams();
    const isReturn = arrival.kind === 'return';
    const isAtStart = route.target.name === 'start' && !isReturn && !context.needsAllRooms();
    const query = startQueryOf(route.query, placement(), isAtStart);
    const attempt = (latest = { arrival, mode });

    // A saved package is opened with today's prices, which its card on the dashboard has too.
    const cached = numberedPackage(route) && !isReturn ? undefined : loader.cached(query);
    if (!cached && (!isGuess || isStarting)) move({ page: { name: 'loading' } }, mode);
    const result = cached ? { ok: true as const, start: cached } : await loader.load(query);
    if (isStopped || attempt !== latest) return;
    // Another tab has logged in meanwhile.
    if (isAtStart && context.needsAllRooms()) return open(arrival, mode);

    const { work: current, query: currentQuery } = $state.get();
    if (current) left.set(subjectOf(current.layout, currentQuery), current);
    const layout = result.ok ? result.start.layout : null;
    const subject = layout ? subjectOf(layout, route.query) : '';
    // Back changes the place, and never the choices.
    const held = isReturn ? left.get(subject) : undefined;
    if (isReturn && layout && !held && environment.oldHistory.isHere()) return startOver('');

    let resolution = resolveRoute(route, layout, Boolean(query.project ?? query.apartment), held);
    const source = resolution.work?.source;
    if (isGuess && (!result.ok || source || !isOnDesign(resolution.page))) {
      if (isStarting) await open({ route: '/', kind: 'link' });
      return;
    }
    if (!result.ok) return showFailure(route, result, mode);
    if (source && source.layoutId === layout?.id && isOnDesign(resolution.page)) {
      // The company tells whose stored login applies.
      move({ company: result.start.company, page: { name: 'loading' } }, mode);
      resolution = await context
        .openSaved(resolution, route, held !== undefined)
        .catch((): Resolution => ({ page: { name: 'failed' } }));
      if (isStopped || attempt !== latest) return;
    }
    if (resolution.page.name === 'failed') return move({ page: resolution.page }, mode);
    left.delete(subject);
    show(route, result.start, resolution, held !== undefined, isGuess ? 'adopt' : mode);
  }

  function show(
    route: ParsedRoute,
    { company, projects }: StartReply,
    resolution: Resolution,
    isCarried: boolean,
    mode: WriteMode,
  ): void {
    const before = $state.get();
    const { work } = resolution;
    const keepsDesign = work !== undefined && work === before.work;
    const isSamePage =
      isOnDesign(before.page) &&
      pathOf({ ...before, ...resolution }, false) === pathOf(before, false);
    const { page } = keepsDesign && isSamePage ? before : resolution;
    const { holdings } = keepsDesign ? before : resolution;
    const locale = isCarried ? before.locale : localeOf(route, company);
    move({ company, projects, work, holdings, page, locale, query: route.query }, mode);
    if (!keepsDesign) context.onDesignOpened(resolution);
    if (page.name === 'damaged-link') {
      environment.emit('error', { code: 'damaged-link', message: 'This link is damaged.' });
    } else if (page.name === 'not-found') {
      environment.emit('error', { code: 'not-found', message: 'Page not found.' });
    }
  }

  function showFailure(
    route: ParsedRoute,
    { failure, company }: StartResult & { ok: false },
    mode: WriteMode,
  ): void {
    const { code, message } = failure;
    const isOurHost = placement().companyOrigin === environment.serverOrigin;
    const ownPage = code === 'company-not-found' && isOurHost && pageWithoutCompany(route);
    if (code === 'company-not-found' && isCutShort(route)) {
      move({ page: { name: 'damaged-link' } }, mode);
    } else if (ownPage) {
      return move({ page: ownPage, locale: localeOf(route), query: route.query }, mode);
    } else if (company && route.target.name === 'account') {
      // An account outlives the apartment that its mailed link happens to name.
      const locale = localeOf(route, company);
      return move(
        { company, work: undefined, page: route.target, locale, query: route.query },
        mode,
      );
    } else if (code === 'company-not-found' || code === 'content-not-found') {
      const missing = code === 'company-not-found' ? 'company' : 'content';
      const locale = localeOf(route, company);
      const page = { name: 'not-found', missing } as const;
      move({ company, work: undefined, page, locale, query: route.query }, mode);
    } else {
      move({ page: { name: 'failed' } }, mode);
    }
    environment.emit('error', { code, message });
  }

  function startOver(path: string): Promise<void> {
    const query = new URLSearchParams();
    move({ page: { name: 'loading' }, work: undefined, holdings: undefined, query }, 'replace');
    left.clear();
    environment.oldHistory.mark();
    return open({ route: `/${$state.get().locale}${path}`, kind: 'link' });
  }

  const stopListening = environment.address.listen((arrival) => void open(arrival));
  return {
    ...store,
    open,
    startOver,
    chooseLanguage(locale) {
      environment.storage.write(languageKey($state.get().company), locale);
      move({ locale }, 'replace');
    },
    retry: () => open(latest.arrival, latest.mode),
    async reload() {
      const { id, project } = ($state.get().work as Work).layout;
      const url = placement().companyOrigin;
      const result = await loader.load({ url, project: String(project.id), layout: String(id) });
      return result.ok ? result.start : undefined;
    },
    stop() {
      store.settle();
      isStopped = true;
      stopListening();
    },
  };
}
