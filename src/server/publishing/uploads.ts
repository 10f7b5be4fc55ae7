import { type Decisions } from '../../contract/workbook-preview';
import type { FileId } from '../../domain/catalogue/catalogue';
import type { Problem, Workbook } from '../../workbook/read-workbook';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { DAY, fromNow, now } from '../base/instants';
import type { Storage } from '../base/storage';
import { sourceKey } from '../pictures/file-keys';
import { UNDECIDED, type Proposal } from './proposal';

// docs/reference/limits.md states these.
export const UPLOAD_LIFETIME_MS = DAY;
const MOST_WAITING = 10;

interface Content {
  proposal: Proposal;
  warnings: Problem[];
  /** The files that were new to the store. They wait apart, since sources are kept for good. */
  waiting: FileId[];
}

/** A workbook without problems or an earlier version, waiting to be published or just published. */
export interface Upload extends Content {
  id: number;
  fileName: string;
  expiresAt: string;
  decisions: Decisions;
  /** The keys of the pictures that publishing it queued. */
  pictures: string[];
}

const LONGEST_FILE_NAME = 200;

export function fileNameOf({ name }: { name: string }): string {
  return name.replace(/\p{Cc}/gu, '').slice(-LONGEST_FILE_NAME);
}

function waitingKey(uploadId: number, file: FileId): string {
  return `uploads/${uploadId}-${file}`;
}

export async function keepUpload(
  storage: Storage,
  companyId: number,
  fileName: string,
  proposal: Proposal,
  {
    files = new Map(),
    warnings = [],
    decisions = UNDECIDED,
  }: {
    files?: Workbook['files'];
    warnings?: Problem[];
    decisions?: Decisions;
  },
): Promise<Upload> {
  const unseen = new Map<FileId, Uint8Array>();
  for (const [id, bytes] of files) {
    if (!(await storage.files.has(sourceKey(id)))) unseen.set(id, bytes);
  }
  const content: Content = { proposal, warnings, waiting: [...unseen.keys()] };
  const expiresAt = fromNow(UPLOAD_LIFETIME_MS);
  // The row comes first, so that a crash leaves no file that the sweep does not know of.
  const { id } = await storage.db
    .insertInto('workbook_uploads')
    .values({
      company_id: companyId,
      file_name: fileName,
      content: JSON.stringify(content),
      expires_at: expiresAt,
      pictures: '[]',
      decisions: JSON.stringify(decisions),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const [file, bytes] of unseen) await storage.files.put(waitingKey(id, file), bytes);

  await expireOldest(storage.db, companyId);
  await sweepUploads(storage);
  return { ...content, id, fileName, expiresAt, decisions, pictures: [] };
}

async function expireOldest(db: Database, companyId: number): Promise<void> {
  const isWaiting = { company_id: companyId, project_id: null };
  const newest = db
    .selectFrom('workbook_uploads')
    .select('id')
    .where((row) => row.and(isWaiting))
    .orderBy('id', 'desc')
    .limit(MOST_WAITING);
  await db
    .updateTable('workbook_uploads')
    .set({ expires_at: now() })
    .where((row) => row.and(isWaiting))
    .where('id', 'not in', newest)
    .execute();
}

/** Another company's upload is as good as expired. */
export async function findUpload(db: Database, companyId: number, id: number): Promise<Upload> {
  const row = await db
    .selectFrom('workbook_uploads')
    .selectAll()
    .where((row) => row.and({ id: asId(id) ?? 0, company_id: companyId }))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  if (!row) throw new ApiError('upload-expired');
  return {
    ...(JSON.parse(row.content) as Content),
    id: row.id,
    fileName: row.file_name,
    expiresAt: row.expires_at,
    decisions: JSON.parse(row.decisions as string) as Decisions,
    pictures: JSON.parse(row.pictures) as string[],
  };
}

export async function storeDecisions(
  db: Database,
  id: number,
  decisions: Decisions,
): Promise<void> {
  const upload = db.updateTable('workbook_uploads').where('id', '=', id);
  await upload.set({ decisions: JSON.stringify(decisions) }).execute();
}

export async function adoptFiles({ files }: Storage, { id, waiting }: Upload): Promise<void> {
  for (const file of waiting) {
    if (await files.has(sourceKey(file))) continue;
    const bytes = await files.get(waitingKey(id, file));
    if (!bytes) throw new ApiError('upload-expired');
    await files.put(sourceKey(file), bytes);
  }
}

export async function sweepUploads({ db, files }: Storage): Promise<void> {
  const expired = db
    .selectFrom('workbook_uploads')
    .select(['id', 'content'])
    .where('expires_at', '<=', now());
  for (const { id, content } of await expired.execute()) {
    for (const file of (JSON.parse(content) as Content).waiting)
      await files.delete(waitingKey(id, file));
    await db.deleteFrom('workbook_uploads').where('id', '=', id).execute();
  }
}
