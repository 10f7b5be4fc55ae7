import { BUYERS_KINDS } from '../../domain/order/request';
import { verifiedEmail } from '../accounts/acting';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import type { Answer } from '../base/http/api';
import { now } from '../base/instants';
import { exportMails } from '../base/mail/records';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { exportLeads } from '../leads/personal-leads';
import { pictureAddresses, type PictureAddresses } from '../pictures/addresses';
import { ownRequests } from '../requests/find-request';
import { entryView, requestView } from '../requests/request-view';
import { loadRequests } from '../requests/stored-requests';
import { exportPackages } from './packages';

export function answerExportAccount(answer: Answer, { db, catalogues }: CatalogueContext): void {
  answer('exportUser', async ({ caller: { user, company }, serverOrigin }) => {
    const own = await catalogues.list({ companyId: company.id });
    const pictures = pictureAddresses(serverOrigin);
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
        leads: await exportLeads(db, own, user, serverOrigin),
        requests: await exportRequests(db, own, user, pictures),
        mails: await exportMails(db, user),
        ...(await exportPurchases(db, own, user)),
        ...(await exportPackages(db, user, pictures)),
      },
    };
  });
}

async function exportPurchases(
  db: Database,
  catalogues: StoredCatalogue[],
  user: UserRow,
): Promise<Record<string, unknown[]>> {
  const projects = db.selectFrom('projects').select('id').where('company_id', '=', user.company_id);
  return {
    apartments: catalogues.flatMap(({ project, apartments }) =>
      apartments
        .filter(({ buyers }) => buyers.includes(verifiedEmail(user) ?? ''))
        .map(({ id, building, number }) => ({ id, project: project.name, building, number })),
    ),
    invitations_and_reminders: await db
      .selectFrom('buyer_mails')
      .select(['kind', 'apartment_id', 'locale', 'stage', 'deadline', 'at'])
      .where('email', '=', verifiedEmail(user) ?? '')
      .where('project_id', 'in', projects)
      .orderBy('id')
      .execute(),
  };
}

/** The conversations of their apartments, and their own words in those of apartments that they left. */
async function exportRequests(
  db: Database,
  catalogues: StoredCatalogue[],
  user: UserRow,
  pictures: PictureAddresses,
): Promise<object[]> {
  const acting = { db, catalogues, user, actor: user, byStaff: false, isHelped: false };
  const present = (await ownRequests(acting)).map((found) => requestView(found, pictures));
  const written = db
    .selectFrom('request_entries')
    .select('request_id')
    .where('user_id', '=', user.id)
    .where('kind', 'in', BUYERS_KINDS);
  const earlier = (await loadRequests(db, (row) => row('id', 'in', written)))
    .filter((request) => !present.some(({ id }) => id === request.id))
    .map(({ id, subject, entries }) => ({
      ...{ id, subject },
      entries: entries.filter(({ user_id }) => user_id === user.id).map(entryView),
    }));
  return [...present, ...earlier];
}
