import type { ColumnType, Generated, Selectable } from 'kysely';
import type {
  DeliveryProblem,
  DeliveryState,
  EventType,
  LeadKind,
  Pace,
  Topic,
} from '../../../domain/events';
import type { Locale } from '../../../domain/language';
import type { Instant, Json } from './columns';

export interface EventTables {
  /** What has happened, for as long as a mail or a delivery may tell of it. */
  events: {
    id: Generated<number>;
    company_id: number;
    type: EventType | 'webhook.test';
    data: Json;
    at: Instant;
  };
  /** Only what a staff member has chosen. The rest follows their role. */
  notice_choices: { user_id: number; topic: Topic; pace: Pace };
  /** An event that someone is to be mailed of. */
  notices: {
    event_id: number;
    /** Null for a project's sales address. */
    user_id: number | null;
    /** Null while it waits for the daily mail. */
    mail_id: number | null;
  };
  leads: {
    id: Generated<number>;
    company_id: number;
    project_id: number;
    apartment_id: number;
    apartment_layout_id: number;
    /** Null once an unverified account is gone. The next four then tell who it was. */
    user_id: number | null;
    name: string;
    email: string | null;
    locale: Locale;
    is_subscribed: number;
    kind: LeadKind;
    package_name: Json;
    /** As a link holds it. */
    design: string;
    /** PostgreSQL gives it as text. */
    total_cents: ColumnType<number | string, number, number>;
    has_on_request: number;
    created_at: Instant;
    saved_at: Instant;
    handled_at: Instant | null;
    handled_by: string | null;
  };
  webhooks: {
    id: Generated<number>;
    company_id: number;
    url: string;
    /** In the clear, since each try is signed with it. */
    secret: string;
    /** The types that it is sent. Null for all, also those of later releases. */
    events: Json | null;
    created_at: Instant;
  };
  /** One event for one webhook. One that waits has a job. */
  webhook_deliveries: {
    id: Generated<number>;
    webhook_id: number;
    event_id: number;
    /** The `webhook-id` of every try. */
    message_id: string;
    state: DeliveryState;
    tries: number;
    tried_at: Instant | null;
    /** The HTTP status of the last try's answer. */
    status: number | null;
    problem: DeliveryProblem | null;
    reason: string | null;
  };
  api_keys: {
    id: Generated<number>;
    company_id: number;
    name: string;
    key_hash: string;
    /** Its last characters, by which people tell keys apart. */
    ending: string;
    created_by: string;
    created_at: Instant;
    used_at: Instant | null;
  };
}

export type EventRow = Selectable<EventTables['events']>;

export type LeadRow = Selectable<EventTables['leads']>;
