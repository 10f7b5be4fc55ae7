import { LINK_HOURS } from '../../documents/mail/account-mails';
import { lacksName } from '../../domain/account';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { fromNow, HOUR, now } from '../base/instants';
import type { EmailContext, KeptDesigns } from './context';
import { voidLinksTo, type Link } from './links';
import { queueMail } from './mail/queue-mail';
import { freeEmail, updateUser } from './users';

/** Makes the link's address the account's verified one. Harmless to repeat. */
export async function confirmEmail(
  transaction: Database,
  link: Link,
  { onEmailMoved, keptDesigns }: EmailContext,
): Promise<UserRow> {
  const { user, email } = link;
  if (user.email_verified_at && user.email && user.email !== email) {
    const former = {
      user_id: user.id,
      email: user.email,
      apartment_ids: JSON.stringify(await onEmailMoved(transaction, user, user.email, email)),
      expires_at: fromNow(LINK_HOURS.undo * HOUR),
    };
    await transaction.insertInto('former_emails').values(former).execute();
  }
  return takeEmail(transaction, keptDesigns, link);
}

/** Goes back to a former address. Those that came after it may be a thief's, and undo nothing. */
export async function undoEmailChange(
  transaction: Database,
  link: Link,
  { onEmailMoved, keptDesigns }: EmailContext,
): Promise<UserRow> {
  const { user, email } = link;
  const first = await transaction
    .selectFrom('former_emails')
    .selectAll()
    .where((row) => row.and({ user_id: user.id, email }))
    .orderBy('id')
    .executeTakeFirst();
  const moved = JSON.parse(first?.apartment_ids ?? '[]') as number[];
  if (user.email) await onEmailMoved(transaction, user, user.email, email, moved);
  await forgetFormerEmails(transaction, user, first?.id);
  return takeEmail(transaction, keptDesigns, link);
}

export async function forgetFormerEmails(db: Database, user: UserRow, fromId = 0): Promise<void> {
  await db
    .deleteFrom('former_emails')
    .where('user_id', '=', user.id)
    .where('id', '>=', fromId)
    .execute();
  await db
    .deleteFrom('account_links')
    .where((link) => link.and({ user_id: user.id, purpose: 'undo' }))
    .where(
      'email',
      'not in',
      db.selectFrom('former_emails').select('email').where('user_id', '=', user.id),
    )
    .execute();
}

async function takeEmail(
  transaction: Database,
  designs: KeptDesigns,
  { user, email }: Link,
): Promise<UserRow> {
  await freeEmail(transaction, designs, user.company_id, email, user.id);
  const isNew = email !== user.email;
  if (isNew && user.email) await voidLinksTo(transaction, user, user.email);
  if (isNew && user.email && user.email_verified_at) {
    await queueMail(transaction, {
      kind: 'email-changed',
      companyId: user.company_id,
      to: user.email,
      userId: user.id,
      facts: { name: user.name, locale: user.locale, email },
    });
  }
  const verified = await updateUser(transaction, user, {
    email_verified_at: user.email_verified_at ?? now(),
    verify_by: null,
    ...(isNew && {
      email,
      pending_email: null,
      email_verified_at: now(),
      name: lacksName(user) ? email : user.name,
    }),
  });
  await designs.claim(transaction, verified);
  return verified;
}
