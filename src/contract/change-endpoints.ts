import { z } from 'zod';
import { change, changeableOrder, pricedChange, substitution, waitingChange } from './changes';
import { data, type Endpoint } from './endpoint';
import { order, pin } from './saved-packages';
import { byId, id, inProject, nothing, textParameter, userId } from './values';

const wish = z.object({
  room: textParameter,
  group: textParameter,
  material: textParameter.optional().describe('By default the agreed one'),
  count: z.int().optional().describe('By default the agreed one, or 1 if that is 0'),
  pins: z.array(pin).optional(),
});

const wishes = z.object({
  follows: z.int().min(1).max(1_000_000).describe("The number of the order's newest revision"),
  choices: z.array(wish).min(1).max(2_000).describe('Applied in order'),
  waive_fee: z.boolean().optional(),
});

const forUser = z.object({ user_id: userId });

const UNPRICEABLE = [
  'content-not-found',
  'changed-meanwhile',
  'not-agreed',
  'not-offered',
  'nothing-changed',
  'price-on-request',
  'offer-conflict',
] as const;

export const CHANGE_ENDPOINTS = {
  changeableOrder: {
    method: 'GET',
    summary: "An apartment's order, with all that drawing up a change needs",
    access: 'staff',
    params: byId,
    reply: data(changeableOrder),
    errors: ['content-not-found', 'not-agreed'],
  },
  previewChange: {
    method: 'POST',
    summary: 'Prices a change, and stores nothing',
    access: 'staff',
    params: byId,
    body: wishes,
    isLarge: true,
    reply: data(pricedChange),
    errors: [...UNPRICEABLE],
  },
  drawUpChange: {
    method: 'POST',
    summary: "Draws up a change to an apartment's agreed lines. A retry gives the same one",
    access: 'staff',
    params: byId,
    body: wishes.extend({
      for_buyer: z
        .boolean()
        .optional()
        .describe('Agreed at once. Otherwise it waits for the buyer'),
      reason: textParameter.optional().describe('For the buyer to read'),
      expected_amount_cents: z.int().optional().describe('Any other amount is refused'),
    }),
    isLarge: true,
    reply: data(
      z.object({
        change: change.optional().describe('Unless it was agreed at once'),
        order: order.optional().describe('Once it is agreed'),
      }),
    ),
    errors: [...UNPRICEABLE],
  },
  apartmentChanges: {
    method: 'GET',
    summary: "An apartment's changes that wait, were declined or have lapsed, oldest first",
    access: 'staff',
    params: byId,
    reply: data(z.array(change)),
    errors: ['content-not-found'],
  },
  withdrawChange: {
    method: 'POST',
    summary: 'Withdraws a change that is not agreed. A substitution that was declined stays',
    access: 'staff',
    params: byId,
    reply: nothing,
    errors: ['not-found', 'change-closed'],
  },
  waitingChanges: {
    method: 'GET',
    summary: "The changes that wait for the user's answer, oldest first",
    access: 'verified',
    query: forUser,
    reply: data(z.array(waitingChange)),
    errors: ['staff-only', 'user-not-found'],
  },
  acceptChange: {
    method: 'POST',
    summary: 'A buyer accepts a change, or staff do for them. A retry makes no second revision',
    access: 'verified',
    params: byId,
    query: forUser,
    body: z.object({
      expected_terms_digest: textParameter.optional().describe('The `terms_digest` that was shown'),
    }),
    reply: data(z.object({ order })),
    errors: [
      'not-found',
      'content-not-found',
      'change-closed',
      'changed-meanwhile',
      'name-missing',
      'staff-only',
      'hosted-page-only',
      'user-not-found',
    ],
  },
  declineChange: {
    method: 'POST',
    summary: 'A buyer declines a change, or staff do for them',
    access: 'verified',
    params: byId,
    query: forUser,
    reply: nothing,
    errors: ['not-found', 'change-closed', 'staff-only', 'hosted-page-only', 'user-not-found'],
  },
  substitutions: {
    method: 'GET',
    summary: 'Each replaced material that orders still hold, with every such apartment',
    access: 'staff',
    params: inProject,
    reply: data(z.array(substitution)),
    errors: ['content-not-found'],
  },
  substitute: {
    method: 'POST',
    summary: "Sends a replaced material's successor to the orders that hold it, once to each",
    access: 'admin',
    params: inProject,
    body: z.object({
      material: textParameter,
      reason: textParameter.describe('For the buyers to read'),
      successor: textParameter.optional().describe('As previewed. Any other is refused'),
      apartment_ids: z.array(id).max(20_000).optional().describe('As previewed. By default all'),
    }),
    reply: data(z.object({ sent: z.int(), agreed: z.int() })),
    errors: ['content-not-found', 'not-replaced', 'reason-missing', 'changed-meanwhile'],
  },
} as const satisfies Record<string, Endpoint>;
