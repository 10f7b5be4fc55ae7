import type { SelectQueryBuilder } from 'kysely';
import { firstOf, groupBy } from '../../domain/by-code';
import type { CalendarDate } from '../../domain/catalogue/catalogue';
import type { Text } from '../../domain/language';
import type { Decimal } from '../../domain/money';
import type { Sheet } from '../../domain/order/order';
import type { Amendment } from '../../domain/order/revisions';
import {
  hasLapsed,
  isSuperseded,
  type ChangeState,
  type SetSlot,
  type WatchedSlot,
} from '../../domain/order/waiting-change';
import { inBatches } from '../base/database/batches';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { Tables } from '../base/database/tables';

/** A change as it was priced. */
export interface ChangeRecord extends Amendment {
  /** The fee's. */
  vat: Decimal;
  roomNames: Record<string, Text>;
  reason?: string;
  drawnOn: CalendarDate;
  drawnBy: string;
  /** The one that its pins were put on, unless the order has fixed another. */
  pinPlan?: Sheet['plans'][number];
}

/** What the columns tell of a change. */
export interface ChangeHead {
  id: number;
  orderId: number;
  apartmentId: number;
  /** The order's newest revision when it was drawn up. */
  follows: number;
  state: ChangeState;
  /** It can no longer be accepted. One that was declined keeps that `state` all the same. */
  hasLapsed: boolean;
  /** Staff should see it: it waits, or it came to nothing and its slots have not been set since. */
  isUnsettled: boolean;
  /** Only for a substitution: the same for each that puts one material in another's place. */
  substitution: string | null;
  request: string | null;
}

export interface StoredChange extends ChangeHead {
  record: ChangeRecord;
}

type Changes = SelectQueryBuilder<Tables, 'order_changes' | 'orders', object>;

function allChanges(db: Database): Changes {
  return db.selectFrom('order_changes').innerJoin('orders', 'orders.id', 'order_changes.order_id');
}

/** Lapsing is never stored: it follows from the revisions after the one that a change follows. */
async function headsOf(changes: Changes): Promise<ChangeHead[]> {
  const rows = await changes
    .leftJoin('order_revisions', (join) =>
      join.onRef('order_revisions.order_id', '=', 'orders.id').onRef('number', '>', 'follows'),
    )
    .select(['order_changes.id', 'order_changes.order_id', 'order_changes.request', 'apartment_id'])
    .select(['follows', 'state', 'substitution', 'watched', 'voided_at', 'kind', 'slots'])
    .orderBy('order_changes.id')
    .execute();
  return [...groupBy(rows, ({ id }) => id).values()].map((same) => {
    const { id, follows, state, substitution, request, ...row } = firstOf(same);
    const watched = JSON.parse(row.watched) as WatchedSlot[];
    const later = same.flatMap(({ kind, slots }) =>
      kind ? { kind, slots: JSON.parse(slots ?? '[]') as SetSlot[] } : [],
    );
    const isOver = row.voided_at !== null || later.some(({ kind }) => kind === 'resale');
    const lapsed = isOver || hasLapsed(watched, later);
    const isOpen = state === 'waiting' || state === 'declined';
    return {
      ...{ id, follows, substitution, request },
      orderId: row.order_id,
      apartmentId: row.apartment_id,
      state: state === 'waiting' && lapsed ? 'lapsed' : state,
      hasLapsed: lapsed,
      isUnsettled: isOpen && !isOver && !isSuperseded(watched, later),
    };
  });
}

/** By apartment id and oldest first: those that wait, were declined or lapsed. It reads no record. */
export async function unsettledChanges(
  db: Database,
  of: { projectId: number } | { apartmentIds: number[] },
): Promise<Map<number, ChangeHead[]>> {
  const open = allChanges(db)
    .where('voided_at', 'is', null)
    .where('state', 'in', ['waiting', 'declined']);
  const queries =
    'projectId' in of
      ? [open.where('project_id', '=', of.projectId)]
      : [...inBatches(of.apartmentIds)].map((batch) => open.where('apartment_id', 'in', batch));
  const heads: ChangeHead[] = [];
  for (const query of queries) heads.push(...(await headsOf(query)));
  const unsettled = heads.filter(({ isUnsettled }) => isUnsettled);
  return groupBy(unsettled, ({ apartmentId }) => apartmentId);
}

/** Oldest first, whatever became of them. */
export function changesOfOrder(db: Database, orderId: number): Promise<ChangeHead[]> {
  return headsOf(allChanges(db).where('orders.id', '=', orderId));
}

/** Another company's is as good as missing. */
export async function findChange(
  db: Database,
  companyId: number,
  id: number,
): Promise<StoredChange | undefined> {
  const own = allChanges(db).where('company_id', '=', companyId);
  const heads = await headsOf(own.where('order_changes.id', '=', asId(id) ?? 0));
  return (await withRecords(db, heads))[0];
}

export async function withRecords(db: Database, heads: ChangeHead[]): Promise<StoredChange[]> {
  const changes = [];
  for (const head of heads) {
    const row = db.selectFrom('order_changes').select('record').where('id', '=', head.id);
    const { record } = await row.executeTakeFirstOrThrow();
    changes.push({ ...head, record: JSON.parse(record) as ChangeRecord });
  }
  return changes;
}

/** It belongs in the company's turn, as does `closeChange`. */
export async function addChange(
  db: Database,
  change: Pick<StoredChange, 'orderId' | 'follows' | 'record'> & {
    watched: WatchedSlot[];
    substitution?: string;
    request?: string;
  },
): Promise<StoredChange> {
  const { orderId, follows, substitution, request, watched, record } = change;
  const { id } = await db
    .insertInto('order_changes')
    .values({
      ...{ order_id: orderId, follows, substitution, request },
      state: 'waiting',
      watched: JSON.stringify(watched),
      record: JSON.stringify(record),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { ...firstOf(await headsOf(allChanges(db).where('order_changes.id', '=', id))), record };
}

export async function closeChange(
  db: Database,
  id: number,
  state: 'accepted' | 'declined' | 'withdrawn',
): Promise<void> {
  await db.updateTable('order_changes').set({ state }).where('id', '=', id).execute();
}
