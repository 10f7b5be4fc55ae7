import { z } from 'zod';
import { data, type Endpoint } from './endpoint';
import { order, pin } from './saved-packages';
import { idParameter, textParameter } from './values';

const wish = z.object({
  room: textParameter,
  group: textParameter,
  material: textParameter.optional().describe('By default the agreed one'),
  count: z.int().optional().describe('By default the agreed one, or 1 if that is 0'),
  pins: z.array(pin).optional(),
});

export const CHANGE_ENDPOINTS = {
  drawUpChange: {
    method: 'POST',
    summary: "Draws up a change to an apartment's agreed lines. A retry gives the same one",
    access: 'staff',
    params: z.object({ id: idParameter }),
    body: z.object({
      follows: z.int().min(1).max(1_000_000).describe("The number of the order's newest revision"),
      choices: z.array(wish).min(1).max(2_000).describe('Applied in order'),
      waive_fee: z.boolean().optional(),
      for_buyer: z
        .boolean()
        .optional()
        .describe('Agreed at once. Otherwise it waits for the buyer'),
    }),
    reply: data(z.object({ order: order.optional().describe('Once it is agreed') })),
    errors: [
      'content-not-found',
      'changed-meanwhile',
      'not-agreed',
      'not-offered',
      'nothing-changed',
      'price-on-request',
    ],
  },
} as const satisfies Record<string, Endpoint>;
