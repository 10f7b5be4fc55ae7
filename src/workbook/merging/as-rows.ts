import { normalEmail } from '../../domain/account';
import { once } from '../../domain/by-code';
import type { Catalogue, Company, Cutout, Scene } from '../../domain/catalogue/catalogue';
import { LOCALES, type Text } from '../../domain/language';
import { toCatalogue } from '../assembly/to-catalogue';
import { fileIdOf } from '../files/source-files';
import { SHEET_NAMES, type SheetName } from '../sheet-names';
import type { Schema } from '../sheets/field';
import { SCHEMAS } from '../sheets/schemas';
import type { CheckedRows } from '../sheets/sheet';
import { catalogueRows, companyRows } from '../writing/catalogue-rows';
import { fieldOf, typeOf, type ColumnType } from '../writing/columns';
import { textRow } from '../writing/text-rows';
import { isSameCell, type Cells, type CellValue, type Rows, type TableName } from './cells';

/** No workbook can have a column of this name. */
export const CUTOUT = '(cutout)';

/** Cells that reading works out from others. They go with those, and are never asked about. */
export const DERIVED_COLUMNS: Record<string, string[]> = {
  [CUTOUT]: ['swatch', 'swatch_width_m', 'piece_length_m'],
};

const emptyValuesOf = once((schema: Schema) => {
  const fields = Object.entries(schema);
  return new Map(
    fields.map(([name, field]) => [name, field.whenEmpty?.() as CellValue | undefined]),
  );
});

/** A value as a row holds it: nothing where an empty cell would say the same. */
export function asCell(sheet: SheetName, column: string, value: unknown): CellValue | undefined {
  const cell = (value ?? undefined) as CellValue | undefined;
  return isSameCell(cell, emptyValuesOf(SCHEMAS[sheet]).get(column)) ? undefined : cell;
}

function cellsOf(sheet: SheetName, values: object): Cells {
  const schema: Schema = SCHEMAS[sheet];
  const cells: Cells = {};
  for (const [name, value] of Object.entries(values) as [string, CellValue | null][]) {
    if ((value ?? null) === null) continue;
    if (schema[name]?.isTranslated) {
      for (const [locale, text] of Object.entries(value as Text)) cells[`${name}_${locale}`] = text;
    } else if (asCell(sheet, name, value) !== undefined) {
      cells[name] = value ?? undefined;
    }
  }
  return cells;
}

function textOfField(name: string, cells: Cells): Text {
  const text: Text = {};
  for (const locale of LOCALES) {
    const value = cells[`${name}_${locale}`];
    if (value !== undefined) text[locale] = String(value);
  }
  return text;
}

function valuesOf(sheet: SheetName, cells: Cells): object {
  const values: Record<string, unknown> = sheet === 'roombook' ? { ...cells } : {};
  for (const [name, field] of Object.entries(SCHEMAS[sheet] as Schema)) {
    values[name] = field.isTranslated
      ? textOfField(name, cells)
      : (cells[name] ?? field.whenEmpty?.());
  }
  return values;
}

/** A file's id stands for its path, and the terms' cells hold their Markdown. */
export function companyRowsOf(company: Company): Rows {
  const rows = companyRows(company);
  return {
    company: rows.company.map((row) => cellsOf('company', { ...row, terms: company.terms ?? {} })),
    help: rows.help.map((row) => cellsOf('help', row)),
  };
}

export const rowsOf = once((catalogue: Catalogue): Required<Rows> => {
  const values = catalogueRows(catalogue);
  const sheets = Object.fromEntries(
    SHEET_NAMES.map((sheet) => [sheet, values[sheet].map((row) => cellsOf(sheet, row))]),
  ) as Record<SheetName, Cells[]>;
  for (const [index, { swatchCutout }] of catalogue.materials.entries()) {
    if (swatchCutout) (sheets.materials[index] as Cells)[CUTOUT] = JSON.stringify(swatchCutout);
  }
  return { ...sheets, ...companyRowsOf(catalogue.company), scenes: catalogue.scenes.map(sceneRow) };
});

export function sceneRow({ code, surfaces, follows, bare, files }: Scene): Cells {
  return { scene: code, files: JSON.stringify({ surfaces, follows, bare, files }) };
}

export function scenesIn(rows: Rows[]): Map<string, Scene> {
  const scenes = new Map<string, Scene>();
  for (const { scene, files } of rows.flatMap((side) => side.scenes ?? [])) {
    const code = String(scene);
    scenes.set(code, { code, ...(JSON.parse(String(files)) as Omit<Scene, 'code'>) });
  }
  return scenes;
}

/** As the reader would give them. */
export function valuesIn(rows: Rows): CheckedRows {
  const sheets = Object.fromEntries(
    SHEET_NAMES.map((sheet) => [sheet, (rows[sheet] ?? []).map((cells) => valuesOf(sheet, cells))]),
  ) as CheckedRows;
  for (const row of sheets.apartments) row.buyers = row.buyers.map(normalEmail);
  return sheets;
}

/** Only for rows without problems. A scene that one side dropped may be found in `others`. */
export function catalogueOf(rows: Rows, others: Rows[] = []): Catalogue {
  const catalogue = toCatalogue(valuesIn(rows), {
    files: { get: (id) => id },
    pictures: new Map(),
    scenes: scenesIn([...others, rows]),
    terms: textOfField('terms', rows.company?.[0] ?? {}),
  });
  for (const [index, material] of catalogue.materials.entries()) {
    const cutout = rows.materials?.[index]?.[CUTOUT];
    if (cutout) material.swatchCutout = JSON.parse(String(cutout)) as Cutout;
  }
  return catalogue;
}

export function nameIn(row: Cells): Text {
  return textOfField('name', row);
}

export function typeOfCell(table: TableName, column: string): ColumnType {
  return table === 'scenes' || column === CUTOUT ? 'file' : typeOf(column, table);
}

/** In its plainest form, as a download has it. What is long is named by its hash, like a file. */
export function textOfCell(table: TableName, column: string, cell?: CellValue): string | null {
  const isLong =
    table === 'scenes' || column === CUTOUT || (table === 'company' && fieldOf(column) === 'terms');
  if (isLong) return cell === undefined ? null : fileIdOf(Buffer.from(String(cell)));
  return textRow({ cell: cell ?? emptyValuesOf(SCHEMAS[table]).get(column) }).cell ?? null;
}
