// The demo's first start, in the empty DATA_DIR that the argument names, until every picture is
// baked. `npm test` does this once, and hands the files to the browser tests in BAKED_FILES.
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { digestOf } from '../../.ci/digest.js';
import { openDatabase } from '../../src/server/base/database/open';
import { unfinishedJobs } from '../../src/server/base/jobs/queue';
import { readSettings } from '../../src/server/base/settings';
import { PICTURE_JOB } from '../../src/server/pictures/file-keys';
import { awaitPictures } from '../../src/server/pictures/queue-pictures';
import { startProduct } from '../../tests/support/product';

const DATA_DIR = process.argv[2];
const pictures = join(DATA_DIR, 'files/pictures');

// A picture is named by its recipe, so it stays right for as long as the baker is the same.
const CACHE = join(import.meta.dirname, '../../node_modules/.cache/demo-pictures');
const baker = digestOf(['src/scenes', 'src/server/pictures']);
const kept = join(CACHE, `${baker}-${sharp.versions.sharp}`);
if (existsSync(kept)) cpSync(kept, pictures, { recursive: true });

const demo = await startProduct(['demo', '--empty'], { DATA_DIR }, /The demo is running/);
const db = await openDatabase(readSettings({ DATA_DIR }));
const keys = (await unfinishedJobs(db, PICTURE_JOB)).map(({ key }) => key);
const patience = AbortSignal.timeout(20 * 60_000);
const failures = await awaitPictures(db, keys, () => {}, patience).finally(() => db.destroy());
const exitCode = await demo.stop();
if (failures.length > 0 || patience.aborted || exitCode !== 0) {
  throw new Error(`The demo was not baked.\n${failures.join('\n')}\n${demo.output()}`);
}

rmSync(CACHE, { recursive: true, force: true });
cpSync(pictures, `${kept}.part`, { recursive: true });
renameSync(`${kept}.part`, kept);
console.log(`Waited for ${keys.length} pictures.`);
