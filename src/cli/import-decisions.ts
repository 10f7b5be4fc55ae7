import type { Decisions, Rename } from '../contract/workbook-preview';
import type { Database } from '../server/base/database/open';
import { createCatalogues } from '../server/catalogue/catalogues';
import { proposeFile } from '../server/publishing/bases';
import {
  hasChanges,
  planChange,
  projectIn,
  readPublished,
  unanswered,
  type Plan,
} from '../server/publishing/plan';
import { differencesOf } from '../server/publishing/preview/summary';
import { UNDECIDED } from '../server/publishing/proposal';
import { nameOf } from '../server/publishing/renames';
import { differenceIn } from '../workbook/merging/differences';
import { describeProblem, type ReadWorkbook } from '../workbook/read-workbook';
import { describeQuestions } from './describe-preview';
import { Refusal } from './refusal';

/** Plans a file with the answers that the command's options give. */
export async function planFile(
  db: Database,
  workbook: ReadWorkbook,
  name: string,
  { accept, rename = [] }: { accept?: boolean; rename?: string[] },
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
  return accept ? lettingFileWin(db, plan, decisions) : { plan, decisions };
}

export async function lettingFileWin(
  db: Database,
  plan: Plan,
  earlier: Decisions,
): Promise<{ plan: Plan; decisions: Decisions }> {
  if (plan.conflicts.length === 0) return { plan, decisions: earlier };
  const conflicts = Object.fromEntries(plan.conflicts.map(({ id }) => [id, 'sent' as const]));
  const decisions = { ...earlier, conflicts };
  return { plan: await planChange(db, plan, plan.proposal, decisions), decisions };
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

export function hasQuestions(plan: Plan): boolean {
  return plan.grave.length + plan.conflicts.length > 0;
}

export function refusal(heading: string, plan: Plan, advice: string): Refusal {
  return new Refusal([heading, ...describeQuestions(differencesOf(plan)), advice].join('\n'));
}

export function refuseProblems({ problems }: Plan): void {
  if (problems.length === 0) return;
  const lines = [
    'Nothing was imported. The file does not fit what others have changed since:',
    ...problems.map((problem) => `  ${describeProblem(problem)}`),
    'Download the project in the office, and make your changes in that file.',
  ];
  throw new Refusal(lines.join('\n'));
}

/** Another write may have come between. A yes given before it does not reach what it brought. */
export function approveIfForeseen(current: Plan, planned: Plan): void {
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
