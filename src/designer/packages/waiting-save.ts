import { toastOf, type Outcome } from '../account/calls';
import type { FlowContext } from '../account/flow-context';
import { hasUnsavedChanges, savesInPlace } from '../design/unsaved';
import { isOnDesign, selectedUser, type Work } from '../state';
import { createAfterSave } from './after-save';
import { designBody, packageIdOf, saveOverBody } from './design-body';
import { createPackageSync } from './package-sync';
import { newRequestId } from './request-id';
import { createSave } from './save';

/** A save that a visitor began. It belongs to the design, and is made once they have logged in. */
export interface WaitingSave {
  begin: (wantsQuote: boolean) => void;
  saveAs: (name: string) => Promise<Outcome | undefined>;
  cancel: () => void;
}

/** Shows that this browser asked for the save that a route names, since anyone can send a link. */
interface Proof {
  requestId: string;
  wantsQuote: boolean;
  /** In milliseconds since 1970. */
  expires: number;
  /** Only in 0.1.0, whose routes did not name the save. */
  apartment_layout_id?: number;
}

/** Long enough to reset a password, and not for the next day's user of a shared computer. */
const LIFETIME_MS = 2 * 60 * 60 * 1000;

export function createWaitingSave(context: FlowContext): WaitingSave {
  const { navigation, session, toasts, prompts, ownership, environment, part } = context;
  const { $state, move } = navigation;
  const key = (): string => `${session.key()}:pending-save`;
  /** For a browser that stores nothing. */
  let unstored: Proof | undefined;
  let triedWith: string | undefined;
  let hasLeftDesign = false;

  function readProof(): Proof | undefined {
    try {
      const proof = unstored ?? (JSON.parse(environment.storage.read(key()) ?? '') as Proof);
      return proof.expires > environment.now() ? proof : undefined;
    } catch {
      return undefined;
    }
  }

  function setWaiting(waitingSave: string | undefined): void {
    const { work } = $state.get();
    triedWith = undefined;
    hasLeftDesign = false;
    if (work) move({ work: { ...work, waitingSave } }, 'replace');
  }

  function cancel(): void {
    const waiting = $state.get().work?.waitingSave;
    if (waiting && waiting === readProof()?.requestId) environment.storage.write(key(), undefined);
    unstored = undefined;
    if (prompts.$prompt.get()?.name === 'waiting-save') prompts.dismiss();
    if (waiting) setWaiting(undefined);
  }

  function begin(wantsQuote: boolean, requestId = newRequestId()): void {
    const proof = { requestId, wantsQuote, expires: environment.now() + LIFETIME_MS };
    unstored = environment.storage.write(key(), JSON.stringify(proof)) ? undefined : proof;
    setWaiting(requestId);
  }

  async function save(work: Work, name?: string): Promise<Outcome> {
    const state = $state.get();
    const wantsQuote = readProof()?.wantsQuote;
    const unchanged = {
      user_id: selectedUser(state),
      apartment_layout_id: work.layout.id,
      package_id: packageIdOf(work),
    };
    const body = name
      ? { ...designBody(work, state), name }
      : savesInPlace(work)
        ? saveOverBody(work, state)
        : unchanged;
    const outcome = await part(createSave)({
      ...body,
      request_id: work.waitingSave,
      wants_quote: wantsQuote,
    });
    if (outcome.ok) {
      cancel();
      toasts.show('success', 'logged-in-and-saved');
      part(createAfterSave)(outcome.data, { isNew: Boolean(name), wantsQuote });
    } else {
      toasts.show('warning', 'logged-in-not-saved');
      toasts.show('error', toastOf(outcome));
      // The dialog is the way to try again, or else Save. Verifying the address also tries again.
      if (!name && session.$session.get()?.user) giveUp();
    }
    return outcome;
  }

  function giveUp(): void {
    cancel();
    context.router.showModal(undefined);
  }

  async function resume(): Promise<void> {
    const asked = $state.get().work;
    // The package may have been saved elsewhere since, and a reload holds only its id.
    if ((asked?.saved ?? asked?.source) && session.$session.get()?.user) {
      if (!(await part(createPackageSync).catchUp())) {
        toasts.show('warning', 'logged-in-not-saved');
        return giveUp();
      }
    }
    const { work } = $state.get();
    if (!work?.waitingSave) return;
    if (savesInPlace(work) || !hasUnsavedChanges(work)) await save(work);
    else prompts.$prompt.set({ name: 'waiting-save' });
  }

  function follow(): void {
    const { work, page } = $state.get();
    const held = session.$session.get();
    if (page.name === 'loading' || page.name === 'failed') return;
    if (!work?.waitingSave) {
      if (prompts.$prompt.get()?.name === 'waiting-save') prompts.dismiss();
      return;
    }
    if (work.waitingSave !== readProof()?.requestId) return cancel();
    if (!held) {
      if (isOnDesign(page) && hasLeftDesign) cancel();
      else hasLeftDesign ||= !isOnDesign(page);
      return;
    }
    const attempt = `${held.token} ${held.user?.id}`;
    if (triedWith === attempt || !work.owner || work.owner !== ownership.accountId()) return;
    triedWith = attempt;
    void resume();
  }

  const { work, page } = $state.get();
  const stored = readProof();
  if (stored && page.name === 'account' && work && stored.apartment_layout_id === work.layout.id)
    begin(stored.wantsQuote, stored.requestId);

  $state.listen(follow);
  session.$session.listen(follow);
  environment.storage.listen(follow);
  follow();

  return {
    begin,
    cancel,
    async saveAs(name) {
      const { work } = $state.get();
      return work && save(work, name);
    },
  };
}
