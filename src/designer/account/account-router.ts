import { LOCALES } from '../../domain/language';
import type { WriteMode } from '../environment';
import { formatRoute } from '../routing/format-route';
import { isHosted } from '../routing/is-hosted';
import { linkTo } from '../routing/link-to';
import { parseRoute } from '../routing/parse-route';
import type { Handover } from '../state';
import type { AccountContext } from './context';
import { accountPageAt } from './pages';

const LOCALE_PREFIX = new RegExp(`^/(${LOCALES.join('|')})(?=/)`);

/** Moving between the account's pages, and out of them. The design rides along in the query. */
export interface AccountRouter {
  go: (path: string, mode?: WriteMode, handover?: Handover) => void;
  /** Sends a visitor to log in, and afterwards to `path`. */
  logInFirst: (path: string) => void;
  /** After logging in: to the page that `redirect` names, the design, or else the user's home. */
  goOn: () => Promise<void>;
  backToDesign: () => Promise<void>;
  showNotFound: () => void;
  /** For the server, so that a mailed link or a provider can bring the buyer back here. */
  returnTo: () => string;
}

export function createAccountRouter({
  navigation,
  environment,
  session,
}: AccountContext): AccountRouter {
  const { $state, move } = navigation;

  /** It is only ever opened as a route of ours, so it cannot lead to another site. */
  function redirect(): string {
    const [path = ''] = ($state.get().query.get('redirect') ?? '').split(/[?#]/);
    return path.startsWith('/') ? path.replace(LOCALE_PREFIX, '') : '';
  }

  function designPath(): string {
    return parseRoute(`/en${redirect()}`).target.name === 'design' ? redirect() : '';
  }

  function pathAfterLogin(): string {
    // A page for visitors would only send a logged-in user on again.
    const asked = accountPageAt(redirect())?.name;
    if (asked === 'materials' || asked === 'client-materials') return redirect();
    if (asked === 'profile' || asked === 'dashboard' || asked === 'office') return redirect();
    const { work, query } = $state.get();
    // Choices without a design are a damaged link, which the design's page explains.
    if (work || query.has('selections')) return designPath();
    return session.$session.get()?.user?.isStaff && isHosted(environment)
      ? '/office'
      : '/dashboard';
  }

  function leave(path: string, mode: WriteMode): Promise<void> {
    const state = $state.get();
    const query = new URLSearchParams(formatRoute(state).split('?')[1]);
    query.delete('redirect');
    // With no choices to keep, the path's own package holds.
    const kind = query.has('selections') ? 'return' : 'link';
    return navigation.open({ route: `/${state.locale}${path}?${query}`, kind }, mode);
  }

  return {
    go: (path, mode = 'push', handover = {}) =>
      move({ page: { name: 'account', path, handover } }, mode),

    logInFirst(path) {
      const query = new URLSearchParams($state.get().query);
      query.set('redirect', path);
      move({ page: { name: 'account', path: '/auth', handover: {} }, query }, 'replace');
    },

    goOn: () => leave(pathAfterLogin(), 'replace'),

    backToDesign: () => leave(designPath(), 'push'),

    showNotFound: () => move({ page: { name: 'not-found', missing: 'page' } }, 'replace'),

    returnTo: () => linkTo(formatRoute($state.get()), $state.get(), environment),
  };
}
