import type { UserRow } from '../base/database/account-tables';
import { takeLock, withLock, type LockMode } from '../base/database/locks';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { callerOfSession, type Caller } from '../base/http/caller';

/**
 * Changes to one company's accounts take turns, and each checks its grounds again in its turn.
 * Otherwise a login that was under way during a reset would outlive the reset. Changes that leave
 * each other's grounds alone, such as logins, may share a turn.
 */
export function changeAccounts<Result>(
  db: Database,
  companyId: number,
  change: (transaction: Database) => Promise<Result>,
  mode?: LockMode,
): Promise<Result> {
  return withLock(db, `accounts:${companyId}`, change, mode);
}

/** The same turn, for a transaction that has begun already. */
export function takeAccountsTurn(transaction: Database, companyId: number): Promise<void> {
  return takeLock(transaction, `accounts:${companyId}`);
}

/** Goes ahead only if the caller's session still stands. */
export function changeOwnAccount<Result>(
  db: Database,
  caller: Caller,
  change: (transaction: Database, user: UserRow) => Promise<Result>,
  mode?: LockMode,
): Promise<Result> {
  async function asCaller(transaction: Database): Promise<Result> {
    const current = await callerOfSession(transaction, caller.sessionHash);
    if (!current) throw new ApiError('unauthenticated');
    return change(transaction, current.user);
  }
  return changeAccounts(db, caller.company.id, asCaller, mode);
}

/** The role is checked again in its turn, or an admin could act after being demoted. */
export function changeAsAdmin<Result>(
  db: Database,
  caller: Caller,
  change: (transaction: Database, admin: UserRow) => Promise<Result>,
): Promise<Result> {
  return changeOwnAccount(db, caller, (transaction, user) => {
    if (user.role !== 'admin') throw new ApiError('admin-only');
    return change(transaction, user);
  });
}
