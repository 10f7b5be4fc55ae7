import { z } from 'zod';
import { CHANGE_STATES } from '../domain/order/waiting-change';
import { line, order } from './saved-packages';
import { decimal, id, text } from './values';

export const pricedChange = z.object({
  lines: z.array(
    z.object({
      room_name: text,
      before: line.nullable().describe('Null for a slot that the change adds to the order'),
      after: line,
    }),
  ),
  fee_cents: z.int(),
  amount_cents: z.int().describe('Its lines less those that they replace, and its fee'),
  total_cents: z.int().describe("The order's with it, or as it stands if the change is closed"),
  vat: decimal,
});

export const change = pricedChange.extend({
  id,
  state: z.enum(CHANGE_STATES),
  is_substitution: z.boolean(),
  reason: z.string().nullable(),
  drawn_on: z.string().describe("YYYY-MM-DD, in the project's time zone"),
  drawn_by: z.string(),
});

export const waitingChange = change.extend({
  project: z.string(),
  apartment: z.object({ id, building: z.string(), number: z.string() }),
  order_note: text.describe('On tax and payment'),
  terms_digest: z.string(),
});

export const changeableOrder = z.object({
  project_id: id,
  follows: z.int().describe("The number of the order's newest revision"),
  order,
  agreed: z
    .array(
      z.object({
        package: z.string().optional().describe('The one that its stage was agreed under'),
        basis: z
          .object({
            pieceCents: z.int().nullable(),
            includedCents: z.int(),
            creditPercent: z.string(),
            hasAllowance: z.boolean(),
          })
          .optional(),
        own_included_cents: z.int().optional().describe('What a resale has made included, today'),
      }),
    )
    .describe("What each of the order's lines was priced from"),
  open_groups: z.array(z.string()),
  standard_package: z.string(),
});

export const substitution = z.object({
  material: z.object({ code: z.string(), name: text }),
  successor: z.object({ code: z.string(), name: text }),
  apartments: z.array(
    z.object({
      id,
      building: z.string(),
      number: z.string(),
      rooms: z.array(text),
      step: z
        .enum(['send', 'send-unmailed', 'agree', 'waiting', 'declined', 'retired'])
        .describe(
          'The first three are still to be done: it is mailed, it waits for a buyer who has no address, or it is agreed at once for want of a buyer. `retired` is a layout that has left the workbook',
        ),
    }),
  ),
});

export type PricedChangeView = z.infer<typeof pricedChange>;
export type ChangeView = z.infer<typeof change>;
export type WaitingChange = z.infer<typeof waitingChange>;
export type ChangeableOrder = z.infer<typeof changeableOrder>;
export type Substitution = z.infer<typeof substitution>;
