import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { readSettings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { lookAtStorage } from '../server/installation/open-storage';
import { refuseTakenOrigins } from '../server/publishing/store-company';
import { planFile, refuseProblems } from './import-decisions';
import { loadWorkbook } from './load-workbook';
import { repeated } from './options';
import { publishPlanned, tellPlanned, type Planned } from './publish-planned';
import { withStorage } from './with-storage';

interface Options {
  dryRun?: boolean;
  wait: boolean;
  accept?: boolean;
  rename?: string[];
}

export function importCommand(): Command {
  return new Command('import')
    .description('publish what has changed in a workbook, all or nothing')
    .argument('<workbook>', 'a folder of CSV files, an .xlsx or a .zip')
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--accept', 'say yes to grave changes, and let the file win conflicts')
    .option(
      '--rename <old=new>',
      'an apartment that has a new name, such as A/2=A/2a; repeat it for each',
      repeated,
    )
    .option('--no-wait', 'publish at once, and leave the pictures for the server to bake')
    .action(importWorkbook);
}

async function importWorkbook(path: string, options: Options): Promise<void> {
  const settings = readSettings(process.env);
  const { publicUrl } = settings;
  const workbook = await loadWorkbook(path);

  async function planImport({ db }: Storage): Promise<Planned> {
    const planned = await planFile(db, workbook, basename(resolve(path)), options);
    // Publishing checks this again, but by then the pictures would have been baked for nothing.
    const { company } = planned.plan.catalogue ?? workbook.catalogue;
    await refuseTakenOrigins(db, company, publicUrl);
    refuseProblems(planned.plan);
    return planned;
  }

  async function tell(storage: Storage): Promise<void> {
    await tellPlanned(storage, (await planImport(storage)).plan, options.accept);
  }

  async function run(storage: Storage): Promise<void> {
    const publishing = { ...options, command: 'import', files: workbook.files, publicUrl };
    const page = `/?project=${await publishPlanned(storage, await planImport(storage), publishing)}`;
    console.log(
      `Hosted page: ${publicUrl ? publicUrl + page : `${page} on the address of "serve"`}`,
    );
  }
  await (options.dryRun ? lookAtStorage(settings, tell) : withStorage(settings, run));
}
