import { atom, type ReadableAtom } from 'nanostores';
import { PACKAGE_PATHS } from '../../contract/package-paths';
import type { Holdings, SavedPackage } from '../../contract/saved-packages';
import { findSlot, isSameDesign, type Choice } from '../../domain/design/design';
import { createCall, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { hasUnsavedChanges, sourceOf } from '../design/unsaved';
import { isOnDesign, selectedUser, subjectOf, type State, type Work } from '../state';
import { earlierIn } from './earlier';
import { heldLayout, otherFixedVariant } from './held-layout';
import { rebase, workOn } from './rebase';

/** Keeps the design in step with what the server holds for the logged-in user. */
export interface PackageSync {
  $isLoading: ReadableAtom<boolean>;
  fetch: (apartmentLayoutId: number, userId?: number) => Promise<Outcome<Holdings>>;
  /** Whoever has just fetched holdings for a design that they are about to show says so. */
  markFresh: (apartmentLayoutId: number, userId?: number) => void;
  /** Asks again, and lays the unsaved choices over the answer. False if that failed. */
  refresh: (options?: {
    withCatalogue?: boolean;
    /** After a change of this browser's own: the unsaved choices that outlast it. */
    keeps?: (choice: Choice) => boolean;
  }) => Promise<boolean>;
  /** `refresh` that sees it through, also when a later one overtakes it. */
  catchUp: () => Promise<boolean>;
}

export function createPackageSync(context: FlowContext): PackageSync {
  const { navigation, session, identity, choosing, drafts } = context;
  const { $state, move } = navigation;
  const call = createCall(context, PACKAGE_PATHS);
  const $isLoading = atom(false);
  /** Whose holdings, in which apartment layout, were last asked for. */
  let subject = '';
  let latest = 0;
  const offered = new Set<string>();

  function askedFor(layoutId: number | undefined, userId: number | undefined): string {
    const held = session.$session.get();
    return held?.user && layoutId ? [held.token, layoutId, userId].join() : '';
  }

  const fetch: PackageSync['fetch'] = async (apartment_layout_id, user_id) => {
    const token = session.$session.get()?.token;
    const query = { apartment_layout_id, user_id };
    const outcome = await call('GET', 'holdings', { query, handles: 'all' });
    if (outcome.ok && token === session.$session.get()?.token) identity.remember(outcome.data.user);
    return outcome;
  };

  const refresh: PackageSync['refresh'] = async ({ withCatalogue, keeps } = {}) => {
    const asked = $state.get();
    if (!asked.work) return false;
    const attempt = ++latest;
    $isLoading.set(true);
    const [outcome, start] = await Promise.all([
      session.$session.get()?.user && fetch(asked.work.layout.id, selectedUser(asked)),
      withCatalogue ? navigation.reload() : undefined,
    ]);
    if (attempt !== latest) return false;

    const { work: held, company } = $state.get();
    const holdings = outcome?.ok ? outcome.data : undefined;
    const isUsable =
      (holdings !== undefined || (!outcome && !(held && sourceOf(held)))) &&
      (!withCatalogue || Boolean(start?.layout));
    if (isUsable && held?.layout.id === asked.work.layout.id) {
      const layout = heldLayout(start?.layout ?? held.layout, holdings);
      const saved = holdings && savedAs(held, holdings);
      const shown = choosing.$notice.get();
      const hasNewOrder = !locksTheSame(layout, held.layout);
      // A link is read before the agreed lines are known, and they may allow what it lost.
      const lost = hasNewOrder && !held.saved && shown?.kind === 'outdated' ? shown.lost : [];
      const { work, notice } = rebase(withChoices(held, lost), layout, saved, { keeps });
      const design =
        JSON.stringify(work.design) === JSON.stringify(held.design) ? held.design : work.design;
      move({ work: { ...work, design }, holdings, company: start?.company ?? company }, 'replace');
      // What an old save has lost was told when it was opened.
      const isNews = notice?.kind === 'outdated' ? withCatalogue || !held.saved : notice && !keeps;
      // An undo must not bring back a design from before the agreed lines.
      if (hasNewOrder) choosing.reset(notice ?? (shown?.kind === 'earlier' ? shown : undefined));
      else if (isNews) choosing.reset(notice);
      if (saved && !held.saved && !held.waitingSave) {
        closeSaveDialog();
        drafts.keep(held);
      }
      if (holdings) offerEarlier(work, holdings);
      if (
        holdings &&
        !asked.holdings &&
        otherFixedVariant(work, holdings) &&
        !choosing.$notice.get()
      )
        choosing.$notice.set({ kind: 'variant' });
    }
    const isCutOff = Boolean(outcome) && !$state.get().holdings;
    if (isCutOff !== Boolean($state.get().isCutOff)) move({ isCutOff }, 'replace');
    $isLoading.set(false);
    return isUsable;
  };

  /** A mailed link holds the choices alone, and so must find the package that they were saved as. */
  function savedAs(work: Work, { packages }: Holdings): SavedPackage | undefined {
    const source = sourceOf(work);
    if (source) return packages.find(({ id }) => id === source.id);
    const { page, isSaving } = $state.get();
    const isCustom = hasUnsavedChanges(work);
    const isWanted = work.waitingSave ?? (isOnDesign(page) && page.modal === 'save');
    if (isSaving || !isWanted) return undefined;
    return packages.find(
      (saved) =>
        !saved.order &&
        !saved.co_buyer &&
        saved.custom === isCustom &&
        isSameDesign(workOn(work.layout, saved).work.design, work.design),
    );
  }

  /** Once, so that nobody starts from the standard unaware of what they have. */
  function offerEarlier(work: Work, holdings: Holdings): void {
    const key = `${holdings.user.id} ${subjectOf(work.layout, $state.get().query)}`;
    if (offered.has(key)) return;
    offered.add(key);
    const earlier = earlierIn(work, holdings);
    const isIdle = !sourceOf(work) && !work.waitingSave && !choosing.$notice.get();
    const isDue = earlier.some(({ order }) => order || !hasUnsavedChanges(work));
    if (isIdle && isDue) choosing.$notice.set({ kind: 'earlier' });
  }

  function closeSaveDialog(): void {
    const { page } = $state.get();
    if (isOnDesign(page) && page.modal === 'save') context.router.showModal(undefined);
  }

  function follow(before?: State): void {
    const state = $state.get();
    if (state.page.name === 'loading' && session.$session.get()) return;
    // Holdings may change on the dashboard, so they are asked for again after it.
    const layoutId = isOnDesign(state.page) ? state.work?.layout.id : undefined;
    const now = askedFor(layoutId, selectedUser(state));
    const isNew = now !== subject || (!state.holdings && before?.holdings !== undefined);
    subject = now;
    if (!session.$session.get()?.user) {
      latest++;
      offered.clear();
      $isLoading.set(false);
      // The design waits for its owner to log in again.
      if (state.holdings) move({ holdings: undefined }, 'replace');
    } else if (now && isNew) {
      // A card on the dashboard has today's prices, and so must its package.
      void refresh({
        withCatalogue: before?.page.name === 'account' && Boolean(state.work?.saved),
      });
    }
  }

  $state.listen((_, before) => follow(before));
  session.$session.listen(() => follow());
  follow();

  return {
    $isLoading,
    fetch,
    refresh,
    async catchUp() {
      for (;;) {
        const attempt = latest + 1;
        if (await refresh()) return true;
        if (latest <= attempt || !session.$session.get()?.user) return false;
      }
    },
    markFresh(layoutId, userId) {
      subject = askedFor(layoutId, userId);
      latest++;
      $isLoading.set(false);
    },
  };
}

function locksTheSame(a: Work['layout'], b: Work['layout']): boolean {
  const named = ({ order, accepted }: Work['layout']): string =>
    JSON.stringify([order?.id, order?.revisions.at(-1)?.number, accepted]);
  return named(a) === named(b);
}

function withChoices(work: Work, wanted: Choice[]): Work {
  if (wanted.length === 0) return work;
  const choices = work.design.choices.map((choice) => findSlot(wanted, choice) ?? choice);
  return { ...work, design: { ...work.design, choices } };
}
