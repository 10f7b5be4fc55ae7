import autocannon from 'autocannon';
import { serve } from './support/serve';
import { tenTimes, withRoomBook } from './support/ten-times';

const TARGETS = { ofShared: 0.9, megabytes: 250 };
const ROUNDS = 5;
const CALLS_A_ROUND = 12_000;
const headers = { 'accept-encoding': 'gzip, deflate, br', origin: 'https://pohjakodu.example' };

const paths = tenTimes()
  .rows('apartments')
  .slice(1)
  .map(
    ([building, apartment]) =>
      `/api/start?url=${headers.origin}&project=kalda&building=${building}&apartment=${apartment}`,
  );

/** Calls for each second of the server's own processor time, which other work disturbs least. */
async function rate(server: Awaited<ReturnType<typeof serve>>, amount: number): Promise<number> {
  let next = 0;
  const requests = [{ setupRequest: (call) => ({ ...call, path: paths[next++ % paths.length] }) }];
  const before = server.processorSeconds();
  const result = await autocannon({
    url: server.origin,
    headers,
    requests,
    connections: 50,
    amount,
    timeout: 60,
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${server.origin} failed under load`);
  return result.requests.total / (server.processorSeconds() - before);
}

const [shared, measured] = [await serve(tenTimes()), await serve(withRoomBook(tenTimes()))];
try {
  const first = [await rate(shared, paths.length), await rate(measured, paths.length)];
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([await rate(shared, CALLS_A_ROUND), await rate(measured, CALLS_A_ROUND)]);
  }
  const [ofShared, ofMeasured] = rounds.sort((a, b) => a[1] / a[0] - b[1] / b[0])[ROUNDS >> 1];
  const [sharedPeak, peak] = [shared, measured].map((server) => server.megabytes('VmHWM'));
  const [sharedFirst, ownFirst] = first.map((calls) => (1000 / calls).toFixed(1));
  console.log(
    `${paths.length} apartments that share their layouts' quantities: ${ofShared.toFixed(0)} calls a processor second\n` +
      `Each with its own measures: ${ofMeasured.toFixed(0)}, ${(ofMeasured / ofShared).toFixed(2)} of that (at least ${TARGETS.ofShared})\n` +
      `An apartment's first call after an import: ${ownFirst} ms, beside ${sharedFirst}\n` +
      `Peak memory: ${peak.toFixed(0)} MB (under ${TARGETS.megabytes}), beside ${sharedPeak.toFixed(0)}`,
  );
  if (ofMeasured / ofShared < TARGETS.ofShared || peak >= TARGETS.megabytes) process.exitCode = 1;
} finally {
  await Promise.all([shared.stop(), measured.stop()]);
}
