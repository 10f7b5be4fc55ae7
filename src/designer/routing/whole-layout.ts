import { firstOf } from '../../domain/by-code';
import { isOnDesign, type State, type Work } from '../state';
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
 * A visitor starts with the first room alone. The function that this gives fetches the rest,
 * if there is any, and rejects if it cannot.
 */
export function createLayoutCompletion(navigation: Navigation): () => Promise<void> {
  const { $state } = navigation;
  const underWay = new WeakMap<Work['layout'], Promise<void>>();
  const reopen = (change?: Partial<State>): Promise<void> =>
    navigation.open({ route: formatRoute({ ...$state.get(), ...change }), kind: 'link' });

  async function fetchRestOf(part: Work['layout']): Promise<void> {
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
    if (isSame && !anew.notice) return navigation.move({ work: { ...work, layout } });
    // Another route may be on its way, which brings a layout of its own.
    if (page.name === 'loading' || page.name === 'failed') return;
    // The buyer never asked for the package or room that is gone, and so starts anew.
    await reopen(anew.page.name === 'not-found' ? { page: { name: 'loading' } } : {});
  }

  async function complete(): Promise<void> {
    const part = $state.get().work?.layout;
    if (!part?.isFirstRoomOnly) return;
    const rest = underWay.get(part) ?? fetchRestOf(part).finally(() => underWay.delete(part));
    underWay.set(part, rest);
    await rest;
  }

  // Opening the route anew tries once more, and has the page for a failure.
  $state.listen((state) => {
    if (awaitsWholeLayout(state))
      complete().catch(() => (awaitsWholeLayout($state.get()) ? reopen() : undefined));
  });
  return complete;
}
