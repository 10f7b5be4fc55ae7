import { STAFF_ROLES } from '../../domain/account';
import { defaultPace, type Pace, type Topic } from '../../domain/events';
import type { UserRow } from '../base/database/account-tables';
import type { EventRow } from '../base/database/event-tables';
import type { Database } from '../base/database/open';
import { isPostgres } from '../base/database/postgres';
import { addMail } from '../base/mail/queue';

export interface Listener extends Pick<UserRow, 'id' | 'locale'> {
  email: string;
  paceOf: (topic: Topic) => Pace;
}

/** The staff who have set up their account, with what each has chosen. */
export async function listenersOf(db: Database, companyId: number): Promise<Listener[]> {
  const staff = db
    .selectFrom('users')
    .where('company_id', '=', companyId)
    .where('role', 'in', STAFF_ROLES)
    .where('email_verified_at', 'is not', null);
  const users = await staff.select(['id', 'email', 'role', 'locale']).orderBy('id').execute();
  const choices = await staff
    .innerJoin('notice_choices', 'user_id', 'id')
    .selectAll('notice_choices')
    .execute();
  return users.map(({ role, email, ...user }) => ({
    ...user,
    email: email ?? '',
    paceOf: (topic) =>
      choices.find((choice) => choice.user_id === user.id && choice.topic === topic)?.pace ??
      defaultPace(role),
  }));
}

export async function queueNotices(
  transaction: Database,
  { id: event_id, company_id: companyId }: EventRow,
  { topic, actorId, salesEmail }: { topic: Topic; actorId?: number; salesEmail: string },
): Promise<void> {
  const listeners = await listenersOf(transaction, companyId);
  const others = listeners.filter(({ id }) => id !== actorId);
  // A buyer's question must not lie unseen for a day because nobody has chosen otherwise.
  const tellsSales =
    topic === 'leads' ||
    (topic === 'requests' &&
      !listeners.some(({ id, paceOf }) => id === actorId || paceOf(topic) === 'at-once'));
  const notices = transaction.insertInto('notices');
  if (tellsSales) {
    const mail_id = await addMail(transaction, { companyId, to: salesEmail, kind: 'sales-notice' });
    await notices.values({ event_id, mail_id }).execute();
  }
  for (const { id: user_id, email, paceOf } of others) {
    const pace = paceOf(topic);
    if (pace === 'never' || (tellsSales && email === salesEmail)) continue;
    const mail_id = pace === 'at-once' ? await mailAtOnce(transaction, companyId, email) : null;
    await notices.values({ event_id, user_id, mail_id }).execute();
  }
}

/** A mail that is about to leave takes the event along, so a close-out is not hundreds of mails. */
async function mailAtOnce(transaction: Database, companyId: number, to: string): Promise<number> {
  const kind = 'staff-notice';
  // The lock keeps the sender from the mail until the event is committed.
  const untried = await transaction
    .selectFrom('mails')
    .select('id')
    .where((row) => row.and({ company_id: companyId, email: to, kind, tried_at: null }))
    .$if(isPostgres(transaction), (mails) => mails.forShare())
    .executeTakeFirst();
  return untried?.id ?? addMail(transaction, { companyId, to, kind });
}
