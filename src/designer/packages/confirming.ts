import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { PACKAGE_PATHS } from '../../contract/package-paths';
import type { Holdings, OrderView } from '../../contract/saved-packages';
import { findSlot } from '../../domain/design/design';
import { quote } from '../../domain/design/quote';
import { withoutSpecials } from '../../domain/design/rules';
import { LOCALES } from '../../domain/language';
import type { Cents } from '../../domain/money';
import {
  changedLines,
  digestOf,
  type ChangedLine,
  type Confirmable,
} from '../../domain/order/digest';
import { createCall } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { hasUnsavedChanges } from '../design/unsaved';
import { selectedUser, type State, type Work } from '../state';
import { packageIdOf } from './design-body';
import { heldLayout } from './held-layout';
import { leaveForDashboard } from './leave-for-dashboard';
import { createPackageSync } from './package-sync';
import { rebase, workOn } from './rebase';
import { createSaving } from './saving';
import { hasStages, stageOffer, withStandardInOverdue, type StageOffer } from './stage-offer';

/** How the offer differs from the one that the buyer tried to confirm. */
export interface Repricing {
  lines: ChangedLine[];
  totalBefore: Cents;
  hasNewVat: boolean;
  hasNewTerms: boolean;
  hasNewNote: boolean;
}

export interface Confirming {
  $change: ReadableAtom<Repricing | undefined>;
  /** The code of the last stage to confirm. Without one, the next that is due. */
  $stage: WritableAtom<string | undefined>;
  /** Gives what it has agreed, if that leaves stages open. The package then stays on screen. */
  confirm: () => Promise<StageOffer | 'overtaken' | undefined>;
  /** Puts the standard in the overdue stages, saves that, and comes back to the dialog. */
  takeStandard: () => Promise<void>;
  close: () => void;
}

const CELEBRATION_MS = 5_000;

function confirmableOf(work: Work, { lines }: StageOffer, { company }: State): Confirmable {
  return {
    lines,
    vat: work.layout.project.vat,
    note: work.layout.project.orderNote,
    termsDigest: company?.terms_digest ?? '',
  };
}

/** What the server will say once it is asked again. */
function withOrder(holdings: Holdings, order: OrderView, { later }: StageOffer): Holdings {
  const stages = holdings.standing.stages.map((stage) =>
    later.some(({ code }) => code === stage.code)
      ? stage
      : { ...stage, is_open: false, is_overdue: false },
  );
  const closed = { can_confirm: false, from_paper: false, obstacle: 'already-confirmed' as const };
  const standing = { ...holdings.standing, stages, ...(later.length === 0 && closed) };
  const accepted = holdings.accepted.filter((line) => !findSlot(order.lines, line));
  return { ...holdings, order, standing, accepted };
}

export function createConfirming(context: FlowContext): Confirming {
  const { navigation, environment, toasts, part } = context;
  const { $state, move } = navigation;
  const call = createCall(context, PACKAGE_PATHS);
  const sync = part(createPackageSync);
  const $change = atom<Repricing | undefined>();
  const $stage = atom<string | undefined>();

  // Back also leaves the dialog, and the next one may be for another package.
  $state.listen(({ page }, before) => page !== before?.page && forget());
  $stage.listen(() => $change.set(undefined));

  function forget(): void {
    $change.set(undefined);
    $stage.set(undefined);
  }

  function close(): void {
    forget();
    context.router.showModal(undefined);
  }

  async function showChange(before: Confirmable, totalBefore: Cents): Promise<void> {
    const isFresh = await sync.refresh({ withCatalogue: true });
    const state = $state.get();
    const { work, holdings } = state;
    if (!isFresh || !work || !holdings) return toasts.show('error', 'offline');
    const now = confirmableOf(work, stageOffer(work, holdings, $stage.get()), state);
    $change.set({
      lines: changedLines(before.lines, now.lines),
      totalBefore,
      hasNewVat: now.vat !== before.vat,
      hasNewTerms: now.termsDigest !== before.termsDigest,
      hasNewNote: LOCALES.some((locale) => now.note?.[locale] !== before.note?.[locale]),
    });
  }

  return {
    $change,
    $stage,
    close,

    async takeStandard() {
      const { work, holdings } = $state.get();
      const stage = $stage.get();
      const design =
        work &&
        holdings &&
        withStandardInOverdue(work, stageOffer(work, holdings, stage), holdings);
      if (!design) return;
      const isSameStart = design.package === work.design.package;
      const plain = withoutSpecials(work.layout.priceList, design);
      const taken = isSameStart
        ? { ...work, design }
        : { ...work, design: plain, saved: undefined };
      move({ work: taken }, 'replace');
      context.choosing.reset(undefined);
      context.drafts.keep(work);
      environment.emit('change', quote(work.layout.priceList, taken.design));
      if (!hasUnsavedChanges(taken)) return;
      await part(createSaving).begin({
        then() {
          context.router.showModal('confirm');
          $stage.set(stage);
        },
      });
    },

    async confirm() {
      const state = $state.get();
      const { work } = state;
      if (!work || !state.holdings) return undefined;
      const { layout, design } = work;
      const offer = stageOffer(work, state.holdings, $stage.get());
      const shown = confirmableOf(work, offer, state);
      const isStaged = hasStages(state.holdings.standing);
      const outcome = await call('POST', 'confirmPackage', {
        query: { user_id: selectedUser(state) },
        body: {
          apartment_id: layout.apartment.id,
          apartment_layout_id: layout.id,
          package_id: packageIdOf(work),
          selected_locale: state.locale,
          stage: offer.stages.at(-1)?.code || undefined,
          from_paper: state.holdings.standing.from_paper || undefined,
          expected_total_cents: offer.amountCents,
          expected_digest: digestOf(shown),
        },
        handles: isStaged ? ['changed-meanwhile', 'already-confirmed'] : ['changed-meanwhile'],
      });
      if (!outcome.ok && isStaged && outcome.code === 'already-confirmed') {
        // Left open, the dialog would offer the next stage to a second try.
        close();
        await sync.refresh({ withCatalogue: true });
        return 'overtaken';
      }
      if (!outcome.ok) {
        if (outcome.code === 'changed-meanwhile') await showChange(shown, offer.totalCents);
        // The summary then says what stands in the way. After a lost answer, trying again is safe.
        else if (outcome.code !== 'network') await sync.refresh({ withCatalogue: true });
        return undefined;
      }

      // The buyer may have logged out, or opened something else, while the answer was on its way.
      if ($state.get().work?.layout.id !== layout.id || !context.session.$session.get())
        return undefined;
      const { package_id: id, order } = outcome.data;
      const holdings = withOrder($state.get().holdings ?? state.holdings, order, offer);
      const locked = heldLayout(layout, holdings);
      close();
      context.choosing.reset(undefined);
      if (offer.later.length > 0) {
        move({ work: rebase(work, locked, work.saved).work, holdings }, 'replace');
        await sync.refresh();
        return offer;
      }

      const unnamed = { name: null, custom: false, revision: 0, choices: [], specials: [] };
      const own = { saved_at: '', co_buyer: null, package: design.package };
      const saved = { ...unnamed, ...own, ...work.saved, id, order };
      move({ work: { ...work, ...workOn(locked, saved).work }, holdings }, 'replace');
      const priced = quote(layout.priceList, design);
      environment.emit('confirm', { ...priced, package_id: id, order_id: order.id });
      toasts.show('success', 'confirmed', CELEBRATION_MS);
      environment.after(CELEBRATION_MS, () => {
        if ($state.get().work?.saved?.id === id) leaveForDashboard(context, true);
      });
      return undefined;
    },
  };
}
