import { z } from 'zod';
import { data, type Endpoint } from './endpoint';
import { order } from './saved-packages';
import { byId, id, inProject, shownAddress, text, textParameter } from './values';

const MOST_APARTMENTS = 20_000;

const stage = textParameter.describe('Its code. By default the last').optional();

const closing = z.object({
  id,
  building: z.string(),
  number: z.string(),
  outcome: z
    .enum(['due', 'closed', 'agreed', 'not-overdue', 'unpriced', 'offer-conflict', 'changed'])
    .describe(
      'Skipped where the stage is agreed, where one of its stages is not overdue, where the standard has no price or does not go with an accepted offer, or where the amount is not the one that was expected',
    ),
  stages: z
    .array(z.object({ code: z.string(), name: text }))
    .describe('The open ones up to that stage'),
  amount_cents: z.int().describe('What the standard costs there'),
  has_draft: z.boolean().describe('One of its buyers has saved a package, which this passes over'),
  has_buyers: z.boolean(),
});

const resale = z.object({
  follows: z.int().describe("The number of the order's newest revision"),
  line_count: z.int().describe('The agreed lines, which stay and become included'),
  total_cents: z.int().describe('What the leaving buyers have agreed to pay'),
  dropped_lines: z
    .array(z.object({ name: text, cents: z.int() }))
    .describe('Of accepted offers, which still wait for their stage'),
  leaving_buyers: z.array(shownAddress).describe('They are removed from the apartment'),
  leaving_names: z.array(z.string()).describe('Its `buyer_names`, which go with its `phones`'),
  staying_buyers: z.array(shownAddress).describe('They were added since, and get the order'),
});

export type Closing = z.infer<typeof closing>;
export type Resale = z.infer<typeof resale>;

export const CLOSING_ENDPOINTS = {
  previewCloseOut: {
    method: 'POST',
    summary: 'What closing out a stage would do to each apartment. It changes nothing',
    access: 'staff',
    params: inProject,
    body: z.object({
      stage,
      apartment_ids: z.array(id).max(MOST_APARTMENTS).describe('By default all').optional(),
    }),
    reply: data(z.array(closing)),
    errors: ['content-not-found'],
  },
  closeOut: {
    method: 'POST',
    summary: 'Agrees the standard for overdue stages. A repeat closes nothing twice',
    access: 'staff',
    params: inProject,
    body: z.object({
      stage,
      apartments: z
        .array(z.object({ id, amount_cents: z.int() }))
        .max(MOST_APARTMENTS)
        .describe('As the preview had them'),
    }),
    reply: data(z.array(closing)),
    errors: ['content-not-found'],
  },
  previewResale: {
    method: 'GET',
    summary: "What reselling would do to an apartment's order and buyers",
    access: 'admin',
    params: byId,
    reply: data(resale),
    errors: ['content-not-found', 'not-agreed'],
  },
  resell: {
    method: 'POST',
    summary:
      'Keeps what is agreed for the next buyers, at no cost. A retry gives the same revision',
    access: 'admin',
    params: byId,
    body: z.object({ follows: z.int().min(1).max(1_000_000) }),
    reply: data(z.object({ order })),
    errors: ['content-not-found', 'not-agreed', 'changed-meanwhile'],
  },
} as const satisfies Record<string, Endpoint>;
