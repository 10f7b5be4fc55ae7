import type { SavedPackage } from '../../contract/saved-packages';
import { toastOf, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { hasUnsavedChanges, savesInPlace } from '../design/unsaved';
import { formatSharedRoute } from '../routing/format-route';
import { isOnDesign, selectedUser } from '../state';
import { createAfterSave, type Intent } from './after-save';
import { designBody, packageIdOf, saveOverBody } from './design-body';
import { createPackageSync } from './package-sync';
import { isQuoteAskedFor } from './quote-request';
import { createSave, type SaveBody } from './save';
import { createWaitingSave } from './waiting-save';

/** The buyer's ways of saving. */
export interface Saving {
  /** Saves an own package in place, and opens the save dialog for anything else. */
  begin: (intent?: Intent) => Promise<void>;
  /** Past the notice that staff who act for nobody get. */
  goOnAsStaff: () => Promise<void>;
  saveAs: (name: string) => Promise<Outcome>;
  /** From the visitor's save dialog: the save waits until they are back. */
  logInToSave: (path: '/auth' | '/auth/register') => void;
  /** Logs out whoever was logged in, and offers to save the choices on screen for another. */
  saveAsSomeoneElse: () => Promise<void>;
  requestQuote: () => Promise<void>;
  cancel: () => void;
}

export function createSaving(context: FlowContext): Saving {
  const { navigation, session, toasts, router, prompts, part } = context;
  const { $state } = navigation;
  const save = part(createSave);
  const afterSave = part(createAfterSave);

  let hasWarnedStaff = false;
  let intent: Intent = {};

  function wantsQuote(): boolean {
    const isFromSummary = $state.get().page.name === 'summary' && !intent.then;
    return intent.wantsQuote ?? (isFromSummary && isQuoteAskedFor(context));
  }

  async function run(body: SaveBody): Promise<Outcome<SavedPackage>> {
    const followed = { ...intent, wantsQuote: wantsQuote() };
    const outcome = await save({ ...body, wants_quote: followed.wantsQuote });
    if (outcome.ok) {
      intent = {};
      if (prompts.$prompt.get()?.name === 'save-as') prompts.dismiss();
      toasts.show('success', body.revision === undefined ? 'saved' : 'updated');
      afterSave(outcome.data, { ...followed, isNew: body.package_id === 'custom' });
    } else if (outcome.code === 'unauthenticated') {
      // The dialog then offers to log in, and the save waits for that.
      router.showModal('save');
    } else {
      toasts.show('error', toastOf(outcome));
    }
    return outcome;
  }

  async function begin(wanted: Intent = {}): Promise<void> {
    const asked = $state.get().work;
    const isUnloaded = asked?.source && asked.source.layoutId === asked.layout.id;
    if (isUnloaded && session.$session.get()?.user && !(await part(createPackageSync).catchUp()))
      return toasts.show('error', 'offline');
    const state = $state.get();
    const { work } = state;
    if (!work || state.isSaving) return;
    intent = wanted;
    if (session.$session.get()?.user?.isStaff && !selectedUser(state) && !hasWarnedStaff) {
      return prompts.$prompt.set({ name: 'admin-notice' });
    }
    if (savesInPlace(work) && session.$session.get()) await run(saveOverBody(work, state));
    else if (isOnDesign(state.page)) router.showModal('save');
    else prompts.$prompt.set({ name: 'save-as' });
  }

  return {
    begin,

    goOnAsStaff() {
      hasWarnedStaff = true;
      prompts.dismiss();
      return begin(intent);
    },

    async saveAs(name) {
      const state = $state.get();
      if (!state.work) return { ok: false, code: 'content-not-found', message: '' };
      return run({ ...designBody(state.work, state), name });
    },

    logInToSave(path) {
      part(createWaitingSave).begin(wantsQuote());
      intent = {};
      // The way back leads to this dialog, which serves a browser that did not ask for the save.
      router.goToAccount(path);
    },

    async saveAsSomeoneElse() {
      const state = $state.get();
      const route = formatSharedRoute({ ...state, page: { name: 'summary' } });
      void context.call('POST', 'logout', { handles: 'all' });
      context.ownership.logOut();
      await navigation.open({ route, kind: 'link' });
      router.showModal('save');
    },

    async requestQuote() {
      const state = $state.get();
      const { work } = state;
      if (!work) return;
      // A co-buyer's draft becomes the user's own first, like any design that is not saved yet.
      if (!session.$session.get() || hasUnsavedChanges(work) || work.saved?.co_buyer)
        return begin({ wantsQuote: true });
      intent = { wantsQuote: true };
      const { user_id, apartment_layout_id } = designBody(work, state);
      await run({ user_id, apartment_layout_id, package_id: packageIdOf(work) });
    },

    cancel() {
      intent = {};
      prompts.dismiss();
      router.showModal(undefined);
    },
  };
}
