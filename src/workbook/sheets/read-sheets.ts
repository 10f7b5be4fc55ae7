import { cause, joined } from '../causes/cause';
import type { Grids } from '../grids/grid';
import type { Findings } from '../problem';
import { listsSettings, OPTIONAL_SHEETS, SHEET_NAMES, type SheetName } from '../sheet-names';
import { columnNamer } from './column-names';
import { decimalMarksOf } from './decimal-marks';
import { columnsOf, missingFields, type Schema } from './field';
import { warnOfGarbledText } from './garbled-text';
import { requireMeasureColumns } from './measure-columns';
import { readRow, type RowSource } from './read-row';
import { objectionToVat } from './remarks';
import { measuresOf, schemaOf, SCHEMAS } from './schemas';
import { SETTING_COLUMNS, settingsAsRow } from './settings';
import type { Sheet, Sheets } from './sheet';
import { toTable, type Table } from './table';
import { refuseRowsAboveHeaders } from './rows-above-header';

export function readSheets(grids: Grids, findings: Findings): Sheets {
  const tables = new Map<SheetName, Table | undefined>();
  const sheets: Partial<Sheets> = {};
  const separatorOf = (name: SheetName): string | undefined => {
    const grid = grids.get(name);
    return grid === 'unreadable' ? undefined : grid?.separator;
  };

  function read(name: SheetName, schema: Schema): Sheet<Record<string, unknown>> {
    const table = tables.get(name);
    if (!table) return { name, rows: [], isComplete: false };
    // A file with another separator was saved elsewhere, perhaps under other number settings.
    const isSavedAlike = separatorOf(name) === separatorOf('materials');
    const marks = decimalMarksOf(table, isSavedAlike ? tables.get('materials') : undefined);
    const sources = rowSources(table, findings);
    const rows = sources.map((source) => readRow(schema, source, marks, findings));
    const columns = columnsOf(schema).filter(
      (column) =>
        table.headers.some(({ positions }) => positions.has(column)) ||
        sources.some((source) => source.has(column)),
    );
    return { name, rows, columns, isComplete: table.isComplete };
  }

  // The groups say which columns the room book has, so it comes after them.
  const others = SHEET_NAMES.filter((name) => name !== 'roombook');
  for (const name of others) tables.set(name, tableOf(name, headerOf(name), grids, findings));
  for (const name of others) Object.assign(sheets, { [name]: read(name, SCHEMAS[name]) });
  const { groups, project } = sheets as Sheets;
  const roomBook = schemaOf('roombook', measuresOf(groups.rows.map(({ values }) => values)));
  tables.set('roombook', tableOf('roombook', roomBook, grids, findings));
  requireMeasureColumns(groups, tables.get('roombook'), findings);
  refuseRowsAboveHeaders(tables, findings);

  const pricesHoldVat = project.rows[0]?.values.prices_with_vat;
  const headers = [...tables.values()].flatMap((table) => table?.headers ?? []);
  for (const { place, words } of headers.flatMap(({ priceRemarks }) => priceRemarks)) {
    const objection = pricesHoldVat !== undefined && objectionToVat(words, pricesHoldVat);
    if (objection) findings.refuse(place, objection);
  }
  return { ...sheets, roombook: read('roombook', roomBook) } as Sheets;
}

const nameOf = columnNamer(SHEET_NAMES.flatMap((sheet) => columnsOf(headerOf(sheet))));

/** On any sheet. */
export function isColumnName(text: string): boolean {
  return nameOf(text) !== undefined;
}

function headerOf(sheet: SheetName): Schema {
  return listsSettings(sheet) ? SETTING_COLUMNS : SCHEMAS[sheet];
}

/** Gives nothing for a sheet whose problem leaves no rows to read. */
function tableOf(
  sheet: SheetName,
  header: Schema,
  grids: Grids,
  findings: Findings,
): Table | undefined {
  const grid = grids.get(sheet);
  if (grid === 'unreadable') return undefined;
  if (!grid?.rows.length) {
    if (OPTIONAL_SHEETS.includes(sheet)) {
      return { sheet, headers: [], rows: [], titles: [], isComplete: true };
    }
    findings.refuse({ sheet }, grid ? cause('empty-sheet') : cause('missing-sheet'));
    return undefined;
  }

  try {
    const table = toTable(sheet, grid, columnsOf(header), findings);
    const missing = table.headers.flatMap(({ number, positions }) =>
      missingFields(header, (column) => positions.has(column)).map((field) => ({
        ...field,
        row: number,
      })),
    );
    for (const { name, columns, row } of missing) {
      const place = { sheet, row, column: name };
      findings.refuse(place, cause('missing-column', { columns: joined('or', columns) }));
    }
    if (listsSettings(sheet) && missing.length > 0) return undefined;
    warnOfGarbledText(table, findings);
    return requireRows(table, findings);
  } catch (error) {
    findings.refuseUnreadable({ sheet }, error);
    return undefined;
  }
}

function requireRows(table: Table, findings: Findings): Table | undefined {
  const { sheet, rows, isComplete, headers } = table;
  if (rows.length > 0 || !isComplete || OPTIONAL_SHEETS.includes(sheet)) return table;
  const place = { sheet, row: headers[0]?.number };
  if (sheet === 'apartments') {
    findings.warn(place, cause('no-apartments'));
    return table;
  }
  findings.refuse(place, cause('no-rows'));
  return undefined;
}

function rowSources(table: Table, findings: Findings): RowSource[] {
  const { sheet, rows } = table;
  if (listsSettings(sheet)) return [settingsAsRow(table, SCHEMAS[sheet], findings)];
  return rows.map(({ number, header, cells }) => ({
    // A picture can fill a column that the header lacks.
    has: (column) => header.positions.has(column) || cells.has(column),
    cell: (column) => cells.get(column),
    place: (column) => ({ sheet, row: number, column }),
  }));
}
