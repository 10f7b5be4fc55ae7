import { z } from 'zod';
import { dashboard, dashboardEntry, place } from './dashboard';
import { data, type Endpoint } from './endpoint';
import { client, holdings, order, pin, savedPackage } from './saved-packages';
import {
  byId,
  downloadLink,
  idOrCode,
  idParameter,
  locale,
  nothing,
  textParameter,
  userId,
} from './values';

const forUser = z.object({ user_id: userId });

const requestId = textParameter
  .max(100)
  .describe('Any unique text. Sent again, it gives the same package and not a second one')
  .optional();

const selection = z.object({
  selection_id: idParameter,
  tab_id: idParameter,
  count: z
    .int()
    .min(0)
    .describe('Left out, the slot keeps its count, or gets 1 if that was 0. Only 0 drops something')
    .optional(),
  pins: z
    .array(pin.extend({ note: pin.shape.note.default('') }))
    .max(1000)
    .describe("In a group with marks, at most one for each piece. Left out, the slot's pins stay")
    .optional(),
});

const design = z.object({
  user_id: userId,
  apartment_layout_id: idParameter,
  package_id: z
    .union([z.literal('custom'), idParameter])
    .describe("A company's package, a saved one, or `custom` for a new one"),
  from_package_id: idParameter
    .describe("With `custom`: the company's or saved package that the design started from")
    .optional(),
  selections: z
    .array(selection)
    .max(5000)
    .describe("Slots that are left out keep the package's choice. A special solution wins its slot")
    .optional(),
  name: textParameter.nullish(),
});

const dashboardQuery = z.object({
  project_id: idParameter.optional(),
  building_id: idParameter.optional(),
  apartment_id: idParameter.optional(),
  page: z.coerce.number().int().min(1).optional(),
  perPage: z.coerce.number().int().min(1).max(100).describe('Cards; 100 by default').optional(),
  company: idOrCode.optional(),
});

const NOT_FOUND = [
  'content-not-found',
  'package-not-found',
  'user-not-found',
  'staff-only',
] as const;

export const PACKAGE_ENDPOINTS = {
  holdings: {
    method: 'GET',
    summary: 'All that a user has in one apartment layout: the private call beside `start`',
    access: 'verified',
    query: forUser.extend({ apartment_layout_id: idParameter }),
    reply: data(holdings),
    longList: 'packages',
    errors: [...NOT_FOUND],
  },
  savePackage: {
    method: 'POST',
    summary: "Saves a design as a new or changed package, or puts a company's on the dashboard",
    access: 'account',
    isLarge: true,
    body: design.extend({
      request_id: requestId,
      revision: z
        .int()
        .describe('The save is refused if the package has another by now')
        .optional(),
      wants_quote: z
        .boolean()
        .describe('Also asks the company for a quote, even if nothing is left to save')
        .optional(),
    }),
    reply: data(
      z.object({
        new: z.object({ package_id: z.int() }).nullable().describe('Null for a changed package'),
        package: savedPackage,
      }),
    ),
    errors: [
      ...NOT_FOUND,
      'not-offered',
      'invalid-package-name',
      'package-confirmed',
      'changed-meanwhile',
      'too-many-packages',
      'verify-to-save',
      'too-many-requests',
    ],
  },
  duplicatePackage: {
    method: 'POST',
    summary: "Copies a company's or a saved package, with its special solutions",
    access: 'verified',
    params: byId,
    query: forUser.extend({ apartment_layout_id: idParameter.optional(), request_id: requestId }),
    reply: data(dashboardEntry),
    errors: [...NOT_FOUND, 'too-many-packages'],
  },
  renamePackage: {
    method: 'POST',
    summary: "Renames a user's own package",
    access: 'verified',
    params: byId,
    query: forUser,
    body: forUser.extend({ name: textParameter }),
    reply: data(z.object({ name: z.string() })),
    errors: [...NOT_FOUND, 'invalid-package-name', 'package-confirmed', 'package-not-custom'],
  },
  deletePackage: {
    method: 'DELETE',
    summary: "Deletes a user's own package, unless it is confirmed",
    access: 'verified',
    params: byId,
    query: forUser.extend({ apartment_layout_id: idParameter.optional() }),
    reply: nothing,
    errors: [...NOT_FOUND, 'package-confirmed', 'package-not-custom'],
  },
  deleteLayout: {
    method: 'DELETE',
    summary: "Deletes all of a user's packages for an apartment layout, unless one is confirmed",
    access: 'verified',
    params: z.object({ id: idParameter.describe('The apartment_layout_id') }),
    query: forUser,
    reply: nothing,
    errors: [...NOT_FOUND, 'package-confirmed'],
  },
  packagePdf: {
    method: 'GET',
    summary:
      "A link to a package's PDF. A confirmed one's is its order's: as stored if that has one revision, and else as it now stands",
    access: 'verified',
    params: byId,
    query: forUser.extend({
      apartment_layout_id: idParameter
        .describe("Needed for a company's package, unless the user has it in one apartment layout")
        .optional(),
    }),
    reply: downloadLink,
    errors: [...NOT_FOUND, 'pdf-not-ready', 'too-many-requests'],
  },
  designPdf: {
    method: 'POST',
    summary: 'A link to the PDF of a design that is not saved',
    access: 'verified',
    isLarge: true,
    body: design,
    reply: downloadLink,
    errors: [...NOT_FOUND, 'not-offered', 'pdf-not-ready', 'too-many-requests'],
  },
  revisionPdf: {
    method: 'GET',
    summary: "A link to the stored PDF of one revision of a buyer's order, from the present sale",
    access: 'verified',
    params: z.object({ id: idParameter.describe("The order's"), number: idParameter }),
    query: forUser,
    reply: downloadLink,
    errors: ['not-found', 'user-not-found', 'pdf-not-ready'],
  },
  handOverPdf: {
    method: 'GET',
    summary: 'A link to a PDF of what was built, with product codes, makers and links',
    access: 'verified',
    params: z.object({ id: idParameter.describe("The order's") }),
    query: forUser,
    reply: downloadLink,
    errors: ['not-found', 'user-not-found', 'stages-open', 'pdf-not-ready', 'too-many-requests'],
  },
  standingPdf: {
    method: 'GET',
    summary: "A link to a PDF of a buyer's order as it now stands, in the request's language",
    access: 'verified',
    params: z.object({ id: idParameter.describe("The order's") }),
    query: forUser,
    reply: downloadLink,
    errors: ['not-found', 'user-not-found', 'pdf-not-ready', 'too-many-requests'],
  },
  confirmPackage: {
    method: 'POST',
    summary: "Agrees a package's choices for a stage and the open ones before it, for good",
    access: 'verified',
    query: forUser,
    body: forUser.extend({
      apartment_id: idParameter,
      apartment_layout_id: idParameter,
      package_id: idParameter,
      selected_locale: locale,
      stage: textParameter.describe('Its code. By default all that are open').optional(),
      from_paper: z
        .boolean()
        .describe('Staff confirm a package of their own for a buyer who has no account')
        .optional(),
      expected_total_cents: z.int().describe('Of the lines that this sets').optional(),
      expected_digest: textParameter.describe('Of the lines and terms that were shown').optional(),
    }),
    reply: data(z.object({ package_id: z.int(), order })),
    errors: [
      ...NOT_FOUND,
      'not-buyer',
      'deadline-passed',
      'already-confirmed',
      'changed-meanwhile',
      'special-unfinished',
      'price-on-request',
      'name-missing',
      'offer-conflict',
      'offer-variant',
    ],
  },
  apartments: {
    method: 'GET',
    summary: "The caller's dashboard",
    access: 'verified',
    query: dashboardQuery,
    reply: data(dashboard),
    errors: [],
  },
  userApartments: {
    method: 'GET',
    summary: "A user's dashboard, for that user or for staff",
    access: 'verified',
    params: z.object({ userId: idParameter }),
    query: dashboardQuery,
    reply: data(dashboard),
    errors: ['staff-only', 'user-not-found'],
  },
  apartmentPlaces: {
    method: 'GET',
    summary: "The apartments on a user's dashboard, for its filters",
    access: 'verified',
    query: forUser,
    reply: data(z.object({ client, places: z.array(place) })),
    errors: ['staff-only', 'user-not-found'],
  },
  deadlineCalendar: {
    method: 'GET',
    summary: "A link to an iCalendar file with the deadlines of an apartment's open stages",
    access: 'verified',
    query: forUser.extend({ apartment_layout_id: idParameter }),
    reply: downloadLink,
    errors: ['content-not-found', 'user-not-found', 'staff-only', 'not-buyer', 'too-many-requests'],
  },
  agreedFile: {
    method: 'GET',
    summary:
      "A link to a special solution's file as it was agreed, for those who may see the order",
    access: 'verified',
    params: z.object({ id: idParameter.describe("The special solution's"), fileId: idParameter }),
    query: forUser.extend({ apartment_layout_id: idParameter }),
    reply: downloadLink,
    errors: [...NOT_FOUND],
  },
  specialFile: {
    method: 'GET',
    summary: "A link to a special solution's file, for those who may see its package",
    access: 'verified',
    params: z.object({ id: idParameter, fileId: idParameter }),
    reply: downloadLink,
    errors: ['package-not-found'],
  },
} as const satisfies Record<string, Endpoint>;
