import { groupBy } from '../../domain/by-code';
import { FOREIGN_COLUMNS, type FilledTable } from '../../domain/catalogue/tables';
import type { Locale } from '../../domain/language';
import { nameIn } from '../merging/as-rows';
import type { Cells, Rows } from '../merging/cells';
import { measuresOf } from '../sheets/schemas';
import { createPlaces, type Places } from './places';
import { fold } from './words/fold';

/** The project that a table is read for, with its rows made quick to find. */
export interface Project {
  rows: Rows;
  settings: Cells;
  /** The company's first. */
  language: Locale;
  /** Those that its groups are priced by. */
  measures: string[];
  places: Places;
  materials: Map<string, Cells>;
  named: (name: string) => Cells[];
  withProductCode: (code: string) => Cells[];
}

export function projectOf(rows: Rows): Project {
  const { materials = [], company: [company = {}] = [], project: [own = {}] = [] } = rows;
  const names = groupBy(
    materials.flatMap((row) =>
      [...new Set(Object.values(nameIn(row)).map(fold))].map((name) => ({ name, row })),
    ),
    ({ name }) => name,
  );
  const productCodes = groupBy(materials, (row) => String(row.product_code ?? ''));
  return {
    rows,
    settings: { vat: company.vat, ...own },
    language: (company.locales as Locale[] | undefined)?.[0] ?? 'en',
    measures: measuresOf(rows.groups ?? []),
    places: createPlaces(rows.apartments ?? []),
    materials: new Map(materials.map((row) => [String(row.material), row])),
    named: (name) => names.get(fold(name))?.map(({ row }) => row) ?? [],
    withProductCode: (code) => productCodes.get(code) ?? [],
  };
}

/** What a column of this table can be in this project. */
export function rolesIn(table: FilledTable, { measures }: Pick<Project, 'measures'>): string[] {
  return [...new Set([...FOREIGN_COLUMNS[table], ...(table === 'roombook' ? measures : [])])];
}
