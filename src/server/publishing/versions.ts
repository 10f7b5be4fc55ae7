import type { Selectable } from 'kysely';
import type { Rename } from '../../contract/workbook-preview';
import { rowsOf } from '../../workbook/merging/as-rows';
import { COMPANY_TABLES, UNKNOWN, type Rows } from '../../workbook/merging/cells';
import { applyPatch, type Patch } from '../../workbook/merging/patch';
import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import type { WorkbookTables } from '../base/database/workbook-tables';
import { ApiError } from '../base/http/api-error';
import type { StoredCatalogue } from '../catalogue/stored-catalogue';
import type { Proposal } from './proposal';
import { undoneRenames } from './renames';

export type VersionRow = Selectable<WorkbookTables['catalogue_versions']>;

export type VersionHead = Pick<VersionRow, 'id' | 'number' | 'generation'>;

/** Without a number, the newest that the catalogue has seen. */
export async function findVersion(
  db: Database,
  { project, generation }: StoredCatalogue,
  number?: number,
): Promise<VersionHead> {
  const version = await db
    .selectFrom('catalogue_versions')
    .select(['id', 'number', 'generation'])
    .where('project_id', '=', project.id)
    .where('generation', '<=', generation)
    .$if(number !== undefined, (all) => all.where('number', '=', asId(number ?? 0) ?? 0))
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!version) throw new ApiError('content-not-found');
  return version;
}

type Step = Pick<VersionRow, 'project_id' | 'undo' | 'company_undo' | 'company_redo' | 'renames'>;

/** Oldest first: the project's own versions, and the others that changed its company's settings. */
function stepsSince(db: Database, today: StoredCatalogue, generation: number): Promise<Step[]> {
  return db
    .selectFrom('catalogue_versions')
    .select(['project_id', 'undo', 'company_undo', 'company_redo', 'renames'])
    .where('company_id', '=', today.company.id)
    .where('generation', '>', generation)
    .where('generation', '<=', today.generation)
    .where((row) =>
      row.or([row('project_id', '=', today.project.id), row('company_undo', 'is not', null)]),
    )
    .orderBy('generation')
    .execute();
}

function patched(rows: Rows, patch: string | null): Rows {
  return patch ? applyPatch(rows, JSON.parse(patch) as Patch) : rows;
}

function rewind(today: StoredCatalogue, steps: Step[]): Rows {
  return steps.reduceRight<Rows>(
    (rows, { project_id, undo, company_undo }) =>
      patched(patched(rows, company_undo), project_id === today.project.id ? undo : null),
    rowsOf(today),
  );
}

/** The project and its company as they were. */
export async function rowsAt(
  db: Database,
  today: StoredCatalogue,
  generation: number,
): Promise<Rows> {
  return rewind(today, await stepsSince(db, today, generation));
}

/** Takes back all of the project's later versions, and nothing that another project has set. */
export async function proposeRestore(
  db: Database,
  today: StoredCatalogue,
  number: number,
): Promise<{ proposal: Proposal; renames: Rename[] }> {
  const steps = await stepsSince(db, today, (await findVersion(db, today, number)).generation);
  const own = steps.filter(({ project_id }) => project_id === today.project.id);
  const sent = rewind(today, steps);
  const ownSettings = own.reduce((rows, { company_redo }) => patched(rows, company_redo), sent);
  const base: Rows = { ...rowsOf(today) };
  for (const table of COMPANY_TABLES) base[table] = ownSettings[table];
  // A later list or text may have been built on another project's, so both having set it is a conflict.
  const others = settingsSetIn(steps.filter((step) => !own.includes(step)));
  const contested = settingsSetIn(own).filter((column) => others.includes(column));
  const unknown = Object.fromEntries(contested.map((column) => [column, UNKNOWN]));
  base.company = base.company?.map((row) => ({ ...row, ...unknown }));
  return {
    proposal: {
      ...{ company: today.company.code, project: today.project.code, sent, base },
      source: { kind: 'restore', number },
    },
    renames: undoneRenames(
      own.map(({ renames }) => JSON.parse(renames) as Rename[]),
      base,
    ),
  };
}

function settingsSetIn(steps: Step[]): string[] {
  return steps
    .flatMap(({ company_redo }) => (JSON.parse(company_redo ?? '{}') as Patch).company?.set ?? [])
    .flatMap(([, cells]) => Object.keys(cells));
}
