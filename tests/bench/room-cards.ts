import { cp, writeFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { PDFDocument } from 'pdf-lib';
import { packagePath } from '../../src/server/base/package-files';
import { createCatalogues } from '../../src/server/catalogue/catalogues';
import {
  awaitPictures,
  queuePictures,
  storeSources,
} from '../../src/server/pictures/queue-pictures';
import { startBaking } from '../../src/server/pictures/start-baking';
import { startPrintingCards } from '../../src/server/reports/room-cards/card-jobs';
import { readWorkbook } from '../../src/workbook/read-workbook';
import { accountsOn } from '../support/accounts';
import { person } from '../support/packages';
import { replaceCatalogue } from '../support/publishing';
import { openTestServer } from '../support/server';

const MOST = { ratio: 1, waitMs: 500 };
const ROUNDS = 5;
const POLL_MS = 50;

const server = await openTestServer();
const { storage } = server;
if (process.env.BAKED_FILES) {
  await cp(process.env.BAKED_FILES, join(server.settings.dataDir, 'files'), { recursive: true });
}
const workbook = await readWorkbook(packagePath('demo/workbook'));
if (!workbook.ok) throw new Error("The demo's workbook has problems");
await replaceCatalogue(storage.db, workbook);
await storeSources(storage.files, workbook.files);
const baking = startBaking(storage, console.error);
await awaitPictures(storage.db, await queuePictures(storage, workbook.catalogue), () => {});
await baking.stop();

const { call } = accountsOn(server);
const { token } = await person(server, { role: 'admin' });
const catalogues = createCatalogues(storage.db);
const { apartments, packages } = await catalogues.one({});
const building = apartments.filter((apartment) => apartment.building === 'B');
for (const [at, { id, buyers, variants }] of building.entries()) {
  if (buyers.length === 0) continue;
  const body = {
    ...{ apartment_id: id, apartment_layout_id: variants[0].id, selected_locale: 'en' },
    package_id: packages[at % packages.length].id,
  };
  const { status, text } = await call('confirmPackage', {
    token: (await person(server, { email: buyers[0] })).token,
    body,
  });
  if (status !== 200) throw new Error(text);
}

const bytesAt = async (url: string) => (await server.app.inject(url)).rawPayload;

async function buyersPdf() {
  const body = { apartment_layout_id: building[1].variants[0].id, package_id: 'custom' };
  return bytesAt((await call('designPdf', { token, body })).data.url);
}

const progress = new Set<number>();
async function cardsPdf() {
  const params = { project: 'kalda' };
  let run = (await call('printRoomCards', { token, params, body: { building: 'B', locale: 'de' } }))
    .data;
  while (run.state === 'printing') {
    await sleep(POLL_MS);
    run = (await call('roomCardsProgress', { token, params: { ...params, id: run.id } })).data;
    progress.add(run.done);
  }
  return bytesAt(run.url);
}

/** From the call to the last byte. The first round starts the child, and is not counted. */
async function measure(print: () => Promise<Buffer>) {
  const pdf = await print();
  const delay = monitorEventLoopDelay();
  const times = [];
  delay.enable();
  while (times.length < ROUNDS) {
    const start = performance.now();
    await print();
    times.push(performance.now() - start);
  }
  delay.disable();
  const pages = (await PDFDocument.load(new Uint8Array(pdf))).getPageCount();
  return {
    pdf,
    pages,
    perPage: times.sort((a, b) => a - b)[ROUNDS >> 1] / pages,
    waitMs: delay.max / 1e6,
  };
}

const printing = startPrintingCards(storage, catalogues, console.error);
const [buyers, cards] = [await measure(buyersPdf), await measure(cardsPdf)];
await printing.stop();
await server.close();

const ratio = cards.perPage / buyers.perPage;
console.log(
  `Load average ${loadavg()[0]?.toFixed(1)}; median of ${ROUNDS} rounds\n` +
    `The buyer's PDF: ${buyers.pages} pages, ${buyers.perPage.toFixed(1)} ms each\n` +
    `${building.length} cards: ${cards.pages} pages, ${cards.perPage.toFixed(1)} ms each, ` +
    `${(cards.pdf.length / 1e6).toFixed(2)} MB, ratio ${ratio.toFixed(2)}\n` +
    `Progress seen: ${[...progress].sort((a, b) => a - b).join(', ')}\n` +
    `Longest wait of the thread that answers requests: ${Math.round(cards.waitMs)} ms`,
);
// A file may be named on the command line, to look at the pages.
if (process.argv[2]) await writeFile(process.argv[2], cards.pdf);
if (ratio > MOST.ratio || cards.waitMs > MOST.waitMs) {
  console.error(
    `A page of cards may take as long as the buyer's, and hold a request up for ${MOST.waitMs} ms.`,
  );
  process.exitCode = 1;
}
