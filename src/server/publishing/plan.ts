import type { Decisions, GraveChange, Rename } from '../../contract/workbook-preview';
import type { Catalogue, Company } from '../../domain/catalogue/catalogue';
import { isEarlierStock, isStock, needsTodaysRooms } from '../../workbook/files/stock-scenes';
import {
  catalogueOf,
  companyRowsOf,
  rowsOf,
  sceneRow,
  scenesIn,
} from '../../workbook/merging/as-rows';
import { findingsBrought, withoutRowNumbers } from '../../workbook/merging/check-rows';
import {
  byKey,
  codesOf,
  tablesIn,
  type Cells,
  type Rows,
  type TableName,
} from '../../workbook/merging/cells';
import { differencesBetween, type TableDifference } from '../../workbook/merging/differences';
import { withoutBase } from '../../workbook/merging/first-file';
import {
  conflictText,
  mergeRows,
  type Conflict,
  type Side,
} from '../../workbook/merging/merge-rows';
import type { Problem } from '../../workbook/problem';
import type { Database } from '../base/database/open';
import { hashOf } from '../base/hash';
import { ApiError } from '../base/http/api-error';
import { loadCatalogue } from '../catalogue/load-catalogue';
import type { Catalogues } from '../catalogue/catalogues';
import type { StoredCatalogue, StoredCompany } from '../catalogue/stored-catalogue';
import { acceptedOfApartments } from '../orders/accepted-lines';
import { orderHeads, validByApartment } from '../orders/project-orders';
import { graveChanges } from './grave/grave-changes';
import type { Proposal } from './proposal';
import { possibleRenames, withRenames } from './renames';

/** What is published for a company. A new one has nothing. */
export interface Published {
  company?: StoredCompany;
  generation?: number;
  projects: StoredCatalogue[];
}

/** What a proposal would do. The preview shows this, and publishing writes it. */
export interface Plan extends Published {
  proposal: Proposal;
  /** The project as it is, unless it is new. */
  today?: StoredCatalogue;
  /** The ids of its apartments that have an order, or an accepted offer. */
  ordered: number[];
  before: Rows;
  after: Rows;
  /** Absent if there are problems. */
  catalogue?: Catalogue;
  problems: Problem[];
  /** While one has no answer, today's value stands in the result. */
  conflicts: { id: string; conflict: Conflict; answer?: Side }[];
  renames: Rename[];
  /** Besides the renames. */
  differences: TableDifference[];
  grave: GraveChange[];
}

/** Within a transaction there is no `catalogues`, which would need a connection of its own. */
export async function readPublished(
  db: Database,
  code: string,
  catalogues?: Catalogues,
): Promise<Published> {
  const companies = db.selectFrom('companies').selectAll();
  const row = await companies.where('code', '=', code).executeTakeFirst();
  if (!row) return { projects: [] };
  const { id, generation } = row;
  const projects = (await catalogues?.list({ companyId: id })) ?? [];
  if (!catalogues) {
    const ids = db.selectFrom('projects').select('id').where('company_id', '=', id).orderBy('id');
    for (const project of await ids.execute()) projects.push(await loadCatalogue(db, project.id));
  }
  return { company: { ...(JSON.parse(row.details) as Company), id }, generation, projects };
}

export function projectIn({ projects }: Published, code: string): StoredCatalogue | undefined {
  return projects.find(({ project }) => project.code === code);
}

export async function orderedIn(
  db: Database,
  today: StoredCatalogue | undefined,
): Promise<number[]> {
  if (!today) return [];
  const ordered = validByApartment(await orderHeads(db, today.project.id));
  const accepted = await acceptedOfApartments(db, today.apartments);
  return [...new Set([...ordered.keys(), ...accepted.keys()])];
}

/** Merges, checks the result, and tells the difference. It writes nothing. */
export async function planChange(
  db: Database,
  { company, generation, projects }: Published,
  proposal: Proposal,
  decisions: Decisions,
): Promise<Plan> {
  const today = projectIn({ projects }, proposal.project);
  if (proposal.base?.project && !today) throw new ApiError('upload-expired');
  const before: Rows = today ? rowsOf(today) : company ? companyRowsOf(company) : {};
  const { source } = proposal;
  const { base, sent } = proposal.base
    ? { base: proposal.base, sent: proposal.sent }
    : withoutBase(before, proposal.sent, source.kind === 'file' ? source.columns : {});
  const renames = possibleRenames(decisions.renames, before, sent);
  const renamed = withRenames(before, renames);

  const conflicts: Plan['conflicts'] = [];
  const merged = mergeRows(
    { base: withRenames(base, renames), sent, today: renamed },
    (conflict) => {
      const id = hashOf(conflictText(conflict)).slice(0, 16);
      conflicts.push({ id, conflict, answer: decisions.conflicts[id] });
      return decisions.conflicts[id] ?? 'today';
    },
  );
  if (source.kind === 'file') merged.scenes &&= await withEarlierRooms(before, sent, merged);
  if (merged.deadlines) merged.deadlines = withoutStrayDeadlines(merged, sent);
  // A file has been checked as it was read, and often it is the result too.
  const isChecked =
    source.kind === 'file' && differencesBetween(proposal.sent, merged).length === 0;
  const problems = isChecked ? [] : withoutRowNumbers(findingsBrought(before, merged).problems);
  const catalogue = problems.length > 0 ? undefined : catalogueOf(merged, [before, sent]);

  // Read back, so that rows are in the order that they will be loaded in.
  const after = { ...merged };
  const touched = tablesIn(base, sent).length > 1 ? tablesIn(merged) : tablesIn(base, sent);
  if (catalogue) for (const table of touched) after[table] = rowsOf(catalogue)[table];
  const plan = {
    ...{ company, generation, projects, proposal, today, before, after, catalogue },
    ...{ problems, conflicts, renames, ordered: await orderedIn(db, today) },
    differences: differencesBetween(renamed, after),
  };
  return { ...plan, grave: await graveChanges(plan) };
}

/** A file names a stock room, and cannot say which render of it: the project keeps its own. */
async function withEarlierRooms(before: Rows, sent: Rows, merged: Rows): Promise<Cells[]> {
  const [scenes, named] = [scenesIn([merged]), scenesIn([sent])];
  for (const held of [...scenesIn([before]).values()].filter(isEarlierStock)) {
    const todays = named.get(held.code);
    if (!todays || !scenes.has(held.code) || !(await isStock(todays))) continue;
    scenes.set(held.code, needsTodaysRooms(merged.groups) ? todays : held);
  }
  return [...scenes.values()].map(sceneRow);
}

/** One that was set in the office goes with its apartment or stage, as the sender cannot see it. */
function withoutStrayDeadlines(merged: Rows, sent: Rows): Cells[] {
  const isIn = (table: TableName, rows: Rows): ((row: Cells) => boolean) => {
    const keys = byKey(table, rows[table]);
    return (row) => keys.has(JSON.stringify(codesOf(table, row)));
  };
  const [isSent, hasStage] = [isIn('deadlines', sent), isIn('stages', merged)];
  const hasApartment = isIn('apartments', merged);
  return (merged.deadlines ?? []).filter(
    (row) => !row.apartment || isSent(row) || (hasStage(row) && hasApartment(row)),
  );
}

export function hasChanges({ differences, renames }: Plan): boolean {
  return differences.length + renames.length > 0;
}

export function unanswered({ conflicts }: Plan): Plan['conflicts'] {
  return conflicts.filter(({ answer }) => answer === undefined);
}
