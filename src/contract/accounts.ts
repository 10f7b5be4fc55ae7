import { z } from 'zod';
import { PROVIDERS, ROLES } from '../domain/account';
import { MAX_ADDRESS_LENGTH } from '../domain/route-text';
import { id, locale, shownAddress } from './values';

export const user = z.object({
  id,
  name: z.string(),
  email: shownAddress
    .nullable()
    .describe('Null until a social account without one has verified one'),
  pending_email: shownAddress.nullable().describe('Takes effect once it is verified'),
  email_verified_at: z.string().nullable(),
  locale,
  roles: z.array(z.enum(ROLES)),
  providers: z.array(z.object({ provider: z.enum(PROVIDERS), name: z.string() })),
  min_password_length: z.int(),
});

export type User = z.infer<typeof user>;

export const session = z.object({ token: z.string().describe('The bearer token'), user });

export type Session = z.infer<typeof session>;

export const returnTo = z
  .string()
  .max(MAX_ADDRESS_LENGTH)
  .describe(
    'The address of the page that the buyer is on, with its route. Mailed links and social ' +
      "returns lead back there with the design, if it is on one of the company's origins or ours",
  )
  .optional();
