import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import type { Decisions, Rename } from '../contract/workbook-preview';
import { isOutage } from '../server/base/outage';
import { readSettings } from '../server/base/settings';
import type { Storage } from '../server/base/storage';
import { createCatalogues } from '../server/catalogue/catalogues';
import { lookAtStorage } from '../server/installation/open-storage';
import { queuePictures, storeSources } from '../server/pictures/queue-pictures';
import { startBaking } from '../server/pictures/start-baking';
import { proposeFile } from '../server/publishing/bases';
import {
  hasChanges,
  planChange,
  projectIn,
  readPublished,
  unanswered,
  type Plan,
} from '../server/publishing/plan';
import { previewOf } from '../server/publishing/preview/preview';
import { differencesOf } from '../server/publishing/preview/summary';
import { UNDECIDED } from '../server/publishing/proposal';
import { publish, recordPublication } from '../server/publishing/publish';
import { nameOf } from '../server/publishing/renames';
import { refuseTakenOrigins } from '../server/publishing/store-company';
import { differenceIn } from '../workbook/merging/differences';
import { describeProblem, type ReadWorkbook } from '../workbook/read-workbook';
import { showBaking } from './baking-progress';
import { describePreview, describeQuestions } from './describe-preview';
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

async function planFile(
  db: Storage['db'],
  workbook: ReadWorkbook,
  name: string,
  { accept, rename = [] }: Options,
): Promise<{ plan: Plan; decisions: Decisions }> {
  const { company, project } = workbook.catalogue;
  const published = await readPublished(db, company.code, createCatalogues(db));
  const proposal = await proposeFile(db, projectIn(published, project.code), workbook, name);
  let decisions = UNDECIDED;
  let plan = await planChange(db, published, proposal, decisions);
  if (rename.length > 0) {
    decisions = { ...decisions, renames: rename.map((text) => renameIn(plan, text)) };
    plan = await planChange(db, published, proposal, decisions);
    if (plan.renames.length < rename.length) {
      throw new Refusal('--rename names an apartment twice, or one that the file still has.');
    }
  }
  if (accept && plan.conflicts.length > 0) {
    const conflicts = Object.fromEntries(plan.conflicts.map(({ id }) => [id, 'sent' as const]));
    decisions = { ...decisions, conflicts };
    plan = await planChange(db, published, proposal, decisions);
  }
  return { plan, decisions };
}

/** Codes may hold `/` and `=` too, so the text is matched against the names that there are. */
function renameIn({ before, differences }: Plan, text: string): Rename {
  const label = ({ building, apartment }: Rename['to']): string => `${building}/${apartment}`;
  const added = differenceIn(differences, 'apartments').added.map(nameOf);
  for (const from of (before.apartments ?? []).map(nameOf)) {
    const to = added.find((name) => text === `${label(from)}=${label(name)}`);
    if (to) return { from, to };
  }
  throw new Refusal(
    `--rename ${text}: write BUILDING/APARTMENT=BUILDING/APARTMENT, from an apartment that the file has given up to one that it adds.`,
  );
}

function hasQuestions(plan: Plan): boolean {
  return plan.grave.length + plan.conflicts.length > 0;
}

function refusal(heading: string, plan: Plan, advice: string): Refusal {
  return new Refusal([heading, ...describeQuestions(differencesOf(plan)), advice].join('\n'));
}

function refuseProblems({ problems }: Plan): void {
  if (problems.length === 0) return;
  const lines = [
    'Nothing was imported. The file does not fit what others have changed since:',
    ...problems.map((problem) => `  ${describeProblem(problem)}`),
    'Download the project in the office, and make your changes in that file.',
  ];
  throw new Refusal(lines.join('\n'));
}

/** Another write may have come between. A yes given before it does not reach what it brought. */
function approveIfForeseen(current: Plan, planned: Plan): void {
  refuseProblems(current);
  const foreseen = new Set(planned.grave.map((change) => JSON.stringify(change)));
  const isNews =
    unanswered(current).length > 0 ||
    current.grave.some((change) => !foreseen.has(JSON.stringify(change))) ||
    (!planned.today && current.today !== undefined && hasChanges(current));
  if (!isNews) return;
  throw refusal(
    'Nothing was imported, because the project was changed while this import ran.',
    current,
    'If this file is still the right one, import it again.',
  );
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
