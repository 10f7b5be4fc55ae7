import type { ColumnType, Generated, Selectable } from 'kysely';
import type { RevisionKind } from '../../../domain/order/order';
import type { Instant, Json } from './columns';

export interface OrderTables {
  /** What is agreed for an apartment. A partial unique index allows one that is not void. */
  orders: {
    id: Generated<number>;
    company_id: number;
    project_id: number;
    apartment_id: number;
    apartment_layout_id: number;
    voided_at: Instant | null;
    /** The admin's name, which outlives their account. */
    voided_by: string | null;
    void_reason: string | null;
  };
  /** Frozen but for `pdf` and `user_id`. The columns repeat what lists need of the large record. */
  order_revisions: {
    order_id: number;
    number: number;
    kind: RevisionKind;
    /** PostgreSQL gives a bigint as text. */
    amount_cents: ColumnType<number | string, number, never>;
    made_at: Instant;
    /** In the project's time zone. */
    made_on: string;
    /** The buyer who agreed to it, for as long as they have an account. */
    user_id: number | null;
    /** Empty if no buyer agreed to it. */
    buyer_name: string;
    helper_name: string | null;
    layout: Json;
    package_name: Json;
    /** The `{code}` of each stage that it agrees. */
    stages: Json;
    is_final: number;
    was_reserved: number;
    /** Only for a revision of 0.1.0, whose lines do not name their package. */
    package: string | null;
    /** The hash of the request that made it, by which a retry is known. */
    request: string | null;
    /** A `SetSlot` for each line, by which changes lapse. Empty for a revision of 0.1.0. */
    slots: Json;
    /** Its key in the file store, once it is made. */
    pdf: string | null;
    /** An `OrderRecord`. */
    record: Json;
  };
  /** A change that was sent to the buyers. Frozen but for `state`. */
  order_changes: {
    id: Generated<number>;
    order_id: number;
    follows: number;
    /** Whether one that waits has lapsed is worked out when it is read. */
    state: 'waiting' | 'accepted' | 'declined' | 'withdrawn';
    /** The replaced material and its successor, if it is a substitution. */
    substitution: string | null;
    request: string | null;
    /** Its `WatchedSlot`s. */
    watched: Json;
    /** A `ChangeRecord`. */
    record: Json;
  };
  /** The attachments that its revisions name, which are never cleaned up. */
  order_files: { order_id: number; file: string };
  /** The record's `buyerEmails`, each replaced when its buyer changes their address. */
  order_buyers: { order_id: number; email: string };
}

export type OrderRow = Selectable<OrderTables['orders']>;
export type RevisionRow = Selectable<OrderTables['order_revisions']>;
