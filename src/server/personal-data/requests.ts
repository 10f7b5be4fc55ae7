import { BUYERS_KINDS } from '../../domain/order/request';
import type { Acting } from '../accounts/acting';
import type { PictureAddresses } from '../pictures/addresses';
import { ownRequests } from '../requests/find-request';
import { entryView, requestView } from '../requests/request-view';
import { loadRequests } from '../requests/stored-requests';

/** The conversations of their apartments, and their own words in those of apartments that they left. */
export async function exportRequests(acting: Acting, pictures: PictureAddresses): Promise<object[]> {
  const { db, user } = acting;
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
