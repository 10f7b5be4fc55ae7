import { z } from 'zod';
import { AUDIT_KINDS } from '../domain/audit';
import { LAST_YEAR } from '../domain/catalogue/catalogue';
import { MAIL_STATES } from '../domain/mail';
import { data, type Endpoint } from './endpoint';
import {
  auditEvent,
  board,
  boardApartment,
  choices,
  customer,
  mailRecord,
  mailStatus,
  office,
  officeOrder,
  staffMember,
  staffRole,
} from './office';
import {
  byId,
  downloadLink,
  id,
  idOrCode,
  idParameter,
  inProject,
  locale,
  nothing,
  pageStart,
  textParameter,
} from './values';

const someBuyers = z.object({
  apartment_ids: z.array(id).min(1).max(20_000),
  email: textParameter.describe('Only this buyer').optional(),
});
const askedApartments = z.array(boardApartment).describe('Those asked for, as they are now');
const newDeadline = z.object({
  deadline: z.iso
    .date()
    .refine((day) => day <= `${LAST_YEAR}-12-31`)
    .nullable()
    .describe("Today or later. Null goes back to the building's, the stage's or the project's"),
  stage: textParameter.describe('Its code. By default the last stage').optional(),
});
const staffList = data(z.array(staffMember));

export const OFFICE_ENDPOINTS = {
  officeProjects: {
    method: 'GET',
    summary: "The company's projects, with all that an embed code needs",
    access: 'staff',
    reply: data(office),
    errors: [],
  },
  board: {
    method: 'GET',
    summary: 'Every apartment of a project with its buyers, state, extras, deadline and order',
    access: 'staff',
    params: inProject,
    reply: data(board),
    errors: ['content-not-found'],
  },
  findCustomers: {
    method: 'GET',
    summary: 'The first 50 customers and buyers whose name or address holds every word',
    access: 'staff',
    query: z.object({ search: textParameter.max(300) }),
    reply: data(z.object({ customers: z.array(customer), total: z.int() })),
    errors: [],
  },
  addBuyer: {
    method: 'POST',
    summary: 'Adds a buyer to an apartment, without mailing them. A repeat does nothing',
    access: 'staff',
    params: byId,
    body: z.object({ email: textParameter }),
    reply: data(boardApartment),
    errors: ['content-not-found', 'invalid-email', 'look-alike-email', 'too-many-buyers'],
  },
  removeBuyer: {
    method: 'POST',
    summary: 'Takes a buyer off an apartment. Their account and any order stay',
    access: 'staff',
    params: byId,
    body: z.object({ email: textParameter }),
    reply: data(boardApartment),
    errors: ['content-not-found'],
  },
  setDeadline: {
    method: 'PATCH',
    summary: "Sets one apartment's deadline for a stage, and mails it to its invited buyers",
    access: 'staff',
    params: byId,
    body: newDeadline,
    reply: data(boardApartment),
    errors: ['content-not-found', 'deadline-in-past'],
  },
  moveDeadlines: {
    method: 'POST',
    summary:
      "Sets a stage's deadline for those of many apartments where it is open, as one version",
    access: 'staff',
    params: inProject,
    body: newDeadline.extend({ apartment_ids: someBuyers.shape.apartment_ids }),
    reply: data(
      z.object({
        moved: z.int().describe('How many apartments were changed'),
        apartments: askedApartments,
      }),
    ),
    errors: ['content-not-found', 'deadline-in-past'],
  },
  inviteBuyers: {
    method: 'POST',
    summary: 'Mails buyers a link into their apartment, unless no stage is left to confirm in time',
    access: 'staff',
    params: inProject,
    body: someBuyers.extend({
      again: z.boolean().describe('Also those who have been invited already').optional(),
      locale: locale
        .describe("By default the last one chosen, the buyer's own or the company's first")
        .optional(),
      request_id: textParameter
        .max(100)
        .describe('A repeat sends nothing. Without it, that holds for ten minutes')
        .optional(),
    }),
    reply: data(
      z.object({
        invited: z.int().describe('How many mails were queued'),
        apartments: askedApartments,
      }),
    ),
    errors: ['content-not-found'],
  },
  remindBuyers: {
    method: 'POST',
    summary:
      'Reminds invited buyers of the next stage that they can confirm: one mail to a person, once a day',
    access: 'staff',
    params: inProject,
    body: someBuyers,
    reply: data(
      z.object({
        reminded: z.int().describe('How many mails were queued'),
        apartments: askedApartments,
      }),
    ),
    errors: ['content-not-found'],
  },
  mailStatus: {
    method: 'GET',
    summary: "Whether the company's mail is leaving, and how much waits or has failed",
    access: 'staff',
    reply: data(mailStatus),
    errors: [],
  },
  listMails: {
    method: 'GET',
    summary: "What became of the company's mails, newest first, 50 at a time",
    access: 'staff',
    query: z.object({
      state: z.enum(MAIL_STATES).optional(),
      before: pageStart,
    }),
    reply: data(z.object({ mails: z.array(mailRecord), next: id.nullable() })),
    errors: [],
  },
  resendMail: {
    method: 'POST',
    summary: 'Queues a mail anew, if it has `can_resend`. A repeat does nothing',
    access: 'staff',
    params: byId,
    reply: data(z.object({ is_queued: z.boolean() })),
    errors: [],
  },
  orderList: {
    method: 'POST',
    summary: "A link to the project's order list, in the request's language",
    access: 'staff',
    params: inProject,
    body: z.object({ format: z.enum(['xlsx', 'csv']) }),
    reply: downloadLink,
    errors: ['content-not-found'],
  },
  orderPdf: {
    method: 'POST',
    summary: "A link to an order's PDF, also if it is void or its buyer's account is gone",
    access: 'staff',
    params: byId,
    query: z.object({
      revision: z
        .union([z.literal('standing'), idParameter])
        .describe(
          'Its number, or `standing`. By default 1 if that is the only one, else `standing`',
        )
        .optional(),
    }),
    reply: downloadLink,
    errors: ['not-found', 'pdf-not-ready', 'too-many-requests'],
  },
  orderFile: {
    method: 'POST',
    summary: "A link to a special solution's file, as an order has it, also if that is void",
    access: 'staff',
    params: byId.extend({ fileId: idParameter }),
    reply: downloadLink,
    errors: ['not-found'],
  },
  apartmentChoices: {
    method: 'GET',
    summary:
      "An apartment's orders, newest first, and its buyers' latest draft while a stage is open",
    access: 'staff',
    params: inProject.extend(byId.shape),
    reply: data(z.object({ draft: choices.nullable(), orders: z.array(officeOrder) })),
    errors: ['content-not-found'],
  },
  voidOrders: {
    method: 'GET',
    summary: "A project's void orders, newest first",
    access: 'staff',
    params: inProject,
    reply: data(z.array(officeOrder)),
    errors: ['content-not-found'],
  },
  voidOrder: {
    method: 'POST',
    summary: 'Voids a confirmation. The record stays, and the apartment can be confirmed anew',
    access: 'admin',
    params: byId,
    body: z.object({ reason: textParameter }),
    reply: nothing,
    errors: ['not-found', 'reason-missing', 'already-void'],
  },
  auditTrail: {
    method: 'GET',
    summary: 'Who did what, newest first, 50 at a time',
    access: 'staff',
    query: z.object({
      project: idOrCode.optional(),
      apartment_id: idParameter.optional(),
      kind: z.enum(AUDIT_KINDS).optional(),
      before: pageStart,
    }),
    reply: data(z.object({ events: z.array(auditEvent), next: id.nullable() })),
    errors: ['content-not-found'],
  },
  listStaff: {
    method: 'GET',
    summary: 'Everyone who has a role in the company',
    access: 'admin',
    reply: staffList,
    errors: [],
  },
  addStaff: {
    method: 'POST',
    summary: 'Gives an address a role and mails it a set-up link. A repeat mails a new link',
    access: 'admin',
    body: z.object({
      email: textParameter,
      role: staffRole,
      name: textParameter.optional(),
      is_customer: z
        .boolean()
        .describe("Go ahead although the address is a customer's, whose password and sessions end")
        .optional(),
    }),
    reply: staffList,
    errors: [
      'invalid-email',
      'invalid-name',
      'customer-address',
      'last-admin',
      'too-many-requests',
    ],
  },
  changeRole: {
    method: 'PATCH',
    summary: "Changes a staff member's role",
    access: 'admin',
    params: byId,
    body: z.object({ role: staffRole }),
    reply: staffList,
    errors: ['user-not-found', 'last-admin'],
  },
  removeStaff: {
    method: 'DELETE',
    summary: "Takes someone's role away, and ends their sessions",
    access: 'admin',
    params: byId,
    reply: staffList,
    errors: ['user-not-found', 'last-admin'],
  },
} as const satisfies Record<string, Endpoint>;
