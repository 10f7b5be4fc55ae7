import { atom, type ReadableAtom } from 'nanostores';
import { byCode } from '../../domain/by-code';
import { apartmentLabel } from '../../domain/catalogue/apartment-label';
import { textIn } from '../../domain/language';
import { sendableAddress } from '../../domain/route-text';
import type { Environment, WriteMode } from '../environment';
import type { State } from '../state';
import { formatRoute } from './format-route';

export interface StateStore {
  $state: ReadableAtom<State>;
  /** What most views show. After `moveAhead` it is one paint behind. */
  $settled: ReadableAtom<State>;
  /** Changes the state and, given a mode, writes its route. */
  move: (change: Partial<State>, mode?: WriteMode) => void;
  /**
   * For a tap, whose ring, picture and total should wait for nothing. `$settled`, the route and
   * `follow` come after the paint, or before the next move if that is sooner.
   */
  moveAhead: (change: Partial<State>, follow: () => void) => void;
  /** Does now what `moveAhead` has put off. */
  settle: () => void;
}

export function createStateStore(initial: State, environment: Environment): StateStore {
  const [$state, $settled] = [atom(initial), atom(initial)];
  let putOff: (() => void) | undefined;

  function settle(): void {
    const action = putOff;
    putOff = undefined;
    action?.();
  }

  function announce(mode?: WriteMode): void {
    const state = $state.get();
    $settled.set(state);
    // These pages have no route of their own: a reload must try the same link again.
    if (!mode || ['loading', 'failed', 'damaged-link', 'confirmed'].includes(state.page.name))
      return;
    const route = formatRoute(state);
    environment.address.write(route, mode);
    environment.emit('navigate', {
      route,
      address: sendableAddress(route),
      replace: mode !== 'push',
      lang: state.locale,
      title: titleOf(state),
    });
    environment.oldHistory.renew();
  }

  return {
    $state,
    $settled,
    settle,
    move(change, mode) {
      settle();
      $state.set({ ...$state.get(), ...change });
      announce(mode);
    },
    moveAhead(change, follow) {
      settle();
      const action = (putOff = () => {
        announce('replace');
        follow();
      });
      $state.set({ ...$state.get(), ...change });
      environment.afterPaint(() => putOff === action && settle());
    },
  };
}

/** For the title of a page that holds nothing but the designer. */
function titleOf({ page, work, locale, company }: State): string {
  const room = work && page.name === 'room' && byCode(work.layout.rooms, page.room);
  return [
    room && textIn(room.name, locale),
    work && `${work.layout.project.name} ${apartmentLabel(work.layout.apartment)}`,
    company?.name,
  ]
    .filter(Boolean)
    .join(' · ');
}
