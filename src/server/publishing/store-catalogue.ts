import type { Catalogue } from '../../domain/catalogue/catalogue';
import type { Database } from '../base/database/open';
import type { CatalogueTable } from '../base/database/tables';
import type { ProjectDetails } from '../catalogue/details';
import { bumpGeneration, lockCatalogues } from '../catalogue/generation';
import { forgetEdits } from './edit-apartment';
import { storeCompany, type Outcome } from './store-company';
import { syncRows, type Changes, type WantedRow } from './sync-rows';

export interface ImportReport {
  companyId: number;
  projectId: number;
  company: Outcome;
  project: Outcome;
  /** Only the tables in which something changed. */
  tables: Partial<Record<CatalogueTable, Changes>>;
  hasChanges: boolean;
}

/** @internal `writeCatalogue` in a transaction of its own, for tests and benchmarks. */
export function storeCatalogue(
  db: Database,
  catalogue: Catalogue,
  { publicUrl }: { publicUrl?: string } = {},
): Promise<ImportReport> {
  return db
    .transaction()
    .execute((transaction) => writeCatalogue(transaction, catalogue, publicUrl));
}

/** Creates or updates a company and one of its projects by their codes. */
export async function writeCatalogue(
  transaction: Database,
  catalogue: Catalogue,
  publicUrl: string | undefined,
): Promise<ImportReport> {
  await lockCatalogues(transaction);
  const company = await storeCompany(transaction, catalogue.company, publicUrl);
  const project = await storeProject(transaction, company.id, catalogue);
  const tables = await storeRows(transaction, project.id, catalogue);
  await forgetEdits(transaction, project.id);

  const hasChanges =
    company.outcome !== 'unchanged' ||
    project.outcome !== 'unchanged' ||
    Object.keys(tables).length > 0;
  if (hasChanges) await bumpGeneration(transaction, company.id);
  return {
    companyId: company.id,
    projectId: project.id,
    company: company.outcome,
    project: project.outcome,
    tables,
    hasChanges,
  };
}

async function storeProject(
  transaction: Database,
  companyId: number,
  { project, rules, scenes, symbols, stages, deadlines }: Catalogue,
): Promise<{ id: number; outcome: Outcome }> {
  const details = JSON.stringify({
    project,
    rules,
    scenes,
    symbols,
    stages,
    deadlines,
  } satisfies ProjectDetails);
  const key = { company_id: companyId, code: project.code };
  const stored = await transaction
    .selectFrom('projects')
    .select(['id', 'details'])
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (!stored) {
    const insert = transaction.insertInto('projects').values({ ...key, details });
    return { ...(await insert.returning('id').executeTakeFirstOrThrow()), outcome: 'added' };
  }
  if (stored.details === details) return { id: stored.id, outcome: 'unchanged' };
  await transaction.updateTable('projects').set({ details }).where('id', '=', stored.id).execute();
  return { id: stored.id, outcome: 'changed' };
}

async function storeRows(
  transaction: Database,
  projectId: number,
  { layouts, apartments, groups, materials, packages }: Catalogue,
): Promise<ImportReport['tables']> {
  const tables: ImportReport['tables'] = {};
  async function sync<Table extends CatalogueTable>(
    table: Table,
    wanted: WantedRow<Table>[],
  ): Promise<(...codes: string[]) => number> {
    const { changes, idOf } = await syncRows(transaction, projectId, table, wanted);
    if (changes.added + changes.changed + changes.retired > 0) tables[table] = changes;
    return idOf;
  }

  const layoutId = await sync(
    'layouts',
    layouts.map(({ rooms, ...details }) => ({ codes: [details.code], details })),
  );
  await sync(
    'rooms',
    layouts.flatMap((layout) =>
      layout.rooms.map((room) => ({
        codes: [layout.code, room.code],
        details: room,
        parents: { layout_id: layoutId(layout.code) },
      })),
    ),
  );
  const buildingId = await sync(
    'buildings',
    [...new Set(apartments.map((apartment) => apartment.building))].map((number) => ({
      codes: [number],
      details: { number },
    })),
  );
  const apartmentId = await sync(
    'apartments',
    apartments.map(({ building, layouts, ...details }) => ({
      codes: [building, details.number],
      details,
      parents: { building_id: buildingId(building) },
    })),
  );
  await sync(
    'apartment_layouts',
    apartments.flatMap(({ building, number, layouts }) =>
      layouts.map((layout) => ({
        codes: [building, number, layout],
        details: { layout },
        parents: { apartment_id: apartmentId(building, number), layout_id: layoutId(layout) },
      })),
    ),
  );
  const groupId = await sync(
    'groups',
    groups.map(({ options, ...details }) => ({ codes: [details.code], details })),
  );
  const materialId = await sync(
    'materials',
    materials.map((details) => ({ codes: [details.code], details })),
  );
  await sync(
    'options',
    groups.flatMap((group) =>
      group.options.map((option) => ({
        codes: [group.code, option.material],
        details: option,
        parents: { group_id: groupId(group.code), material_id: materialId(option.material) },
      })),
    ),
  );
  await sync(
    'packages',
    packages.map((details) => ({ codes: [details.code], details })),
  );
  return tables;
}
