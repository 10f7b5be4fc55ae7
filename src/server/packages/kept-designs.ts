import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { UNVERIFIED_DAYS } from '../../domain/account';
import type { KeptDesigns } from '../accounts/context';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import type { Tables } from '../base/database/tables';
import { DAY, fromNow, now } from '../base/instants';

export const keptDesigns: KeptDesigns = { keep: keepDesigns, claim: claimDesigns };

/**
 * Anyone can register an unverified address again. Its designs therefore wait for whoever
 * verifies it, out of the reach of the next account, which could delete them or take them along.
 */
async function keepDesigns(transaction: Database, user: UserRow, email: string): Promise<void> {
  await transaction
    .updateTable('saved_packages')
    .set({ user_id: null, kept_for: email, first_request: null, updated_at: now() })
    .where((row) => row.or([row('user_id', '=', user.id), keptFor(user.company_id, email)(row)]))
    .execute();
}

/** Gives the user what was kept for their address, if they have verified it. */
async function claimDesigns(transaction: Database, user: UserRow): Promise<void> {
  if (!user.email || !user.email_verified_at) return;
  const packages = await transaction
    .selectFrom('saved_packages')
    .select(['id', 'apartment_layout_id', 'package', 'name'])
    .where(keptFor(user.company_id, user.email))
    .execute();
  for (const { id, ...kept } of packages) {
    // A company's package holds no choices, and stands on a dashboard once.
    const twins = transaction
      .selectFrom('saved_packages')
      .select('id')
      .where((row) => row.and({ ...kept, user_id: user.id }));
    if (kept.name === null && (await twins.executeTakeFirst())) {
      await transaction.deleteFrom('saved_packages').where('id', '=', id).execute();
    } else {
      await transaction
        .updateTable('saved_packages')
        .set({ user_id: user.id, kept_for: null })
        .where('id', '=', id)
        .execute();
    }
  }
}

/** Keeps a leaving user's confirmed packages, which co-buyers and staff still open. */
export async function releaseConfirmed(transaction: Database, user: UserRow): Promise<void> {
  await transaction
    .updateTable('saved_packages')
    .set({ user_id: null })
    .where('user_id', '=', user.id)
    .where('order_id', 'is not', null)
    .execute();
}

/** A special solution is staff's work for someone they know, and so keeps its package. */
export async function sweepKeptDesigns(db: Database): Promise<void> {
  await db
    .deleteFrom('saved_packages')
    .where('kept_for', 'is not', null)
    .where('updated_at', '<=', fromNow(-UNVERIFIED_DAYS * DAY))
    .where('id', 'not in', db.selectFrom('special_solutions').select('package_id'))
    .execute();
}

export function keptFor(
  companyId: number,
  email: string,
): (row: ExpressionBuilder<Tables, 'saved_packages'>) => Expression<SqlBool> {
  return (row) => {
    const layouts = row
      .selectFrom('apartment_layouts')
      .innerJoin('projects', 'projects.id', 'project_id')
      .select('apartment_layouts.id')
      .where('company_id', '=', companyId);
    return row('kept_for', '=', email).and('apartment_layout_id', 'in', layouts);
  };
}
