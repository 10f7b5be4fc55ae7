import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SOCIAL_PROVIDERS } from '../../../domain/account';
import { say, sayInEveryLanguage, type Wording } from '../../../messages/wording';
import { hashOf } from '../../base/hash';
import { fromNow, MINUTE, now } from '../../base/instants';
import { newSecret } from '../../base/secrets';
import type { AccountContext } from '../context';
import { MESSAGES } from '../messages';
import { addressOn, type ReturnPage } from '../return-page';
import type { SocialAttempt } from './attempts';
import { callbackPath, providerClient } from './clients';

const CODE_MS = 5 * MINUTE;
const MAX_REASON_LENGTH = 500;

type Outcome = { code: string } | { failure: Wording };

/**
 * Anyone can be lured to this address, so it touches no account. It checks the provider's
 * answer and hands on a code, which only the browser that began the trip can exchange.
 */
export function serveSocialCallbacks(app: FastifyInstance, context: AccountContext): void {
  for (const provider of SOCIAL_PROVIDERS) {
    const options = { schema: { hide: true }, exposeHeadRoute: false };
    app.get(callbackPath(provider), options, async (request, reply) => {
      const { label } = providerClient(context.settings, provider);
      const answer = new URL(request.url, context.linkOrigin()).searchParams;
      reply.header('cache-control', 'no-store').header('referrer-policy', 'no-referrer');
      const attempt = await context.db
        .selectFrom('social_attempts')
        .selectAll()
        .where((row) => row.and({ state_hash: hashOf(answer.get('state') ?? ''), provider }))
        .executeTakeFirst();
      if (!attempt) {
        // With no trip there is no company, language or page to go back to.
        const text = Object.values(sayInEveryLanguage(MESSAGES.socialExpired)).join('\n\n');
        return reply.status(400).type('text/plain; charset=utf-8').send(text);
      }
      const address = wayBack(attempt, await settle(context, attempt, answer, request), label);
      // A redirect with no fragment of its own would inherit Facebook's `#_=_`.
      return reply.redirect(address.includes('#') ? address : `${address}#`, 303);
    });
  }
}

async function settle(
  { db, settings, linkOrigin }: AccountContext,
  { state_hash, provider, verifier }: SocialAttempt,
  answer: URLSearchParams,
  request: FastifyRequest,
): Promise<Outcome> {
  const thisAttempt = db.updateTable('social_attempts').where('state_hash', '=', state_hash);
  const { numUpdatedRows } = await thisAttempt
    .set({ verifier: null })
    .where('verifier', 'is not', null)
    .where('expires_at', '>', now())
    .executeTakeFirstOrThrow();
  if (!verifier || numUpdatedRows === 0n) return { failure: MESSAGES.socialExpired };
  if (answer.get('error') === 'access_denied') return { failure: MESSAGES.socialCancelled };

  try {
    const redirectUri = linkOrigin() + callbackPath(provider);
    const trip = { redirectUri, state: answer.get('state') ?? '', verifier };
    const profile = JSON.stringify(await providerClient(settings, provider).profile(trip, answer));
    const code = newSecret();
    await thisAttempt
      .set({ profile, code_hash: hashOf(code), expires_at: fromNow(CODE_MS) })
      .execute();
    return { code };
  } catch (error) {
    const { message } = error as Error;
    request.log.warn(
      { provider, reason: reasonOf(error, answer) },
      `A social login failed: ${message}`,
    );
    return { failure: MESSAGES.socialFailed };
  }
}

/** A refusal comes in the return's own parameters, or from the calls that follow it. */
function reasonOf(error: unknown, answer: URLSearchParams): string {
  const {
    cause,
    error: code,
    error_description,
  } = error as Error & Record<string, string | undefined>;
  const returned = [...answer].filter(([name]) => name.startsWith('error')).map(([, text]) => text);
  const parts = [...returned, code, error_description, cause instanceof Error && cause.message];
  // A provider may quote the token or code that it refuses.
  return [...new Set(parts)]
    .filter(Boolean)
    .join('; ')
    .replace(/[\w-]{32,}/g, '…')
    .slice(0, MAX_REASON_LENGTH);
}

function wayBack(attempt: SocialAttempt, outcome: Outcome, provider: string): string {
  const { locale } = attempt;
  const page = JSON.parse(attempt.page) as ReturnPage;
  const [screen, success] =
    attempt.user_id === null ? ['auth', 'success'] : ['profile', 'attached'];
  if ('code' in outcome) {
    return addressOn(page, `/${locale}/${screen}/${success}`, { token: outcome.code });
  }
  const errors = say(outcome.failure, locale, { provider });
  return addressOn(page, `/${locale}/${screen}/error`, { errors });
}
