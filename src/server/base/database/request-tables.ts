import type { Generated } from 'kysely';
import type { EntryKind, RequestState } from '../../../domain/order/request';
import type { Instant, Json } from './columns';

export interface RequestTables {
  requests: {
    id: Generated<number>;
    company_id: number;
    project_id: number;
    apartment_id: number;
    /** The planning variant that it was asked in. */
    apartment_layout_id: number;
    /** Today's addresses of those who were the buyers when it was last written in. */
    buyers: Json;
    subject: Json;
    /** Never `lapsed`, which follows from the day, the order and the buyers. */
    state: RequestState;
    /** Since when staff owe an answer. */
    waiting_since: Instant | null;
    updated_at: Instant;
  };
  request_entries: {
    id: Generated<number>;
    request_id: number;
    kind: EntryKind;
    user_id: number | null;
    author: string;
    /** The staff member who did it for a buyer. */
    helper: string | null;
    text: string;
    at: Instant;
    retry_key: string | null;
    /** An offer as it was priced, or an acceptance as it was shown. */
    record: Json | null;
  };
  request_files: {
    id: Generated<number>;
    entry_id: number;
    name: string;
    type: string;
    file: string;
  };
  accepted_lines: {
    id: Generated<number>;
    request_id: number;
    apartment_id: number;
    apartment_layout_id: number;
    /** 1 once a revision has set it. */
    is_ordered: number;
    special_id: number | null;
    line: Json;
  };
}
