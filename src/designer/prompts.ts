import { atom, type WritableAtom } from 'nanostores';
import { hasAnythingToLose, hasUnsavedChanges } from './design/unsaved';
import type { Environment } from './environment';
import type { Navigation } from './routing/navigation';
import type { SessionStore } from './session';
import { isOnDesign } from './state';

/** Tells what happens next, before the browser leaves for the company's site. */
export interface QuoteSent {
  name: 'quote-sent';
  email: string;
  isVerified: boolean;
  leave: () => void;
  stay: () => void;
}

/** A dialog that has no route of its own. */
export type Prompt =
  | QuoteSent
  | { name: 'unsaved-changes'; losesChoices: boolean; proceed: () => void }
  | { name: 'save-reminder' | 'apartment-available' | 'admin-notice' }
  | { name: 'share' | 'budget' | 'compare' }
  /** These ask for a package's name where no design is on screen. */
  | { name: 'waiting-save' | 'save-as' };

export interface Prompts {
  $prompt: WritableAtom<Prompt | undefined>;
  /** Asks once for each design, so that going from room to room is not a series of dialogs. */
  beforeRoomChange: (proceed: () => void) => void;
  beforePackageChange: (proceed: () => void) => void;
  /** Closing a question that has nothing at stake is the same as going on. */
  dismiss: () => void;
  /** Reminders wait until the function that this gives is called. */
  holdBack: () => () => void;
  /** Another design has been opened. */
  reset: () => void;
}

const REMINDER_MS = 600_000;
const BUSY_RETRY_MS = 30_000;

export function createPrompts(
  { $state }: Navigation,
  { $session, key }: SessionStore,
  environment: Environment,
): Prompts {
  const $prompt = atom<Prompt | undefined>();
  let hasAskedInRoom = false;
  let holds = 0;
  let hasOfferedApartment = false;
  let cancelReminder: (() => void) | undefined;

  function isUnsaved(): boolean {
    const { work } = $state.get();
    return work !== undefined && hasUnsavedChanges(work);
  }

  function remindAfter(milliseconds: number): void {
    cancelReminder = environment.after(milliseconds, () => {
      const { page, work, isSaving } = $state.get();
      // It must not cut into a form, a panel or another question.
      if (!work || !isOnDesign(page) || page.modal || isSaving || holds || $prompt.get())
        return remindAfter(BUSY_RETRY_MS);
      cancelReminder = undefined;
      const { status, url } = work.layout.apartment;
      if ($session.get()?.user) {
        if (isUnsaved()) $prompt.set({ name: 'save-reminder' });
      } else if (status !== 'sold' && url && !hasOfferedApartment) {
        hasOfferedApartment = true;
        if (!environment.storage.read(`${key()}:offered`))
          $prompt.set({ name: 'apartment-available' });
      }
    });
  }

  $state.listen(({ work, page }, before) => {
    // Its dialog may still be on the way, and must not undo a later tap.
    if (page !== before?.page && $prompt.get()?.name === 'unsaved-changes') $prompt.set(undefined);
    if (work?.saved !== before?.work?.saved && !isUnsaved()) {
      cancelReminder?.();
      cancelReminder = undefined;
    } else if (!cancelReminder && work && work.design !== before?.work?.design) {
      remindAfter(REMINDER_MS);
    }
  });

  $session.listen((held) => held?.user && !cancelReminder && remindAfter(REMINDER_MS));

  return {
    $prompt,
    beforeRoomChange(proceed) {
      if (hasAskedInRoom || !isUnsaved()) return proceed();
      hasAskedInRoom = true;
      $prompt.set({ name: 'unsaved-changes', losesChoices: false, proceed });
    },
    beforePackageChange(change) {
      const proceed = (): void => {
        hasAskedInRoom = false;
        change();
      };
      const { work } = $state.get();
      if (work && hasAnythingToLose(work))
        $prompt.set({ name: 'unsaved-changes', losesChoices: true, proceed });
      else proceed();
    },
    dismiss() {
      const prompt = $prompt.get();
      $prompt.set(undefined);
      if (prompt?.name === 'apartment-available')
        environment.storage.write(`${key()}:offered`, '1');
      if (prompt?.name === 'unsaved-changes' && !prompt.losesChoices) prompt.proceed();
    },
    holdBack() {
      holds++;
      return () => void holds--;
    },
    reset() {
      hasAskedInRoom = false;
      if ($prompt.get()?.name !== 'waiting-save') $prompt.set(undefined);
    },
  };
}
