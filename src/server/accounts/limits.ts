import { DAY, HOUR, MINUTE } from '../base/instants';
import type { Limit, RateLimiter } from '../base/rate-limiter';

/** An account as a client names it. Limits are the same whether or not it exists. */
export interface Attempt {
  client: string;
  companyId: number;
  email: string;
}

type MailPurpose = 'verify' | 'reset';

const QUARTER_HOUR = 15 * MINUTE;

// docs/reference/limits.md states these. Those per client are generous: a sales office is one client.
const LIMITS = {
  linksByClient: (client: string) => limit(300, QUARTER_HOUR, 'links', client),
  guessesByClient: ({ client }: Attempt) => limit(200, QUARTER_HOUR, 'guesses', client),
  guessesByClientAtAccount: ({ client, companyId, email }: Attempt) =>
    limit(10, QUARTER_HOUR, 'guesses', client, companyId, email),
  guessesAtAccount: ({ companyId, email }: Attempt) =>
    limit(100, HOUR, 'guesses', companyId, email),
  loginsByClientAtAccount: ({ client, companyId, email }: Attempt) =>
    limit(Infinity, 90 * DAY, 'logins', client, companyId, email),
  mailsByClient: ({ client }: Attempt) => limit(60, HOUR, 'mails', client),
  mailsByClientToAddress: (purpose: MailPurpose, { client, companyId, email }: Attempt) =>
    limit(5, HOUR, purpose, client, companyId, email),
  mailsToAddress: (purpose: MailPurpose, { companyId, email }: Attempt) =>
    limit(20, HOUR, purpose, companyId, email),
  mailsByUser: (userId: number) => limit(10, HOUR, 'mails by user', userId),
  setUpMailsByAdmin: (userId: number) => limit(60, HOUR, 'set-up mails', userId),
};

function limit(max: number, windowMs: number, ...key: Limit['key']): Limit {
  return { key, max, windowMs };
}

/** For calls that present or begin something unguessable, and so only cost work. */
export function limitLinkUse(limiter: RateLimiter, client: string): Promise<void> {
  return limiter.enforce(LIMITS.linksByClient(client));
}

/**
 * Strangers can use up an account's own limit, so it does not apply to clients that the owner
 * has logged in, verified the address or set a new password from.
 */
export async function limitPasswordGuess(limiter: RateLimiter, attempt: Attempt): Promise<void> {
  await limiter.enforce(LIMITS.guessesByClient(attempt));
  await limiter.enforce(LIMITS.guessesByClientAtAccount(attempt));
  if (await limiter.hasCounted(LIMITS.loginsByClientAtAccount(attempt))) return;
  await limiter.enforce(LIMITS.guessesAtAccount(attempt));
}

export function forgetGuesses(limiter: RateLimiter, attempt: Attempt): Promise<void> {
  return limiter.forget(LIMITS.guessesByClientAtAccount(attempt));
}

/** Only for the owner of a verified address: anyone can log in to an unverified one. */
export async function trustClient(limiter: RateLimiter, attempt: Attempt): Promise<void> {
  await forgetGuesses(limiter, attempt);
  await limiter.allows(LIMITS.loginsByClientAtAccount(attempt));
}

export async function limitVerificationMail(
  limiter: RateLimiter,
  attempt: Attempt,
  userId?: number,
): Promise<void> {
  await limiter.enforce(LIMITS.mailsByClient(attempt));
  if (userId !== undefined) await limiter.enforce(LIMITS.mailsByUser(userId));
  await limiter.enforce(LIMITS.mailsByClientToAddress('verify', attempt));
  await limiter.enforce(LIMITS.mailsToAddress('verify', attempt));
}

export function limitSetUpMail(limiter: RateLimiter, adminId: number): Promise<void> {
  return limiter.enforce(LIMITS.setUpMailsByAdmin(adminId));
}

export async function limitResetRequest(limiter: RateLimiter, attempt: Attempt): Promise<void> {
  await limiter.enforce(LIMITS.mailsByClient(attempt));
  await limiter.enforce(LIMITS.mailsByClientToAddress('reset', attempt));
}

/** False when the mailbox has had its fill. Refusing would let strangers lock its owner out. */
export function allowsResetMail(limiter: RateLimiter, attempt: Attempt): Promise<boolean> {
  return limiter.allows(LIMITS.mailsToAddress('reset', attempt));
}
