import { domainToASCII } from 'node:url';
import type { SendMailOptions } from 'nodemailer';
import type { MailContent } from '../../../documents/mail/letter';
import type { Company } from '../../../domain/catalogue/catalogue';
import { queueOf, type MailQueue } from '../../../domain/mail';
import type { MailRow } from '../database/mail-tables';
import type { Database } from '../database/open';
import { hashOf } from '../hash';
import { DAY, now } from '../instants';
import type { Job } from '../jobs/queue';
import { retriesFor, type JobKind, type OnJobError } from '../jobs/runner';
import { isOutage } from '../outage';
import type { Settings } from '../settings';
import { describeFailure, failure, type MailFailure } from './failures';
import { isMailRead } from './mail-settings';
import { openOutbox } from './outbox';
import { claimMail, QUEUES } from './queue';
import { openSmtp, type Transport } from './smtp';

// docs/mail.md states these.
const RETRY_DELAYS_MS = retriesFor(30);
const DEFERRED_AT_MOST_MS = 4 * DAY;

export interface WrittenMail {
  company: Company;
  content: MailContent;
  /** The account that it is for, with which its record is deleted. */
  userId?: number;
  /** In place of the company's address. */
  replyTo?: string;
  /** Called when a try has certainly not delivered it, to void the links made for that try. */
  withdraw?: () => Promise<void>;
}

/** A mail may wait for days, so it is written from what holds when it leaves, or else dropped. */
export type MailWriter = (mail: MailRow) => Promise<WrittenMail | undefined>;

export interface MailSender {
  job: JobKind;
  claim(queues?: MailQueue[]): Promise<Job | undefined>;
  transport: Transport;
}

type Try = { written?: WrittenMail; failed?: MailFailure };

export function createMailSender(
  db: Database,
  settings: Settings,
  writers: Record<MailQueue, MailWriter>,
  onError: OnJobError,
): MailSender {
  const { smtpUrl } = settings;
  const transport = smtpUrl ? openSmtp(smtpUrl, settings) : openOutbox(settings);
  const mailsPerMinute = smtpUrl ? settings.mailsPerMinute : Infinity;
  // Kept until recorded. If the database is away meanwhile, the job comes back and sends no copy.
  const tries = new Map<number, Promise<Try>>();

  async function attempt(mail: MailRow): Promise<Try> {
    let written: WrittenMail | undefined;
    try {
      written = await writers[queueOf(mail.kind)](mail);
    } catch (error) {
      if (!isOutage(error)) return { failed: failure('internal', error) };
      tries.delete(mail.id);
      throw error;
    }
    if (!written) return {};
    return { written, failed: await transport.send(messageOf(mail, written, settings)) };
  }

  async function run({ key, attempts }: { key: string; attempts: number }): Promise<void> {
    const id = Number(key);
    const mail = await db.selectFrom('mails').selectAll().where('id', '=', id).executeTakeFirst();
    if (mail?.state !== 'waiting') return;
    if (!tries.has(id)) tries.set(id, attempt(mail));
    const { written, failed } = await (tries.get(id) as Promise<Try>);

    if (failed && failed.problem !== 'unanswered') await written?.withdraw?.();
    const isWaiting = failed && attempts <= RETRY_DELAYS_MS.length && isWorthRetrying(mail, failed);
    if (isWaiting) await db.updateTable('mails').set(failed).where('id', '=', id).execute();
    else if (failed) await finish(db, mail, written, { state: 'failed', ...failed });
    else if (!written) await db.deleteFrom('mails').where('id', '=', id).execute();
    else await finish(db, mail, written, { state: isMailRead(settings) ? 'sent' : 'outbox' });
    tries.delete(id);

    if (isWaiting) throw new Error(`Mail ${id} waits: ${describeFailure(failed)}`);
    if (failed) onError(new Error(`Mail ${id} has failed: ${describeFailure(failed)}`));
  }

  return {
    job: { retryDelaysMs: RETRY_DELAYS_MS, run },
    claim: (queues = QUEUES) => claimMail(db, queues, mailsPerMinute),
    transport,
  };
}

function isWorthRetrying(mail: MailRow, { problem }: MailFailure): boolean {
  const isRepeated = problem === mail.problem;
  if (problem === 'recipient' || problem === 'message') return false;
  // It may well have arrived, so every further try risks another copy.
  if (problem === 'unanswered') return !isRepeated;
  if (problem !== 'deferred') return true;
  return !isRepeated || Date.now() - Date.parse(mail.queued_at) < DEFERRED_AT_MOST_MS;
}

async function finish(
  db: Database,
  { id, kind, facts, user_id }: MailRow,
  { userId }: Partial<WrittenMail> = {},
  outcome: Pick<MailRow, 'state'> & Partial<MailFailure>,
): Promise<void> {
  const record = await db
    .updateTable('mails')
    .set({
      problem: null,
      reason: null,
      ...outcome,
      // The office can send an order's mail again. Other facts hold names and pages' addresses.
      facts: queueOf(kind) === 'order' ? facts : null,
      user_id: db
        .selectFrom('users')
        .select('users.id')
        .where('users.id', '=', userId ?? user_id ?? 0),
    })
    .where('id', '=', id)
    .returning(['user_id', 'keep_until'])
    .executeTakeFirst();
  // Its account was deleted while it waited.
  const isOrphan = userId !== undefined && record?.user_id === null;
  if (isOrphan || (record?.keep_until && record.keep_until <= now())) {
    await db.deleteFrom('mails').where('id', '=', id).execute();
  }
}

function messageOf(
  { id, email, queued_at }: MailRow,
  { company, content, replyTo }: WrittenMail,
  { mailFrom = company.email }: Settings,
): SendMailOptions {
  const domain = domainToASCII(mailFrom.slice(mailFrom.lastIndexOf('@') + 1));
  return {
    ...content,
    // As objects, addresses are never parsed for names or further recipients.
    from: { name: company.name, address: mailFrom },
    replyTo: { name: replyTo ? '' : company.name, address: replyTo ?? company.email },
    to: { name: '', address: email },
    // The same in every try, by which a mailbox can tell a copy.
    messageId: `<${hashOf(`${id} ${queued_at} ${email}`).slice(0, 32)}@${domain}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  };
}
