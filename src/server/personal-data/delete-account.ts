import type { AccountContext } from '../accounts/context';
import { messageReply } from '../accounts/messages';
import { keepAnAdmin } from '../accounts/staff';
import { requireHostedStaff, requireStaffPassword } from '../accounts/staff-safeguards';
import { changeOwnAccount } from '../accounts/transactions';
import { deleteUser } from '../accounts/users';
import { forgetCustomer } from '../audit/record-event';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { askForScrub, scrubDatabase } from '../base/database/scrub';
import type { Answer } from '../base/http/api';
import { now } from '../base/instants';
import { removeFromOutbox } from '../base/mail/outbox';
import { forgetMails } from '../base/mail/records';
import { moveBuyer } from '../buyers/move-buyer';
import { forgetLeads } from '../leads/personal-leads';
import { hasOrdered } from '../orders/buyers-orders';
import { releaseConfirmed } from '../packages/kept-designs';
import { forgetRequests } from '../requests/stored-requests';

/** A larger database takes seconds to write anew, and is left to the hourly clean-up. */
const SCRUBBED_AT_ONCE_BYTES = 64 * 2 ** 20;

export function answerDeleteAccount(
  answer: Answer,
  { db, limiter, settings }: AccountContext,
): void {
  answer('deleteUser', async ({ body, caller, client, locale }) => {
    requireHostedStaff(caller);
    // Said before a password is asked for in vain.
    await keepAnAdmin(db, caller.user);
    await requireStaffPassword(limiter, { caller, client }, body.password);
    const addresses = await changeOwnAccount(db, caller, async (transaction, user) => {
      await keepAnAdmin(transaction, user);
      const addresses = await addressesOf(transaction, user);
      // One who has ordered stays known to the company.
      if (user.role === 'customer' && !(await hasOrdered(transaction, user.id)))
        await forgetCustomer(transaction, user.id);
      await returnApartments(transaction, user);
      await forgetMails(transaction, user);
      await forgetLeads(transaction, user);
      await forgetRequests(transaction, user.id);
      await releaseConfirmed(transaction, user);
      await deleteUser(transaction, user);
      await askForScrub(transaction);
      return addresses;
    });
    await removeFromOutbox(settings, caller.company, addresses);
    // The account is gone either way, and the clean-up tries again.
    await scrubDatabase(db, settings, SCRUBBED_AT_ONCE_BYTES).catch(() => undefined);
    return messageReply('deleted', locale);
  });
}

/** Also those that it had earlier. */
async function addressesOf(db: Database, user: UserRow): Promise<string[]> {
  const mailed = await db
    .selectFrom('mails')
    .select('email')
    .where('user_id', '=', user.id)
    .execute();
  return [user.email, user.pending_email, ...mailed.map(({ email }) => email)].filter(
    (email) => email !== null,
  );
}

/** Deleting an account ends its undo links, which must not leave a thief with the apartments. */
async function returnApartments(transaction: Database, user: UserRow): Promise<void> {
  const former = await transaction
    .selectFrom('former_emails')
    .selectAll()
    .where('user_id', '=', user.id)
    .where('expires_at', '>', now())
    .orderBy('id')
    .executeTakeFirst();
  if (!former || !user.email) return;
  const moved = JSON.parse(former.apartment_ids) as number[];
  await moveBuyer(transaction, user, user.email, former.email, moved);
}
