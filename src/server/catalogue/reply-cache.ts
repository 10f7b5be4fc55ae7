import type { OutgoingHttpHeaders } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { CATALOGUE_PATHS } from '../../contract/catalogue-paths';
import type { ReplyOf } from '../../contract/endpoints';
import type { Database } from '../base/database/open';
import { REQUEST_ID } from '../base/log';
import { createGenerationReader } from './generation-reader';

const MAX_BYTES = 24 * 1024 * 1024;

const ENCODERS = {
  br: (body: string) =>
    brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: string) => gzipSync(body),
};

type Encoding = keyof typeof ENCODERS;

interface Entry {
  companyId: number;
  generation: number;
  headers: OutgoingHttpHeaders;
  /** Only as it is sent, so that a whole project's apartments fit. */
  body: Buffer;
}

function encodingOf({ headers }: FastifyRequest): Encoding | null {
  return negotiate(headers['accept-encoding'] ?? '', Object.keys(ENCODERS)) as Encoding | null;
}

/** The reply's addresses begin with the request's origin, unless PUBLIC_URL is set. */
function keyOf(request: FastifyRequest): string {
  return `${encodingOf(request)} ${request.protocol} ${request.host} ${request.url}`;
}

/**
 * Answers a repeated first-room call from memory, compressed once. To be added after the ETag
 * plugin, whose header it keeps.
 */
export function cacheFirstRooms(app: FastifyInstance, db: Database): void {
  const readGeneration = createGenerationReader(db);
  const misses = new WeakMap<FastifyRequest, ReadonlyMap<number, number>>();
  const owners = new WeakMap<FastifyRequest, number>();
  const entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length,
  });

  app.addHook('onRequest', (request, reply, done) => {
    if (request.method !== 'GET' || request.routeOptions.url !== CATALOGUE_PATHS.start) {
      return done();
    }
    // A failed read goes on to the route, which knows how to tell of an outage.
    readGeneration().then(
      (generations) => {
        const entry = entries.get(keyOf(request));
        if (entry && generations.get(entry.companyId) === entry.generation) {
          return send(entry, request, reply);
        }
        misses.set(request, generations);
        done();
      },
      () => done(),
    );
  });

  app.addHook('preSerialization', (request, reply, payload, done) => {
    if (misses.has(request) && reply.statusCode === 200) {
      owners.set(request, (payload as ReplyOf<'start'>).data.company.id);
    }
    done(null, payload);
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const companyId = owners.get(request) ?? 0;
    const generation = misses.get(request)?.get(companyId);
    if (generation === undefined || reply.statusCode !== 200 || typeof payload !== 'string') {
      return done(null, payload);
    }
    const encoding = encodingOf(request);
    // zlib's result may be a view of a larger buffer, which the entry would keep alive.
    const body = encoding ? Buffer.from(ENCODERS[encoding](payload)) : Buffer.from(payload);
    if (encoding) reply.header('content-encoding', encoding);
    reply.headers({ vary: 'accept-encoding', 'content-length': body.length });
    const headers = reply.getHeaders() as OutgoingHttpHeaders;
    entries.set(keyOf(request), { companyId, generation, headers, body });
    done(null, body);
  });
}

function send(entry: Entry, request: FastifyRequest, reply: FastifyReply): void {
  const { raw } = reply.hijack();
  const headers: OutgoingHttpHeaders = { ...entry.headers, [REQUEST_ID]: request.id };
  if (request.headers['if-none-match'] === headers.etag) {
    delete headers['content-length'];
    return void raw.writeHead(304, headers).end();
  }
  raw.writeHead(200, headers).end(entry.body);
}
