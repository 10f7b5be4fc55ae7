import { UNVERIFIED_DAYS } from '../../domain/account';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { DAY, fromNow, now } from '../base/instants';
import type { KeptDesigns } from './context';

type UserFields = Partial<Omit<UserRow, 'id'>>;

export function userWithId(db: Database, id: number): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
}

export function userWithEmail(
  db: Database,
  companyId: number,
  email: string,
): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((row) => row.and({ company_id: companyId, email }))
    .executeTakeFirst();
}

export function createUser(
  db: Database,
  fields: Pick<UserRow, 'company_id' | 'name' | 'locale'> & UserFields,
): Promise<UserRow> {
  const verify_by = fields.email_verified_at ? null : fromNow(UNVERIFIED_DAYS * DAY);
  return db
    .insertInto('users')
    .values({ role: 'customer', is_subscribed: 0, created_at: now(), verify_by, ...fields })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateUser(db: Database, { id }: UserRow, fields: UserFields): Promise<UserRow> {
  return db
    .updateTable('users')
    .set(fields)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Sessions, links and identities go with it. */
export async function deleteUser(db: Database, { id }: UserRow): Promise<void> {
  await db.deleteFrom('users').where('id', '=', id).execute();
}

/** Deletes an unverified account, but keeps its designs for whoever verifies the address. */
export async function setAside(
  db: Database,
  designs: KeptDesigns,
  user: UserRow,
  email: string,
): Promise<void> {
  await designs.keep(db, user, email);
  await deleteUser(db, user);
}

/** Anyone can type an address, so only verifying it, or being made staff, holds it. */
export function holdsEmail(user: UserRow): boolean {
  return user.email_verified_at !== null || user.role !== 'customer';
}

/** Frees an address of the accounts, other than `keptId`, that never proved it, or else refuses. */
export async function freeEmail(
  db: Database,
  designs: KeptDesigns,
  companyId: number,
  email: string,
  keptId = 0,
): Promise<void> {
  const user = await userWithEmail(db, companyId, email);
  if (user && user.id !== keptId) {
    if (holdsEmail(user)) throw new ApiError('email-taken');
    // One that has corrected a mistyped address was never this address's owner.
    await setAside(db, designs, user, user.pending_email ?? email);
  }
  // A social account's first address is only pending until it is verified.
  const claimants = await db
    .selectFrom('users')
    .selectAll()
    .where((row) => row.and({ company_id: companyId, pending_email: email }))
    .where('email', 'is', null)
    .where('id', '!=', keptId)
    .execute();
  for (const claimant of claimants) await setAside(db, designs, claimant, email);
}

/** The address that a verification mail would go to, if there is any to verify. */
export function emailToVerify(user: UserRow): string | null {
  return user.pending_email ?? (user.email_verified_at ? null : user.email);
}
