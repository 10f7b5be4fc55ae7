import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import type { OfferEffect, Subject, TypedLine } from '../../contract/requests';
import { groupBy } from '../../domain/by-code';
import type { CalendarDate, FileId } from '../../domain/catalogue/catalogue';
import type { Attachment } from '../../domain/design/lines';
import type { Text } from '../../domain/language';
import type { Cents, Decimal } from '../../domain/money';
import type { SheetLine } from '../../domain/order/order';
import { BUYERS_KINDS } from '../../domain/order/request';
import { FIRST_OFFERED_ID } from '../base/database/id-ranges';
import { readSnapshot, type Database } from '../base/database/open';
import type { Tables } from '../base/database/tables';
import { now } from '../base/instants';
import type { Placement } from '../catalogue/placements';
import { attachmentKey } from '../files/attachments';

export type StoredAttachment = Attachment & { file: FileId };

/** An offer as it was priced. Its own lines keep these cents for good. */
export interface OfferRecord {
  typed: TypedLine[];
  lines: SheetLine[];
  lastDay: CalendarDate;
  /** Charged only if it makes a change. */
  feeCents: Cents;
  isFeeWaived: boolean;
  vat: Decimal;
  roomNames: Record<string, Text>;
  apartmentLayoutId: number;
  /** The order that it was made for, if there was one. */
  orderId?: number;
}

export interface AcceptanceRecord {
  effect: OfferEffect;
  /** The Markdown that the buyer was shown. */
  terms: string;
}

export interface StoredEntry extends Omit<Selectable<Tables['request_entries']>, 'record'> {
  files: StoredAttachment[];
  offer?: OfferRecord;
  acceptance?: AcceptanceRecord;
}

export type StoredOffer = StoredEntry & { offer: OfferRecord };

export interface StoredRequest extends Omit<Selectable<Tables['requests']>, 'subject'> {
  subject: Subject;
  /** Oldest first, notes too. */
  entries: StoredEntry[];
  /** For each of its accepted lines that still stands, whether it is in the order. */
  ordered: boolean[];
}

type Filter = (row: ExpressionBuilder<Tables, 'requests'>) => Expression<SqlBool>;

/** Oldest first, in four queries however many there are. It checks nobody's rights. */
export async function loadRequests(db: Database, filter: Filter): Promise<StoredRequest[]> {
  if (!db.isTransaction) return readSnapshot(db, (snapshot) => loadRequests(snapshot, filter));
  const requests = db.selectFrom('requests').where(filter);
  const rows = await requests.selectAll().orderBy('id').execute();
  if (rows.length === 0) return [];
  const ids = requests.select('id');
  const written = db.selectFrom('request_entries').where('request_id', 'in', ids);
  const attached = db.selectFrom('request_files').where('entry_id', 'in', written.select('id'));
  const accepted = db.selectFrom('accepted_lines').where('request_id', 'in', ids);

  const files = groupBy(await attached.selectAll().orderBy('id').execute(), (row) => row.entry_id);
  const entries = (await written.selectAll().orderBy('id').execute()).map(
    ({ record, ...entry }): StoredEntry => ({
      ...entry,
      files: (files.get(entry.id) ?? []).map(({ entry_id, id, ...file }) => ({
        ...file,
        id: FIRST_OFFERED_ID + id,
      })),
      ...(record && {
        [entry.kind === 'offer' ? 'offer' : 'acceptance']: JSON.parse(record) as object,
      }),
    }),
  );
  const ofRequest = ({ request_id }: { request_id: number }): number => request_id;
  const entriesOf = groupBy(entries, ofRequest);
  const linesOf = groupBy(await accepted.select(['request_id', 'is_ordered']).execute(), ofRequest);
  return rows.map((row) => ({
    ...row,
    subject: JSON.parse(row.subject) as Subject,
    entries: entriesOf.get(row.id) ?? [],
    ordered: (linesOf.get(row.id) ?? []).map(({ is_ordered }) => is_ordered === 1),
  }));
}

export function lastOffer({ entries }: StoredRequest): StoredOffer | undefined {
  return entries.findLast((entry): entry is StoredOffer => entry.offer !== undefined);
}

/** It belongs in the company's turn, and needs its first question at once. */
export async function addRequest(
  db: Database,
  { id, catalogue, apartment }: Placement,
  subject: Subject,
): Promise<number> {
  const added = await db
    .insertInto('requests')
    .values({
      ...{ company_id: catalogue.company.id, project_id: catalogue.project.id },
      ...{ apartment_id: apartment.id, apartment_layout_id: id },
      ...{ state: 'asked', updated_at: now() },
      buyers: JSON.stringify(apartment.buyers),
      subject: JSON.stringify(subject),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return added.id;
}

/** What a user holds by one address goes to another, in `only` these apartments if given. */
export async function moveRequestBuyer(
  transaction: Database,
  companyId: number,
  { from, to, only }: { from: string; to: string; only?: number[] },
): Promise<void> {
  const requests = transaction.selectFrom('requests').where('company_id', '=', companyId);
  for (const row of await requests.select(['id', 'apartment_id', 'buyers']).execute()) {
    const named = JSON.parse(row.buyers) as string[];
    if (!named.includes(from) || only?.includes(row.apartment_id) === false) continue;
    const buyers = JSON.stringify(named.map((email) => (email === from ? to : email)));
    await transaction.updateTable('requests').set({ buyers }).where('id', '=', row.id).execute();
  }
}

/**
 * For an account that is being deleted. A request in which an offer was accepted is an agreement,
 * and stays with the company. Another keeps only what co-buyers have asked in it.
 */
export async function forgetRequests(transaction: Database, userId: number): Promise<void> {
  const entries = transaction.selectFrom('request_entries').select('request_id');
  const own = await entries
    .distinct()
    .where('user_id', '=', userId)
    .where('kind', 'in', BUYERS_KINDS)
    .where('request_id', 'not in', entries.where('kind', '=', 'offer-accepted'))
    .execute();
  for (const { request_id } of own) {
    await transaction
      .deleteFrom('request_entries')
      .where((row) => row.and({ request_id, user_id: userId }))
      .execute();
    await transaction
      .deleteFrom('requests')
      .where('id', '=', request_id)
      .where('id', 'not in', entries.where('kind', '=', 'question'))
      .execute();
  }
}

export async function requestFileKeys(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('request_files').select('file').execute();
  return rows.map(({ file }) => attachmentKey(file));
}
