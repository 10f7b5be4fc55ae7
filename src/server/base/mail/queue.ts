import type { SelectQueryBuilder } from 'kysely';
import {
  MAIL_QUEUES,
  queueOf,
  SETUP_PROBLEMS,
  type MailKind,
  type MailQueue,
} from '../../../domain/mail';
import { withLock } from '../database/locks';
import type { MailRow } from '../database/mail-tables';
import type { Database } from '../database/open';
import type { Tables } from '../database/tables';
import { DAY, fromNow, MINUTE, now } from '../instants';
import { claimNext, enqueue, LEASE_MS, type Job } from '../jobs/queue';

// docs/mail.md and docs/reference/limits.md state these.
const KEPT_MS = 90 * DAY;
const PAUSE_AFTER_REFUSED_LOGIN_MS = 5 * MINUTE;

export const QUEUES = Object.keys(MAIL_QUEUES) as MailQueue[];

/** A waiting mail has one job, whose key is its id. */
export function jobKindOf(queue: MailQueue): string {
  return `${queue}-queue`;
}

export interface NewMail {
  companyId: number;
  to: string;
  kind: MailKind;
  /** For its writer. Never a token: a link is minted when its mail leaves. */
  facts?: object;
}

/** Gives the mail's id. It leaves if the caller's transaction is committed, and only then. */
export async function addMail(db: Database, mail: NewMail): Promise<number> {
  if (!db.isTransaction) return db.transaction().execute((within) => addMail(within, mail));
  const { companyId, to, kind, facts } = mail;
  const queue = queueOf(kind);
  const { id } = await db
    .insertInto('mails')
    .values({
      company_id: companyId,
      email: to,
      kind,
      facts: facts && JSON.stringify(facts),
      state: 'waiting',
      queued_at: now(),
      keep_until: queue === 'bulk' ? null : fromNow(KEPT_MS),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(db, jobKindOf(queue), [{ key: String(id), payload: {} }], companyId);
  return id;
}

/**
 * The job of the next mail that may leave. The pause and the pace are read from the mails'
 * records, so all instances keep them together.
 */
export async function claimMail(
  db: Database,
  queues: MailQueue[],
  mailsPerMinute: number,
): Promise<Job | undefined> {
  const waiting = db.selectFrom('mails').select('kind').distinct().where('state', '=', 'waiting');
  const filled = (await waiting.execute()).map(({ kind }) => queueOf(kind));
  if (filled.length === 0 || (await loginRefusal(db))) return undefined;

  for (const queue of queues.filter((queue) => filled.includes(queue))) {
    const job = await (queue === 'bulk' ? claimPaced(db, mailsPerMinute) : claimIn(db, queue));
    if (job) return job;
  }
  return undefined;
}

async function claimIn(db: Database, queue: MailQueue): Promise<Job | undefined> {
  const job = await claimNext(db, [jobKindOf(queue)]);
  if (!job) return undefined;
  await db
    .updateTable('mails')
    .set({ tried_at: now() })
    .where('id', '=', Number(job.key))
    .execute();
  return job;
}

function claimPaced(db: Database, mailsPerMinute: number): Promise<Job | undefined> {
  return withLock(db, 'bulk mail', async (transaction) => {
    const { count } = await triedWithin(transaction, MINUTE)
      .select((rows) => rows.fn.countAll().as('count'))
      .executeTakeFirstOrThrow();
    return Number(count) < mailsPerMinute ? claimIn(transaction, 'bulk') : undefined;
  });
}

/** The mail whose refused login pauses all mail. When it is tried again, the others still wait. */
export function loginRefusal(db: Database): Promise<MailRow | undefined> {
  return triedWithin(db, PAUSE_AFTER_REFUSED_LOGIN_MS)
    .selectAll()
    .where((row) => row.and({ state: 'waiting', problem: 'login' }))
    .executeTakeFirst();
}

/** A time far ahead is from before the clock was set back, and must not hold mail up. */
function triedWithin(db: Database, spanMs: number): SelectQueryBuilder<Tables, 'mails', object> {
  return db
    .selectFrom('mails')
    .where('tried_at', '>', fromNow(-spanMs))
    .where('tried_at', '<', fromNow(MINUTE));
}

/** A restart may have mended a setting, so what waited for that is tried at once. */
export async function resumeMail(db: Database): Promise<void> {
  await db
    .updateTable('mails')
    .set({ problem: null, reason: null })
    .where('state', '=', 'waiting')
    .where('problem', 'in', SETUP_PROBLEMS)
    .execute();
  await db
    .updateTable('jobs')
    .set({ run_at: now() })
    .where('kind', 'in', QUEUES.map(jobKindOf))
    // One that is due sooner may be in another instance's hands.
    .where('run_at', '>', fromNow(2 * LEASE_MS))
    .execute();
}
