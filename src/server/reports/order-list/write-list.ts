import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeXlsxFile, { type Cell, type Feature } from 'write-excel-file/node';
import { extrasTable, totalsTable, voidedTable } from '../../../documents/orders/extras';
import type { OrderList } from '../../../documents/orders/order-list';
import { quantitiesTable } from '../../../documents/orders/quantities';
import { scheduleCsv, scheduleTable } from '../../../documents/orders/schedule';
import type { CellType, Table } from '../../../documents/orders/table';
import type { Locale } from '../../../domain/language';
import { columnLetters } from '../../../workbook/grids/grid';
import type { XlsxSheet } from '../../../workbook/writing/write-xlsx';
import { HEADER_STYLE, textCell } from '../../../workbook/writing/xlsx-cells';

export interface ListTask {
  list: OrderList;
  locale: Locale;
  format: 'xlsx' | 'csv';
}

const FONT = { fontFamily: 'Calibri', fontSize: 11 };
const WIDTHS = { padding: 2, filterButton: 3, most: 60 };

const CELLS: Record<CellType, (text: string) => Cell> = {
  text: textCell,
  number: (text) => ({ type: Number, value: Number(text) }),
  money: (text) => ({ type: Number, value: Number(text), format: '#,##0.00 "€"' }),
  date: (text) => ({ type: Date, value: new Date(text), format: 'dd.mm.yyyy' }),
};

export async function writeList({ list, locale, format }: ListTask): Promise<Uint8Array> {
  if (format === 'csv') return Buffer.from(scheduleCsv(list, locale));
  const makers = [quantitiesTable, scheduleTable, extrasTable, totalsTable];
  if (list.voided.length > 0) makers.push(voidedTable);
  return writeTables(makers.map((make) => make(list, locale)));
}

export function writeTables(tables: Table[]): Promise<Buffer> {
  return writeXlsxFile(tables.map(sheetOf), { ...FONT, features: [filters(tables)] }).toBuffer();
}

function sheetOf({ name, columns, rows, keyColumns }: Table): XlsxSheet {
  const header = columns.map(({ header, type }): Cell => {
    return { value: header, ...HEADER_STYLE, align: type === 'text' ? 'left' : 'center' };
  });
  const makers = columns.map(({ type }) => cellMaker(type));
  const body = rows.map((row) => makers.map((cellOf, at) => cellOf(row[at])));
  return {
    sheet: name,
    data: [header, ...body],
    columns: columns.map(({ header, type }, at) => {
      const least = header.length + WIDTHS.filterButton;
      const widest = rows.reduce((most, row) => Math.max(most, shownLength(row[at], type)), least);
      return { width: Math.min(widest + WIDTHS.padding, WIDTHS.most) };
    }),
    stickyRowsCount: 1,
    stickyColumnsCount: keyColumns,
    orientation: 'landscape',
  };
}

/** A column holds the same few values thousands of times, so they share their cells. */
function cellMaker(type: CellType): (text?: string) => Cell {
  const cells = new Map<string, Cell>();
  return (text) => {
    if (!text) return null;
    if (!cells.has(text)) cells.set(text, CELLS[type](text));
    return cells.get(text);
  };
}

/** Money gains its sign and group separators. A number too wide for its column shows as `###`. */
function shownLength(text = '', type: CellType): number {
  return type === 'money' ? text.length + 4 : text.length;
}

/** Gives each header the buttons that filter and sort, which the library has no setting for. */
function filters(tables: Table[]): Feature<Stream | Buffer | Blob> {
  return {
    files: {
      transform: {
        'xl/worksheets/sheet{id}.xml': {
          transform(xml, _options, { sheetIndex }) {
            const { columns, rows } = tables[sheetIndex] as Table;
            const range = `A1:${columnLetters(columns.length - 1)}${rows.length + 1}`;
            return xml.replace('</sheetData>', `$&<autoFilter ref="${range}"/>`);
          },
        },
      },
    },
  };
}
