import { firstOf } from '../../domain/by-code';
import { isOnDesign, type State } from '../state';
import { formatRoute, pathOf } from './format-route';
import type { Navigation } from './navigation';
import { parseRoute } from './parse-route';
import { resolveRoute } from './resolve-route';

/** The buyer has gone beyond the first room before the rest of the layout has arrived. */
export function awaitsWholeLayout({ work, page }: State): boolean {
  if (!work?.layout.isFirstRoomOnly || !isOnDesign(page)) return false;
  return page.name !== 'room' || page.room !== firstOf(work.layout.rooms).code;
}

/**
 * A first visit starts with the first room alone. The function that this gives fetches the rest,
 * if there is any, and rejects if it cannot.
 */
export function createLayoutCompletion(navigation: Navigation): () => Promise<void> {
  const { $state } = navigation;
  let underWay: Promise<void> | undefined;
  const reopen = (): Promise<void> =>
    navigation.open({ route: formatRoute($state.get()), kind: 'link' });

  async function fetchRest(): Promise<void> {
    const part = $state.get().work?.layout;
    if (!part?.isFirstRoomOnly) return;
    const layout = (await navigation.reload())?.layout;
    const state = $state.get();
    const { work, page } = state;
    if (work?.layout !== part) return;
    if (!layout) throw new Error('The rest of the apartment could not be loaded');

    // Staff may have published between the two calls. The buyer is then told as a link would tell.
    const anew = resolveRoute(parseRoute(formatRoute(state)), layout, true);
    const isSame =
      JSON.stringify(anew.work?.design) === JSON.stringify(work.design) &&
      (!isOnDesign(page) || pathOf({ ...state, ...anew }, false) === pathOf(state, false));
    if (isSame && !anew.notice) navigation.move({ work: { ...work, layout } });
    // Another route may be on its way, which brings a whole layout of its own.
    else if (page.name !== 'loading' && page.name !== 'failed') await reopen();
  }

  const complete = (): Promise<void> =>
    (underWay ??= fetchRest().finally(() => (underWay = undefined)));

  // Opening the route anew tries once more, and has the page for a failure.
  $state.listen((state) => {
    if (awaitsWholeLayout(state))
      complete().catch(() => (awaitsWholeLayout($state.get()) ? reopen() : undefined));
  });
  return complete;
}
