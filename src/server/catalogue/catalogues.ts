import { asId } from '../base/database/id-ranges';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import { loadCatalogue } from './load-catalogue';
import type { ApartmentLayout, StoredCatalogue } from './stored-catalogue';

/** Everything that is given must agree, so one company's ids open nothing of another's. */
export interface ProjectFilter {
  companyId?: number;
  /** A numeric id or a workbook code. A code alone is not unique, so it needs another filter. */
  project?: string;
  apartmentLayoutId?: number;
  packageId?: number;
}

export interface Catalogues {
  /** In the order that they were first imported. */
  list(filter: ProjectFilter): Promise<StoredCatalogue[]>;
  one(filter: ProjectFilter): Promise<StoredCatalogue>;
  apartmentLayout(filter: ProjectFilter & { apartmentLayoutId: number }): Promise<ApartmentLayout>;
}

/** A project with `listed` = no, or an archived one, is told only to those who name it. */
export function isListed({ project, isArchived }: StoredCatalogue): boolean {
  return project.listed !== false && !isArchived;
}

/** The one that a filter names, or else all of the company's. */
export async function projectsOf(
  catalogues: Catalogues,
  companyId: number,
  project: string | undefined,
): Promise<StoredCatalogue[]> {
  return project ? [await catalogues.one({ companyId, project })] : catalogues.list({ companyId });
}

export function createCatalogues(db: Database): Catalogues {
  const cached = createCatalogueCache(db);

  async function list(filter: ProjectFilter): Promise<StoredCatalogue[]> {
    let query = db
      .selectFrom('projects')
      .innerJoin('companies', 'companies.id', 'company_id')
      .select(['projects.id', 'generation'])
      .orderBy('projects.id');
    if (filter.companyId !== undefined) query = query.where('company_id', '=', filter.companyId);
    if (filter.project !== undefined) {
      const id = asId(filter.project);
      query =
        id === undefined
          ? query.where('projects.code', '=', filter.project)
          : query.where('projects.id', '=', id);
    }
    for (const [table, id] of [
      ['apartment_layouts', filter.apartmentLayoutId],
      ['packages', filter.packageId],
    ] as const) {
      if (id === undefined) continue;
      const owner = db
        .selectFrom(table)
        .select('project_id')
        .where((row) => row.and({ id: asId(id) ?? 0, retired: 0 }));
      query = query.where('projects.id', 'in', owner);
    }
    return Promise.all((await query.execute()).map(cached));
  }

  return cataloguesIn(list);
}

export function cataloguesIn(list: Catalogues['list']): Catalogues {
  async function one(filter: ProjectFilter): Promise<StoredCatalogue> {
    const [catalogue, ...others] = await list(filter);
    if (!catalogue || others.length > 0) throw new ApiError('content-not-found');
    return catalogue;
  }

  return {
    list,
    one,
    async apartmentLayout(filter) {
      const catalogue = await one(filter);
      for (const apartment of catalogue.apartments) {
        const variant = apartment.variants.find(({ id }) => id === filter.apartmentLayoutId);
        if (variant) return { ...variant, apartment, catalogue };
      }
      throw new ApiError('content-not-found');
    },
  };
}

type CatalogueCache = (project: { id: number; generation: number }) => Promise<StoredCatalogue>;

/**
 * Keeps each project's catalogue in memory. Callers bring the generation that they have just
 * read, so an import by any process shows on the very next request.
 */
function createCatalogueCache(db: Database): CatalogueCache {
  const entries = new Map<number, { generation: number; catalogue: Promise<StoredCatalogue> }>();
  return ({ id, generation }) => {
    const entry = entries.get(id);
    if (entry?.generation === generation) return entry.catalogue;
    const catalogue = loadCatalogue(db, id);
    entries.set(id, { generation, catalogue });
    catalogue.catch(() => entries.delete(id));
    return catalogue;
  };
}
