import { z } from 'zod';
import type { ErrorCode } from './errors';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  summary: string;
  /**
   * - `public`: the same for everyone, so any origin may read and cache it.
   * - `private`: never stored, and only for the company's origins. A token is optional.
   * - `account`: private, and needs a bearer token, even if its e-mail is not verified yet.
   * - `verified`: private, and needs the token of an account with a verified e-mail.
   * - `helper`: verified, with the role `designer` or `admin`. For helping a client on any page.
   * - `staff`: that, in a session that began on the hosted page. For the office.
   * - `admin`: that, with the role `admin`.
   * - `reader`: as `staff`, or with one of the company's API keys. It changes nothing.
   */
  access: 'public' | 'private' | 'account' | 'verified' | 'helper' | 'staff' | 'admin' | 'reader';
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The body may be larger than others, as a design with all its pins is, or a paste. */
  isLarge?: true;
  /** The body is `multipart/form-data`, with `body` as its text fields beside the files. */
  upload?: { field: string; maxFiles: number; maxBytes: number };
  reply: z.ZodObject;
  /** A field of the reply's `data` that can be long enough to hold up other requests. */
  longList?: string;
  /** Besides those that follow from `access`, and `invalid-request`. */
  errors: ErrorCode[];
}

export function data<Schema extends z.ZodType>(schema: Schema): z.ZodObject<{ data: Schema }> {
  return z.object({ data: schema });
}
