import { isDeepStrictEqual } from 'node:util';
import type { VersionSummary } from '../../contract/versions';
import { type Decisions } from '../../contract/workbook-preview';
import { COMPANY_TABLES, tablesIn, type Rows } from '../../workbook/merging/cells';
import { patchBetween } from '../../workbook/merging/patch';
import { fileIdsOf, termsFileIds } from '../../workbook/write-workbook';
import { takeAccountsTurn } from '../accounts/transactions';
import { recordEvent, type AuditEvent } from '../audit/record-event';
import type { Database } from '../base/database/open';
import { now } from '../base/instants';
import { bumpGeneration, generationOf, lockCatalogues } from '../catalogue/generation';
import { importsAfter } from './bases';
import { hasChanges, orderedIn, planChange, readPublished, type Plan } from './plan';
import { summaryOf } from './preview/summary';
import { UNDECIDED, type Proposal } from './proposal';
import { storeRenames } from './renames';
import { writeCatalogue } from './store-catalogue';

export interface Publishing {
  proposal: Proposal;
  decisions?: Decisions;
  /** A name. */
  author: string;
  publicUrl?: string;
  /** Throws unless the sender has agreed to all that the plan does. It refuses problems too. */
  approve: (plan: Plan) => void;
  /** Made before the transaction, to keep that short. It is made anew if it has been overtaken. */
  planned?: Plan;
}

export interface Publication {
  companyId: number;
  projectId: number;
  plan: Plan;
  /** Absent if nothing changed. */
  version?: { number: number } & VersionSummary;
}

/** The one way in which a catalogue changes: a file, a version brought back, or an edit. */
export async function publish(transaction: Database, request: Publishing): Promise<Publication> {
  const plan = await currentPlan(transaction, request);
  request.approve(plan);
  const { catalogue, today, renames, differences } = plan;
  if (!catalogue) throw new Error('A change with problems was approved');

  let ids = today && { companyId: today.company.id, projectId: today.project.id };
  if (!ids || hasChanges(plan)) {
    if (ids) await storeRenames(transaction, ids.projectId, renames);
    const changed = differences.map(({ table }) => table);
    if (renames.length > 0) changed.push('apartments');
    ids = await writeCatalogue(transaction, catalogue, changed, {
      companyId: plan.company?.id,
      publicUrl: request.publicUrl,
    });
    await bumpGeneration(transaction, ids.companyId);
  }
  return { ...ids, plan, version: await storeVersion(transaction, ids, plan, request.author) };
}

/** From here on no other publish, and no confirmation for the company, can come between. */
async function currentPlan(
  transaction: Database,
  { proposal, decisions = UNDECIDED, planned }: Publishing,
): Promise<Plan> {
  const company = transaction
    .selectFrom('companies')
    .select(['id', 'generation'])
    .where('code', '=', proposal.company);
  const known = await company.executeTakeFirst();
  if (known) await takeAccountsTurn(transaction, known.id);
  await lockCatalogues(transaction);

  const holds =
    planned &&
    planned.generation === (await company.executeTakeFirst())?.generation &&
    isDeepStrictEqual(planned.ordered, await orderedIn(transaction, planned.today));
  if (holds) return planned;
  return planChange(
    transaction,
    await readPublished(transaction, proposal.company),
    proposal,
    decisions,
  );
}

async function storeVersion(
  transaction: Database,
  { companyId, projectId }: Pick<Publication, 'companyId' | 'projectId'>,
  plan: Plan,
  author: string,
): Promise<Publication['version']> {
  const { proposal, before, after, catalogue } = plan;
  const generation = await generationOf(transaction, companyId);
  const fileIds = (): string[] =>
    catalogue ? [...fileIdsOf(catalogue), ...termsFileIds(catalogue.company)] : [];
  const outcome = { projectId, generation, rows: after, fileIds };
  const changedImports = await importsAfter(transaction, proposal, outcome);
  const imports = changedImports && JSON.stringify(changedImports);
  const newest = await transaction
    .selectFrom('catalogue_versions')
    .select(['id', 'number'])
    .where('project_id', '=', projectId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (newest && !hasChanges(plan)) {
    // A file that only agrees with the office's edits is still the next one's base.
    const version = transaction.updateTable('catalogue_versions').where('id', '=', newest.id);
    if (imports) await version.set({ imports }).execute();
    return undefined;
  }

  const patch = (from: Rows, to: Rows, ofCompany: boolean): string => {
    const tables = tablesIn(to).filter((table) => COMPANY_TABLES.includes(table) === ofCompany);
    return JSON.stringify(
      patchBetween(from, Object.fromEntries(tables.map((table) => [table, to[table]]))),
    );
  };
  const changesCompany =
    plan.company && plan.differences.some(({ table }) => COMPANY_TABLES.includes(table));
  const [number, summary] = [(newest?.number ?? 0) + 1, summaryOf(plan)];
  await transaction
    .insertInto('catalogue_versions')
    .values({
      ...{ company_id: companyId, project_id: projectId, number, generation, author, imports },
      kind: proposal.source.kind,
      at: now(),
      summary: JSON.stringify(summary),
      renames: JSON.stringify(plan.renames),
      company_undo: changesCompany ? patch(after, before, true) : null,
      company_redo: changesCompany ? patch(before, after, true) : null,
      undo: patch(after, before, false),
    })
    .execute();
  return { number, ...summary };
}

/** For the audit trail. An edit records an event of its own kind instead. */
export async function recordPublication(
  transaction: Database,
  { companyId, projectId, version }: Publication,
  { id, name }: AuditEvent['actor'],
): Promise<void> {
  if (!version) return;
  const { number, ...summary } = version;
  await recordEvent(transaction, {
    ...{ companyId, projectId, actor: { id, name } },
    action: summary.restored ? 'restore-version' : 'import',
    details: { ...summary, version: number },
  });
}
