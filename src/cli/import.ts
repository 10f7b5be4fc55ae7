import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import type { Decisions } from '../contract/workbook-preview';
import { isOutage } from '../server/base/outage';
import { readSettings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { lookAtStorage } from '../server/installation/open-storage';
import { queuePictures, storeSources } from '../server/pictures/queue-pictures';
import { startBaking } from '../server/pictures/start-baking';
import type { Plan } from '../server/publishing/plan';
import { previewOf } from '../server/publishing/preview/preview';
import { publish, recordPublication } from '../server/publishing/publish';
import { refuseTakenOrigins } from '../server/publishing/store-company';
import { showBaking } from './baking-progress';
import { describePreview, describeQuestions } from './describe-preview';
import {
  approveIfForeseen,
  hasQuestions,
  planFile,
  refusal,
  refuseProblems,
} from './import-decisions';
import { loadWorkbook } from './load-workbook';
import { Refusal } from './refusal';
import { withStorage } from './with-storage';

/** Who the audit trail says that it was. */
const OPERATOR = { id: null, name: 'home-designer import' };

const ASK_FOR_ACCEPT =
  'If the file is right, add --accept. In the office you can choose for each conflict.';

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
      (rename: string, earlier: string[] = []) => [...earlier, rename],
    )
    .option('--no-wait', 'publish at once, and leave the pictures for the server to bake')
    .action(importWorkbook);
}

async function importWorkbook(path: string, options: Options): Promise<void> {
  const settings = readSettings(process.env);
  const { publicUrl } = settings;
  const workbook = await loadWorkbook(path);

  async function planImport({ db }: Storage): Promise<{ plan: Plan; decisions: Decisions }> {
    const planned = await planFile(db, workbook, basename(resolve(path)), options);
    // Publishing checks this again, but by then the pictures would have been baked for nothing.
    const { company } = planned.plan.catalogue ?? workbook.catalogue;
    await refuseTakenOrigins(db, company, publicUrl);
    refuseProblems(planned.plan);
    return planned;
  }

  async function tell(storage: Storage): Promise<void> {
    const { plan } = await planImport(storage);
    const preview = await previewOf(storage, plan);
    console.log([...describeQuestions(preview), describePreview(preview)].join('\n'));
    console.log(`Pictures to bake: ${preview.pictures_to_bake}`);
    if (!options.accept && hasQuestions(plan)) console.log(ASK_FOR_ACCEPT);
    console.log('This was a dry run: nothing was stored.');
  }

  async function run(storage: Storage): Promise<void> {
    const { plan: planned, decisions } = await planImport(storage);
    if (!options.accept && hasQuestions(planned)) {
      throw refusal('Nothing was imported, because these need your yes.', planned, ASK_FOR_ACCEPT);
    }
    await storeSources(storage.files, workbook.files);
    const pictures = await queuePictures(storage, planned.catalogue ?? workbook.catalogue);
    // Buyers keep the old catalogue until all of the new one's pictures are there.
    if (options.wait && pictures.length > 0) await bake(storage, pictures);

    const { plan, projectId, version } = await storage.db
      .transaction()
      .execute(async (transaction) => {
        const publication = await publish(transaction, {
          ...{ proposal: planned.proposal, decisions, planned, publicUrl, author: OPERATOR.name },
          approve: (current) => approveIfForeseen(current, planned),
        });
        await recordPublication(transaction, publication, OPERATOR);
        return publication;
      });
    if (plan !== planned && plan.catalogue) await queuePictures(storage, plan.catalogue);

    const preview = await previewOf(storage, plan);
    console.log([...describeQuestions(preview), describePreview(preview)].join('\n'));
    if (version) console.log(`Published as version ${version.number}.`);
    console.log(`Pictures ${options.wait ? 'baked' : 'queued'}: ${pictures.length}`);
    const page = `/?project=${projectId}`;
    console.log(
      `Hosted page: ${publicUrl ? publicUrl + page : `${page} on the address of "serve"`}`,
    );
  }
  await (options.dryRun ? lookAtStorage(settings, tell) : withStorage(settings, run));
}

async function bake(storage: Storage, pictures: string[]): Promise<void> {
  // A failed attempt is retried, and the reasons of those that fail for good are listed below.
  const baking = startBaking(storage, (error) => {
    if (isOutage(error)) console.error(`${(error as Error).message}. Trying again.`);
  });
  const failures = await showBaking(storage.db, pictures).finally(() => baking.stop());
  if (failures.length > 0) {
    const reasons = [...new Set(failures)].join('\n');
    throw new Refusal(`Nothing was imported, because some pictures failed to bake:\n${reasons}`);
  }
}
