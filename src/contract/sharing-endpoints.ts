import { z } from 'zod';
import { MAX_ADDRESS_LENGTH } from '../domain/route-text';
import { data, type Endpoint } from './endpoint';
import { nothing, idOrCode, locale, textParameter } from './values';

const designLink = z
  .string()
  .max(MAX_ADDRESS_LENGTH)
  .describe("A whole link to a design, on one of the company's origins or ours");

export const SHARING_ENDPOINTS = {
  shortLink: {
    method: 'POST',
    summary: 'A short address that shows the designed room in previews and leads to the design',
    access: 'private',
    isLarge: true,
    body: z.object({ url: designLink }),
    reply: data(z.object({ url: z.string(), title: z.string(), image: z.string().nullable() })),
    errors: ['invalid-link', 'content-not-found', 'too-many-requests'],
  },
  guestLink: {
    method: 'POST',
    summary: 'Mails a visitor the link to their design',
    access: 'private',
    isLarge: true,
    body: z.object({
      email: textParameter,
      homeDesignerUrl: designLink,
      apartment: z.unknown().describe('Ignored: the link says which apartment it is').optional(),
      lang: locale,
      companyId: z.union([z.int(), idOrCode]),
    }),
    reply: nothing,
    errors: ['company-not-found', 'invalid-email', 'invalid-link', 'too-many-requests'],
  },
} as const satisfies Record<string, Endpoint>;
