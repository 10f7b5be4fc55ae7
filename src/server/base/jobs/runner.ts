import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/open';
import { MINUTE, SECOND } from '../instants';
import { isOutage } from '../outage';
import { claimNext, complete, fail, handBack, LEASE_MS, renewLease, type Job } from './queue';

export interface JobKind {
  /** A job can run twice if its worker dies, so this must be safe to repeat. */
  run(job: { key: string; payload: unknown; attempts: number }): Promise<void>;
  /** The wait after each failure. When these run out, the job has failed for good. */
  retryDelaysMs: readonly number[];
}

export interface JobRunner {
  /** Gives the jobs in hand a moment to finish, and hands the rest back to the queue. */
  stop(): Promise<void>;
}

export type OnJobError = (error: unknown, job?: Job) => void;

/** Quickly at first, for a service's restart, and then every five minutes for so many days. */
export function retriesFor(days: number): number[] {
  return [
    ...[1, 2, 5, 10, 15, 30, 60, 120].map((seconds) => seconds * SECOND),
    ...Array<number>(days * 24 * 12).fill(5 * MINUTE),
  ];
}

const IDLE_POLL_MS = 250;
const OUTAGE_POLL_MS = 2_000;
/** Longer than the pause, or one unreadable file would keep its job ahead of all the others. */
const OUTAGE_DELAY_MS = 5_000;
const GRACE_MS = 5_000;

/** Each runner has its own workers, so one's slow jobs never hold up another's. */
export function runJobs(options: {
  db: Database;
  kinds: Record<string, JobKind>;
  /** With `one each`, every company has one job in hand at most, and waits for no other's. */
  concurrency: number | 'one each';
  onError: OnJobError;
  graceMs?: number;
  /** For work that has an order or a pace of its own. */
  claim?: () => Promise<Job | undefined>;
}): JobRunner {
  const { db, kinds, concurrency, onError, graceMs = GRACE_MS } = options;
  const inHand = new Map<string, Promise<unknown>>();
  const { claim = () => claimNext(db, Object.keys(kinds), [...inHand.keys()]) } = options;
  const stopping = new AbortController();
  const givingUp = new AbortController();
  const pause = (milliseconds: number): Promise<void> =>
    sleep(milliseconds, undefined, { signal: stopping.signal }).catch(() => undefined);

  async function run(job: Job): Promise<void> {
    const outcome = await runJob(db, job, kinds[job.kind] as JobKind, onError, givingUp.signal);
    // The next job would fare no better.
    if (outcome === 'outage') await pause(OUTAGE_POLL_MS);
  }

  async function work(): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        const job = await claim();
        if (!job) await Promise.race([pause(IDLE_POLL_MS), ...inHand.values()]);
        else if (stopping.signal.aborted) await handBack(db, job);
        else if (concurrency !== 'one each') await run(job);
        else {
          const running = run(job).catch(onError);
          inHand.set(
            job.company,
            running.finally(() => inHand.delete(job.company)),
          );
        }
      } catch (error) {
        // The database is away. The lease brings any claimed job back.
        onError(error);
        await pause(OUTAGE_POLL_MS);
      }
    }
  }

  const workers = Array.from({ length: concurrency === 'one each' ? 1 : concurrency }, work);
  return {
    async stop() {
      stopping.abort();
      const grace = setTimeout(() => givingUp.abort(), graceMs);
      await Promise.all(workers);
      await Promise.all(inHand.values());
      clearTimeout(grace);
    },
  };
}

export function together(runners: JobRunner[]): JobRunner {
  return { stop: async () => void (await Promise.all(runners.map((runner) => runner.stop()))) };
}

export async function runJob(
  db: Database,
  job: Job,
  kind: JobKind,
  onError: OnJobError,
  givingUp: AbortSignal = new AbortController().signal,
): Promise<'done' | 'failed' | 'outage' | 'given up'> {
  try {
    await runLeased(db, job, kind, onError, givingUp);
  } catch (error) {
    if (givingUp.aborted) return handBack(db, job).then(() => 'given up');
    onError(error, job);
    if (isOutage(error)) return handBack(db, job, OUTAGE_DELAY_MS).then(() => 'outage');
    const reason = error instanceof Error ? error.message : String(error);
    return fail(db, job, reason, kind.retryDelaysMs).then(() => 'failed');
  }
  return complete(db, job).then(() => 'done');
}

async function runLeased(
  db: Database,
  job: Job,
  kind: JobKind,
  onError: OnJobError,
  givingUp: AbortSignal,
): Promise<void> {
  let renewing: Promise<unknown> | undefined;
  const renewal = setInterval(() => {
    renewing ??= renewLease(db, job)
      .catch(onError)
      .finally(() => (renewing = undefined));
  }, LEASE_MS / 4);
  let giveUp = (): void => undefined;
  try {
    await new Promise((resolve, reject) => {
      giveUp = () => reject(new Error('The worker is stopping'));
      givingUp.addEventListener('abort', giveUp);
      const { key, attempts } = job;
      kind.run({ key, payload: JSON.parse(job.payload), attempts }).then(resolve, reject);
    });
  } finally {
    givingUp.removeEventListener('abort', giveUp);
    clearInterval(renewal);
    // A renewal that landed after the outcome would undo it.
    await renewing;
  }
}
