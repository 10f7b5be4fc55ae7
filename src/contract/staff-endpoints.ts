import { z } from 'zod';
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '../domain/attachments';
import { returnTo, session } from './accounts';
import { data, type Endpoint } from './endpoint';
import { savedPackage, specialSolution } from './saved-packages';
import { byId, idParameter, locale, textParameter, userId } from './values';

const typedPrice = z
  .union([textParameter, z.number()])
  .nullable()
  .describe('Without VAT, as typed: `1 200,50` or `1200.5 €`. Empty takes it away')
  .optional();

const CLOSED = ['package-not-found', 'package-confirmed'] as const;

export const STAFF_ENDPOINTS = {
  clientLink: {
    method: 'POST',
    summary:
      "A link to a client's dashboard, with a short-lived code that logs this caller in once",
    access: 'helper',
    isLarge: true,
    body: z.object({ user_id: idParameter, return_to: returnTo }),
    reply: data(z.object({ url: z.string() })),
    errors: ['user-not-found'],
  },
  openClientLink: {
    method: 'POST',
    summary: "Exchanges that link's code for a session",
    access: 'private',
    body: z.object({ token: textParameter }),
    reply: data(session),
    errors: ['link-expired', 'too-many-requests'],
  },
  renameRoom: {
    method: 'POST',
    summary: 'Renames a room of an apartment layout, for one customer or for all. Empty undoes it',
    access: 'helper',
    params: z.object({ roomId: idParameter }),
    query: z.object({ customer: userId }),
    body: z.object({ name: textParameter, apartment_layout_id: idParameter, customer: userId }),
    reply: data(z.object({ room_names: z.record(z.string(), z.string()) })),
    errors: ['content-not-found', 'user-not-found', 'invalid-name'],
  },
  createSpecial: {
    method: 'POST',
    summary: 'Gives a slot of a saved package a special solution, and chooses it',
    access: 'helper',
    body: z.object({
      selection_group_id: idParameter,
      package_id: idParameter,
      tab_id: idParameter,
    }),
    reply: data(z.object({ selection_id: z.int(), package: savedPackage })),
    errors: [...CLOSED, 'package-not-custom', 'content-not-found', 'already-confirmed'],
  },
  updateSpecial: {
    method: 'PATCH',
    summary: "Changes a special solution's texts or prices. A text replaces that of every language",
    access: 'helper',
    params: byId,
    body: z.object({
      selectedLocale: locale,
      label: textParameter.max(200).optional(),
      description: z.string().max(5000).optional(),
      unit_price: typedPrice,
      install_price: typedPrice,
    }),
    reply: data(specialSolution),
    errors: [...CLOSED, 'invalid-price'],
  },
  uploadSpecialFiles: {
    method: 'POST',
    summary: 'Adds files to a special solution, or takes one or all of them away',
    access: 'helper',
    params: byId,
    query: z.object({ _method: z.literal('PATCH').optional() }),
    upload: { field: 'files[]', maxFiles: MAX_ATTACHMENTS, maxBytes: MAX_ATTACHMENT_BYTES },
    body: z.object({
      selectedLocale: locale.optional(),
      clearFiles: textParameter.describe('Anything but empty, `0` or `false`').optional(),
      removeFile: idParameter.optional(),
    }),
    reply: data(specialSolution),
    errors: [...CLOSED, 'file-type', 'too-many-files'],
  },
  deleteSpecial: {
    method: 'DELETE',
    summary: 'Removes a special solution. Its slot takes the first option that is offered',
    access: 'helper',
    params: byId,
    reply: data(z.object({ package: savedPackage })),
    errors: [...CLOSED],
  },
} as const satisfies Record<string, Endpoint>;
