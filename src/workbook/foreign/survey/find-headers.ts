import type { FilledTable } from '../../../domain/catalogue/tables';
import { columnLetters, isOwn, type Cell, type GridRow } from '../../grids/grid';
import { fold } from '../words/fold';
import { TITLE, UNDER_HEADER } from '../words/rows';
import { rulesFor } from '../words/rules';
import { isFigure, ownCells, shareOf } from './shapes';

const ROWS_TO_SEARCH = 60;

/** One to three rows that name the columns below them. */
export interface Header {
  rows: GridRow[];
  /** The one that names most. Absent if the sheet has no header. */
  main?: GridRow;
  /** By column. An upper cell stands before the lower ones that it spans. */
  labels: string[][];
}

function isData(cell: Cell): boolean {
  const isYear = /^20\d\d$/.test(cell.text);
  return (isFigure(cell) && !isYear) || cell.text.includes('@') || cell.stored?.type === 'date';
}

/** How many different things a row names. A row with figures names none. */
function scoreOf(table: FilledTable, row: GridRow): number {
  const cells = ownCells(row);
  if (cells.length < 2 || shareOf(cells, isData) > 0.2) return 0;
  const firsts = cells.flatMap(({ text }) => rulesFor(table, text)[0] ?? []);
  const used = new Set(firsts.map(({ column }) => column).filter(Boolean));
  return used.size + firsts.length / 4;
}

/** The sheet's header, and each later one where lists were pasted together or laid out in pages. */
export function findHeaders(
  table: FilledTable,
  rows: GridRow[],
  isChosen?: (header: Header) => boolean,
): Header[] {
  const top = rows.slice(0, ROWS_TO_SEARCH).map((row, at) => ({ at, score: scoreOf(table, row) }));
  const most = Math.max(0, ...top.map(({ score }) => score));
  const best = top.findIndex(({ score }) => score === most);
  /** "Supplier | Oak Ltd | Price list" has no rows of its own above the real header. */
  const isLetterhead = (at: number): boolean =>
    at < best &&
    !headerAt(table, rows, at).rows.includes(rows[best] as GridRow) &&
    rows
      .slice(at + 1, best)
      .every((row) => ownCells(row).length <= 2 && !ownCells(row).some(isFigure));
  const at = isChosen
    ? top.find((one) => isChosen(headerAt(table, rows, one.at)))?.at
    : most >= 1.5
      ? top.find((one) => one.score >= Math.max(1.5, most * 0.6) && !isLetterhead(one.at))?.at
      : firstAboveData(rows);
  if (at === undefined) return [{ rows: [], labels: [] }];

  const first = headerAt(table, rows, at);
  const headers = [first];
  const own = new Set(first.rows.flatMap(ownCells).map(({ text }) => text));
  for (const [index, row] of rows.entries()) {
    if (row.number <= (headers.at(-1)?.rows.at(-1)?.number ?? 0)) continue;
    const cells = ownCells(row);
    if (cells.length < 2 || cells.some(isData)) continue;
    const isName = ({ text }: Cell): boolean =>
      own.has(text) ||
      (!/\d/.test(text.replace(/m2|\d+ ?%/, '')) && rulesFor(table, text).length > 0);
    const isAnother = shareOf(cells, isName) >= 0.75 && scoreOf(table, row) >= 2.5;
    if (isAnother || cells.every(({ text }) => own.has(text)))
      headers.push(headerAt(table, rows, index));
  }
  return headers;
}

/** For headers in words that we do not know. */
function firstAboveData(rows: GridRow[]): number | undefined {
  const first = rows.findIndex((row) => ownCells(row).length > 1 && ownCells(row).some(isData));
  const at = rows.slice(0, Math.max(0, first)).findLastIndex((row) => ownCells(row).length > 1);
  return at < 0 ? undefined : at;
}

function headerAt(table: FilledTable, all: GridRow[], at: number): Header {
  const main = all[at] as GridRow;
  const rows = [main];
  const above = all[at - 1];
  if (above?.number === main.number - 1 && isUpper(above, main)) rows.unshift(above);
  for (const [step, below] of all.slice(at + 1, at + 3).entries()) {
    if (below.number !== main.number + step + 1 || !isLower(table, below, main)) break;
    rows.push(below);
  }
  return { rows, main, labels: labelsOf(rows) };
}

function isUpper(row: GridRow, main: GridRow): boolean {
  if (main.cells.some((cell) => cell?.mergedFrom === 'above')) return true;
  const cells = ownCells(row);
  const isTitle = (cell: Cell): boolean =>
    isData(cell) ||
    cell.text.length > 40 ||
    /:|\d\.\d/.test(cell.text) ||
    TITLE.test(fold(cell.text));
  const first = row.cells.findIndex(Boolean);
  return !cells.some(isTitle) && (cells.length > 1 || first > main.cells.findIndex(Boolean));
}

function isLower(table: FilledTable, row: GridRow, main: GridRow): boolean {
  const cells = ownCells(row);
  if (cells.some(isData)) return false;
  if (row.cells.some((cell) => cell?.mergedFrom === 'above')) return true;
  const isWord = ({ text }: Cell): boolean =>
    UNDER_HEADER.test(fold(text)) ||
    (!/\d/.test(text.replace(/m2|\d+ ?%/, '')) && rulesFor(table, text).length > 0);
  if (cells.length === 1) return cells.every(({ text }) => UNDER_HEADER.test(fold(text)));
  // Saved as CSV, a merged cell leaves gaps beside and below itself.
  const fillsGap = row.cells.some((cell, index) => cell && !isOwn(main.cells[index]));
  const startsEmpty = !row.cells[main.cells.findIndex(Boolean)];
  return shareOf(cells, isWord) >= 0.75 || (fillsGap && startsEmpty);
}

function labelsOf(rows: GridRow[]): string[][] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const labels: string[][] = Array.from({ length: width }, () => []);
  for (const [level, { cells }] of rows.entries()) {
    const below = rows[level + 1]?.cells ?? [];
    const hasMerges = cells.some((cell) => cell?.mergedFrom);
    let spanning: string | undefined;
    for (const [index, parts] of labels.entries()) {
      const cell = cells[index];
      const text = cell?.text.replace(/\s+/g, ' ') ?? (below[index] && spanning);
      spanning = below[index] && !hasMerges ? text : undefined;
      const isRepeat = cell?.mergedFrom === 'left' && !isOwn(below[index]);
      if (text && !isRepeat && !parts.includes(text)) parts.push(text);
    }
  }
  return labels;
}

/** Tells every column apart: by its letter where it has no header, or shares it. */
export function namesOf({ labels }: Header, width: number): string[] {
  const texts = Array.from({ length: width }, (_, index) => labels[index]?.join(' ') ?? '');
  return texts.map((text, index) => {
    if (!text) return columnLetters(index);
    return texts.indexOf(text) === texts.lastIndexOf(text)
      ? text
      : `${text} (${columnLetters(index)})`;
  });
}
