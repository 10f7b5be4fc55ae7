import type { Database } from '../base/database/open';
import { DAY, fromNow, now } from '../base/instants';

/** Frees space and forgets addresses. A session or link is dead from its expiry, swept or not. */
export async function sweep(db: Database): Promise<void> {
  for (const table of [
    'sessions',
    'account_links',
    'former_emails',
    'client_links',
    'set_up_links',
    'rate_counts',
  ] as const) {
    await db.deleteFrom(table).where('expires_at', '<=', now()).execute();
  }
  await sweepUnverified(db);
  // Kept a while, so that a late return can still be led to the page that it came from.
  await db.deleteFrom('social_attempts').where('expires_at', '<=', fromNow(-DAY)).execute();
}

/** A special solution is staff's work for someone they know, and so keeps its account. */
async function sweepUnverified(db: Database): Promise<void> {
  const worked = db
    .selectFrom('special_solutions')
    .innerJoin('saved_packages', 'saved_packages.id', 'package_id');
  await db
    .deleteFrom('users')
    .where((row) => row.and({ role: 'customer', email_verified_at: null }))
    .where('verify_by', '<=', now())
    .where('id', 'not in', worked.select('user_id').where('user_id', 'is not', null))
    .execute();
}
