import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { deadLinkPage, type DeadLink } from '../../documents/notice-page';
import { printableLine } from '../../documents/pdf/plain-text';
import type { Locale } from '../../domain/language';
import type { Storage } from '../base/storage';
import { DOWNLOAD_PATH, readTicket } from './signed-links';

/** Nothing that is sent here can run as script on our origin, or stay in a shared cache. */
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

const STATUS: Record<DeadLink, number> = { damaged: 403, gone: 404, expired: 410 };

/** A browser comes here by navigating, so a refusal is a page and not JSON. */
export function sendDownloads(app: FastifyInstance, { db, files }: Storage): void {
  app.get<{ Querystring: Record<string, unknown> }>(
    DOWNLOAD_PATH,
    // A stalled download would hold a compressor's memory.
    { schema: { hide: true }, compress: false },
    async (request, reply) => {
      reply.headers(HEADERS);
      const ticket = await readTicket(db, request.query);
      if (!ticket) return refuse(reply, 'damaged');
      if (ticket.expires <= Date.now()) return refuse(reply, 'expired', ticket.locale);
      const file = await files.open(ticket.file);
      if (!file) return refuse(reply, 'gone', ticket.locale);
      const stream = await file.read();
      return reply
        .type(ticket.type)
        .header('content-length', file.size)
        .header('content-disposition', attachmentHeader(ticket.name))
        .send(stream);
    },
  );
}

function refuse(reply: FastifyReply, reason: DeadLink, locale?: Locale): FastifyReply {
  return reply
    .status(STATUS[reason])
    .type('text/html; charset=utf-8')
    .send(deadLinkPage(reason, locale));
}

/** RFC 6266: the name in UTF-8, after one in ASCII for programs that know no better. */
export function attachmentHeader(fileName: string): string {
  const name = printableLine(fileName).replace(/[\\/:*?"<>|]/g, '-');
  const ascii = name
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w .,()+=-]+/g, '_');
  return contentDisposition(name, { fallback: ascii });
}
