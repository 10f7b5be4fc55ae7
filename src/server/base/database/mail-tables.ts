import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import type { Locale } from '../../../domain/language';
import type { MailKind, MailProblem, MailState } from '../../../domain/mail';
import type { Instant, Json } from './columns';

export interface MailTables {
  /** Every mail from the moment that it is queued, and what became of it. Never its text. */
  mails: {
    id: Generated<number>;
    company_id: number;
    /** The account that an account mail was written for. */
    user_id: number | null;
    email: string;
    kind: MailKind;
    /** What its writer needs. Null once it cannot be sent any more. */
    facts: Json | null;
    state: MailState;
    /** Why the last try did not work, and the mail server's own words. */
    problem: MailProblem | null;
    reason: string | null;
    queued_at: Instant;
    tried_at: Instant | null;
    /** Null for invitations and reminders, on which the board relies. */
    keep_until: Instant | null;
  };
  /** Each apartment that an invitation or a reminder names. */
  buyer_mails: {
    id: Generated<number>;
    project_id: number;
    apartment_id: number;
    email: string;
    kind: 'invitation' | 'reminder' | 'new-deadline';
    locale: Locale;
    /** Its code. Empty if the project had no stages, so that the deadline was for everything. */
    stage: string;
    /** The one that it names. */
    deadline: CalendarDate | null;
    at: Instant;
    mail_id: number;
    /** The hash of the request that asked for it, by which a retry is known. */
    request: string | null;
    /** 1 if staff chose the language. */
    is_locale_chosen: number;
  };
}

export type MailRow = Selectable<MailTables['mails']>;

export type BuyerMailRow = Selectable<MailTables['buyer_mails']>;
