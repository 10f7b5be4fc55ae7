import Papa from 'papaparse';
import { percentile } from './support/percentile';
import { openPhoneBench } from './support/phone';

const MOST = { times: 1.5, megabytes: 3 };
/** With a third as many, the 95th percentile is one of three taps, and swings by a fifth. */
const TAPS = 180;
/** After the fade. No buyer taps sooner. */
const PAUSE_MS = 150;

/** Nine copies of each row under new material codes. They share the original's pictures. */
function tenfold(csv: string): string {
  const { data } = Papa.parse<Record<string, string>>(csv.trim(), { header: true });
  const copies = Array.from({ length: 9 }, (_, copy) =>
    data.map((row) => ({ ...row, material: `${row.material}-${copy}`, packages: '' })),
  );
  return Papa.unparse([...data, ...copies.flat()]);
}

/** In the page. From the click until the frame that has the new total and picture is painted. */
async function tap({ index, isBare = false }): Promise<number> {
  const root = document.querySelector('home-designer').shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  const total = () => root.querySelector('[part=total]').textContent;
  const radios = root.querySelector('[role=radiogroup]').querySelectorAll('input');
  const radio = radios[[1, 2][index % 2]];
  const before = total();

  const start = performance.now();
  if (isBare) {
    // The least that any program would do here: a ring, a total and one overlay.
    radio.checked = true;
    root.querySelector('[part=total]').firstChild.nodeValue = `${index},00 €`;
    const overlay = root.querySelector('[part=picture] img:last-child');
    const copy = overlay.parentElement.appendChild(overlay.cloneNode() as Element);
    copy.animate({ opacity: [0, 1] }, 300).onfinish = () => copy.remove();
  } else {
    radio.click();
  }

  do await frame();
  while (total() === before || root.querySelector('[part=picture] [aria-busy=true]'));
  await new Promise((resolve) => setTimeout(resolve));
  const elapsed = performance.now() - start;
  await Promise.allSettled(root.getAnimations().map(({ finished }) => finished));
  return elapsed;
}

async function timeTaps(name: string, bench: Awaited<ReturnType<typeof openPhoneBench>>) {
  const { page } = await bench.newPhone(4);
  await page.goto(bench.servePage(bench.script + bench.tag));
  await page.waitForResponse(/assets\/notice-card/);
  // Until the overlays have been fetched.
  await page.evaluate(async () => {
    for (let count = -1; count < (count = performance.getEntriesByType('resource').length);) {
      await new Promise((resolve) => setTimeout(resolve, 1_000));
    }
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  let requests = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    if (encodedDataLength > 0) requests++;
  });
  async function timeAll(isBare: boolean) {
    const times = [];
    for (let index = 0; index < TAPS; index++) {
      times.push(await page.evaluate(tap, { index, isBare }));
      await page.waitForTimeout(PAUSE_MS);
    }
    return [percentile(times, 0.5), percentile(times, 0.95)].map(Math.round);
  }
  const [[median, p95], [bareMedian, bareP95]] = [await timeAll(false), await timeAll(true)];
  const options = await page.locator('[part=option]').count();
  await page.context().close();
  console.log(
    `${name}, ${options} options in the room: median ${median} ms, p95 ${p95} ms, ${requests} requests\n` +
      `  The same page changed with no logic and no React: median ${bareMedian} ms, p95 ${bareP95} ms; ratio ${(p95 / bareP95).toFixed(2)} (at most ${MOST.times})`,
  );

  if (p95 / bareP95 > MOST.times || requests > 0) process.exitCode = 1;
}

async function weighHeap(bench: Awaited<ReturnType<typeof openPhoneBench>>) {
  const { page, devtools } = await bench.newPhone(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(bench.servePage(`${bench.script}<main></main>`));
  async function heapAfter(mounts: number, choicesEach: number) {
    for (let mount = 0; mount < mounts; mount++) {
      await page.evaluate(async (tag) => {
        document.querySelector('main').replaceChildren();
        await Promise.resolve();
        history.replaceState(null, '', location.pathname);
        document.querySelector('main').innerHTML = tag;
        await new Promise((resolve) => addEventListener('hd-ready', resolve, { once: true }));
      }, bench.tag);
      for (let index = 0; index < choicesEach; index++) await page.evaluate(tap, { index });
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const [first, last] = [await heapAfter(10, 1), await heapAfter(50, 10)];
  console.log(
    `Heap after ten choices and mounts: ${first.toFixed(1)} MB; after 500 and 50 more: ${last.toFixed(1)} MB (at most ${MOST.megabytes} more)`,
  );
  if (last - first > MOST.megabytes) process.exitCode = 1;
}

const demo = await openPhoneBench();
await timeTaps('The demo', demo);
await weighHeap(demo);
await demo.close();

const large = await openPhoneBench({ materials: tenfold, options: tenfold });
await timeTaps('Ten times the options', large);
await large.close();
