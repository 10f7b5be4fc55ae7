import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/server/base/settings';
import { openStorage } from '../../src/server/installation/open-storage';
import { queuePictures, storeSources } from '../../src/server/pictures/queue-pictures';
import { proposeFile } from '../../src/server/publishing/bases';
import { previewOf } from '../../src/server/publishing/preview/preview';
import { publish } from '../../src/server/publishing/publish';
import { describeProblem, readWorkbook, type ReadWorkbook } from '../../src/workbook/read-workbook';
import { writeWorkbook } from '../../src/workbook/write-workbook';
import { temporaryFolder } from '../support/product';
import { Draft } from '../workbook/fixtures/draft';
import { tenTimes, withOwnColors } from './support/ten-times';

const MOST_TIMES = 12;
const MOST_MEGABYTES = 500;
/** What a row of the largest workbook may take, beside a row of the one before it. */
const MOST_TIMES_A_ROW = 1.2;
const RUNS = 5;

interface Figures {
  milliseconds: number;
  megabytes: number;
}

async function read(path: string): Promise<ReadWorkbook> {
  const result = await readWorkbook(path);
  if (!result.ok) throw new Error(result.problems.map(describeProblem).join('\n'));
  return result;
}

/** From the file to the commit, in an empty SQLite database. Pictures are queued and not baked. */
async function timeImport(path: string): Promise<number> {
  const DATA_DIR = temporaryFolder();
  const storage = await openStorage(readSettings({ DATA_DIR }));
  const start = performance.now();
  const workbook = await read(path);
  await storeSources(storage.files, workbook.files);
  await queuePictures(storage, workbook.catalogue);
  const proposal = await proposeFile(storage.db, undefined, workbook, path);
  const { plan } = await storage.db
    .transaction()
    .execute((transaction) => publish(transaction, { proposal, author: '', approve() {} }));
  await previewOf(storage, plan);
  const elapsed = performance.now() - start;
  await storage.db.destroy();
  rmSync(DATA_DIR, { recursive: true });
  return elapsed;
}

/** In a process of its own, so that the peak of memory is this workbook's. */
async function measure(draft: Draft): Promise<Figures & { rows: number }> {
  const folder = temporaryFolder(draft.csvFiles());
  const workbook = await read(folder);
  const { name, bytes } = await writeWorkbook(workbook);
  writeFileSync(join(folder, name), bytes);
  const args = [...process.execArgv, import.meta.filename, join(folder, name)];
  const figures: Figures = JSON.parse(execFileSync(process.execPath, args).toString());
  rmSync(folder, { recursive: true });

  const { apartments, layouts, materials } = workbook.catalogue;
  const rows = Object.values(draft.sheets).flat().length;
  console.log(
    `Import of ${apartments.length} apartments, ${layouts.length} layouts, ${materials.length} materials, ${rows} rows in all: ${figures.milliseconds.toFixed(0)} ms, ${figures.megabytes.toFixed(0)} MB`,
  );
  return { ...figures, rows };
}

const [path] = process.argv.slice(2);
if (path) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) times.push(await timeImport(path));
  const milliseconds = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(JSON.stringify({ milliseconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  const sample = await measure(new Draft('kalda'));
  const large = await measure(tenTimes());
  const ratio = large.milliseconds / sample.milliseconds;
  console.log(
    `That is ${ratio.toFixed(1)} times as long. The budget is ${MOST_TIMES} times, and ${MOST_MEGABYTES} MB.`,
  );
  if (ratio > MOST_TIMES || large.megabytes >= MOST_MEGABYTES) process.exitCode = 1;

  const [some, many] = [
    await measure(withOwnColors(tenTimes())),
    await measure(withOwnColors(tenTimes(3_000))),
  ];
  const perRow = many.milliseconds / many.rows / (some.milliseconds / some.rows);
  console.log(
    `With a colour of its own for each material, a row of the larger takes ${perRow.toFixed(2)} times as long (at most ${MOST_TIMES_A_ROW}).`,
  );
  if (perRow > MOST_TIMES_A_ROW || many.megabytes >= MOST_MEGABYTES) process.exitCode = 1;
}
