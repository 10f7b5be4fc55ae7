import type { Generated } from 'kysely';
import type { CalendarDate } from '../../../domain/catalogue/catalogue';
import type { Instant, Json } from './columns';

export interface PaperTables {
  /** A purchase list that went to its sellers. Never rewritten. */
  sent_purchases: {
    id: Generated<number>;
    project_id: number;
    /** A `PurchaseScope`. */
    scope: Json;
    digest: string;
    sent_at: Instant;
    sent_by: string;
    /** Its `SentProduct`s: what later lists need of the large `list`. */
    products: Json;
    /** Its `PurchaseRow`s. */
    list: Json;
  };
  /** What a printed card said. Printing the same again gives the same code. */
  room_cards: {
    /** In its QR code. */
    code: string;
    apartment_id: number;
    /** Empty for a card of all stages. */
    stage: string;
    digest: string;
    revision: number | null;
    revised_on: CalendarDate | null;
  };
  /** A PDF of cards in the making. Its job has its id as the key. */
  card_runs: {
    id: Generated<number>;
    project_id: number;
    /** A `CardRequest`. */
    request: Json;
    /** In apartments. */
    done: number;
    total: number;
    /** A temporary file's key, once it is made. */
    file: string | null;
    changed_at: Instant;
  };
  /** A revision's row to invoice, or its row to credit, once staff have invoiced it. */
  invoice_marks: {
    order_id: number;
    revision: number;
    is_credit: number;
    project_id: number;
    /** Whom it was invoiced to. A revision that names no buyer would later pass for another's. */
    buyers: Json;
    invoice_number: string;
    invoiced_on: CalendarDate;
    paid_on: CalendarDate | null;
  };
}
