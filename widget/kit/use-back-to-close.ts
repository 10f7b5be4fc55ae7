import { useEffect, useEffectEvent } from 'react';
import { isHosted } from '../../src/designer/routing/is-hosted';
import { useDesigner } from '../app/context';
import { SMALL_WINDOW } from './dialog.css';

/** The panels that have a step in the tab's one history, the topmost last. */
const steps = new Set<object>();

/** On a phone a panel that fills the screen is a step of its own, which Back takes back. */
export function useBackToClose(fillsPhone: boolean, onClose: () => void): void {
  const { environment, $state } = useDesigner();
  const close = useEffectEvent(onClose);

  useEffect(() => {
    const isHistoryOurs = isHosted(environment) || environment.address.linkTo('/') !== undefined;
    const { page } = $state.get();
    if (!fillsPhone || !isHistoryOurs || !matchMedia(SMALL_WINDOW).matches) return undefined;
    try {
      history.pushState(history.state, '');
    } catch {
      // A sandboxed frame, or Safari's rate limit.
      return undefined;
    }
    let isOpen = true;
    function leave(): void {
      steps.delete(onBack);
      removeEventListener('popstate', onBack);
    }
    function onBack(): void {
      if ([...steps].at(-1) !== onBack) return;
      leave();
      if (isOpen) close();
    }
    steps.add(onBack);
    addEventListener('popstate', onBack);
    return () => {
      isOpen = false;
      // Closed by its button, it takes its step along, unless the buyer has gone on from it.
      if (steps.has(onBack) && $state.get().page === page) history.back();
      else leave();
    };
  }, [fillsPhone, environment, $state]);
}
