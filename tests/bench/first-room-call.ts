import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { openTestServer } from '../support/server';
import { Draft } from '../workbook/fixtures/draft';
import { serve } from './support/serve';
import { tenTimes } from './support/ten-times';

const TARGETS = { ofBare: 0.5, ofSample: 0.9, megabytes: 250 };
const ROUNDS = 3;
const WHOLE = '/api/start?url=https://pohjakodu.example&project=kalda&building=A&apartment=12';
const PATH = `${WHOLE}&rooms=first`;
const headers = { 'accept-encoding': 'gzip, deflate, br', origin: 'https://pohjakodu.example' };

async function rate(origin: string): Promise<number> {
  const result = await autocannon({ url: origin + PATH, headers, connections: 50, duration: 4 });
  if (result.non2xx + result.errors > 0) throw new Error(`${origin} failed under load`);
  return result.requests.average;
}

/** Sends the bytes that the product at this origin sends. */
async function serveBare(origin: string) {
  const [reply] = (await once(get(origin + PATH, { headers }), 'response')) as [IncomingMessage];
  const body = await buffer(reply);
  const server = createServer((_, response) => response.writeHead(200, reply.headers).end(body));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}

/** Bytes for each option that the first room has. */
async function weigh(name: string, draft: Draft) {
  const server = await openTestServer();
  await server.import(draft);
  const [first, whole] = [await server.get(PATH), await server.get(WHOLE)];
  await server.close();
  const { priceList, rooms } = first.data.layout;
  const options = priceList.slots.flatMap(({ room, cents }) =>
    room === rooms[0].code ? cents : [],
  );
  const kB = ({ text }) => (Buffer.byteLength(text) / 1000).toFixed(0);
  console.log(
    `${name}: ${kB(first)} kB for the first room's ${options.length} options, and ${kB(whole)} kB for all rooms`,
  );
  return first.text.length / options.length;
}

async function compareSizes() {
  const sample = await weigh('The sample', new Draft('kalda'));
  const large = await weigh('3,000 materials', tenTimes(3_000));
  console.log(`For each option, ratio ${(large / sample).toFixed(2)} (at most 1)`);
  if (large > sample) process.exitCode = 1;
}

async function compare() {
  const sample = await serve(new Draft('kalda'));
  const large = await serve(new Draft('kalda'), tenTimes().setting('project', 'id', 'large'));
  await rate(sample.origin);
  await rate(large.origin);
  const bare = fork(import.meta.filename, [sample.origin]);
  const [bareOrigin] = await once(bare, 'message');

  const origins = [bareOrigin, sample.origin, large.origin];
  const rates: number[][] = origins.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, origin] of origins.entries()) rates[at].push(await rate(origin));
  }
  const [ofBare, ofSample, ofLarge] = rates.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
  const megabytes = large.megabytes();

  bare.kill();
  for (const server of [sample, large]) await server.stop();
  console.log(
    `Bare node:http: ${ofBare.toFixed(0)} requests a second\n` +
      `The sample: ${ofSample.toFixed(0)}, ${(ofSample / ofBare).toFixed(2)} of that (at least ${TARGETS.ofBare})\n` +
      `Beside a project ten times its size: ${ofLarge.toFixed(0)}, ${(ofLarge / ofSample).toFixed(2)} of the sample (at least ${TARGETS.ofSample})\n` +
      `Memory afterwards: ${megabytes.toFixed(0)} MB (under ${TARGETS.megabytes})`,
  );
  const isMet =
    ofSample / ofBare >= TARGETS.ofBare &&
    ofLarge / ofSample >= TARGETS.ofSample &&
    megabytes < TARGETS.megabytes;
  if (!isMet) process.exitCode = 1;
}

const [product] = process.argv.slice(2);
await (product ? serveBare(product) : compare().then(compareSizes));
