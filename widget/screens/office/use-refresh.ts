import { useEffect, useEffectEvent } from 'react';

// docs/orders.md states the first.
const EVERY_MS = 20_000;
const URGENTLY_MS = 3_000;

/** Keeps a view fresh while its tab is in sight, and at once when the tab comes back. */
export function useRefresh(refresh: () => Promise<unknown>, isUrgent = false): void {
  const latest = useEffectEvent(refresh);
  useEffect(() => {
    let running: Promise<unknown> | undefined;
    function run(): void {
      if (!document.hidden) running ??= latest().finally(() => (running = undefined));
    }
    const timer = setInterval(run, isUrgent ? URGENTLY_MS : EVERY_MS);
    document.addEventListener('visibilitychange', run);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', run);
    };
  }, [isUrgent]);
}
