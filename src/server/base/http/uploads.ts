import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '../../../contract/endpoint';
import { ApiError } from './api-error';

/** Room for an offer with all its lines. */
const MAX_FIELD_BYTES = 2 ** 19;
const MAX_FIELDS = 20;

export interface UploadedFile {
  /** As the client gave it. */
  name: string;
  bytes: Buffer;
}

export interface Upload {
  body: unknown;
  files: UploadedFile[];
}

/**
 * Reads a request's files and fields. A refused one is still read to its end, because a browser
 * that is cut off while sending reports a network error and never shows the reply.
 */
export async function readUpload(request: FastifyRequest, endpoint: Endpoint): Promise<Upload> {
  if (!endpoint.upload) return { body: request.body, files: [] };
  if (!request.isMultipart()) return { body: checked(endpoint, request.body ?? {}), files: [] };
  const { field, maxFiles, maxBytes } = endpoint.upload;
  const options = {
    throwFileSizeLimit: false,
    limits: { fileSize: maxBytes, fieldSize: MAX_FIELD_BYTES },
  };
  const fields = new Map<string, unknown>();
  const files: UploadedFile[] = [];
  let refusal: ApiError | undefined;

  try {
    for await (const part of request.parts(options)) {
      if (part.type === 'field') {
        if (part.valueTruncated || fields.size === MAX_FIELDS)
          refusal ??= new ApiError('too-large', part.fieldname);
        if (!refusal) fields.set(part.fieldname, part.value);
        continue;
      }
      const chunks: Buffer[] = [];
      for await (const chunk of part.file) if (!refusal) chunks.push(chunk as Buffer);
      const name = part.filename ?? '';
      if (part.fieldname !== field) refusal ??= new ApiError('invalid-request', part.fieldname);
      if (part.file.truncated) {
        refusal ??= new ApiError('too-large', `${name} > ${maxBytes / 2 ** 20} MB`);
      }
      if (files.length === maxFiles) {
        refusal ??= new ApiError('too-many-files', undefined, { max: maxFiles });
      }
      if (!refusal) files.push({ name, bytes: Buffer.concat(chunks) });
    }
  } catch (error) {
    refusal ??= new ApiError('invalid-request', (error as Error).message);
  }
  if (refusal) throw refusal;
  return { body: checked(endpoint, Object.fromEntries(fields)), files };
}

function checked({ body }: Endpoint, fields: unknown): unknown {
  const parsed = body?.safeParse(fields);
  if (parsed?.error) throw new ApiError('invalid-request', parsed.error.issues[0]?.path.join('.'));
  return parsed?.data;
}
