import { groupBy } from '../../domain/by-code';
import type { Locale } from '../../domain/language';
import type { ApartmentStage } from '../../domain/order/stages';
import type { BuyerAccount } from '../accounts/accounts-of';
import type { BuyerMailRow, MailRow } from '../base/database/mail-tables';
import type { Database } from '../base/database/open';
import { now } from '../base/instants';
import { isMailRead } from '../base/mail/mail-settings';
import { addMail } from '../base/mail/queue';
import type { Settings } from '../base/settings';

export type BuyerMail = BuyerMailRow &
  Pick<MailRow, 'state' | 'problem' | 'reason'> & {
    /** It has left for the buyer, or is going to. */
    counts: boolean;
  };

/** A project's mails to one buyer, oldest first, for one apartment or all: a row for each stage. */
export type MailLog = (email: string, apartmentId?: number) => BuyerMail[];

export async function loadMailLog(
  db: Database,
  settings: Settings,
  projectId: number,
  onlyApartmentIds?: number[],
): Promise<MailLog> {
  const rows = db
    .selectFrom('buyer_mails')
    .innerJoin('mails', 'mails.id', 'mail_id')
    .selectAll('buyer_mails')
    .select(['state', 'problem', 'reason'])
    .where('project_id', '=', projectId)
    .$if(onlyApartmentIds !== undefined, (all) =>
      all.where('apartment_id', 'in', onlyApartmentIds ?? []),
    )
    .orderBy('buyer_mails.id');
  const mails = (await rows.execute()).map((row) => ({
    counts: row.state === 'sent' || (row.state === 'waiting' && isMailRead(settings)),
    ...row,
  }));
  const byBuyer = groupBy(mails, ({ email }) => email);
  return (email, apartmentId) =>
    (byBuyer.get(email) ?? []).filter(
      (mail) => mail.apartment_id === (apartmentId ?? mail.apartment_id),
    );
}

/** The latest that counts. */
export function latest(mails: BuyerMail[], kind: BuyerMail['kind']): BuyerMail | undefined {
  return mails.findLast((mail) => mail.counts && mail.kind === kind);
}

/** A language that staff chose stays, until the buyer opens an account in one of their own. */
export function localeOfBuyer(mails: BuyerMail[], account?: BuyerAccount): Locale | undefined {
  const chosen = mails.findLast((mail) => mail.is_locale_chosen);
  if (chosen && chosen.at >= (account?.created_at ?? '')) return chosen.locale;
  return account?.locale ?? mails.at(-1)?.locale;
}

/** Those that named this stage, or a deadline for everything. */
export function aboutStage(mails: BuyerMail[], { code }: ApartmentStage): BuyerMail[] {
  return mails.filter(({ stage }) => stage === code || stage === '');
}

export interface Mention {
  apartment_id: number;
  stage: ApartmentStage;
}

/** One mail, and a row for each stage of an apartment that it names. */
export async function queueBuyerMail(
  transaction: Database,
  companyId: number,
  mail: Omit<BuyerMailRow, 'id' | 'at' | 'mail_id' | 'deadline' | keyof Mention>,
  mentions: Mention[],
): Promise<void> {
  const mail_id = await addMail(transaction, { companyId, to: mail.email, kind: mail.kind });
  for (const { apartment_id, stage } of mentions) {
    const named = { apartment_id, stage: stage.code, deadline: stage.deadline ?? null };
    const row = { ...mail, ...named, mail_id, at: now() };
    await transaction.insertInto('buyer_mails').values(row).execute();
  }
}

/** For a project that is being removed. A mail that still waits then has nothing to say. */
export async function removeMailLog(transaction: Database, projectId: number): Promise<void> {
  await transaction.deleteFrom('buyer_mails').where('project_id', '=', projectId).execute();
}
