import type { SavedPackage } from '../../contract/saved-packages';
import type { FlowContext } from '../account/flow-context';
import { isOnDesign } from '../state';
import { leaveForDashboard } from './leave-for-dashboard';
import { leaveForQuote } from './quote-request';
import { createRecent } from './recent';

/** What a save is a step towards, if anything. */
export interface Intent {
  wantsQuote?: boolean;
  then?: () => void;
}

export type AfterSave = (saved: SavedPackage, intent: Intent & { isNew: boolean }) => void;

const REDIRECT_DELAY_MS = 1_500;

/** Decides where a save leads. */
export function createAfterSave(context: FlowContext): AfterSave {
  const { navigation, session, environment, accountRouter, part } = context;
  const { $state, move } = navigation;

  function waitForVerification(saved: SavedPackage): void {
    const query = new URLSearchParams($state.get().query);
    query.set('redirect', `/${saved.id}/summary`);
    move({ query }, 'replace');
    accountRouter.go('/send-verification', 'replace');
  }

  return (saved, { isNew, wantsQuote, then }) => {
    if (isNew || !saved.custom) part(createRecent).set({ id: saved.id, kind: 'created' });
    const { work, page } = $state.get();
    const stay = (): void => (session.$session.get()?.user ? then?.() : waitForVerification(saved));
    if (wantsQuote && work) return leaveForQuote(context, work, saved.id, stay);
    if (wantsQuote || then || !session.$session.get()?.user) return stay();

    environment.after(REDIRECT_DELAY_MS, () => {
      const now = $state.get();
      // A buyer who has gone on by now is not pulled away.
      const hasMoved = isOnDesign(page) && now.page !== page;
      if (hasMoved || !session.$session.get() || now.work?.design !== work?.design) return;
      if (!isNew || now.work?.saved?.id !== saved.id) leaveForDashboard(context);
      else if (now.page.name !== 'summary') move({ page: { name: 'summary' } }, 'push');
    });
  };
}
