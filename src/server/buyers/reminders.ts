import { firstOf } from '../../domain/by-code';
import type { CalendarDate } from '../../domain/catalogue/catalogue';
import { dateIn, daysBetween } from '../../domain/dates';
import { isReminderDue, reminderTurn } from '../../domain/order/reminders';
import { changeAccounts } from '../accounts/transactions';
import { recordEvent, type AuditEvent } from '../audit/record-event';
import type { BuyerMailRow } from '../base/database/office-tables';
import type { Database } from '../base/database/open';
import { inTurns } from '../base/in-turns';
import { isMailRead } from '../base/mail/mail-settings';
import type { Settings } from '../base/settings';
import { deadlineOf, todayIn } from '../catalogue/apartments';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { orderHeads, validByApartment } from '../orders/project-orders';
import { accountsOf, asClient } from './accounts-of';
import { latest, loadMailLog, localeOfBuyer, queueBuyerMail, type MailLog } from './mail-log';

/** Who the audit trail says that it was. */
const SCHEDULE = { id: null, name: 'home-designer reminders' };

type Reminder = Pick<BuyerMailRow, 'email' | 'apartment_id' | 'deadline'>;

/** Queues every reminder that is due. Any number of servers may call it, as often as they like. */
export async function queueReminders(
  { db, catalogues }: CatalogueContext,
  settings: Settings,
): Promise<void> {
  // They stay due, and go once there is a mail server.
  if (!isMailRead(settings)) return;
  for (const catalogue of await catalogues.list({})) {
    if (catalogue.isArchived || !(await dueReminders(db, settings, catalogue))) continue;
    // Asked again in the company's turn, since another server may just have queued them.
    await changeAccounts(db, catalogue.company.id, async (transaction) => {
      const found = await dueReminders(transaction, settings, catalogue);
      if (found) await queueRemindersTo(transaction, catalogue, found.mailsTo, found.due, SCHEDULE);
    });
  }
}

async function dueReminders(
  db: Database,
  settings: Settings,
  catalogue: StoredCatalogue,
): Promise<{ due: Reminder[]; mailsTo: MailLog } | undefined> {
  const { project } = catalogue;
  const today = todayIn(catalogue);
  const near = catalogue.apartments.flatMap((apartment) => {
    const deadline = deadlineOf({ catalogue, apartment });
    return deadline && reminderTurn(deadline, today) ? { ...apartment, deadline } : [];
  });
  if (near.length === 0) return undefined;

  const orders = await orderHeads(db, project.id);
  const ordered = validByApartment(orders);
  const voidedAt = new Map(orders.map((order) => [order.apartment_id, order.voided_at ?? []]));
  const mailsTo = await loadMailLog(db, settings, project.id);
  const dayOf = (instant: string): CalendarDate => dateIn(project.timezone, new Date(instant));

  const due = near
    .filter(({ id }) => !ordered.has(id))
    .flatMap(({ id, buyers, deadline }) =>
      buyers.flatMap((email) => {
        const mails = mailsTo(email, id);
        // One that failed uses up its turn too, or it would be sent again every minute.
        const told = mails.findLast(
          (mail) => mail.deadline === deadline && mail.state !== 'outbox',
        );
        // A void uses up its turn: the sale may be off, with the buyer still to be removed.
        const heardOn = [told?.at ?? [], voidedAt.get(id) ?? []].flat().map(dayOf);
        if (!latest(mails, 'invitation') || !isReminderDue(deadline, today, heardOn)) return [];
        return { email, apartment_id: id, deadline };
      }),
    );
  return due.length > 0 ? { due, mailsTo } : undefined;
}

/** One mail to a person, however many apartments they have. Gives the number of mails. */
export async function queueRemindersTo(
  db: Database,
  catalogue: StoredCatalogue,
  mailsTo: MailLog,
  due: Reminder[],
  actor: AuditEvent['actor'],
): Promise<number> {
  const { company, project } = catalogue;
  const today = todayIn(catalogue);
  const byPerson = new Map<string, Reminder[]>();
  for (const one of due) byPerson.set(one.email, [...(byPerson.get(one.email) ?? []), one]);
  const accounts = await accountsOf(db, company.id, [...byPerson.keys()]);

  for await (const turn of inTurns([...byPerson])) {
    for (const [email, reminders] of turn) {
      const account = accounts.get(email);
      const locale = localeOfBuyer(mailsTo(email), account) ?? firstOf(company.locales);
      const mail = { project_id: project.id, email, locale, is_locale_chosen: 0, request: null };
      await queueBuyerMail(db, company.id, { ...mail, kind: 'reminder' }, reminders);
      for (const { apartment_id, deadline } of reminders) {
        await recordEvent(db, {
          companyId: company.id,
          projectId: project.id,
          apartmentId: apartment_id,
          actor,
          client: asClient(email, account),
          action: 'remind',
          details: { email, deadline, days: deadline ? daysBetween(today, deadline) : undefined },
        });
      }
    }
  }
  return byPerson.size;
}
