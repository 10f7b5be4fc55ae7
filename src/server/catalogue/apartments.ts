import { groupBy, once } from '../../domain/by-code';
import type { CalendarDate } from '../../domain/catalogue/catalogue';
import { dateIn } from '../../domain/dates';
import { inBatches } from '../base/database/batches';
import type { Database } from '../base/database/open';
import { ApiError } from '../base/http/api-error';
import type { Details } from './details';
import type { StoredApartment, StoredCatalogue } from './stored-catalogue';

export interface FoundApartment {
  catalogue: StoredCatalogue;
  apartment: StoredApartment;
}

/** Looks only in the catalogues given, so no other company's is found. */
export function findApartment(catalogues: StoredCatalogue[], id: number): FoundApartment {
  for (const catalogue of catalogues) {
    const apartment = catalogue.apartments.find((candidate) => candidate.id === id);
    if (apartment) return { catalogue, apartment };
  }
  throw new ApiError('content-not-found');
}

/** As they last were in the workbook, without layouts. It checks nobody's rights. */
export async function storedApartments(db: Database, ids: number[]): Promise<StoredApartment[]> {
  const apartments: StoredApartment[] = [];
  for (const batch of inBatches(ids)) {
    const rows = await db
      .selectFrom('apartments')
      .innerJoin('buildings', 'buildings.id', 'building_id')
      .select(['apartments.id', 'building_id', 'apartments.details'])
      .select('buildings.details as building')
      .where('apartments.id', 'in', batch)
      .orderBy('apartments.id')
      .execute();
    for (const row of rows) {
      apartments.push({
        ...(JSON.parse(row.details) as Details['apartments']),
        id: row.id,
        buildingId: row.building_id,
        building: (JSON.parse(row.building) as Details['buildings']).number,
        layouts: [],
        variants: [],
      });
    }
  }
  return apartments;
}

const deadlinesByApartment = once(({ deadlines = [] }: StoredCatalogue) =>
  groupBy(deadlines, ({ building, apartment }) => JSON.stringify([building, apartment])),
);

/** The codes of the stages for which an apartment has a deadline of its own. */
export function stagesWithOwnDeadline({ catalogue, apartment }: FoundApartment): string[] {
  const { building, number, deadline } = apartment;
  const listed = deadlinesByApartment(catalogue).get(JSON.stringify([building, number])) ?? [];
  const last = catalogue.stages?.at(-1)?.code ?? '';
  return [...listed.map(({ stage }) => stage), ...(deadline ? [last] : [])];
}

export function todayIn({ project }: StoredCatalogue): CalendarDate {
  return dateIn(project.timezone, new Date());
}
