import type { Selectable } from 'kysely';
import { byCode, groupBy } from '../../domain/by-code';
import type { Company } from '../../domain/catalogue/catalogue';
import { measuredLayout } from '../../domain/catalogue/measured-layout';
import { readSnapshot, type Database } from '../base/database/open';
import type { CatalogueTable, CatalogueTables } from '../base/database/tables';
import type { Details, ProjectDetails } from './details';
import type { Stored, StoredCatalogue } from './stored-catalogue';

type Row<Table extends CatalogueTable> = Selectable<CatalogueTables[Table]> & {
  thing: Stored<Details[Table]>;
};

/** The reverse of `writeCatalogue`, without the retired rows. */
export async function loadCatalogue(db: Database, projectId: number): Promise<StoredCatalogue> {
  const { unplaced, ...rows } = await readSnapshot(db, async (snapshot) => {
    async function rowsOf<Table extends CatalogueTable>(table: Table): Promise<Row<Table>[]> {
      const rows = await snapshot
        .selectFrom(table as 'layouts')
        .selectAll()
        .where((row) => row.and({ project_id: projectId, retired: 0 }))
        .orderBy('position')
        .execute();
      return rows.map((row) => ({
        ...row,
        thing: { ...(JSON.parse(row.details) as object), id: row.id },
      })) as unknown as Row<Table>[];
    }

    const owner = await snapshot
      .selectFrom('projects')
      .innerJoin('companies', 'companies.id', 'company_id')
      .select(['company_id', 'companies.details as company', 'projects.details as project'])
      .select(['generation', 'archived_at'])
      .where('projects.id', '=', projectId)
      .executeTakeFirstOrThrow();
    const { project, ...projectParts } = JSON.parse(owner.project) as ProjectDetails;
    const options = thingsBy(await rowsOf('options'), (row) => row.group_id);

    const unplaced = {
      ...projectParts,
      generation: owner.generation,
      isArchived: owner.archived_at !== null,
      company: { ...(JSON.parse(owner.company) as Company), id: owner.company_id },
      project: { ...project, id: projectId },
      groups: (await rowsOf('groups')).map(({ thing }) => ({
        ...thing,
        options: options(thing.id),
      })),
      materials: (await rowsOf('materials')).map(({ thing }) => thing),
      packages: (await rowsOf('packages')).map(({ thing }) => thing),
    };

    return {
      unplaced,
      layouts: await rowsOf('layouts'),
      rooms: await rowsOf('rooms'),
      buildings: await rowsOf('buildings'),
      apartments: await rowsOf('apartments'),
      variants: await rowsOf('apartment_layouts'),
    };
  });

  const rooms = thingsBy(rows.rooms, (row) => row.layout_id);
  const layouts = rows.layouts.map(({ thing }) => ({ ...thing, rooms: rooms(thing.id) }));

  const buildings = new Map(rows.buildings.map((row) => [row.id, row.thing.number]));
  const variants = thingsBy(rows.variants, (row) => row.apartment_id);
  const apartments = rows.apartments.map(({ thing, building_id }) => ({
    ...thing,
    buildingId: building_id,
    building: buildings.get(building_id) ?? '',
    layouts: variants(thing.id).map(({ layout }) => layout),
    variants: variants(thing.id).map(({ id, layout }) => ({
      id,
      layout: measuredLayout(unplaced, byCode(layouts, layout), thing),
    })),
  }));
  return { ...unplaced, layouts, apartments };
}

function thingsBy<Child extends { thing: unknown }>(
  rows: Child[],
  parentOf: (row: Child) => number,
): (parentId: number) => Child['thing'][] {
  const children = groupBy(rows, parentOf);
  return (parentId) => children.get(parentId)?.map(({ thing }) => thing) ?? [];
}
