import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ERROR_STATUS, type ErrorCode, type Failure } from '../../../contract/errors';
import type { LookAlike } from '../../../domain/email-spelling';
import { isLocale, type Locale } from '../../../domain/language';
import { say } from '../../../messages/wording';
import { REQUEST_ID } from '../log';
import { isOutage } from '../outage';
import { ERROR_MESSAGES } from './error-messages';
import { isNavigation, sendOutagePage } from './outage-page';

const OUTAGE_RETRY_SECONDS = 5;

interface Figures extends Partial<LookAlike> {
  min?: number;
  max?: number;
  /** In seconds. */
  retryAfter?: number;
}

/** An expected failure. `detail` names the cause in words that need no translation. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly detail?: string;
  readonly figures: Figures;

  constructor(code: ErrorCode, detail?: string, figures: Figures = {}) {
    super(code);
    this.code = code;
    this.detail = detail;
    this.figures = figures;
  }
}

export function requestLocale({ headers }: FastifyRequest): Locale | undefined {
  return isLocale(headers.locale) ? headers.locale : undefined;
}

/** Every failure leaves as `{message, code}`, but for a page that we fail to make. */
export function sendFailure(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { code, detail, figures } = asApiError(error);
  if (code === 'internal' || isOutage(error)) request.log.error({ req: request, err: error });
  // A request that could not even be routed has passed no hook.
  reply.header(REQUEST_ID, request.id);
  if (figures.retryAfter) reply.header('retry-after', figures.retryAfter);
  if (ERROR_STATUS[code] === 401) reply.header('www-authenticate', 'Bearer');
  reply.status(ERROR_STATUS[code]);
  const isOurFault = code === 'internal' || code === 'unavailable';
  if (isOurFault && isNavigation(request)) return sendOutagePage(request, reply);

  const minutes = Math.ceil((figures.retryAfter ?? 0) / 60);
  const message = say(ERROR_MESSAGES[code], requestLocale(request), { ...figures, minutes });
  const failure: Failure = { message: detail ? `${message} (${detail})` : message, code };
  reply.header('cache-control', 'no-store').send(failure);
}

function asApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (isOutage(error)) {
    return new ApiError('unavailable', undefined, { retryAfter: OUTAGE_RETRY_SECONDS });
  }
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 404) return new ApiError('not-found');
  if (statusCode === 413) return new ApiError('too-large');
  return statusCode < 500
    ? new ApiError('invalid-request', error.message)
    : new ApiError('internal');
}
