import { z } from 'zod';
import { LEAD_KINDS, type EventData, type WebhookEvent } from '../domain/events';
import { REVISION_KINDS } from '../domain/order/order';
import { id } from './values';

const place = z.object({
  project_id: id,
  project: z.string().describe('Its code in the workbook'),
  apartment_id: id.describe('For `GET /api/office/apartments/{id}`'),
  building: z.string(),
  apartment: z.string().describe('Its number'),
});

export type EventPlace = z.infer<typeof place>;

const order_id = id.describe('For `GET /api/office/orders/{id}`');

type Described<Data> = { summary: string; data: z.ZodType<Data> };

/** What each webhook's `data` holds, for the OpenAPI document. */
export const WEBHOOK_BODIES = {
  'order.revised': {
    summary: 'An order has a new revision',
    data: place.extend({
      order_id,
      revision: z.int().describe('Its number. The first begins the order'),
      kind: z.enum(REVISION_KINDS),
      amount_cents: z.int().describe('What the revision adds, with VAT'),
      total_cents: z.int().describe("The order's, with this revision"),
    }),
  },
  'order.voided': { summary: 'An order was voided', data: place.extend({ order_id }) },
  'request.made': {
    summary: 'A buyer has made a request',
    data: place.extend({ request_id: id }),
  },
  'offer.accepted': {
    summary: "A buyer has accepted staff's offer",
    data: place.extend({ request_id: id, amount_cents: z.int().describe('With VAT') }),
  },
  'lead.made': {
    summary: 'A visitor has asked for a quote, or saved a design for an unsold apartment',
    data: place.extend({
      lead_id: id.describe('For `GET /api/office/leads/{id}`'),
      kind: z.enum(LEAD_KINDS),
      total_cents: z.int().describe("The design's, with VAT"),
    }),
  },
  'webhook.test': {
    summary: 'An admin has sent a test',
    data: z.object({ webhook_id: id }),
  },
} satisfies { [Type in WebhookEvent]: Described<EventData[Type]> } & {
  'webhook.test': Described<object>;
};
