import type { MailStatus } from '../../contract/office';
import { queueOf, SETUP_PROBLEMS } from '../../domain/mail';
import { changeOwnAccount } from '../accounts/transactions';
import { asId } from '../base/database/id-ranges';
import type { MailRow } from '../base/database/mail-tables';
import type { Database } from '../base/database/open';
import { pageOfRows, ROWS_TO_READ } from '../base/database/pages';
import type { Answer } from '../base/http/api';
import { now } from '../base/instants';
import { isMailRead } from '../base/mail/mail-settings';
import { addMail, loginRefusal } from '../base/mail/queue';
import type { ServerContext } from '../context';

export function answerMails(answer: Answer, { db, settings }: ServerContext): void {
  answer('mailStatus', async ({ caller: { company } }) => {
    const counts = await db
      .selectFrom('mails')
      .select((rows) => ['state', rows.fn.countAll().as('count')])
      .where('company_id', '=', company.id)
      .where('state', 'in', ['waiting', 'failed'])
      .groupBy('state')
      .execute();
    const countOf = (wanted: MailRow['state']): number =>
      Number(counts.find(({ state }) => state === wanted)?.count ?? 0);
    const hold: Pick<MailStatus, 'problem' | 'reason'> = isMailRead(settings)
      ? await whatHoldsMail(db, company.id)
      : { problem: 'no-server', reason: null };
    return { data: { ...hold, waiting: countOf('waiting'), failed: countOf('failed') } };
  });

  answer('listMails', async ({ caller, query: { state, before } }) => {
    let rows = db.selectFrom('mails').selectAll().where('company_id', '=', caller.company.id);
    if (state) rows = rows.where('state', '=', state);
    if (before) rows = rows.where('id', '<', asId(before) ?? 0);
    const found = await rows.orderBy('id', 'desc').limit(ROWS_TO_READ).execute();
    const [page, next] = pageOfRows(found);
    const mails = page.map((mail) => {
      const { id, kind, email, state, problem, reason, queued_at, tried_at } = mail;
      const can_resend = canResend(mail);
      return { id, kind, email, state, problem, reason, queued_at, tried_at, can_resend };
    });
    return { data: { mails, next } };
  });

  answer('resendMail', ({ caller, params }) =>
    changeOwnAccount(db, caller, async (transaction) => {
      const mail = await transaction
        .selectFrom('mails')
        .selectAll()
        .where((row) => row.and({ id: asId(params.id) ?? 0, company_id: caller.company.id }))
        .executeTakeFirst();
      const is_queued = mail !== undefined && canResend(mail);
      if (is_queued) await replace(transaction, mail);
      return { data: { is_queued } };
    }),
  );
}

/** Whoever wants a link to their account or their design asks for it again themselves. */
function canResend({ kind, state }: MailRow): boolean {
  return ['failed', 'outbox'].includes(state) && ['order', 'bulk'].includes(queueOf(kind));
}

/** The new mail takes the old one's place, so a retry finds nothing to send. */
async function replace(transaction: Database, mail: MailRow): Promise<void> {
  const { id, company_id: companyId, kind, email: to } = mail;
  const facts = mail.facts === null ? undefined : (JSON.parse(mail.facts) as object);
  const mail_id = await addMail(transaction, { companyId, to, kind, facts });
  await transaction
    .updateTable('buyer_mails')
    .set({ mail_id, at: now() })
    .where('mail_id', '=', id)
    .execute();
  await transaction.deleteFrom('mails').where('id', '=', id).execute();
}

async function whatHoldsMail(
  db: Database,
  companyId: number,
): Promise<Pick<MailStatus, 'problem' | 'reason'>> {
  const paused = await loginRefusal(db);
  if (paused) return { problem: 'login', reason: paused.reason };

  const tried = db
    .selectFrom('mails')
    .select(['problem', 'reason', 'tried_at'])
    .where('company_id', '=', companyId)
    .where('tried_at', 'is not', null)
    .orderBy('tried_at', 'desc')
    .limit(1);
  const held = await tried
    .where('state', '=', 'waiting')
    .where('problem', 'in', SETUP_PROBLEMS)
    .executeTakeFirst();
  const problem = SETUP_PROBLEMS.find((known) => known === held?.problem);
  if (!held || !problem) return { problem: null, reason: null };
  // A server that will not relay still takes mail for its own domain.
  const sentSince = tried.where('state', '=', 'sent').where('tried_at', '>', held.tried_at);
  const isOver = problem !== 'sender' && (await sentSince.executeTakeFirst());
  return isOver ? { problem: null, reason: null } : { problem, reason: held.reason };
}
