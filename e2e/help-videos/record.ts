// Records the help page's videos from the built demo. Name topics or a device to record only those.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import Papa from 'papaparse';
import { DEVICES, HELP_TOPICS } from '../../src/domain/catalogue/help';
import { STOCK_FOLDER } from '../../src/server/site/help/stock-videos';
import { findChromium } from '../../tests/support/chromium.js';
import { findProgram } from '../../tests/support/find-program.js';
import { runProduct, startProduct, temporaryFolder } from '../../tests/support/product';
import { film } from './film';
import { FORMATS } from './formats';
import { openSet } from './set';
import { editing } from './stories/editing';
import { onboarding } from './stories/onboarding';
import { plan } from './stories/plan';
import { saving } from './stories/saving';
import { sharing } from './stories/sharing';

const STORIES = { onboarding, editing, saving, sharing, plan };

const names = process.argv.slice(2);
const known: string[] = [...HELP_TOPICS, ...DEVICES];
const unknown = names.find((name) => !known.includes(name));
if (unknown) refuse(`"${unknown}" is none of ${known.join(', ')}.`);
if (!findProgram(['ffmpeg'])) refuse('This needs ffmpeg, with libx264, on the PATH.');

function refuse(reason: string) {
  console.error(reason);
  process.exit(1);
}

function wanted<Name extends string>(all: readonly Name[]) {
  const named = all.filter((name) => names.includes(name));
  return named.length > 0 ? named : all;
}

/** Every project gets these videos, so they show the plain case: one confirmation. */
async function dropStages() {
  const folder = temporaryFolder();
  cpSync('demo/workbook', folder, { recursive: true });
  rmSync(`${folder}/stages.csv`);
  const rows = Papa.parse<string[]>(readFileSync(`${folder}/groups.csv`, 'utf8').trim()).data;
  const stage = rows[0].indexOf('stage');
  writeFileSync(`${folder}/groups.csv`, Papa.unparse(rows.map((row) => row.toSpliced(stage, 1))));
  const { code, stderr } = await runProduct(['import', folder, '--accept'], { DATA_DIR });
  rmSync(folder, { recursive: true });
  if (code !== 0) throw new Error(stderr);
}

const DATA_DIR = temporaryFolder();
const { BAKED_FILES } = process.env;
if (BAKED_FILES) cpSync(BAKED_FILES, `${DATA_DIR}/files`, { recursive: true });
mkdirSync(STOCK_FOLDER, { recursive: true });
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-lcd-text', '--font-render-hinting=none'],
});
try {
  for (const device of wanted(DEVICES)) {
    // An apartment is confirmed only once, so each device gets a new database.
    for (const name of readdirSync(DATA_DIR).filter((name) => name !== 'files')) {
      rmSync(`${DATA_DIR}/${name}`, { recursive: true });
    }
    const demo = await startProduct(['demo', '--empty'], { DATA_DIR }, /page +(\S+)\/\?/);
    try {
      await dropStages();
      for (const topic of wanted(HELP_TOPICS)) {
        const set = await openSet(browser, demo.match[1], FORMATS[device]);
        const seconds = await film(set, STORIES[topic], { topic, device });
        await set.page.close();
        console.log(`${topic}, ${device}: ${seconds.toFixed(1)} s`);
      }
    } finally {
      await demo.stop();
    }
  }
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  await browser.close();
  rmSync(DATA_DIR, { recursive: true });
}
// A film that failed has left its ffmpeg waiting for frames.
process.exit();
