import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { percentile } from './support/percentile';
import { openPhoneBench } from './support/phone';

const MOST_TIMES = 1.25;
const ROUNDS = 7;
const THROUGHPUT = 1_600_000 / 8;
const LINE = { offline: false, latency: 150, downloadThroughput: THROUGHPUT, uploadThroughput: -1 };

const bench = await openPhoneBench();

async function load(address: string) {
  const { page, devtools } = await bench.newPhone(4);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await page.addInitScript(() => {
    window['ready'] = new Promise((resolve) =>
      addEventListener('hd-ready', () =>
        resolve([
          performance.now(),
          performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
        ]),
      ),
    );
  });
  await page.goto(address, { waitUntil: 'commit' });
  const [milliseconds, requests] = await page.evaluate(() => window['ready']);
  const addresses = (selector: string) =>
    page.locator(selector).evaluateAll((images) => images.map((image) => image['src']));
  const room = await addresses('[part=picture] img');
  const others = await addresses('[part=logo], [part=swatch] img');
  await page.context().close();
  return { milliseconds, requests, room, others };
}

const ours = bench.servePage(bench.script + bench.tag);
const { requests, room, others } = await load(ours);

const built = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    rolldownOptions: { input: join(import.meta.dirname, 'support/bare-page.js') },
  },
});
const { code } = built['output'][0];
const script = bench.serve(brotliCompressSync(code), {
  'content-type': 'text/javascript',
  'content-encoding': 'br',
});
const bare = bench.servePage(
  `<main></main><script>Object.assign(window, ${JSON.stringify({ room, others })})</script><script type="module" src="${script}"></script>`,
);

const times = { ours: [], bare: [] };
for (let round = 0; round < ROUNDS; round++) {
  times.bare.push((await load(bare)).milliseconds);
  times.ours.push((await load(ours)).milliseconds);
}
await bench.close();

const [ourTime, bareTime] = [percentile(times.ours, 0.5), percentile(times.bare, 0.5)];
console.log(
  `A bare React page (${(gzipSync(code).length / 1000).toFixed(0)} kB gzip) with the room's ${room.length} pictures: ${bareTime.toFixed(0)} ms\n` +
    `To hd-ready: ${ourTime.toFixed(0)} ms, ${(ourTime / bareTime).toFixed(2)} times as long (at most ${MOST_TIMES})`,
);
if (ourTime / bareTime > MOST_TIMES) {
  for (const { name, startTime, responseEnd } of requests) {
    console.log(`  ${startTime.toFixed(0)}–${responseEnd.toFixed(0)} ms ${new URL(name).pathname}`);
  }
  process.exitCode = 1;
}
