// Adding one buyer among 1,200 apartments, beside publishing the whole project.
import { rmSync } from 'node:fs';
import { readSettings } from '../../src/server/base/settings';
import { loadCatalogue } from '../../src/server/catalogue/load-catalogue';
import { openStorage } from '../../src/server/installation/open-storage';
import { editApartments } from '../../src/server/publishing/edit';
import { readWorkbook } from '../../src/workbook/read-workbook';
import { temporaryFolder } from '../support/product';
import { replaceCatalogue } from '../support/publishing';
import { percentile } from './support/percentile';
import { tenTimes } from './support/ten-times';

const MOST_SHARE = 0.25;
const MOST_BYTES = 1_000;
const RUNS = 9;

async function processorTime(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const [folder, DATA_DIR] = [temporaryFolder(tenTimes().csvFiles()), temporaryFolder()];
const { db } = await openStorage(readSettings({ DATA_DIR }));
const importing = await processorTime(async () => {
  const workbook = await readWorkbook(folder);
  if (!workbook.ok) throw new Error('The workbook has problems');
  await replaceCatalogue(db, workbook);
});

const times = [];
for (let run = 0; run < RUNS; run++) {
  // As on a server, the catalogue is in memory.
  const today = await loadCatalogue(db, 1);
  const { id, buyers } = today.apartments[run];
  const edit = { id, buyers: [...buyers, 'partner@example.com'] };
  const editing = () =>
    db.transaction().execute((within) => editApartments(within, today, [edit], 'Bench'));
  times.push(await processorTime(editing));
}
const newest = db.selectFrom('catalogue_versions').selectAll().orderBy('id', 'desc');
const bytes = JSON.stringify(await newest.executeTakeFirst()).length;
await db.destroy();
for (const path of [folder, DATA_DIR]) rmSync(path, { recursive: true });

const editing = percentile(times, 0.5);
console.log(
  `Import: ${importing.toFixed(0)} ms. One buyer: ${editing.toFixed(0)} ms, and a version of ${bytes} bytes.`,
);
console.log(
  `That is ${(editing / importing).toFixed(2)} times as long. The budget is ${MOST_SHARE} times, and ${MOST_BYTES} bytes.`,
);
if (editing / importing > MOST_SHARE || bytes > MOST_BYTES) process.exitCode = 1;
