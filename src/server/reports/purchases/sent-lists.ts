import type { SentList } from '../../../contract/papers';
import type {
  PurchaseRow,
  PurchaseScope,
  SentProduct,
  SentPurchases,
} from '../../../domain/order/purchases';
import { asId } from '../../base/database/id-ranges';
import { withLock } from '../../base/database/locks';
import type { Database } from '../../base/database/open';
import { ApiError } from '../../base/http/api-error';
import { now } from '../../base/instants';

interface ListToSend extends SentPurchases {
  digest: string;
  rows: PurchaseRow[];
}

/** Newest first. */
export async function sentPurchases(db: Database, projectId: number): Promise<SentPurchases[]> {
  const lists = await db
    .selectFrom('sent_purchases')
    .select(['scope', 'products'])
    .where('project_id', '=', projectId)
    .orderBy('id', 'desc')
    .execute();
  return lists.map(({ scope, products }) => ({
    scope: JSON.parse(scope) as PurchaseScope,
    products: JSON.parse(products) as SentProduct[],
  }));
}

/** Newest first. */
export async function sentLists(db: Database, projectId: number): Promise<SentList[]> {
  const lists = await db
    .selectFrom('sent_purchases')
    .select(['id', 'sent_at', 'sent_by', 'scope'])
    .where('project_id', '=', projectId)
    .orderBy('id', 'desc')
    .execute();
  return lists.map((list) => ({ ...list, scope: JSON.parse(list.scope) as PurchaseScope }));
}

export async function sentList(
  db: Database,
  projectId: number,
  id: number,
): Promise<{ scope: PurchaseScope; rows: PurchaseRow[]; sentAt: string }> {
  const found = await db
    .selectFrom('sent_purchases')
    .select(['scope', 'list', 'sent_at'])
    .where((row) => row.and({ project_id: projectId, id: asId(id) ?? 0 }))
    .executeTakeFirst();
  if (!found) throw new ApiError('not-found');
  return {
    scope: JSON.parse(found.scope) as PurchaseScope,
    rows: JSON.parse(found.list) as PurchaseRow[],
    sentAt: found.sent_at,
  };
}

/** Gives its id. The same list twice in a row is a retry, and is kept once. */
export function markSent(
  db: Database,
  projectId: number,
  { scope, digest, products, rows }: ListToSend,
  by: string,
): Promise<number> {
  return withLock(db, `purchases:${projectId}`, async (transaction) => {
    const newest = await transaction
      .selectFrom('sent_purchases')
      .select(['id', 'digest'])
      .where('project_id', '=', projectId)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (newest?.digest === digest) return newest.id;
    const { id } = await transaction
      .insertInto('sent_purchases')
      .values({
        ...{ project_id: projectId, digest, sent_at: now(), sent_by: by },
        scope: JSON.stringify(scope),
        products: JSON.stringify(products),
        list: JSON.stringify(rows),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

export async function forgetSent(db: Database, projectId: number, id: number): Promise<void> {
  await db
    .deleteFrom('sent_purchases')
    .where((row) => row.and({ project_id: projectId, id: asId(id) ?? 0 }))
    .execute();
}
