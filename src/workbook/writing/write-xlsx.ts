import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeXlsxFile, { type CellObject, type Feature, type Sheet } from 'write-excel-file/node';
import { LOCALES } from '../../domain/language';
import { columnLetters } from '../grids/grid';
import { EXPLANATION_COLUMN, listsSettings, SHEET_NAMES, type SheetName } from '../sheet-names';
import { columnsOf } from '../sheets/field';
import { measuresOf, SCHEMAS } from '../sheets/schemas';
import { fieldOf, KEY_COLUMNS, typeOf } from './columns';
import { LIST_SEPARATOR, type TextRow, type TextSheets } from './text-rows';
import { HEADER_STYLE, NOTE_STYLE, textCell, valueCell } from './xlsx-cells';

type FileContent = Stream | Buffer | Blob;

export type XlsxSheet = Sheet<FileContent>;

/** What makes a workbook explain itself. */
export interface Guidance {
  guide: XlsxSheet;
  noteOn(sheet: SheetName, column: string): string;
}

const WIDTHS = { least: 10, besideNotes: 24, most: 48, explanation: 120 };
const NOTE_ROW_HEIGHT = 64;
const FONT = { fontFamily: 'Calibri', fontSize: 11 };

export function writeXlsx(sheets: TextSheets, guidance?: Guidance): Promise<Buffer> {
  const offered = sheets.company[0]?.locales?.split(LIST_SEPARATOR) ?? [];
  const unoffered = LOCALES.filter((locale) => !offered.includes(locale));
  const isRare = (column: string): boolean =>
    column === 'downloaded_from' ||
    unoffered.some((locale) => column === `${fieldOf(column)}_${locale}`);

  const tabs = SHEET_NAMES.map((sheet): XlsxSheet => {
    const rows = sheets[sheet];
    const own = columnsOf(SCHEMAS[sheet]).filter(
      (column) => !isRare(column) || rows.some((row) => row[column] !== undefined),
    );
    const columns = sheet === 'roombook' ? [...own, ...measuresOf(sheets.groups)] : own;
    const notes = guidance && columns.map((column) => guidance.noteOn(sheet, column));
    return {
      sheet,
      stickyColumnsCount: KEY_COLUMNS[sheet].length,
      ...(listsSettings(sheet)
        ? settingsSheet(columns, rows, notes)
        : tableSheet(sheet, columns, rows, notes)),
    };
  });
  const all = guidance ? [guidance.guide, ...tabs] : tabs;
  return writeXlsxFile(all, { ...FONT, features: [COLUMN_FORMATS] }).toBuffer();
}

function tableSheet(
  sheet: SheetName,
  columns: string[],
  rows: TextRow[],
  notes?: string[],
): XlsxSheet {
  const noteCells = notes?.map((value) => ({ value, ...NOTE_STYLE, height: NOTE_ROW_HEIGHT }));
  const top = [
    ...(noteCells ? [noteCells] : []),
    columns.map((column) => headerCell(column, sheet)),
  ];
  const least = notes ? WIDTHS.besideNotes : WIDTHS.least;
  return {
    // The empty last row holds the formats that COLUMN_FORMATS hands down.
    data: [
      ...top,
      ...[...rows, {}].map((row: TextRow) =>
        columns.map((column) => valueCell(column, row[column], sheet)),
      ),
    ],
    columns: columns.map((column) => widthOf([column, ...rows.map((row) => row[column])], least)),
    stickyRowsCount: top.length,
  };
}

function settingsSheet(settings: string[], [row = {}]: TextRow[], notes?: string[]): XlsxSheet {
  const header = ['setting', 'value', ...(notes ? [EXPLANATION_COLUMN] : [])];
  const body = settings.map((setting, index): CellObject[] => [
    { ...textCell(setting), alignVertical: 'top' },
    { ...valueCell(setting, row[setting]), align: 'left', alignVertical: 'top', wrap: true },
    ...(notes ? [{ value: notes[index], ...NOTE_STYLE }] : []),
  ]);
  return {
    data: [header.map((column) => headerCell(column)), ...body],
    columns: [widthOf(settings), { width: WIDTHS.most }, { width: WIDTHS.explanation }].slice(
      0,
      header.length,
    ),
    stickyRowsCount: 1,
  };
}

function headerCell(value: string, sheet?: SheetName): CellObject {
  return { value, ...HEADER_STYLE, align: typeOf(value, sheet) === 'decimal' ? 'right' : 'left' };
}

function widthOf(texts: (string | undefined)[], least = WIDTHS.least): { width: number } {
  const widest = texts.reduce((most, text = '') => Math.max(most, text.length + 3), least);
  return { width: Math.min(widest, WIDTHS.most) };
}

/** Gives each whole column the format of its empty last cell, so that new rows get it too. */
const COLUMN_FORMATS: Feature<FileContent> = {
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transform(xml) {
          const lastRow = xml.slice(xml.lastIndexOf('<row '));
          const emptyCells = lastRow.includes('<v>')
            ? []
            : lastRow.matchAll(/<c r="([A-Z]+)\d+" s="(\d+)"/g);
          const styles = new Map([...emptyCells].map(([, letters, style]) => [letters, style]));
          return xml.replace(/<col min="(\d+)"/g, (start, position: string) => {
            const style = styles.get(columnLetters(Number(position) - 1));
            return style ? `${start} style="${style}"` : start;
          });
        },
      },
    },
  },
};
