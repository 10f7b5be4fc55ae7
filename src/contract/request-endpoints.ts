import { z } from 'zod';
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '../domain/attachments';
import { MAX_MESSAGE_LENGTH, MAX_OFFER_LINES } from '../domain/order/request';
import { data, type Endpoint } from './endpoint';
import { listedRequest, offerEffect, officeRequest, request } from './requests';
import { byId, downloadLink, id, idParameter, inProject, textParameter, userId } from './values';

const forUser = z.object({ user_id: userId });
const upload = { field: 'files[]', maxFiles: MAX_ATTACHMENTS, maxBytes: MAX_ATTACHMENT_BYTES };

// A form sends each line break as two characters.
const longText = z
  .string()
  .refine((value) => value.replaceAll('\r\n', '\n').length <= MAX_MESSAGE_LENGTH)
  .describe(`Up to ${MAX_MESSAGE_LENGTH} characters`);

const message = z.object({
  text: longText.optional(),
  retry_key: textParameter.describe('The same key again writes nothing more').optional(),
});

const typedPrice = z.union([textParameter, z.number()]);

const offerLine = z.object({
  room: textParameter,
  group: textParameter.describe('Without one, the line stands on its own in the room').optional(),
  material: textParameter
    .describe("An option on request. Without one, the line takes the option's place")
    .optional(),
  count: z.int().describe('Of that option. By default 1').optional(),
  stage: textParameter.describe('For a line on its own. By default the last').optional(),
  name: textParameter.max(200).describe('Unless it has a `material`').optional(),
  description: longText.optional(),
  price: typedPrice.describe("For one piece, with or without VAT as the project's prices are"),
  cost: typedPrice.describe('What one piece costs the company. Only admins give it').optional(),
});

export const offerTerms = z.object({
  lines: z.array(offerLine).min(1).max(MAX_OFFER_LINES),
  last_day: z.iso.date().describe("The last on which it can be accepted, in the project's zone"),
  waive_fee: z.boolean().describe('No change fee, should it be a change').optional(),
  kept_files: z.array(id).describe("Ids of the last offer's files that go with this").optional(),
});

export type OfferTerms = z.infer<typeof offerTerms>;

const ofOffer = z.object({ offer_id: id.describe('The id of the offer that was shown') });

const HELPING = ['staff-only', 'user-not-found'] as const;
const WRITING = ['message-missing', 'file-type', 'too-many-files'] as const;
const UNPRICEABLE = [
  ...(['not-found', 'request-closed', 'content-not-found', 'admin-only', 'not-offered'] as const),
  ...(['invalid-price', 'deadline-in-past', 'offer-incomplete', 'price-on-request'] as const),
  'offer-conflict',
] as const;

export const REQUEST_ENDPOINTS = {
  requests: {
    method: 'GET',
    summary: "The requests of the user's apartments, the last one written in first",
    access: 'verified',
    query: forUser,
    reply: data(z.array(request)),
    errors: [...HELPING],
  },
  ask: {
    method: 'POST',
    summary: 'A buyer asks about a room, a group or an option. Asking a price needs no text',
    access: 'verified',
    query: forUser,
    upload,
    body: message.extend({
      apartment_layout_id: idParameter,
      room: textParameter,
      group: textParameter.optional(),
      material: textParameter.optional(),
      count: idParameter.min(1).max(10_000).optional(),
    }),
    reply: data(request),
    errors: [...HELPING, ...WRITING, 'content-not-found', 'only-buyers-ask', 'too-many-requests'],
  },
  writeInRequest: {
    method: 'POST',
    summary: 'A buyer adds a message. A request that had ended is then asked again',
    access: 'verified',
    params: byId,
    query: forUser,
    upload,
    body: message,
    reply: data(request),
    errors: [...HELPING, ...WRITING, 'not-found', 'too-many-requests'],
  },
  withdrawRequest: {
    method: 'POST',
    summary: 'A buyer takes a request back',
    access: 'verified',
    params: byId,
    query: forUser,
    reply: data(request),
    errors: [...HELPING, 'not-found', 'request-closed'],
  },
  acceptOffer: {
    method: 'POST',
    summary: 'A buyer accepts an offer, or staff do for them. A retry adds nothing more',
    access: 'verified',
    params: byId,
    query: forUser,
    body: ofOffer.extend({ expected_digest: textParameter.describe('Its `digest`, as shown') }),
    reply: data(request),
    errors: [
      ...HELPING,
      ...(['not-found', 'offer-closed', 'changed-meanwhile', 'name-missing'] as const),
      'hosted-page-only',
    ],
  },
  declineOffer: {
    method: 'POST',
    summary: 'A buyer declines an offer',
    access: 'verified',
    params: byId,
    query: forUser,
    body: ofOffer,
    reply: data(request),
    errors: [...HELPING, 'not-found', 'offer-closed'],
  },
  requestFile: {
    method: 'GET',
    summary: "A link to a file of a request, for its buyers and staff. A note's is for staff",
    access: 'verified',
    params: byId.extend({ fileId: idParameter }),
    query: forUser,
    reply: downloadLink,
    errors: [...HELPING, 'not-found', 'hosted-page-only'],
  },
  projectRequests: {
    method: 'GET',
    summary: "A project's requests: those that wait for staff, oldest first, and then the newest",
    access: 'staff',
    params: inProject,
    reply: data(z.array(listedRequest)),
    errors: ['content-not-found'],
  },
  unansweredRequests: {
    method: 'GET',
    summary: "How many of a project's requests wait for staff",
    access: 'staff',
    params: inProject,
    reply: data(z.object({ count: z.int() })),
    errors: ['content-not-found'],
  },
  officeRequest: {
    method: 'GET',
    summary: 'A request with its notes, and all that making an offer needs',
    access: 'staff',
    params: byId,
    reply: data(officeRequest),
    errors: ['not-found'],
  },
  answerRequest: {
    method: 'POST',
    summary: 'Answers a request, declines it with a reason, or adds a note that buyers never see',
    access: 'staff',
    params: byId,
    upload,
    body: message.extend({ kind: z.enum(['answer', 'refusal', 'note']) }),
    reply: data(officeRequest),
    errors: [...WRITING, 'not-found', 'request-closed'],
  },
  previewOffer: {
    method: 'POST',
    summary: 'Prices an offer as its buyers would see it, and stores nothing',
    access: 'staff',
    params: byId,
    body: offerTerms,
    isLarge: true,
    reply: data(offerEffect),
    errors: [...UNPRICEABLE],
  },
  makeOffer: {
    method: 'POST',
    summary: 'Sends an offer, which takes the place of any earlier one',
    access: 'staff',
    params: byId,
    upload,
    body: message.extend({ terms: z.string().describe('The body of `previewOffer`, as JSON') }),
    reply: data(officeRequest),
    errors: [...UNPRICEABLE, 'file-type', 'too-many-files'],
  },
  withdrawOffer: {
    method: 'POST',
    summary: 'Withdraws an offer, also an accepted one of which nothing is in the order yet',
    access: 'staff',
    params: byId,
    body: ofOffer,
    reply: data(officeRequest),
    errors: ['not-found', 'offer-closed'],
  },
} as const satisfies Record<string, Endpoint>;
