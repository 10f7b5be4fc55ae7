import { firstOf, groupBy } from '../../domain/by-code';
import type { CalendarDate } from '../../domain/catalogue/catalogue';
import { dateIn, daysBetween, isPast } from '../../domain/dates';
import { isNews, isReminderDue, reminderTurn } from '../../domain/order/reminders';
import { presentSale } from '../../domain/order/revisions';
import type { ApartmentStage } from '../../domain/order/stages';
import { accountsOf, asClient } from '../accounts/accounts-of';
import { changeAccounts } from '../accounts/transactions';
import { recordEvent, type AuditEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import { inTurns } from '../base/in-turns';
import { isMailRead } from '../base/mail/mail-settings';
import type { Settings } from '../base/settings';
import { todayIn } from '../catalogue/apartments';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { CatalogueContext } from '../context';
import { orderHeads, orderOutlines } from '../orders/project-orders';
import {
  aboutStage,
  latest,
  loadMailLog,
  localeOfBuyer,
  queueBuyerMail,
  type BuyerMail,
  type MailLog,
  type Mention,
} from './mail-log';
import { stageName, stillOpen } from './open-stages';

/** Who the audit trail says that it was. */
const SCHEDULE = { id: null, name: 'home-designer reminders' };

const ACTIONS = {
  invitation: 'invite',
  'new-deadline': 'tell-deadline',
  reminder: 'remind',
} as const;

type NoticeKind = keyof typeof ACTIONS;

type Notice = Mention & { email: string };

/**
 * Queues every reminder that is due, and every deadline that is not the one that a buyer was last
 * told, whatever has moved it. Any number of servers may call it, as often as they like.
 */
export async function queueReminders(
  { db, catalogues }: CatalogueContext,
  settings: Settings,
): Promise<void> {
  for (const catalogue of await catalogues.list({})) await queueDueIn(db, settings, catalogue);
}

export async function queueDueIn(
  db: Database,
  settings: Settings,
  catalogue: StoredCatalogue,
): Promise<void> {
  // Without a mail server they stay due, and go once there is one.
  if (!isMailRead(settings) || catalogue.isArchived) return;
  if ((await dueNotices(db, settings, catalogue)).notices.length === 0) return;
  // Asked again in the company's turn, since another server may just have queued them.
  await changeAccounts(db, catalogue.company.id, async (transaction) => {
    const { notices, mailsTo } = await dueNotices(transaction, settings, catalogue);
    for (const due of groupBy(notices, ({ kind }) => kind).values()) {
      const { kind } = firstOf(due);
      await queueNotices(transaction, catalogue, mailsTo, { kind, due, actor: SCHEDULE });
    }
  });
}

async function dueNotices(
  db: Database,
  settings: Settings,
  catalogue: StoredCatalogue,
): Promise<{ notices: (Notice & { kind: NoticeKind })[]; mailsTo: MailLog }> {
  const { project } = catalogue;
  const mailsTo = await loadMailLog(db, settings, project.id);
  const buyers = catalogue.apartments.flatMap((apartment) =>
    apartment.buyers.map((email) => ({ apartment, email, mails: mailsTo(email, apartment.id) })),
  );
  if (buyers.length === 0) return { notices: [], mailsTo };

  const today = todayIn(catalogue);
  const orders = await orderOutlines(db, { projectId: project.id });
  const heads = await orderHeads(db, project.id);
  const voidedAt = new Map(heads.map((order) => [order.apartment_id, order.voided_at ?? []]));
  const dayOf = (instant: string): CalendarDate => dateIn(project.timezone, new Date(instant));

  function kindDue(id: number, stage: ApartmentStage, mails: BuyerMail[]): NoticeKind | undefined {
    const deadline = stage.deadline ?? null;
    // One that failed counts too, or it would be sent again every minute. One that still waits
    // with another date is going to be dropped.
    const told = aboutStage(mails, stage).findLast((mail) =>
      mail.state === 'waiting' ? mail.deadline === deadline : mail.state !== 'outbox',
    );
    if (isNews(deadline, told?.deadline, today)) {
      // An invitation names the deadlines of the day on which it leaves.
      return latest(mails, 'invitation')?.state === 'waiting' ? undefined : 'new-deadline';
    }
    if (!deadline || !reminderTurn(deadline, today)) return undefined;
    // A void uses up its turn: the sale may be off, with the buyer still to be removed.
    const heardOn = [told?.at ?? [], voidedAt.get(id) ?? []].flat().map(dayOf);
    return isReminderDue(deadline, today, heardOn) ? 'reminder' : undefined;
  }

  /** Buyers who have begun by themselves must hear of their deadlines like any others. */
  function hasBegun(id: number, email: string): boolean {
    const { buyerEmails = [] as string[], revisions = [] } = orders.get(id) ?? {};
    return buyerEmails.includes(email) && presentSale(revisions).some(({ user_id }) => user_id);
  }

  const notices = buyers.flatMap(({ apartment, email, mails }) => {
    const { id } = apartment;
    const isInvited = latest(mails, 'invitation') !== undefined;
    // One that failed is not tried again every minute.
    const isUntried = mails.every(({ state }) => state === 'outbox');
    if (!isInvited && !(isUntried && hasBegun(id, email))) return [];
    return stillOpen({ catalogue, apartment }, orders).flatMap((stage) => {
      const first = isPast(stage.deadline, today) ? undefined : ('invitation' as const);
      const kind = isInvited ? kindDue(id, stage, mails) : first;
      return kind ? { kind, email, apartment_id: id, stage } : [];
    });
  });
  return { notices, mailsTo };
}

/** One mail to a person, however many apartments and stages it names. Gives the number of mails. */
export async function queueNotices(
  db: Database,
  catalogue: StoredCatalogue,
  mailsTo: MailLog,
  { kind, due, actor }: { kind: NoticeKind; due: Notice[]; actor: AuditEvent['actor'] },
): Promise<number> {
  const { company, project } = catalogue;
  const today = todayIn(catalogue);
  const byPerson = groupBy(due, ({ email }) => email);
  const accounts = await accountsOf(db, company.id, [...byPerson.keys()]);

  for await (const turn of inTurns([...byPerson])) {
    for (const [email, notices] of turn) {
      const account = accounts.get(email);
      const locale = localeOfBuyer(mailsTo(email), account) ?? firstOf(company.locales);
      const mail = { project_id: project.id, email, locale, is_locale_chosen: 0, request: null };
      await queueBuyerMail(db, company.id, { ...mail, kind }, notices);
      for (const { apartment_id, stage } of notices) {
        const { deadline = null } = stage;
        const days = deadline ? daysBetween(today, deadline) : undefined;
        await recordEvent(db, {
          companyId: company.id,
          projectId: project.id,
          apartmentId: apartment_id,
          actor,
          client: asClient(email, account),
          action: ACTIONS[kind],
          details: { email, deadline, days, stage_name: stageName(stage) },
        });
      }
    }
  }
  return byPerson.size;
}
