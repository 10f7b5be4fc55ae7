import { say } from '../../../messages/wording';
import type { Database } from '../../base/database/open';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { confirmEmail } from '../change-email';
import type { EmailContext } from '../context';
import { guessPassword } from '../guess-password';
import { trustClient } from '../limits';
import { findLink, type Link } from '../links';
import { MESSAGES } from '../messages';
import { openLink } from '../open-link';
import { openSession } from '../sessions';
import { requireHostedStaff } from '../staff-safeguards';
import { changeAccounts, changeOwnAccount } from '../transactions';
import { userReply } from '../user-reply';

/**
 * The link proves the mailbox, and the token or password proves the account. With the link
 * alone, a stranger could register a buyer's address and wait for the buyer's click.
 */
export function answerVerifyEmail(answer: Answer, context: EmailContext): void {
  const { db, limiter } = context;

  answer('verifyEmail', async (call) => {
    const { user, email, caller } = await openLink(context, call, await linkAt(db, call.params));
    if (caller?.user.id !== user.id) throw new ApiError('password-needed');
    requireHostedStaff(caller);

    const verified = await changeOwnAccount(db, caller, async (transaction) => {
      const link = await linkAt(transaction, call.params);
      if (!link) throw new ApiError('link-expired');
      return confirmEmail(transaction, link, context);
    });
    await trustClient(limiter, { client: call.client, companyId: user.company_id, email });
    const message = say(MESSAGES.verified, call.locale);
    return { data: { message, user: await userReply(context, verified) } };
  });

  answer('verifyEmailWithPassword', async (call) => {
    const { user, email } = await openLink(context, call, await linkAt(db, call.params));
    const { isHosted } = call;
    requireHostedStaff({ user, isHosted });
    const attempt = { client: call.client, companyId: user.company_id, email: user.email ?? email };
    if (!(await guessPassword(limiter, attempt, user, call.body.password))) {
      throw new ApiError('wrong-password');
    }

    const session = await changeAccounts(db, user.company_id, async (transaction) => {
      const link = await linkAt(transaction, call.params);
      if (link?.user.password_hash !== user.password_hash) throw new ApiError('link-expired');
      return openSession(context, transaction, await confirmEmail(transaction, link, context), {
        isHosted,
      });
    });
    await trustClient(limiter, { ...attempt, email });
    return { data: session };
  });
}

async function linkAt(
  db: Database,
  { customerId, hash }: { customerId: number; hash: string },
): Promise<Link | undefined> {
  const link = await findLink(db, 'verify', hash);
  return link?.user.id === customerId ? link : undefined;
}
