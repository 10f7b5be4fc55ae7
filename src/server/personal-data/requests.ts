import { BUYERS_KINDS } from '../../domain/order/request';
import type { UserRow } from '../base/database/account-tables';
import type { Database } from '../base/database/open';
import { createCatalogues } from '../catalogue/catalogues';
import type { PictureAddresses } from '../pictures/addresses';
import { ownRequests } from '../requests/find-request';
import { entryView, requestView } from '../requests/request-view';
import { loadRequests } from '../requests/stored-requests';

/** The conversations of their apartments, and their own words in those of apartments that they left. */
export async function exportRequests(
  db: Database,
  user: UserRow,
  pictures: PictureAddresses,
): Promise<object[]> {
  const catalogues = await createCatalogues(db).list({ companyId: user.company_id });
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
