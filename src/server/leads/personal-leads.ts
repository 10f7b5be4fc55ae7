import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { LEAD_KEPT_DAYS } from '../../domain/events';
import { verifiedEmail } from '../accounts/acting';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { askForScrub } from '../base/database/scrub';
import type { Tables } from '../base/database/tables';
import { DAY, fromNow } from '../base/instants';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import { readLeads } from './read-leads';

/** A lead outlives an unverified account, and then belongs to whoever verifies its address. */
function madeBy(user: UserRow): (row: ExpressionBuilder<Tables, 'leads'>) => Expression<SqlBool> {
  const orphaned = { company_id: user.company_id, user_id: null, email: verifiedEmail(user) ?? '' };
  return (row) => row('user_id', '=', user.id).or(row.and(orphaned));
}

export async function exportLeads(
  db: Database,
  catalogues: StoredCatalogue[],
  user: UserRow,
  origin: string,
): Promise<object[]> {
  const own = await db.selectFrom('leads').select('id').where(madeBy(user)).execute();
  const ids = own.map(({ id }) => id);
  return readLeads({ db, catalogues, origin, locale: user.locale }, { ids });
}

/** For an account that is being deleted. */
export async function forgetLeads(transaction: Database, user: UserRow): Promise<void> {
  await transaction.deleteFrom('leads').where(madeBy(user)).execute();
}

export async function sweepLeads(db: Database): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('leads')
    .where('saved_at', '<=', fromNow(-LEAD_KEPT_DAYS * DAY))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await askForScrub(db);
}
