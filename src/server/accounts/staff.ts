import type { StaffMember } from '../../contract/office';
import { LINK_HOURS } from '../../documents/mail/account-mails';
import type { AuditAction } from '../../domain/audit';
import { firstOf } from '../../domain/by-code';
import type { Locale } from '../../domain/language';
import { recordEvent, type AuditEvent } from '../audit/record-event';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { DAY } from '../base/instants';
import { type StoredCatalogue, type StoredCompany } from '../catalogue/stored-catalogue';
import { forgetFormerEmails } from './change-email';
import type { KeptDesigns } from './context';
import { nameFromEmail } from './fields';
import { mintLink, voidLinksTo } from './links';
import { returnPage } from './return-page';
import { revokeAccess } from './sessions';
import { forgetIdentities } from './social/identities';
import { changeAccounts } from './transactions';
import { createUser, freeEmail, holdsEmail, updateUser, userWithEmail } from './users';

export const SET_UP_DAYS = LINK_HOURS['set-up'] / 24;

type Actor = AuditEvent['actor'];

/** Who the audit trail says that it was. */
const OPERATOR: Actor = { id: null, name: 'home-designer staff' };

export interface Appointment {
  company: StoredCompany;
  email: string;
  role: StaffMember['role'];
  name?: string;
  /** For a new account. */
  locale?: Locale;
}

/** For the command line: gives the role, and the link with which its holder sets a password. */
export function addStaff(
  db: Database,
  designs: KeptDesigns,
  origin: string,
  appointment: Appointment,
): Promise<string> {
  const { company, email } = appointment;
  return changeAccounts(db, company.id, async (transaction) => {
    const user = await appoint(transaction, designs, appointment, OPERATOR);
    const terms = { page: returnPage(company, origin), lifetimeMs: SET_UP_DAYS * DAY };
    return (await mintLink(transaction, 'reset', { user, email }, terms)).url;
  });
}

/** For the command line. False if the address is not staff's. */
export function removeStaff(db: Database, companyId: number, email: string): Promise<boolean> {
  return changeAccounts(db, companyId, async (transaction) => {
    const user = await userWithEmail(transaction, companyId, email);
    if (!user || user.role === 'customer') return false;
    await dismiss(transaction, user, OPERATOR);
    return true;
  });
}

export async function listStaff(db: Database, companyId: number): Promise<StaffMember[]> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .select((row) =>
      row
        .selectFrom('identities')
        .select('provider')
        .whereRef('user_id', '=', 'users.id')
        .limit(1)
        .as('provider'),
    )
    .where('company_id', '=', companyId)
    .where('role', '!=', 'customer')
    .orderBy('id')
    .execute();
  return users.map(({ id, name, email, role, password_hash, provider }) => ({
    id,
    name,
    email,
    role: role as StaffMember['role'],
    is_set_up: (password_hash ?? provider) !== null,
  }));
}

/** Gives the role. Earlier links to the address die. */
export async function appoint(
  transaction: Database,
  designs: KeptDesigns,
  { company, email, role, name, locale = firstOf(company.locales) }: Appointment,
  actor: Actor,
): Promise<UserRow> {
  // Or the installation's set-up links would come back to life when this admin is removed.
  if (role === 'admin') await transaction.deleteFrom('set_up_links').execute();
  let user = await userWithEmail(transaction, company.id, email);
  if (user && user.role !== 'customer') {
    await changeRole(transaction, user, role, actor);
    await voidLinksTo(transaction, user, email);
    return updateUser(transaction, user, { role, name });
  }

  if (user && holdsEmail(user)) {
    // A customer's password was held to a weaker rule. Their name, which is on orders, stays.
    await revokeAccess(transaction, user);
    // A script on the company's site could have left either of these as a way in.
    await forgetFormerEmails(transaction, user);
    await forgetIdentities(transaction, user);
    user = await updateUser(transaction, user, { role, password_hash: null });
  } else {
    // An unverified account may be a stranger's, who must not inherit the role.
    await freeEmail(transaction, designs, company.id, email);
    const fields = { name: name ?? nameFromEmail(email), email, role, locale };
    user = await createUser(transaction, { company_id: company.id, ...fields });
  }
  await record(transaction, 'add-staff', user, actor);
  return user;
}

export async function changeRole(
  transaction: Database,
  member: UserRow,
  role: StaffMember['role'],
  actor: Actor,
): Promise<void> {
  if (member.role === role) return;
  await record(transaction, 'change-role', await updateUser(transaction, member, { role }), actor);
}

/** Leaves a customer's account, logged out everywhere. */
export async function dismiss(transaction: Database, member: UserRow, actor: Actor): Promise<void> {
  await revokeAccess(transaction, member);
  await updateUser(transaction, member, { role: 'customer' });
  await record(transaction, 'remove-staff', member, actor);
}

/** Refuses to let the last admin go. One who has never used their set-up link does not count. */
export async function keepAnAdmin(transaction: Database, leaving: UserRow): Promise<void> {
  if (leaving.role !== 'admin') return;
  const others = transaction
    .selectFrom('users')
    .select('id')
    .where((row) => row.and({ company_id: leaving.company_id, role: 'admin' }))
    .where('email_verified_at', 'is not', null)
    .where('id', '!=', leaving.id);
  if (!(await others.executeTakeFirst())) throw new ApiError('last-admin');
}

function record(db: Database, action: AuditAction, client: UserRow, actor: Actor): Promise<void> {
  const details = { email: client.email ?? undefined, role: client.role };
  return recordEvent(db, { companyId: client.company_id, actor, client, action, details });
}

/** Whether it has a customer's account, or is a buyer's and not yet staff's. */
export async function isCustomerAddress(
  db: Database,
  catalogues: StoredCatalogue[],
  companyId: number,
  email: string,
): Promise<boolean> {
  const user = await userWithEmail(db, companyId, email);
  if (user) return user.role === 'customer';
  return catalogues.some(({ apartments }) =>
    apartments.some(({ buyers }) => buyers.includes(email)),
  );
}
