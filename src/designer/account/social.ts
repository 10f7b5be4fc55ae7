import type { SocialProvider } from '../../domain/account';
import { splitLongAddress } from '../../domain/route-text';
import { formatRoute } from '../routing/format-route';
import type { Handover } from '../state';
import type { Outcome } from './calls';
import type { FlowContext } from './flow-context';

/** `no-storage`: the browser could not keep the proof through the visit to the provider. */
export type Departure = 'leaving' | 'failed' | 'no-storage';

export interface Social {
  logIn: (provider: SocialProvider) => Promise<Departure>;
  attach: (provider: SocialProvider) => Promise<Departure>;
  finishLogin: (handover: Handover) => Promise<void>;
  /** Staff give their password, and after a wrong one can try again. */
  finishAttach: (handover: Handover, password?: string) => Promise<Outcome | undefined>;
  detach: (provider: SocialProvider) => Promise<Outcome>;
}

/** A full-page redirect, which needs neither a pop-up nor third-party cookies. */
export function createSocial(context: FlowContext): Social {
  const { call, identity, accountRouter, environment, navigation, session, toasts } = context;
  const { storage } = environment;
  const proofKey = (): string => `${session.key()}:social`;
  /** The choices of a route that is too long to take along wait here. */
  const routeKey = (): string => `${proofKey()}-route`;

  async function depart(
    start: () => Promise<Outcome<{ url: string; proof: string }>>,
  ): Promise<Departure> {
    // Without the page's hash the return goes to the hosted page, so the proof must be kept there.
    if (!accountRouter.returnTo().startsWith(`${environment.pageOrigin}/`)) {
      environment.leaveTo(accountRouter.returnTo());
      return 'leaving';
    }
    const outcome = await start();
    if (!outcome.ok) return 'failed';
    if (!storage.write(proofKey(), outcome.data.proof)) return 'no-storage';
    const isLong = splitLongAddress(accountRouter.returnTo())[1] !== '';
    const query = isLong ? formatRoute(navigation.$state.get()).split('?')[1] : undefined;
    if (!storage.write(routeKey(), query) && isLong) return 'no-storage';
    environment.leaveTo(outcome.data.url);
    return 'leaving';
  }

  /** The return's code is worthless without the proof that only this browser has. */
  function exchangeOf({ token, errors }: Handover): { token: string; proof: string } | undefined {
    const proof = storage.read(proofKey()) ?? '';
    storage.write(proofKey(), undefined);
    if (errors) toasts.show('error', { text: errors });
    return token && !errors ? { token, proof } : undefined;
  }

  const query = (): { company_id: string; return_to: string } => ({
    company_id: String(identity.companyId()),
    return_to: splitLongAddress(accountRouter.returnTo())[0],
  });

  async function comeBack(path: string): Promise<void> {
    const query = storage.read(routeKey());
    if (!query) return accountRouter.go(path, 'replace');
    storage.write(routeKey(), undefined);
    await navigation.open({
      route: `/${navigation.$state.get().locale}${path}?${query}`,
      kind: 'link',
    });
  }

  return {
    logIn(provider) {
      const params = { provider, lang: navigation.$state.get().locale };
      return depart(() => call('GET', 'startSocialLogin', { params, query: query() }));
    },

    attach(provider) {
      const params = { provider, locale: navigation.$state.get().locale };
      return depart(() => call('GET', 'startSocialAttach', { params, query: query() }));
    },

    async finishLogin(handover) {
      const body = exchangeOf(handover);
      const outcome = body && (await call('POST', 'finishSocialLogin', { body }));
      await comeBack('/auth');
      if (outcome?.ok) identity.enter(outcome.data);
    },

    async finishAttach(handover, password) {
      const body = exchangeOf(handover);
      const outcome =
        body &&
        (await call('POST', 'finishSocialAttach', {
          body: { ...body, password },
          handles: ['wrong-password'],
        }));
      if (outcome?.ok === false && outcome.code === 'wrong-password') {
        storage.write(proofKey(), body?.proof);
        return outcome;
      }
      if (outcome?.ok) identity.remember(outcome.data);
      await comeBack('/profile');
      return outcome;
    },

    async detach(provider) {
      const outcome = await call('GET', 'detachSocial', { params: { provider } });
      if (outcome.ok) identity.remember(outcome.data);
      return outcome;
    },
  };
}
