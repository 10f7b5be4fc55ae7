import { atom, type ReadableAtom } from 'nanostores';
import type { ReplyOf } from '../../contract/endpoints';
import type { Outcome } from './calls';
import type { FlowContext } from './flow-context';

const COOLDOWN_MS = 30_000;
const REDIRECT_DELAY_MS = 1_500;

export interface ResetLink {
  email: string;
  token: string;
}

export type CheckedLink = ReplyOf<'checkReset'>['data'];

export interface Resetting {
  /** Seconds until another link may be asked for. */
  $cooldown: ReadableAtom<number>;
  sendLink: (email: string) => Promise<Outcome>;
  checkLink: (link: ResetLink) => Promise<Outcome<CheckedLink>>;
  setPassword: (
    link: ResetLink,
    password: string,
    confirmation: string,
    name?: string,
  ) => Promise<Outcome>;
}

export function createResetting(context: FlowContext): Resetting {
  const { call, identity, accountRouter, environment, navigation, session } = context;
  const $cooldown = atom(0);

  /** By the clock, since a phone stops the page's timers while its owner reads the mail. */
  function countDown(end: number): void {
    $cooldown.set(Math.max(0, Math.round((end - environment.now()) / 1_000)));
    if ($cooldown.get() > 0) environment.after(1_000, () => countDown(end));
  }

  function startOverIfExpired(outcome: Outcome, { email }: ResetLink): void {
    if (!outcome.ok && outcome.code === 'link-expired') {
      accountRouter.go('/auth/forgot-password', 'replace', { tokenNotValid: 'true', email });
    }
  }

  return {
    $cooldown,

    async sendLink(email) {
      const body = { email, company_id: identity.companyId(), return_to: accountRouter.returnTo() };
      const outcome = await call('POST', 'sendReset', { body });
      if (outcome.ok && $cooldown.get() === 0) countDown(environment.now() + COOLDOWN_MS);
      return outcome;
    },

    async checkLink(body) {
      const outcome = await call('POST', 'checkReset', { body, handles: 'all' });
      startOverIfExpired(outcome, body);
      return outcome;
    },

    async setPassword(link, password, confirmation, name) {
      const body = { ...link, name, password, password_confirmation: confirmation };
      const outcome = await call('POST', 'resetPassword', {
        body,
        handles: ['link-expired', 'common-password'],
      });
      startOverIfExpired(outcome, link);
      if (outcome.ok) {
        session.set(undefined);
        const { page } = navigation.$state.get();
        environment.after(REDIRECT_DELAY_MS, () => {
          if (navigation.$state.get().page !== page) return;
          if (outcome.data.return_url) environment.leaveTo(outcome.data.return_url);
          else accountRouter.go('/auth', 'replace', { email: link.email });
        });
      }
      return outcome;
    },
  };
}
