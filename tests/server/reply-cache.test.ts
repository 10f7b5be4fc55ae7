import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/databases';
import { KALDA, openTestServer, type TestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';

const url = `/api/start?url=${KALDA}&building=A&apartment=1`;
const kalda = () => new Draft('kalda').dropColumn('rooms', 'scene');

describe.each(DATABASES)("a repeated first room's call on %s", (database) => {
  let server: TestServer;
  const get = (headers = {}) => server.app.inject({ url, headers });
  beforeAll(async () => {
    server = await openTestServer(database);
    await server.import(kalda());
  });
  afterAll(() => server.close());

  test('is the same reply in every encoding, with an id of its own', async () => {
    const first = await get({ origin: KALDA });
    for (const [accepted, encoding, decode] of [
      ['gzip, deflate, br', 'br', brotliDecompressSync],
      ['br;q=0, gzip', 'gzip', gunzipSync],
      ['', undefined, (bytes: Buffer) => bytes],
    ] as const) {
      const { headers, rawPayload } = await get({ 'accept-encoding': accepted });
      expect(decode(rawPayload).toString()).toBe(first.body);
      expect(headers['content-encoding']).toBe(encoding);
      expect(headers['x-request-id']).not.toBe(first.headers['x-request-id']);
      expect(headers).toMatchObject({
        etag: first.headers.etag,
        vary: 'accept-encoding',
        'access-control-allow-origin': '*',
        'cache-control': first.headers['cache-control'],
        'content-type': 'application/json; charset=utf-8',
      });
    }
    expect((await get({ 'if-none-match': first.headers.etag })).statusCode).toBe(304);
  });

  test("is not built again, until its own company's import changes it at once", async () => {
    const before = await get();
    // Only a reply that is built anew could show a change that counts no generation.
    await server.storage.db.deleteFrom('company_origins').execute();
    await server.import(new Draft());
    expect((await get()).body).toBe(before.body);

    await server.import(kalda().setting('company', 'vat', '9'));
    const replies = await Promise.all([get(), get({ 'if-none-match': before.headers.etag })]);
    expect(replies.map((reply) => reply.json().data.company.vat)).toEqual([9, 9]);
  });
});
