import { z } from 'zod';
import { ENTRY_KINDS, REQUEST_STATES } from '../domain/order/request';
import { pricedChange } from './changes';
import { attachment } from './saved-packages';
import { decimal, id, shownAddress, text } from './values';

const named = z.object({ code: z.string(), name: text });
const instant = z.string().describe('An ISO instant');

const subject = z
  .object({
    room: named,
    group: named.optional(),
    material: named.optional(),
    count: z.int().optional(),
    is_price: z.boolean().describe('It asks the price of an option that is on request'),
  })
  .describe('As it was named on that day');

export const offerEffect = pricedChange.extend({
  lines: pricedChange.shape.lines.describe("The offer's, and those that their rules move"),
  amount_cents: z.int().describe('What accepting adds to the total'),
  total_cents: z.int().describe('The total with it'),
  waits_for: z
    .array(named)
    .describe('The open stages that its lines enter the order with. With none it is all a change'),
  design: text
    .nullable()
    .describe("While it waits for a stage, the buyers' latest design or else the standard"),
  is_payable: z.boolean(),
  digest: z.string().describe('Of all this, and of the terms'),
});

const offer = z.object({
  last_day: z.string().describe("YYYY-MM-DD, in the project's time zone"),
  lines: z.array(
    z.object({
      room_name: text,
      name: text,
      description: text,
      count: z.int(),
      price_cents: z.int().describe('Its full price with VAT, before what is included comes off'),
      included_cents: z.int(),
    }),
  ),
});

const entry = z.object({
  id,
  kind: z.enum(ENTRY_KINDS),
  author: z.string(),
  helper: z.string().nullable().describe('The staff member who did it for a buyer'),
  text: z.string(),
  at: instant,
  files: z.array(attachment),
  offer: offer.optional(),
  accepted: offerEffect.optional().describe('As it was shown when it was accepted'),
});

const head = z.object({
  id,
  state: z.enum(REQUEST_STATES),
  project: z.object({ id, name: z.string() }),
  apartment: z.object({ id, building: z.string(), number: z.string() }),
  subject,
  question: z.string().describe('The start of its first message'),
  waiting_since: instant.nullable().describe('Since when staff owe an answer'),
  updated_at: instant,
});

export const request = head.extend({
  entries: z.array(entry).describe('Oldest first. Only staff get notes'),
  open_offer: offerEffect
    .extend({ id: id.describe("Its entry's"), order_note: text })
    .nullable()
    .describe('The offer that can be accepted, with what that would do now'),
});

export const listedRequest = head.extend({ asked_by: z.string() });

const typedLine = z.object({
  room: z.string(),
  group: z.string().optional(),
  material: z.string().optional(),
  stage: z.string().optional(),
  count: z.int().optional(),
  name: z.string().optional(),
  description: z.string().optional(),
  price: decimal,
  cost: decimal.optional().describe('For admins only'),
});

export const officeRequest = request.extend({
  buyers: z.array(shownAddress),
  has_order: z.boolean(),
  is_releasable: z.boolean().describe('It is accepted, and nothing of it is in the order yet'),
  last_offer: z
    .object({ lines: z.array(typedLine), waive_fee: z.boolean(), files: z.array(attachment) })
    .nullable()
    .describe('As it was typed, to start the next from'),
  offerable: z
    .object({
      today: z.string(),
      prices_with_vat: z.boolean(),
      has_fee: z.boolean(),
      stages: z.array(named.extend({ is_open: z.boolean() })),
      rooms: z.array(
        named.extend({
          groups: z.array(
            named.extend({
              max_count: z.int(),
              applies_to_all: z.boolean(),
              quantity: decimal,
              on_request: z.array(named.extend({ unit: z.string() })),
            }),
          ),
        }),
      ),
    })
    .nullable()
    .describe('What an offer can name. Null once its buyers or its planning variant are gone'),
});

export type Subject = z.infer<typeof subject>;
export type OfferEffect = z.infer<typeof offerEffect>;
export type TypedLine = z.infer<typeof typedLine>;
export type EntryView = z.infer<typeof entry>;
export type RequestHead = z.infer<typeof head>;
export type RequestView = z.infer<typeof request>;
export type ListedRequest = z.infer<typeof listedRequest>;
export type OfficeRequest = z.infer<typeof officeRequest>;
export type Offerable = NonNullable<OfficeRequest['offerable']>;
