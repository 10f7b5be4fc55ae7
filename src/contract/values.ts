import { z } from 'zod';
import { APARTMENT_STATUSES } from '../domain/catalogue/catalogue';
import { shownEmail } from '../domain/email-spelling';
import { LOCALES } from '../domain/language';

export const id = z.number().int();

/** PostgreSQL's `integer` ends here, and would answer a larger number with an error. */
export const MAX_ID = 2 ** 31 - 1;

export const idParameter = z.coerce.number().int().min(0);

/** PostgreSQL's `text` cannot hold a NUL. */
export const textParameter = z
  .string()
  .max(2000)
  .refine((value) => !value.includes('\0'), 'Holds a NUL character');

export const idOrCode = textParameter.describe('The numeric id, or the code in the workbook');

export const byId = z.object({ id: idParameter });

export const inProject = z.object({ project: idOrCode });

export const pageStart = idParameter.describe("The previous page's `next`").optional();

export const locale = z.enum(LOCALES);

export const text = z.partialRecord(locale, z.string()).describe('One text, by language');

export const decimal = z.string().describe('An exact decimal, such as "27.35"');

export const apartmentStatus = z.enum(APARTMENT_STATUSES);

export const picture = z
  .object({ phone: z.string(), desktop: z.string() })
  .describe('Immutable addresses of one picture in two sizes');

export type Picture = z.infer<typeof picture>;

export const userId = idParameter
  .describe("Another user's id, for staff who act for a client")
  .nullish();

export const nothing = z.object({ data: z.object({}) });

export const downloadLink = z.object({
  data: z.object({ url: z.string().describe('Signed and short-lived. It needs no token') }),
});

/** In a reply. Requests take either spelling of a domain. */
export const shownAddress = z.string().overwrite(shownEmail);
