import { sweep } from '../accounts/sweep';
import { scrubDatabase } from '../base/database/scrub';
import { HOUR, MINUTE } from '../base/instants';
import { sweepFailedJobs } from '../base/jobs/queue';
import { repeat } from '../base/jobs/repeat';
import { together, type JobRunner, type OnJobError } from '../base/jobs/runner';
import { sweepMails } from '../base/mail/records';
import type { Settings } from '../base/settings';
import type { Storage } from '../base/storage';
import { sweepEvents } from '../events/announce';
import { sweepTemporaryFiles } from '../files/temporary-files';
import { sweepLeads } from '../leads/personal-leads';
import { queueLostPdfs } from '../orders/order-pdf';
import { sweepKeptDesigns } from '../packages/kept-designs';
import { sweepUploads } from '../publishing/uploads';
import { sweepCardRuns } from '../reports/room-cards/card-jobs';
import { sweepUnusedFiles } from './unused-files';

/** docs/reference/limits.md states these. Instances may do the same chore at the same moment. */
const CHORES: [everyMs: number, chore: (storage: Storage, settings: Settings) => Promise<void>][] =
  [
    [HOUR, ({ db }) => sweep(db)],
    [HOUR, ({ db }) => sweepKeptDesigns(db)],
    [HOUR, ({ db }) => sweepFailedJobs(db)],
    [HOUR, ({ db }) => sweepMails(db)],
    [HOUR, ({ db }) => sweepEvents(db)],
    [HOUR, ({ db }) => sweepLeads(db)],
    [HOUR, ({ db }) => sweepCardRuns(db)],
    [HOUR, ({ db }, settings) => scrubDatabase(db, settings)],
    [HOUR, queueLostPdfs],
    [HOUR, sweepUploads],
    [HOUR, sweepUnusedFiles],
    [HOUR, ({ files }) => files.tidy()],
    [MINUTE, sweepTemporaryFiles],
  ];

export function startHousekeeping(
  storage: Storage,
  settings: Settings,
  onError: OnJobError,
): JobRunner {
  return together(
    CHORES.map(([everyMs, chore]) => repeat(everyMs, () => chore(storage, settings), onError)),
  );
}
