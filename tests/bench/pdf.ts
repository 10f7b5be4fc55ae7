import { cp, writeFile } from 'node:fs/promises';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import sharp from 'sharp';
import { picturesOf } from '../../src/documents/pdf/pictures';
import type { OrderRecord } from '../../src/domain/order/order';
import { packagePath } from '../../src/server/base/package-files';
import { PRINT_SIZES } from '../../src/server/files/print-jpeg';
import { pictureKey } from '../../src/server/pictures/file-keys';
import { queuePictures, storeSources } from '../../src/server/pictures/queue-pictures';
import { startBaking } from '../../src/server/pictures/start-baking';
import { readWorkbook } from '../../src/workbook/read-workbook';
import { accountsOn } from '../support/accounts';
import { replaceCatalogue } from '../support/publishing';
import { openTestServer } from '../support/server';

const MOST = { milliseconds: 1000, bytes: 2_000_000 };
const ROUNDS = 7;
/** The demo's apartment with six rooms. */
const APARTMENT = 'A-2';

const server = await openTestServer();
const { db, files } = server.storage;
if (process.env.BAKED_FILES) {
  await cp(process.env.BAKED_FILES, join(server.settings.dataDir, 'files'), { recursive: true });
}
const workbook = await readWorkbook(packagePath('demo/workbook'));
if (!workbook.ok) throw new Error("The demo's workbook has problems");
await replaceCatalogue(db, workbook);
await storeSources(files, workbook.files);
await queuePictures(server.storage, workbook.catalogue);

const accounts = accountsOn(server);
const { token } = await accounts.verified('buyer-a2@example.com');
const layout = await server.layout(APARTMENT);
const design = { apartment_layout_id: layout.id, package_id: 'custom' };

/** From the call to the last byte. Nothing while a picture is still baking. */
async function download(): Promise<Buffer | undefined> {
  const { status, data, text } = await accounts.call('designPdf', { token, body: design });
  if (status === 409) return undefined;
  if (status !== 200) throw new Error(text);
  return (await server.app.inject(data.url)).rawPayload;
}

async function medianTime(work: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN);
}

const baking = startBaking(server.storage, console.error);
let pdf = await download();
while (!pdf) pdf = await download();
await baking.stop();

const delay = monitorEventLoopDelay();
delay.enable();
const milliseconds = await medianTime(download);
delay.disable();

// The baseline is what any renderer must do: decode the same baked pictures.
const saved = await accounts.call('savePackage', { token, body: { ...design, name: 'Bench' } });
const ids = { apartment_id: layout.apartment.id, package_id: saved.data.package.id };
await accounts.call('confirmPackage', {
  token,
  body: { ...design, ...ids, selected_locale: 'en' },
});
const order = await db.selectFrom('order_revisions').select('record').executeTakeFirstOrThrow();
const { sheet } = JSON.parse(order.record) as OrderRecord;
const keys = picturesOf(sheet).flatMap(({ use, keys }) =>
  keys.map((key) => pictureKey(key, `${PRINT_SIZES[use].screen}.webp`)),
);
const baseline = await medianTime(() =>
  Promise.all(
    keys.map(async (key) =>
      sharp(await files.get(key))
        .raw()
        .toBuffer(),
    ),
  ),
);
await server.close();

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ` +
    `load average ${loadavg()[0]?.toFixed(1)}; median of ${ROUNDS} rounds\n` +
    `${sheet.rooms.length} rooms and ${sheet.plans.length} plans: ${milliseconds} ms, ` +
    `${(pdf.length / 1e6).toFixed(2)} MB\n` +
    `Decoding its ${keys.length} pictures: ${baseline} ms, ratio ${(milliseconds / baseline).toFixed(2)}\n` +
    `Longest wait of the thread that answers requests: ${Math.round(delay.max / 1e6)} ms`,
);
// A file may be named on the command line, to look at the pages.
if (process.argv[2]) await writeFile(process.argv[2], pdf);
if (milliseconds > MOST.milliseconds || pdf.length > MOST.bytes) {
  console.error(`A PDF may take ${MOST.milliseconds} ms and ${MOST.bytes / 1e6} MB at most.`);
  process.exitCode = 1;
}
