import type { FastifyReply, FastifyRequest } from 'fastify';
import { noticePage } from '../../../documents/notice-page';
import { isLocale, type Locale } from '../../../domain/language';
import { wordings } from '../../../messages/wording';

const NOTICE = wordings('outage page', 'The home designer is not available right now');

const ADVICE = wordings(
  'outage page',
  'The problem is on our side. Please reload this page in a moment.',
);

/** People open these, in apps whose browsers may accept anything. */
const PAGE_ROUTES = ['/s/:code', '/card/:code', '/download'];

export function isNavigation({ method, headers, routeOptions }: FastifyRequest): boolean {
  const route = routeOptions.url ?? '';
  if (method !== 'GET' || route === '/healthz') return false;
  return PAGE_ROUTES.includes(route) || Boolean(headers.accept?.includes('text/html'));
}

export function sendOutagePage(request: FastifyRequest, reply: FastifyReply): void {
  reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(noticePage(NOTICE, ADVICE, pageLocale(request)));
}

/** The path's language, or else the browser's: the company's own is in the database. */
export function pageLocale({ url, headers }: FastifyRequest): Locale | undefined {
  const preferred = (headers['accept-language'] ?? '').split(',');
  return [url.split(/[/?]/)[1], ...preferred.map((tag) => tag.trim().split(/[-;]/)[0])].find(
    isLocale,
  );
}
