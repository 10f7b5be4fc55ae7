import type { Catalogue } from '../../domain/catalogue/catalogue';
import { COMPANY_TABLES, type TableName } from '../../workbook/merging/cells';
import type { Database } from '../base/database/open';
import type { CatalogueTable } from '../base/database/tables';
import type { ProjectDetails } from '../catalogue/details';
import { storeCompany } from './store-company';
import { syncRows, type IdOf, type WantedRow } from './sync-rows';

type Sync = <Table extends CatalogueTable>(
  table: Table,
  wanted: WantedRow<Table>[],
) => Promise<IdOf>;

/** Creates or updates a company and a project by their codes, as far as `changed` reaches. */
export async function writeCatalogue(
  transaction: Database,
  catalogue: Catalogue,
  changed: TableName[],
  { companyId: known, publicUrl }: { companyId?: number; publicUrl?: string },
): Promise<{ companyId: number; projectId: number }> {
  const touches = (...tables: TableName[]): boolean => tables.some((one) => changed.includes(one));
  const companyId =
    known === undefined || touches(...COMPANY_TABLES)
      ? await storeCompany(transaction, catalogue.company, publicUrl)
      : known;
  const projectId = await storeProject(transaction, companyId, catalogue);
  const sync: Sync = (table, wanted) => syncRows(transaction, projectId, table, wanted);

  if (touches('layouts', 'rooms', 'quantities', 'layers', 'apartments', 'roombook')) {
    await storeHomes(sync, catalogue);
  }
  if (touches('groups', 'materials', 'options', 'packages')) await storeChoices(sync, catalogue);
  return { companyId, projectId };
}

async function storeProject(
  transaction: Database,
  companyId: number,
  { project, rules, scenes, symbols, stages, deadlines }: Catalogue,
): Promise<number> {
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
    return (await insert.returning('id').executeTakeFirstOrThrow()).id;
  }
  if (stored.details !== details) {
    await transaction
      .updateTable('projects')
      .set({ details })
      .where('id', '=', stored.id)
      .execute();
  }
  return stored.id;
}

async function storeHomes(sync: Sync, { layouts, apartments }: Catalogue): Promise<void> {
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
}

async function storeChoices(sync: Sync, { groups, materials, packages }: Catalogue): Promise<void> {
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
}
