import { inBatches } from '../base/database/batches';
import { DAY, fromNow, now } from '../base/instants';
import type { Storage } from '../base/storage';
import { attachmentKey } from '../files/attachments';
import { ownsStore } from '../installation/store-mark';
import { orderedFileKeys } from '../orders/project-orders';
import { requestFileKeys } from '../requests/stored-requests';
import { ownScriptKeys } from '../site/kept-scripts';

/** Far longer than an upload or a backup runs, or a page stays open. docs/reference/limits.md states it. */
const GRACE_MS = 30 * DAY;

/** A link's preview is never in use: it is made again on demand. */
const SWEPT_FOLDERS = ['attachments', 'flattened', 'scripts'];

/** Notes when each file fell out of use, and removes those that have stayed so for the grace. */
export async function sweepUnusedFiles({ db, files }: Storage): Promise<void> {
  // Another database may have adopted the store since this server started.
  if (!(await ownsStore({ db, files }))) return;
  const stored = (await Promise.all(SWEPT_FOLDERS.map((folder) => files.list(folder)))).flat();
  const attached = await db.selectFrom('special_files').select('file').distinct().execute();
  const used = new Set([
    ...attached.map(({ file }) => attachmentKey(file)),
    ...(await orderedFileKeys(db)),
    ...(await requestFileKeys(db)),
    ...(await ownScriptKeys()),
  ]);
  const unused = new Set(stored.filter((file) => !used.has(file)));

  for (const { file, since } of await db.selectFrom('unused_files').selectAll().execute()) {
    if (unused.delete(file)) {
      if (since > fromNow(-GRACE_MS)) continue;
      await files.delete(file);
    }
    await db.deleteFrom('unused_files').where('file', '=', file).execute();
  }
  for (const batch of inBatches([...unused])) {
    await db
      .insertInto('unused_files')
      .values(batch.map((file) => ({ file, since: now() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
