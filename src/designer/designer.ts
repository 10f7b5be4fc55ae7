import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { quote } from '../domain/design/quote';
import type { Cents } from '../domain/money';
import type { Account } from './account/account';
import { createApi } from './api';
import { createBudget } from './design/budget';
import { createChoosing, type Choosing } from './design/choosing';
import { createDrafts } from './design/drafts';
import { hasUnsavedChanges } from './design/unsaved';
import type { Environment, Placement } from './environment';
import { createLegends, type Legends } from './legends';
import type { Packages } from './packages/packages';
import { createPrompts, type Prompts } from './prompts';
import { retrying } from './retrying';
import { createNavigation } from './routing/navigation';
import { offeredLocale } from './routing/start-locale';
import { createRouter, type Router } from './routing/router';
import type { StateStore } from './routing/state-store';
import { createLayoutCompletion } from './routing/whole-layout';
import { createSessionStore, type SessionStore } from './session';

import { isOnDesign, subjectOf, type Work } from './state';
import { createToasts, type Toasts } from './toasts';

/** The whole application without a screen. Each element has its own. */
export interface Designer extends Pick<StateStore, '$state' | '$settled' | 'settle'> {
  environment: Environment;
  /** The note on room pictures, which is closed once for all rooms. */
  $showsDisclaimer: WritableAtom<boolean>;
  /** What the buyer means to spend at most, if they have said. */
  $budget: ReadableAtom<Cents | undefined>;
  $session: SessionStore['$session'];
  router: Router;
  choosing: Choosing;

  prompts: Prompts;
  legends: Legends;
  toasts: Toasts;
  /** Downloads the account's code the first time. */
  loadAccount: () => Promise<Account>;
  save: () => void;
  start(): Promise<void>;
  /** Fetches the other rooms, if the start brought only the first. */
  completeLayout: () => Promise<void>;
  placement: () => Placement;
  /** Follows the element's attributes when the embedding page changes them. */
  place(placement: Placement): Promise<void>;
  /** A screen says that it can be used. The page is told once for each apartment layout. */
  markReady: () => void;
  reportCrash: (error: unknown) => void;
  stop(): void;
}

export function createDesigner(environment: Environment, initial: Placement): Designer {
  let placement = initial;
  let announced: number | 'picker' | undefined;
  /** Saved packages, orders and comparisons are about every room. */
  let isAccountWanted = false;
  const api = createApi(environment);
  const toasts = createToasts(environment);
  const navigation = createNavigation({
    environment,
    api,
    placement: () => placement,
    needsAllRooms: () => isAccountWanted,
    onDesignOpened({ work, notice }) {
      const isFresh = work && !work.saved && !work.source && !work.elsewhere?.length;
      const draft = isFresh && !hasUnsavedChanges(work) && drafts.find();
      choosing.reset(notice ?? (draft ? { kind: 'earlier', draft } : undefined));
      prompts.reset();
      if (work) budget.open(subjectOf(work.layout, $state.get().query));
      // It may be the design of a session that ran out, which only the account's code can tell.
      if (environment.storage.read(`${session.key()}:ended`)) loadAccount().catch(() => undefined);
    },
    openSaved: async (...route) => (await loadPackages()).openSaved(...route),
  });
  const { $state } = navigation;
  const completeLayout = createLayoutCompletion(navigation);
  const session = createSessionStore($state, environment);
  const drafts = createDrafts(navigation, session, environment);
  const choosing = createChoosing(navigation, onChange);
  const router = createRouter(navigation, onChange);
  const prompts = createPrompts(navigation, session, environment);
  const budget = createBudget(session, environment);
  const parts = { navigation, session, drafts, budget, toasts, router, choosing, prompts };
  let account: Account | undefined;

  /** The buyer has changed the design. */
  function onChange(before?: Work): void {
    const { work } = $state.get();
    drafts.keep(before);
    if (work) environment.emit('change', quote(work.layout.priceList, work.design));
  }

  async function loadAccount(): Promise<Account> {
    isAccountWanted = true;
    const [{ createAccount }] = await Promise.all([
      retrying(() => import('./account/account')),
      retrying(completeLayout),
    ]);
    return (account ??= createAccount({ environment, api, ...parts }));
  }

  async function loadPackages(): Promise<Packages> {
    const [{ part }, { createPackages }] = await Promise.all([
      loadAccount(),
      retrying(() => import('./packages/packages')),
    ]);
    return part(createPackages);
  }

  // What a user holds is fetched beside the first screen, and never holds up its picture.
  function followSession(): void {
    if (session.$session.get())
      loadPackages().catch(() => navigation.move({ isCutOff: true }, 'replace'));
  }
  session.$session.listen(followSession);
  // The network is back, if the other rooms were what that failed for.
  $state.listen(
    ({ work, isCutOff }, before) =>
      isCutOff &&
      before?.work?.layout.isFirstRoomOnly &&
      work?.layout !== before.work.layout &&
      followSession(),
  );

  return {
    $state,
    $settled: navigation.$settled,
    settle: navigation.settle,
    environment,
    $showsDisclaimer: atom(true),
    $budget: budget.$cents,
    $session: session.$session,
    router,
    choosing,

    legends: createLegends(api),
    toasts,
    prompts,
    loadAccount,
    save: () =>
      void loadPackages().then(
        ({ saving }) => saving.begin(),
        () => toasts.show('error', 'offline'),
      ),

    start: () => navigation.retry(),
    completeLayout,
    placement: () => placement,

    async place(next) {
      const { lang, ...where } = next;
      const { lang: langBefore, ...whereBefore } = placement;
      placement = next;
      const { company, locale } = $state.get();
      const isNewLanguage = lang !== undefined && lang !== langBefore;
      if (JSON.stringify(where) !== JSON.stringify(whereBefore) || (isNewLanguage && !company)) {
        await navigation.open({
          route: isNewLanguage || !company ? '/' : `/${locale}`,
          kind: 'link',
        });
      } else if (isNewLanguage && company) {
        navigation.move({ locale: offeredLocale(lang, company.locales) ?? locale }, 'replace');
      }
    },

    markReady() {
      const { work } = $state.get();
      const subject = work?.layout.id ?? 'picker';
      retrying(completeLayout).catch(() => undefined);
      if (announced === subject) return;
      announced = subject;
      environment.emit('ready', work ? quote(work.layout.priceList, work.design) : null);
      // On a design, the call for the user's holdings checks a stored login too.
      const held = session.$session.get();
      if (held && !(held.user && isOnDesign($state.get().page)))
        loadAccount().then(
          ({ identity }) => identity.refresh(),
          () => undefined,
        );
    },

    reportCrash(error) {
      const message = error instanceof Error ? error.message : String(error);
      environment.emit('error', { code: 'crash', message });
      const state = $state.get();
      import('./pages/error-report')
        .then(({ reportError }) => reportError(error, state, environment))
        .catch(() => undefined);
    },

    stop: () => navigation.stop(),
  };
}
