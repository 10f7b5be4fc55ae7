import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/server/app';
import { downloadReply } from '../../src/server/files/signed-links';
import { emptyFileStore, FILE_STORES } from '../support/buckets';
import { openTestServer } from '../support/server';

const STALL_MS = 300;

async function listening(store = 'disk') {
  const { settings, storage, close } = await openTestServer('SQLite', await emptyFileStore(store));
  const app = await createApp(settings, storage, {
    stallMs: STALL_MS,
    log: { write: () => undefined },
    addRoutes: (app) => app.post('/long-work', () => sleep(3 * STALL_MS, 'done')),
  });
  onTestFinished(async () => (await app.close(), close()));
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });

  /** Sends this much, reads nothing, and gives what the server had written when it hung up. */
  async function stallAfter(text: string) {
    const accepted = once(app.server, 'connection');
    const client = connect(Number(new URL(origin).port), '127.0.0.1').pause();
    onTestFinished(() => void client.destroy());
    client.on('error', () => undefined).write(text);
    const [socket] = await accepted;
    await once(socket, 'close');
    return socket.bytesWritten;
  }
  return { settings, storage, origin, stallAfter };
}

const post = (path: string, type: string) =>
  `POST ${path} HTTP/1.1\r\nhost: a\r\ncontent-type: ${type}\r\ncontent-length: 99\r\n\r\n{"a`;

test.each([
  ['nothing', ''],
  ['half its headers', 'GET /healthz HTTP/1.1\r\nho'],
  ['half a body', post('/api/auth/login', 'application/json')],
])('a client that sends %s is hung up on', async (_, text) => {
  expect(await (await listening()).stallAfter(text)).toBe(0);
});

test("the server's own long work is no stall", async () => {
  const { origin } = await listening();
  expect(await (await fetch(`${origin}/long-work`, { method: 'POST' })).text()).toBe('done');
});

describe.each(FILE_STORES)('a large file on %s', (store) => {
  test('comes whole, but is read only as far as its client reads', async () => {
    const { settings, storage, stallAfter } = await listening(store);
    const bytes = randomBytes(20 * 2 ** 20);
    const file = { file: 'attachments/large', name: 'large.pdf', type: 'application/pdf' };
    await storage.files.put(file.file, bytes);
    const { data } = await downloadReply(storage.db, { serverOrigin: '', locale: 'en' }, file);

    const written = await stallAfter(`GET ${data.url} HTTP/1.1\r\nhost: a\r\n\r\n`);
    expect(written).toBeLessThan(bytes.length / 2);
    // On a busy machine a reader may pause for longer than `STALL_MS`.
    const patient = await createApp(settings, storage, { log: { write: () => undefined } });
    onTestFinished(() => patient.close());
    const reply = await fetch((await patient.listen({ host: '127.0.0.1', port: 0 })) + data.url);
    expect(reply.headers.get('content-length')).toBe(String(bytes.length));
    expect(bytes.equals(Buffer.from(await reply.arrayBuffer()))).toBe(true);
  });
});
