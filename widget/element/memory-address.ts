import type { Arrival } from '../../src/designer/environment';
import type { ElementAddress } from './element-address';

/** Keeps the route to itself, for a page that has its own use for the address bar. */
export function createMemoryAddress(initial = '/'): ElementAddress {
  let route = initial;
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  let onArrival: ((arrival: Arrival) => void) | undefined;

  return {
    read: () => ({ route, kind: load?.type === 'back_forward' ? 'return' : 'link' }),
    write: (written) => void (route = written),
    listen(listener) {
      onArrival = listener;
      return () => (onArrival = undefined);
    },
    linkTo: () => undefined,
    open(next, kind) {
      // A page that mirrors `hd-navigate` back into `route` must not cause a loop.
      if (next === route) return;
      route = next;
      onArrival?.({ route, kind });
    },
    release: () => undefined,
  };
}
