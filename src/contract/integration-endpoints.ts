import { z } from 'zod';
import { DELIVERY_PROBLEMS, DELIVERY_STATES, WEBHOOK_EVENTS } from '../domain/events';
import { data, type Endpoint } from './endpoint';
import { order } from './saved-packages';
import {
  apartmentStatus,
  byId,
  id,
  idOrCode,
  idParameter,
  nothing,
  pageStart,
  shownAddress,
  textParameter,
} from './values';

const instant = z.iso.datetime();
const eventTypes = z.array(z.enum(WEBHOOK_EVENTS));

const webhook = z.object({
  id,
  url: z.string(),
  events: eventTypes.nullable().describe('Null for all'),
  created_at: instant,
});

export type Webhook = z.infer<typeof webhook>;

const delivery = z.object({
  id,
  webhook_id: id,
  message_id: z.string().describe('The `webhook-id` header of every try'),
  type: z.string(),
  created_at: instant,
  body: z.string().describe('The JSON that is sent'),
  state: z.enum(DELIVERY_STATES),
  tries: z.int(),
  tried_at: instant.nullable(),
  next_try_at: instant.nullable().describe('Set while it waits after a failed try'),
  status: z.int().nullable().describe("The HTTP status of the last try's answer"),
  problem: z.enum(DELIVERY_PROBLEMS).nullable().describe('Why the last try failed'),
  reason: z.string().nullable().describe("The system's code, such as `ECONNREFUSED`"),
});

export type Delivery = z.infer<typeof delivery>;

const apiKey = z.object({
  id,
  name: z.string(),
  ending: z.string().describe('The last four characters of the key'),
  created_by: z.string(),
  created_at: instant,
  used_at: instant.nullable().describe('Its last use, to the minute'),
});

export type ApiKey = z.infer<typeof apiKey>;

const apartment = z.object({
  id,
  project_id: id,
  project: z.string().describe('Its code in the workbook'),
  building: z.string(),
  number: z.string(),
  floor: z.string().nullable(),
  status: apartmentStatus,
  url: z.string().nullable(),
  is_retired: z.boolean().describe('It is no longer in the workbook'),
  buyers: z.array(shownAddress),
  buyer_names: z.array(z.string()),
  phones: z.array(z.string()),
  order: z
    .object({ id, revision: z.int().describe('The newest'), total_cents: z.int() })
    .nullable()
    .describe('The one that is not void'),
});

export type ApartmentRecord = z.infer<typeof apartment>;

export const INTEGRATION_ENDPOINTS = {
  listWebhooks: {
    method: 'GET',
    summary: "The company's webhooks, without their secrets",
    access: 'admin',
    reply: data(z.array(webhook)),
    errors: [],
  },
  addWebhook: {
    method: 'POST',
    summary: 'Sends events to an address from now on. Only this reply holds the secret',
    access: 'admin',
    body: z.object({
      url: textParameter,
      events: eventTypes.min(1).describe('By default all').nullish(),
    }),
    reply: data(webhook.extend({ secret: z.string().describe('`whsec_` and a key in base64') })),
    errors: ['invalid-webhook-url', 'private-address', 'too-many-integrations'],
  },
  removeWebhook: {
    method: 'DELETE',
    summary: 'Removes a webhook with its deliveries, also those that wait',
    access: 'admin',
    params: byId,
    reply: nothing,
    errors: ['not-found'],
  },
  testWebhook: {
    method: 'POST',
    summary: 'Queues a `webhook.test` event for this webhook alone',
    access: 'admin',
    params: byId,
    reply: data(z.object({ delivery_id: id })),
    errors: ['not-found'],
  },
  listDeliveries: {
    method: 'GET',
    summary: 'What became of the events of the last 30 days, newest first, 50 at a time',
    access: 'admin',
    query: z.object({
      webhook_id: idParameter.optional(),
      state: z.enum(DELIVERY_STATES).optional(),
      before: pageStart,
    }),
    reply: data(z.object({ deliveries: z.array(delivery), next: id.nullable() })),
    errors: [],
  },
  resendDelivery: {
    method: 'POST',
    summary: 'Sends an event again now, with the same `webhook-id`',
    access: 'admin',
    params: byId,
    reply: nothing,
    errors: ['not-found'],
  },
  listApiKeys: {
    method: 'GET',
    summary: "The company's API keys, without the keys themselves",
    access: 'admin',
    reply: data(z.array(apiKey)),
    errors: [],
  },
  addApiKey: {
    method: 'POST',
    summary: 'Makes a key for the calls tagged `reader`. Only this reply holds it',
    access: 'admin',
    body: z.object({ name: textParameter }),
    reply: data(apiKey.extend({ key: z.string() })),
    errors: ['invalid-key-name', 'too-many-integrations'],
  },
  revokeApiKey: {
    method: 'DELETE',
    summary: 'Ends a key at once',
    access: 'admin',
    params: byId,
    reply: nothing,
    errors: ['not-found'],
  },
  listApartments: {
    method: 'GET',
    summary: "The company's apartments, each with its buyers and its order's number and total",
    access: 'reader',
    query: z.object({ project: idOrCode.optional() }),
    reply: data(z.array(apartment)),
    errors: ['content-not-found'],
  },
  readApartment: {
    method: 'GET',
    summary: 'One apartment, also if it has left the workbook',
    access: 'reader',
    params: byId,
    reply: data(apartment),
    errors: ['not-found'],
  },
  readOrder: {
    method: 'GET',
    summary: 'An order as it now stands, with its lines and revisions, also if it is void',
    access: 'reader',
    params: byId,
    reply: data(
      order.extend({
        project_id: id,
        apartment_id: id,
        buyers: z.array(shownAddress),
        voided: z.object({ at: instant, reason: z.string() }).nullable(),
      }),
    ),
    errors: ['not-found'],
  },
} as const satisfies Record<string, Endpoint>;
