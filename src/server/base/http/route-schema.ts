import { z } from 'zod';
import type { Endpoint } from '../../../contract/endpoint';
import { ERROR_STATUS, failure, type ErrorCode } from '../../../contract/errors';

const VERIFIED: ErrorCode[] = ['origin-not-allowed', 'unauthenticated', 'email-not-verified'];

const ACCESS_ERRORS: Record<Endpoint['access'], ErrorCode[]> = {
  public: [],
  private: ['origin-not-allowed'],
  account: ['origin-not-allowed', 'unauthenticated'],
  verified: VERIFIED,
  helper: [...VERIFIED, 'staff-only'],
  staff: [...VERIFIED, 'staff-only', 'hosted-page-only'],
  reader: [...VERIFIED, 'staff-only', 'hosted-page-only'],
  admin: [...VERIFIED, 'admin-only', 'hosted-page-only'],
};

/** What Fastify checks a call against, and what OpenAPI says about it. */
export function routeSchema(name: string, endpoint: Endpoint): object {
  const { access, params, query, body, upload } = endpoint;
  const codes: ErrorCode[] = ['invalid-request', ...endpoint.errors, ...ACCESS_ERRORS[access]];
  if (body) codes.push('too-large');
  const response: Record<number, z.ZodType> = { 200: endpoint.reply };
  for (const code of codes) {
    const sameStatus = codes.filter((other) => ERROR_STATUS[other] === ERROR_STATUS[code]);
    response[ERROR_STATUS[code]] = failure.describe(sameStatus.join(', '));
  }
  return {
    operationId: name,
    summary: endpoint.summary,
    tags: [access],
    ...(ACCESS_ERRORS[access].includes('unauthenticated') && { security: [{ bearer: [] }] }),
    ...(access === 'reader' && { security: [{ apiKey: [] }, { bearer: [] }] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(upload && uploadSchema(upload, body)),
    response,
  };
}

function uploadSchema(
  { field, maxFiles, maxBytes }: NonNullable<Endpoint['upload']>,
  fields: z.ZodObject = z.object({}),
): object {
  const files = z.array(z.file().max(maxBytes)).max(maxFiles).optional();
  return { consumes: ['multipart/form-data'], body: fields.extend({ [field]: files }) };
}
