import type { Decisions } from '../contract/workbook-preview';
import type { FileId } from '../domain/catalogue/catalogue';
import { isOutage } from '../server/base/outage';
import type { Storage } from '../server/base/storage';
import { queuePictures, storeSources } from '../server/pictures/queue-pictures';
import { startBaking } from '../server/pictures/start-baking';
import type { Plan } from '../server/publishing/plan';
import { previewOf } from '../server/publishing/preview/preview';
import { publish, recordPublication } from '../server/publishing/publish';
import { showBaking } from './baking-progress';
import { describePreview, describeQuestions } from './describe-preview';
import { approveIfForeseen, hasQuestions, refusal } from './import-decisions';
import { Refusal } from './refusal';

const ASK_FOR_ACCEPT =
  'If the file is right, add --accept. In the office you can choose for each conflict.';

export interface Planned {
  plan: Plan;
  decisions: Decisions;
}

interface Publishing {
  /** The command's name, for the audit trail. */
  command: string;
  files: Map<FileId, Uint8Array>;
  publicUrl?: string;
  accept?: boolean;
  wait: boolean;
}

export async function tellPlanned(storage: Storage, plan: Plan, accept?: boolean): Promise<void> {
  const preview = await previewOf(storage, plan);
  console.log([...describeQuestions(preview), describePreview(preview)].join('\n'));
  console.log(`Pictures to bake: ${preview.pictures_to_bake}`);
  if (!accept && hasQuestions(plan)) console.log(ASK_FOR_ACCEPT);
  console.log('This was a dry run: nothing was stored.');
}

/** For a plan without problems. Gives the project's id. */
export async function publishPlanned(
  storage: Storage,
  { plan: planned, decisions }: Planned,
  { command, files, publicUrl, accept, wait }: Publishing,
): Promise<number> {
  if (!accept && hasQuestions(planned)) {
    throw refusal('Nothing was imported, because these need your yes.', planned, ASK_FOR_ACCEPT);
  }
  await storeSources(storage.files, files);
  const pictures = planned.catalogue ? await queuePictures(storage, planned.catalogue) : [];
  // Buyers keep the old catalogue until all of the new one's pictures are there.
  if (wait && pictures.length > 0) await bake(storage, pictures);

  const operator = { id: null, name: `home-designer ${command}` };
  const { plan, projectId, version } = await storage.db
    .transaction()
    .execute(async (transaction) => {
      const publication = await publish(transaction, {
        ...{ proposal: planned.proposal, decisions, planned, publicUrl, author: operator.name },
        approve: (current) => approveIfForeseen(current, planned),
      });
      await recordPublication(transaction, publication, operator);
      return publication;
    });
  if (plan !== planned && plan.catalogue) await queuePictures(storage, plan.catalogue);

  const preview = await previewOf(storage, plan);
  console.log([...describeQuestions(preview), describePreview(preview)].join('\n'));
  if (version) console.log(`Published as version ${version.number}.`);
  console.log(`Pictures ${wait ? 'baked' : 'queued'}: ${pictures.length}`);
  return projectId;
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
