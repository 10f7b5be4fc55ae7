import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import type { Locale } from '../../../domain/language';
import type { Instant } from './columns';

export interface OfficeTables {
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

export type BuyerMailRow = Selectable<OfficeTables['buyer_mails']>;
