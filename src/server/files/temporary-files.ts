import { randomUUID } from 'node:crypto';
import { fromNow, MINUTE, now } from '../base/instants';
import type { Storage } from '../base/storage';
import { LINK_LIFETIME_MS } from './signed-links';

/** Keeps a file, by default for as long as a link made now will work. Gives its key. */
export async function keepTemporarily(
  { db, files }: Storage,
  bytes: Uint8Array,
  { prefix = 'temporary/', lifetimeMs = LINK_LIFETIME_MS + MINUTE } = {},
): Promise<string> {
  const file = prefix + randomUUID();
  // The row comes first, so that a crash leaves no file that the sweep does not know of.
  await db
    .insertInto('temporary_files')
    .values({ file, expires_at: fromNow(lifetimeMs) })
    .execute();
  await files.put(file, bytes);
  return file;
}

export async function sweepTemporaryFiles({ db, files }: Storage): Promise<void> {
  const expired = db.selectFrom('temporary_files').select('file').where('expires_at', '<=', now());
  for (const { file } of await expired.execute()) {
    await files.delete(file);
    await db.deleteFrom('temporary_files').where('file', '=', file).execute();
  }
}
