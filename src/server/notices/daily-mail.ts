import { dateIn } from '../../domain/dates';
import { changeAccounts } from '../accounts/transactions';
import { HOUR } from '../base/instants';
import { addMail } from '../base/mail/queue';
import type { CatalogueContext } from '../context';

// docs/reference/states.md states it.
const MORNING_MS = 7 * HOUR;

/**
 * Mails each person who has an event from before this morning. That mail takes all their events,
 * so the next is not due before the next morning, and a server that was off sends it late.
 */
export async function queueDailyMails({ db, catalogues }: CatalogueContext): Promise<void> {
  const waiting = await db
    .selectFrom('notices')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(({ fn }) => ['users.id', 'users.company_id', 'email', fn.min('at').as('since')])
    .where('mail_id', 'is', null)
    .groupBy(['users.id', 'users.company_id', 'email'])
    .execute();
  for (const { id, company_id: companyId, email, since } of waiting) {
    // A company's last project may have been removed since.
    const timezone = (await catalogues.list({ companyId }))[0]?.project.timezone ?? 'UTC';
    const dayOf = (time: number): string => dateIn(timezone, new Date(time - MORNING_MS));
    if (!email || dayOf(Date.parse(since)) >= dayOf(Date.now())) continue;

    await changeAccounts(db, companyId, async (transaction) => {
      const unmailed = { user_id: id, mail_id: null };
      // Another instance may have come first.
      const left = transaction.selectFrom('notices').where((row) => row.and(unmailed));
      if (!(await left.select('event_id').limit(1).executeTakeFirst())) return;
      const mail_id = await addMail(transaction, { companyId, to: email, kind: 'daily-notice' });
      await transaction
        .updateTable('notices')
        .set({ mail_id })
        .where((row) => row.and(unmailed))
        .execute();
    });
  }
}
