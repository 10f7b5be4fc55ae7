import { canDetach } from '../../../domain/account';
import type { Answer } from '../../base/http/api';
import { ApiError } from '../../base/http/api-error';
import { type AccountContext, type EmailContext } from '../context';
import { limitLinkUse } from '../limits';
import { requireHostedStaff, requireStaffPassword } from '../staff-safeguards';
import { changeOwnAccount } from '../transactions';
import { providersOf, userReply } from '../user-reply';
import { holdsEmail, setAside } from '../users';
import { findArrival, spendArrival } from './attempts';
import { attachIdentity, ownerOfIdentity } from './identities';

export function answerSocialAttach(answer: Answer, context: EmailContext): void {
  const { db, limiter, keptDesigns } = context;

  answer('finishSocialAttach', async ({ body, caller, client }) => {
    await limitLinkUse(limiter, client);
    const arrival = await findArrival(db, body, caller.user.id);
    if (!arrival) throw new ApiError('link-expired');
    await requireStaffPassword(limiter, { caller, client }, body.password);
    await spendArrival(db, arrival);

    await changeOwnAccount(db, caller, async (transaction, user) => {
      const owner = await ownerOfIdentity(transaction, arrival);
      if (owner && owner.id !== user.id) {
        if (holdsEmail(owner)) throw new ApiError('provider-taken');
        // Left from a login with this provider that was never verified. Only the caller can enter it.
        await setAside(transaction, keptDesigns, owner, user.email ?? '');
        await keptDesigns.claim(transaction, user);
      }
      await attachIdentity(transaction, user, arrival);
    });
    return { data: await userReply(context, caller.user) };
  });
}

export function answerSocialDetach(answer: Answer, context: AccountContext): void {
  answer('detachSocial', async ({ params: { provider }, caller }) => {
    requireHostedStaff(caller);
    await changeOwnAccount(context.db, caller, async (transaction, user) => {
      const providers = (await providersOf(transaction, user)).map((entry) => entry.provider);
      if (!providers.includes(provider)) return;
      if (!canDetach(providers, provider)) throw new ApiError('last-provider');
      await transaction
        .deleteFrom('identities')
        .where((row) => row.and({ user_id: user.id, provider }))
        .execute();
    });
    return { data: await userReply(context, caller.user) };
  });
}
