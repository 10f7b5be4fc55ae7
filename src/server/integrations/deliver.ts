import type { EventRow } from '../base/database/event-tables';
import type { Database } from '../base/database/open';
import { HOUR, MINUTE, now, SECOND } from '../base/instants';
import { runJobs, type JobKind, type JobRunner, type OnJobError } from '../base/jobs/runner';
import type { Settings } from '../base/settings';
import { DELIVERY_JOB } from '../events/deliveries';
import { postEvent, type PostOptions } from './post-event';

// docs/integrations.md states these.
const TIMEOUT_MS = 15 * SECOND;
const RETRY_DELAYS_MS = [
  ...[5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE],
  ...[1, 2, 4, ...Array<number>(11).fill(8)].map((hours) => hours * HOUR),
];

/** By this a receiver says that it wants no more tries. */
const GONE = 410;

/** The receiver's failure, which the office shows and which is no fault of this server. */
class TryFailed extends Error {}

export function bodyOf({ type, at, data }: Pick<EventRow, 'type' | 'at' | 'data'>): string {
  return JSON.stringify({ type, timestamp: at, data: JSON.parse(data) as unknown });
}

/** Each webhook has one try under way at most, and none waits for another's. */
export function startDelivering(
  db: Database,
  { webhooksAllowPrivate: allowsPrivate }: Settings,
  onError: OnJobError,
  timeoutMs = TIMEOUT_MS,
): JobRunner {
  const stopped = new AbortController();
  const runner = runJobs({
    db,
    kinds: {
      [DELIVERY_JOB]: deliveryJob(db, { allowsPrivate, timeoutMs, signal: stopped.signal }),
    },
    concurrency: 'one each',
    graceMs: SECOND,
    onError: (error, job) => void (error instanceof TryFailed || onError(error, job)),
  });
  return { stop: () => runner.stop().finally(() => stopped.abort()) };
}

function deliveryJob(db: Database, options: PostOptions): JobKind {
  async function run({ key, attempts }: { key: string; attempts: number }): Promise<void> {
    const id = Number(key);
    const delivery = await db
      .selectFrom('webhook_deliveries')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .innerJoin('events', 'events.id', 'event_id')
      .select(['url', 'secret', 'message_id as messageId', 'type', 'at', 'data'])
      .where('webhook_deliveries.id', '=', id)
      .where('state', '=', 'waiting')
      .executeTakeFirst();
    if (!delivery) return;

    const outcome = await postEvent({ ...delivery, body: bodyOf(delivery) }, options);
    options.signal?.throwIfAborted();
    const isLast = attempts > RETRY_DELAYS_MS.length || outcome.status === GONE;
    const state = !outcome.problem ? 'delivered' : isLast ? 'failed' : 'waiting';
    await db
      .updateTable('webhook_deliveries')
      .set((row) => ({ ...outcome, state, tries: row('tries', '+', 1), tried_at: now() }))
      .where('id', '=', id)
      .execute();
    if (state === 'waiting') throw new TryFailed(outcome.problem ?? '');
  }
  return { retryDelaysMs: RETRY_DELAYS_MS, run };
}
