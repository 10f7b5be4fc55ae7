// Previewing a price list of 5,000 rows, beside one of 500.
import { rmSync } from 'node:fs';
import { readSettings } from '../../src/server/base/settings';
import { openStorage } from '../../src/server/installation/open-storage';
import { earlierFiles } from '../../src/server/publishing/bases';
import { planChange, readPublished } from '../../src/server/publishing/plan';
import { previewOf } from '../../src/server/publishing/preview/preview';
import { UNDECIDED, type Proposal } from '../../src/server/publishing/proposal';
import { publish } from '../../src/server/publishing/publish';
import { layOver } from '../../src/workbook/foreign/lay-over';
import { readTable } from '../../src/workbook/foreign/read-table';
import { rowsOf } from '../../src/workbook/merging/as-rows';
import { describeProblem, readWorkbook } from '../../src/workbook/read-workbook';
import { temporaryFolder } from '../support/product';
import { replaceCatalogue } from '../support/publishing';

const [FEW, MANY] = [500, 5_000];
/** Linear is 10, less what does not grow, and quadratic is 100. */
const MOST_RATIO = 12;
const RUNS = 3;

/** Half of it goes into groups that rooms have, and the rest into new groups of 20. */
function priceList(count: number, rise: number): Uint8Array {
  const lines = ['Hinnakiri', '', 'Kood;Nimetus;Ühik;Hind km-ta;Paigaldus;Tarnija;Standard'];
  for (let row = 0; row < count; row++) {
    const used = ['Põrand', 'Seinavärv', 'Seinaplaat'][(row / 10) % 3];
    if (row % 20 === 0) lines.push(used);
    if (row % 20 === 10) lines.push(`Tooterühm ${row}`);
    const isStandard = row % 20 === 10 ? 'x' : '';
    lines.push(
      `P-${row};Toode ${row};m2;${20 + rise + (row % 70)},90;12,50;Põrand OÜ;${isStandard}`,
    );
  }
  return Buffer.from(lines.join('\r\n'));
}

/** In ms of processor time: for a list that is new, and for next month's with every price changed. */
async function measure(count: number, offers: boolean): Promise<number[]> {
  const DATA_DIR = temporaryFolder();
  const storage = await openStorage(readSettings({ DATA_DIR }));
  const { db } = storage;
  const workbook = await readWorkbook('tests/samples/sadama');
  if (!workbook.ok) throw new Error('The workbook has problems');
  await replaceCatalogue(db, workbook);

  const times = [];
  for (const rise of [0, 1]) {
    const file = { name: 'list.csv', bytes: priceList(count, rise) };
    const published = await readPublished(db, 'pohjakodu');
    const [today] = published.projects;
    const rows = rowsOf(today);
    async function preview() {
      const task = { file, rows, memories: [], mapping: { offers }, isInOffice: offers };
      const { said, problems } = await readTable({ table: 'materials', ...task });
      const laid = layOver({ base: rows, rows, said: {} }, said, await earlierFiles(db, today));
      const proposal: Proposal = {
        ...{ company: 'pohjakodu', project: 'sadama', base: laid.base, sent: laid.rows },
        source: { kind: 'edit', said },
      };
      const plan = await planChange(db, published, proposal, UNDECIDED);
      const [problem] = [...problems, ...plan.problems];
      if (problem) throw new Error(describeProblem(problem));
      const [{ added, changed }] = (await previewOf(storage, plan)).things.filter(
        ({ kind }) => kind === 'materials',
      );
      if (added.length + changed.length !== count) throw new Error('Some rows were not read');
      return plan;
    }

    const planned = await preview();
    let least = Infinity;
    for (let run = 0; run < RUNS; run++) {
      const start = process.cpuUsage();
      await preview();
      const { user, system } = process.cpuUsage(start);
      least = Math.min(least, (user + system) / 1000);
    }
    times.push(least);
    const request = { proposal: planned.proposal, planned, author: 'Bench', approve() {} };
    if (rise === 0) await db.transaction().execute((within) => publish(within, request));
  }
  await db.destroy();
  rmSync(DATA_DIR, { recursive: true });
  return times;
}

for (const offers of [false, true]) {
  // The long one first, so that the short one runs as warm as it does.
  const [many, few] = [await measure(MANY, offers), await measure(FEW, offers)];
  for (const [at, kind] of ['new rows', 'new prices'].entries()) {
    const ratio = many[at] / few[at];
    console.log(
      `${offers ? 'Offered as options' : 'Into a project'}, ${kind}: ${few[at].toFixed(0)} ms for ${FEW} rows, ${many[at].toFixed(0)} ms for ${MANY}. ` +
        `That is ${ratio.toFixed(1)} times as long. The budget is ${MOST_RATIO}.`,
    );
    if (ratio > MOST_RATIO) process.exitCode = 1;
  }
}
