import type { FastifyBaseLogger } from 'fastify';
import { redact, REPORT_LIMITS } from '../../../domain/error-report';
import type { Answer } from '../../base/http/api';
import { HOUR } from '../../base/instants';
import { companyWithId } from '../../catalogue/find-company';
import type { ServerContext } from '../../context';

/** The landing page has no company, and may report from our own origin alone. */
const NO_COMPANY = { id: 0, origins: [] };

export function answerErrorReports(
  answer: Answer,
  { db, limiter }: ServerContext,
  log: FastifyBaseLogger,
): void {
  answer('errorReport', async ({ body, client, admit }) => {
    const { message, stack = '', ...place } = body;
    const company = place.company_id ? await companyWithId(db, place.company_id) : NO_COMPANY;
    admit(company);
    // docs/reference/limits.md states these.
    await limiter.enforce({ key: ['reports', client], max: 20, windowMs: HOUR });
    await limiter.enforce({ key: ['reports for', company.id], max: 300, windowMs: HOUR });

    // Our own widget has redacted these already, but anyone can post here.
    const crash = {
      ...place,
      message: redact(message, REPORT_LIMITS.message),
      stack: redact(stack, REPORT_LIMITS.stack),
    };
    log.error({ crash }, 'A browser reported a crash');
    return { data: {} };
  });
}
