import { stateAfter, type EntryKind } from '../../domain/order/request';
import { tidyText } from '../../workbook/grids/grid';
import type { Acting } from '../accounts/acting';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { now } from '../base/instants';
import { addMail } from '../base/mail/queue';
import { announce } from '../events/announce';
import type { CheckedFile } from '../files/attachments';
import type { FoundRequest } from './find-request';
import type { AcceptanceRecord, OfferRecord, StoredRequest } from './stored-requests';

export interface NewEntry {
  kind: EntryKind;
  text?: string;
  files?: CheckedFile[];
  retry_key?: string;
}

/** The buyers are mailed these. Their own first question is acknowledged too. */
const MAILED: EntryKind[] = ['answer', 'offer', 'refusal', 'offer-withdrawn', 'offer-accepted'];

/** An acceptance is announced with its amount. */
const ANNOUNCED: Partial<
  Record<EntryKind, 'request.replied' | 'request.withdrawn' | 'offer.declined'>
> = {
  question: 'request.replied',
  'request-withdrawn': 'request.withdrawn',
  'offer-declined': 'offer.declined',
};

export function wasWritten({ user }: Acting, { entries }: StoredRequest, key?: string): boolean {
  return (
    !!key && entries.some(({ user_id, retry_key }) => user_id === user.id && retry_key === key)
  );
}

export function requireContent({ text = '', files = [] }: Partial<NewEntry>): void {
  if (!tidyText(text) && files.length === 0) throw new ApiError('message-missing');
}

/** The one way in which a request moves on. It belongs in the company's turn. Gives the entry's id. */
export async function addEntry(
  acting: Acting,
  { request, placement, state, isOrphaned }: FoundRequest,
  { kind, text = '', files = [], retry_key }: NewEntry,
): Promise<number> {
  const { db, actor, user, isHelped } = acting;
  const next = stateAfter(state, kind);
  if (!next || (isOrphaned && kind !== 'note')) throw new ApiError('request-closed');
  const at = now();
  const { id } = await db
    .insertInto('request_entries')
    .values({
      ...{ request_id: request.id, kind, at, retry_key },
      user_id: user.id,
      author: user.name || (user.email ?? ''),
      helper: isHelped ? actor.name : null,
      text: tidyText(text).replaceAll('\0', ''),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const { name, type, file } of files) {
    await db.insertInto('request_files').values({ entry_id: id, name, type, file }).execute();
  }
  if (kind === 'note') return id;

  const { buyers } = placement.apartment;
  await db
    .updateTable('requests')
    .set({
      state: next === 'lapsed' ? request.state : next,
      waiting_since: waitingAfter(kind, request.waiting_since, at),
      updated_at: at,
      buyers: JSON.stringify(buyers),
    })
    .where('id', '=', request.id)
    .execute();
  const type = request.entries.length === 0 ? 'request.made' : ANNOUNCED[kind];
  const data = { request_id: request.id };
  if (type)
    await announce(db, { type, apartmentId: request.apartment_id, actorId: actor.id, data });
  for (const to of MAILED.includes(kind) || request.entries.length === 0 ? buyers : []) {
    const facts = { requestId: request.id, entryId: id };
    await addMail(db, { companyId: actor.company_id, to, kind: 'request', facts });
  }
  return id;
}

/** Answering an offer does not answer what the buyer has asked about it. */
function waitingAfter(kind: EntryKind, since: string | null, at: string): string | null {
  if (kind === 'question') return since ?? at;
  return kind === 'offer-accepted' || kind === 'offer-declined' ? since : null;
}

/** A record needs its entry's id and files, and so is written after it. */
export async function keepRecord(
  db: Database,
  entryId: number,
  kept: OfferRecord | AcceptanceRecord,
): Promise<void> {
  const record = JSON.stringify(kept);
  await db.updateTable('request_entries').set({ record }).where('id', '=', entryId).execute();
}
