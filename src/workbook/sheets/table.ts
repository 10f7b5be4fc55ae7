import { groupBy } from '../../domain/by-code';
import { cause } from '../causes/cause';
import { isOwn, type Cell, type Grid, type GridRow } from '../grids/grid';
import { quoted, Unreadable, type Findings } from '../problem';
import type { SheetName } from '../sheet-names';
import { isNote } from './column-names';
import { headerRows } from './header-rows';
import { judgeOtherColumns, placeColumns } from './place-columns';
import { raggedRows } from './ragged-rows';
import { isAboutPrices, objectionToCurrency, type PriceRemark } from './remarks';
import { placePictures } from './row-pictures';
import { holdsNumbers, PRICE_COLUMNS } from './schemas';

export interface Header {
  number: number;
  /** Where it has each known column. */
  positions: Map<string, number>;
  /** What it says over the columns that are not read. */
  others: string[];
  /** Its own, and for the first header those of the titles too. */
  priceRemarks: PriceRemark[];
}

export interface TableRow {
  number: number;
  header: Header;
  cells: Map<string, Cell>;
}

/** A sheet's rows, with their cells under the columns' proper names. */
export interface Table {
  sheet: SheetName;
  /** More than one where lists were pasted together. */
  headers: Header[];
  rows: TableRow[];
  /** The rows above the first header, as if they were below it. */
  titles: TableRow[];
  isComplete: boolean;
}

/** A header and the rows that it names the columns of. */
interface List {
  head: GridRow;
  body: GridRow[];
}

export function toTable(sheet: SheetName, grid: Grid, known: string[], findings: Findings): Table {
  const { titles, lists } = splitIntoLists(grid, known);
  const table: Table = { sheet, headers: [], rows: [], titles: [], isComplete: true };
  const pictures = groupBy(grid.pictures ?? [], ({ row }) => row);

  for (const { head, body } of lists) {
    const header = { number: head.number, ...placeColumns(sheet, head, known, findings) };
    const { positions } = header;
    table.headers.push(header);
    const numberColumns = [...positions].flatMap(([column, index]) =>
      holdsNumbers(sheet, column) ? index : [],
    );
    const ragged = raggedRows(sheet, grid.separator, head, body, numberColumns, findings);
    const whole = body.filter((row) => !ragged.has(row));
    const absent = known.filter((column) => !positions.has(column));
    judgeOtherColumns(sheet, head, whole, positions, absent, findings);
    if (ragged.size > 0) table.isComplete = false;

    for (const row of whole.map((gridRow) => underHeader(header, gridRow))) {
      const cells = [...row.cells.values()];
      if (!cells.some(isOwn)) continue;
      const decoration = decorationOf(cells, positions.size);
      if (decoration) findings.warn({ sheet, row: row.number }, cause(decoration));
      else if (refuseStruck(sheet, row, findings)) table.isComplete = false;
      else {
        placePictures(sheet, head, positions, pictures.get(row.number) ?? [], row.cells, findings);
        table.rows.push(row);
      }
      pictures.delete(row.number);
    }
  }

  const [first] = table.headers;
  // A logo among the titles is no surprise.
  for (const row of [...pictures.keys()].filter((number) => number > (first?.number ?? 0))) {
    findings.warn({ sheet, row }, cause('stray-picture'));
  }
  if (PRICE_COLUMNS.some((column) => first?.positions.has(column))) {
    first?.priceRemarks.push(...judgeTitles(sheet, titles, findings));
  }
  return { ...table, titles: first ? titles.map((row) => underHeader(first, row)) : [] };
}

function splitIntoLists(grid: Grid, known: string[]): { titles: GridRow[]; lists: List[] } {
  const heads = new Set(headerRows(grid, known).map(({ row }) => row));
  if (heads.size === 0) {
    throw new Unreadable(cause('no-header', { columns: known.slice(0, 3).join(', ') }), {
      row: grid.rows[0]?.number ?? 1,
    });
  }
  const textsOf = (row?: GridRow): string => JSON.stringify(row?.cells.map((cell) => cell?.text));
  const titles: GridRow[] = [];
  const lists: List[] = [];
  for (const row of grid.rows) {
    const list = lists.at(-1);
    if (!heads.has(row)) (list?.body ?? titles).push(row);
    // A list that is laid out for printing repeats its header.
    else if (textsOf(row) !== textsOf(list?.head)) lists.push({ head: row, body: [] });
  }
  // Of two headers in a row, the upper one may only put the lower one in other words.
  const filled = lists.filter(({ body }) => body.length > 0);
  return { titles, lists: filled.length > 0 ? filled : lists.slice(-1) };
}

function underHeader(header: Header, { number, cells: all }: GridRow): TableRow {
  const cells = new Map<string, Cell>();
  for (const [column, index] of header.positions) {
    const cell = all[index];
    if (cell) cells.set(column, cell);
  }
  return { number, header, cells };
}

/** Only its author knows whether what is struck through is withdrawn, or just ticked off. */
export function refuseStruck(
  sheet: string,
  { number, cells }: Omit<TableRow, 'header'>,
  findings: Findings,
): boolean {
  const [first, second] = [...cells].filter(([, cell]) => cell.isStruck);
  if (!first) {
    const isRuled = [...cells.values()].some((cell) => cell.mayBeStruck);
    if (isRuled) findings.refuse({ sheet, row: number }, cause('struck-by-rule'));
    return isRuled;
  }
  const [column, { text }] = first;
  if (second) findings.refuse({ sheet, row: number }, cause('struck-row'));
  else
    findings.refuse({ sheet, row: number, column }, cause('struck-cell', { text: quoted(text) }));
  return true;
}

function judgeTitles(sheet: SheetName, titles: GridRow[], findings: Findings): PriceRemark[] {
  return titles.flatMap(({ number, cells }) => {
    const words = cells
      .filter(isOwn)
      .map(({ text }) => text)
      .join(' ');
    if (isNote(words) || !isAboutPrices(words)) return [];
    const place = { sheet, row: number };
    const objection = objectionToCurrency(words);
    if (objection) findings.refuse(place, objection);
    return objection ? [] : { place, words };
  });
}

const TOTAL = /^(total|subtotal|sum|kokku|summa|summe|gesamt):?$/i;
const FIGURE = /^[-−\d.,€ ]+$/;

/** Names a row that is there for the eye and holds no data. `cells` are its filled ones. */
function decorationOf(cells: Cell[], columnCount: number): 'heading-row' | 'total-row' | undefined {
  const [first, ...rest] = cells;
  if (!first || rest.length === 0) return undefined;
  if (cells.length === columnCount) {
    return rest.every((cell) => cell.mergedFrom === 'left') ? 'heading-row' : undefined;
  }
  const words = cells.filter((cell) => !FIGURE.test(cell.text) && cell.mergedFrom !== 'left');
  return words.length === 1 && TOTAL.test(words[0]?.text ?? '') ? 'total-row' : undefined;
}
