import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { columnLetters } from '../../../src/workbook/grids/grid';
import type { Draft } from '../fixtures/draft';
import { numberCell, xlsxOf, type SheetExtras } from '../fixtures/xlsx';

/**
 * Sheets are written as text, with `|` between cells. `#1049.9` is a number, `↵` a line break,
 * and `<` and `^` are merged with the cell to the left and above.
 */
function cellsOf(sheet: string): string[][] {
  return sheet
    .replace(/^\n/, '')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('↵', '\n')));
}

const isNumber = (cell: string) => /^#-?\d/.test(cell);
const isMerged = (cell: string) => cell === '<' || cell === '^';

export function xlsx(sheets: Record<string, string>, more: SheetExtras['cells'] = {}) {
  const grids = Object.entries(sheets).map(([name, text]) => [name, cellsOf(text)] as const);
  const extras = grids.map(([name, rows]) => {
    const extra: Required<Pick<SheetExtras, 'cells' | 'merges'>> = { cells: {}, merges: [] };
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of row.entries()) {
        const at = `${columnLetters(x)}${y + 1}`;
        if (isNumber(cell)) extra.cells[at] = numberCell(cell.slice(1));
        let [right, down] = [x, y];
        while (row[right + 1] === '<') right += 1;
        while (rows[down + 1]?.[x] === '^') down += 1;
        if (!isMerged(cell) && (right > x || down > y))
          extra.merges.push(`${at}:${columnLetters(right)}${down + 1}`);
      }
    }
    return [name, { ...extra, cells: { ...extra.cells, ...more } }];
  });
  const plain = Object.fromEntries(
    grids.map(([name, rows]) => [
      name,
      rows.map((row) => row.map((cell) => (isMerged(cell) ? '' : cell))),
    ]),
  );
  const book = { sheets: plain, rows: (name: string) => plain[name] } as unknown as Draft;
  return { name: 'table.xlsx', bytes: xlsxOf(book, Object.fromEntries(extras)) };
}

export function csv(
  sheet: string,
  { delimiter = ';', locale = 'de', encoding = 'utf8', newline = '\r\n', start = '' } = {},
) {
  const rows = cellsOf(sheet);
  const width = Math.max(...rows.map(({ length }) => length));
  const figure = (cell: string) => {
    const digits = cell.includes('.') ? 2 : 0;
    return Number(cell.slice(1)).toLocaleString(locale, { minimumFractionDigits: digits });
  };
  const saved = rows.map((row) =>
    Array.from({ length: width }, (_, at) => row[at] ?? '').map((cell) =>
      isMerged(cell) ? '' : isNumber(cell) ? figure(cell) : cell,
    ),
  );
  const text = start + Papa.unparse(saved, { delimiter, newline });
  return { name: 'table.csv', bytes: iconv.encode(text, encoding) };
}

/** As people save one sheet. `codePage` is that of their Windows. */
export function formsOf(sheet: string, codePage: string) {
  return {
    xlsx: xlsx({ Sheet1: sheet }),
    'Windows CSV': csv(sheet, { encoding: codePage }),
    'CSV UTF-8': csv(sheet, { locale: 'et', start: '\ufeff' }),
    'American CSV': csv(sheet, { delimiter: ',', locale: 'en', newline: '\n' }),
    'commas for both': csv(sheet, { delimiter: ',' }),
    'Unicode text': csv(sheet, { delimiter: '\t', encoding: 'utf16', locale: 'en' }),
    'with a sep line': csv(sheet, { delimiter: '|', start: 'sep=|\r\n' }),
  };
}
