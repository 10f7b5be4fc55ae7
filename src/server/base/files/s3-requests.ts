import { webcrypto } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import pRetry from 'p-retry';
import { SECOND } from '../instants';
import { Outage } from '../outage';
import type { S3Settings } from '../s3-settings';

export interface S3Reply {
  status: number;
  headers: Headers;
  /** Empty if it is streamed. */
  body: Buffer;
  stream?: Readable;
}

interface S3Request {
  body?: Uint8Array;
  headers?: Record<string, string>;
  /** A success is then given as soon as it begins, and fetched only as fast as it is read. */
  isStreamed?: boolean;
}

/** `path` goes after the bucket's address. Gives a success or a missing key, and throws the rest. */
export type SendToS3 = (method: string, path: string, request?: S3Request) => Promise<S3Reply>;

/**
 * S3 fails a request now and then by design, closes idle connections, and asks to slow down.
 * The later waits outlast a limit of one write a second to a key, as R2 has.
 */
const RETRIES = { retries: 4, minTimeout: 50, factor: 4.5, maxTimeout: 1_500, randomize: true };
const LONGEST_ASKED_MS = 5 * SECOND;

/** An upload reports no progress, so it gets the time that this speed would take. */
const SLOWEST_BYTES_PER_MS = 200;

class Silence extends Error {}

class Refusal extends Error {
  readonly isPassing: boolean;
  readonly askedMs: number;

  constructor(reply: S3Reply) {
    const said = ['Code', 'Message'].flatMap((name) => elementsOf(reply, name));
    super([`status ${reply.status}`, ...said].join(', '));
    this.isPassing = reply.status >= 500 || reply.status === 429;
    this.askedMs = Number(reply.headers.get('retry-after')) * SECOND || 0;
  }
}

export function connectToS3({ url, ...keys }: S3Settings, timeoutMs: number): SendToS3 {
  const client = new AwsClient({ ...keys, service: 's3' });

  async function exchange(method: string, path: string, request: S3Request): Promise<S3Reply> {
    const { body, isStreamed } = request;
    // Signing the content too makes the store refuse a body that was damaged on the way.
    const digest = await webcrypto.subtle.digest('SHA-256', body ?? new Uint8Array());
    const signed = await client.sign(`${url}/${path}`, {
      method,
      headers: { 'x-amz-content-sha256': Buffer.from(digest).toString('hex') },
    });

    const waitMs = Math.round(timeoutMs + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
    const ending = new AbortController();
    /** Only the store's silence counts, and not that of a slow reader. */
    function unlessSilent<Result>(answer: Promise<Result>): Promise<Result> {
      const timer = setTimeout(
        () => ending.abort(new Silence(`no answer in ${waitMs} ms`)),
        waitMs,
      );
      return answer.finally(() => clearTimeout(timer));
    }
    const response = await unlessSilent(
      fetch(signed.url, {
        method,
        // These are not signed, since `fetch` and proxies rewrite some of them.
        headers: { ...Object.fromEntries(signed.headers), ...request.headers },
        body: body as BodyInit | undefined,
        redirect: 'manual',
        signal: ending.signal,
      }),
    );

    const reader = response.body?.getReader();
    const stream = new Readable({
      read() {
        if (!reader) return void this.push(null);
        unlessSilent(reader.read()).then(
          ({ value }) => this.push(value ?? null),
          (error: Error) => this.destroy(error),
        );
      },
      destroy(error, done) {
        reader?.cancel().catch(() => undefined);
        done(error);
      },
    });
    const { status, headers } = response;
    return isStreamed && response.ok
      ? { status, headers, body: Buffer.alloc(0), stream }
      : { status, headers, body: await buffer(stream) };
  }

  return (method, path, request = {}) =>
    pRetry(
      async () => {
        const reply = await exchange(method, path, request);
        if (reply.status < 300 || isMissingKey(method, reply)) return reply;
        throw new Refusal(reply);
      },
      { ...RETRIES, shouldRetry: ({ error }) => isWorthRetrying(error) },
    ).catch((error: unknown) => {
      throw new Outage('file store', error instanceof Refusal ? error.message : error);
    });
}

/** Answers once the time has passed that the store asked for. */
async function isWorthRetrying(error: Error): Promise<boolean> {
  if (!(error instanceof Refusal)) return !(error instanceof Silence);
  if (error.isPassing) await sleep(Math.min(error.askedMs, LONGEST_ASKED_MS));
  return error.isPassing;
}

/** The text of each such element. Those that we read hold nothing that XML would escape. */
export function elementsOf({ body }: S3Reply, name: string): string[] {
  const matches = body.toString().matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'));
  return [...matches].map(([, text = '']) => text);
}

/** A missing bucket, or a proxy that has lost its store, also answers 404. */
function isMissingKey(method: string, reply: S3Reply): boolean {
  if (reply.status !== 404) return false;
  return method === 'HEAD' || elementsOf(reply, 'Code')[0] === 'NoSuchKey';
}
