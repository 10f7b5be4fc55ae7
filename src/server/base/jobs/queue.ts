import {
  sql,
  type Expression,
  type ExpressionBuilder,
  type SqlBool,
  type Updateable,
} from 'kysely';
import { inBatches } from '../database/batches';
import type { Database } from '../database/open';
import type { Tables } from '../database/tables';
import { fromNow, MINUTE, now } from '../instants';

/** How long a claim holds unless it is renewed. After that the worker is taken for dead. */
export const LEASE_MS = 6_000;

/** Due whatever any clock says. */
const AT_ONCE = new Date(0).toISOString();

/** Instances' clocks may differ by this much. */
const CLOCK_SKEW_MS = MINUTE;

/** A few in a row, since neighbouring pictures share a scene that is slow to open. */
const JOBS_A_TURN = 4;

export interface Job {
  id: number;
  kind: string;
  key: string;
  payload: string;
  attempts: number;
  company: string;
}

/**
 * A job that already waits is left alone; one that failed for good starts over. Jobs that name
 * their company, by its id or its code, take turns with other companies' jobs of their kind.
 */
export async function enqueue(
  db: Database,
  kind: string,
  jobs: readonly { key: string; payload: unknown }[],
  companyKey: string | number = '',
): Promise<void> {
  if (jobs.length === 0) return;
  const company = String(companyKey);
  const fresh = { attempts: 0, run_at: AT_ONCE, scheduled_at: null, error: null };
  let turn = await nextTurn(db, kind, company);
  for (const batch of inBatches(jobs)) {
    await db
      .insertInto('jobs')
      .values(
        batch.map(({ key, payload }) => ({
          kind,
          key,
          payload: JSON.stringify(payload),
          priority: 0,
          company,
          turn: turn++,
          ...fresh,
        })),
      )
      .onConflict((conflict) =>
        conflict.columns(['kind', 'key']).doUpdateSet(fresh).where('jobs.run_at', 'is', null),
      )
      .execute();
  }
}

/** After the company's own jobs, and else beside the first that waits. */
async function nextTurn(db: Database, kind: string, company: string): Promise<number> {
  const { first, own } = await db
    .selectFrom('jobs')
    .select(({ fn }) => [
      fn.min<number | null>('turn').as('first'),
      fn.max<number | null>('turn').filterWhere('company', '=', company).as('own'),
    ])
    .where((row) => row.and({ kind, run_at: AT_ONCE }))
    .executeTakeFirstOrThrow();
  return own === null ? (first ?? 0) : own + 1;
}

/** Moves a job to the front. False if there is no such job, or it has failed for good. */
export async function expedite(db: Database, kind: string, key: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set({ priority: sql<number>`(select max(priority) + 1 from jobs)` })
    .where((row) => row.and({ kind, key }))
    .where('run_at', 'is not', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** A wait that began before the clock was set back would last that much longer, so it ends. */
function isDue(row: ExpressionBuilder<Tables, 'jobs'>): Expression<SqlBool> {
  return row('run_at', '<=', now()).or('scheduled_at', '>', fromNow(CLOCK_SKEW_MS));
}

function dueIn(delayMs: number): { run_at: string; scheduled_at: string } {
  return { run_at: delayMs === 0 ? AT_ONCE : fromNow(delayMs), scheduled_at: now() };
}

/** `passedOver` are the companies whose jobs are to be left for now. */
export async function claimNext(
  db: Database,
  kinds: string[],
  passedOver: string[] = [],
): Promise<Job | undefined> {
  for (;;) {
    const next = await db
      .selectFrom('jobs')
      .select(['id', 'attempts'])
      .where('kind', 'in', kinds)
      .$if(passedOver.length > 0, (jobs) => jobs.where('company', 'not in', passedOver))
      .where(isDue)
      .orderBy('priority', 'desc')
      .orderBy(sql`turn / ${sql.lit(JOBS_A_TURN)}`)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!next) return undefined;

    // Of workers that saw the same row, only the first still finds `attempts` unchanged.
    const claimed = await db
      .updateTable('jobs')
      .set({ attempts: next.attempts + 1, ...dueIn(LEASE_MS) })
      .where((row) => row.and(next))
      .where(isDue)
      .returning(['id', 'kind', 'key', 'payload', 'attempts', 'company'])
      .executeTakeFirst();
    if (claimed) return claimed;
  }
}

export async function renewLease(db: Database, job: Job): Promise<void> {
  await reschedule(db, job, dueIn(LEASE_MS));
}

export async function complete(db: Database, job: Job): Promise<void> {
  await db.deleteFrom('jobs').where('id', '=', job.id).execute();
}

export async function dequeue(db: Database, kind: string, key: string): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where((row) => row.and({ kind, key }))
    .execute();
}

/** When each of these jobs is next tried, by its key. */
export async function dueTimes(
  db: Database,
  kind: string,
  keys: string[],
): Promise<Map<string, string | null>> {
  const jobs = db.selectFrom('jobs').select(['key', 'run_at']).where('kind', '=', kind);
  const rows = await jobs.where('key', 'in', ['', ...keys]).execute();
  return new Map(rows.map(({ key, run_at }) => [key, run_at]));
}

export async function fail(
  db: Database,
  job: Job,
  error: string,
  retryDelaysMs: readonly number[],
): Promise<void> {
  const delay = retryDelaysMs[job.attempts - 1];
  const next = delay === undefined ? { run_at: null, scheduled_at: null } : dueIn(delay);
  await reschedule(db, job, { ...next, error });
}

/** For a try that says nothing about the job, which therefore does not count. */
export async function handBack(db: Database, job: Job, delayMs = 0): Promise<void> {
  await reschedule(db, job, { ...dueIn(delayMs), attempts: job.attempts - 1 });
}

/** Forgets jobs that failed for good, unless their kind is at work and may yet report them. */
export async function sweepFailedJobs(db: Database): Promise<void> {
  const atWork = db.selectFrom('jobs').select('kind').where('run_at', 'is not', null);
  await db.deleteFrom('jobs').where('run_at', 'is', null).where('kind', 'not in', atWork).execute();
}

/** Does nothing if the lease ran out and another worker has the job by now. */
async function reschedule(
  db: Database,
  { id, attempts }: Job,
  change: Updateable<Tables['jobs']>,
): Promise<void> {
  await db
    .updateTable('jobs')
    .set(change)
    .where((row) => row.and({ id, attempts }))
    .execute();
}

export async function unfinishedJobs(
  db: Database,
  kind: string,
): Promise<{ key: string; failure?: string }[]> {
  const rows = await db
    .selectFrom('jobs')
    .select(['key', 'run_at', 'error'])
    .where('kind', '=', kind)
    .execute();
  return rows.map(({ key, run_at, error }) =>
    run_at === null ? { key, failure: error ?? '' } : { key },
  );
}
