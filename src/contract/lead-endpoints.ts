import { z } from 'zod';
import { LEAD_KINDS, LEAD_STATES, PACES, type Topic } from '../domain/events';
import { data, type Endpoint } from './endpoint';
import {
  byId,
  downloadLink,
  id,
  idOrCode,
  inProject,
  locale,
  nothing,
  pageStart,
  shownAddress,
  text,
} from './values';

const instant = z.iso.datetime();

const lead = z.object({
  id,
  kind: z
    .enum(LEAD_KINDS)
    .describe('A quote request, or a design that was saved for an unsold apartment'),
  created_at: instant,
  name: z.string(),
  email: shownAddress.nullable(),
  is_verified: z.boolean().describe('Whether they have shown that the address is theirs'),
  is_subscribed: z.boolean().describe('They have ticked the newsletter'),
  locale,
  user_id: id.nullable().describe('Null once an unverified account has expired'),
  project_id: id,
  apartment: z.object({ id, building: z.string(), number: z.string() }),
  layout_name: text,
  package_name: text,
  design_url: z.string().describe('Opens the design, and needs no account'),
  total_cents: z.int().describe('With VAT, at the prices of the day on which it was saved'),
  has_on_request: z.boolean().describe('The total leaves out a price on request'),
  handled: z.object({ at: instant, by: z.string() }).nullable(),
});

export type Lead = z.infer<typeof lead>;

const pace = z.enum(PACES);

const noticeChoices = z.strictObject({
  orders: pace,
  changes: pace.describe("Buyers' answers to changes"),
  requests: pace,
  leads: pace,
} satisfies Record<Topic, unknown>);

export type NoticeChoices = z.infer<typeof noticeChoices>;

export const LEAD_ENDPOINTS = {
  listLeads: {
    method: 'GET',
    summary: "The company's leads, newest first, 50 at a time",
    access: 'reader',
    query: z.object({
      project: idOrCode.optional(),
      state: z.enum(LEAD_STATES).optional(),
      before: pageStart,
    }),
    reply: data(z.object({ leads: z.array(lead), next: id.nullable() })),
    errors: ['content-not-found'],
  },
  readLead: {
    method: 'GET',
    summary: 'One lead',
    access: 'reader',
    params: byId,
    reply: data(lead),
    errors: ['not-found'],
  },
  markLead: {
    method: 'PATCH',
    summary: 'Notes that a lead has been dealt with, or takes that back',
    access: 'staff',
    params: byId,
    body: z.object({ is_handled: z.boolean() }),
    reply: data(lead),
    errors: ['not-found'],
  },
  removeLead: {
    method: 'DELETE',
    summary: "Erases a lead. The person's account and designs stay",
    access: 'admin',
    params: byId,
    reply: nothing,
    errors: ['not-found'],
  },
  leadList: {
    method: 'POST',
    summary: "A link to all of a project's leads, in the request's language",
    access: 'staff',
    params: inProject,
    body: z.object({ format: z.enum(['xlsx', 'csv']) }),
    reply: downloadLink,
    errors: ['content-not-found'],
  },
  noticeChoices: {
    method: 'GET',
    summary: 'How soon the caller is mailed of each topic',
    access: 'staff',
    reply: data(noticeChoices),
    errors: [],
  },
  chooseNotices: {
    method: 'PATCH',
    summary: 'Changes that for the topics named',
    access: 'staff',
    body: noticeChoices.partial(),
    reply: data(noticeChoices),
    errors: [],
  },
} as const satisfies Record<string, Endpoint>;
