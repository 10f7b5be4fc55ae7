import type { AccountContext } from '../accounts/context';
import type { Answer } from '../base/http/api';
import { now } from '../base/instants';
import { exportMails } from '../base/mail/records';
import { exportLeads } from '../leads/personal-leads';
import { pictureAddresses } from '../pictures/addresses';
import { exportPackages } from './packages';
import { exportPurchases } from './purchases';
import { exportRequests } from './requests';

export function answerExportAccount(answer: Answer, { db }: AccountContext): void {
  answer('exportUser', async ({ caller: { user, company }, serverOrigin }) => {
    return {
      data: {
        exported_at: now(),
        company: { name: company.name, email: company.email, web: company.web },
        account: {
          id: user.id,
          name: user.name,
          email: user.email,
          pending_email: user.pending_email,
          email_verified_at: user.email_verified_at,
          verify_by: user.verify_by,
          locale: user.locale,
          role: user.role,
          created_at: user.created_at,
          is_subscribed: user.is_subscribed === 1,
          has_password: user.password_hash !== null,
        },
        connected_accounts: await db
          .selectFrom('identities')
          .select(['provider', 'subject', 'name', 'created_at'])
          .where('user_id', '=', user.id)
          .execute(),
        former_emails: await db
          .selectFrom('former_emails')
          .select(['email', 'expires_at'])
          .where('user_id', '=', user.id)
          .execute(),
        sessions: await db
          .selectFrom('sessions')
          .select(['created_at', 'expires_at'])
          .where('user_id', '=', user.id)
          .execute(),
        mailed_links: await db
          .selectFrom('account_links')
          .select(['purpose', 'email', 'expires_at'])
          .where('user_id', '=', user.id)
          .execute(),
        notifications: await db
          .selectFrom('notice_choices')
          .select(['topic', 'pace'])
          .where('user_id', '=', user.id)
          .execute(),
        leads: await exportLeads(db, user, serverOrigin),
        requests: await exportRequests(db, user, pictureAddresses(serverOrigin)),
        mails: await exportMails(db, user),
        ...(await exportPurchases(db, user)),
        ...(await exportPackages(db, user, pictureAddresses(serverOrigin))),
      },
    };
  });
}
