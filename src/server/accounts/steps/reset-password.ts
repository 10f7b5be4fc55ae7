import { lacksName, MIN_NAME_LENGTH, normalEmail } from '../../../domain/account';
import { say } from '../../../messages/wording';
import type { UserRow } from '../../base/database/account-tables';
import type { Database } from '../../base/database/open';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { confirmEmail, undoEmailChange } from '../change-email';
import type { EmailContext } from '../context';
import { checkedName } from '../fields';
import { trustClient } from '../limits';
import { findLink, type FoundLink } from '../links';
import { queuePasswordNotice } from '../mail/queue-mail';
import { MESSAGES } from '../messages';
import { openLink } from '../open-link';
import { checkNewPassword, hashPassword, minPasswordLength } from '../passwords';
import { revokeAccess } from '../sessions';
import { forgetIdentities } from '../social/identities';
import { changeAccounts } from '../transactions';
import { updateUser } from '../users';

/** The link that undoes a change of address is a reset too: the password may have been taken. */
export function answerResetPassword(answer: Answer, context: EmailContext): void {
  const { db, limiter, settings } = context;

  answer('checkReset', async (call) => {
    const { user, purpose } = await openLink(context, call, await linkIn(db, call.body));
    return {
      data: {
        valid: true as const,
        min_password_length: minPasswordLength(settings, user),
        asks_name: needsName(user),
        restores_email: purpose === 'undo',
      },
    };
  });

  answer('resetPassword', async (call) => {
    const { body, client } = call;
    const { user, email, wayBack } = await openLink(context, call, await linkIn(db, body));
    await checkNewPassword(settings, body, user);
    const name = body.name === undefined ? email : checkedName(body.name, MIN_NAME_LENGTH);
    const passwordHash = await hashPassword(body.password);

    await changeAccounts(db, user.company_id, async (transaction) => {
      const link = await linkIn(transaction, body);
      if (!link) throw new ApiError('link-expired');
      const { email_verified_at: wasVerified, password_hash: hadPassword } = link.user;
      const isUndo = link.purpose === 'undo';
      // Whoever made an unverified account, or moved it, may be a stranger to this mailbox.
      if (!wasVerified || isUndo) await forgetIdentities(transaction, user);
      await (isUndo ? undoEmailChange : confirmEmail)(transaction, link, context);
      const updated = await updateUser(transaction, user, {
        password_hash: passwordHash,
        ...(needsName(link.user) && { name }),
        ...(!wasVerified && { is_subscribed: 0 }),
      });
      await revokeAccess(transaction, user);
      if (wasVerified && hadPassword) await queuePasswordNotice(transaction, updated);
    });
    await trustClient(limiter, { client, companyId: user.company_id, email });
    return { data: { message: say(MESSAGES.passwordSet, call.locale), return_url: wayBack } };
  });
}

/** An unverified account's name may be a stranger's words. Staff are named by who adds them. */
function needsName(user: UserRow): boolean {
  return user.role === 'customer' && (!user.email_verified_at || lacksName(user));
}

async function linkIn(
  db: Database,
  { token, email }: { token: string; email: string },
): Promise<FoundLink | undefined> {
  const link = (await findLink(db, 'reset', token)) ?? (await findLink(db, 'undo', token));
  return link?.email === normalEmail(email) ? link : undefined;
}
