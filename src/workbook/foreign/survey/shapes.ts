import { isOwn, type Cell, type GridRow } from '../../grids/grid';
import { fold } from '../words/fold';
import type { Shape } from '../words/header-rule';
import { MARK, NO_CHARGE, NO_MARK, NOTHING, ON_REQUEST } from '../words/rows';

/** A number with at most a currency and a unit. Whether it can be read is for its parser to say. */
const FIGURE =
  /^(?:\p{Sc}|EUR|CHF)? ?[-−–+(]? ?\p{Sc}?\d[\d .,'’]*[-–)]{0,2}(?: ?(?:\p{Sc}|%|euro?t?|евро|руб\.?|chf|usd)| ?\/ ?\S+| ?(?:[cm]?m[²2]?|qm|jm|lfm|м[²2]?|кв\. ?м))*\*?$/iu;

export function isFigure({ text, stored }: Cell): boolean {
  return stored?.type === 'number' || (text.length < 40 && FIGURE.test(text));
}

export function ownCells({ cells }: GridRow): Cell[] {
  return cells.filter(isOwn);
}

export function shareOf(cells: Cell[], fits: (cell: Cell) => unknown): number {
  return cells.length === 0 ? 0 : cells.filter(fits).length / cells.length;
}

function standsForFigure({ text }: Cell): boolean {
  return NOTHING.test(text) || ON_REQUEST.test(fold(text)) || NO_CHARGE.test(fold(text));
}

const SHAPES: Record<Shape, (cells: Cell[]) => boolean> = {
  number: (cells) => shareOf(cells, (cell) => isFigure(cell) || standsForFigure(cell)) >= 0.5,
  fraction: (cells) =>
    shareOf(cells, (cell) => isFigure(cell) && /\d[.,]\d/.test(cell.text)) >= 0.3,
  text: (cells) => shareOf(cells, (cell) => isFigure(cell) || MARK.test(cell.text)) < 0.5,
  code: (cells) =>
    shareOf(cells, ({ text }) => /^\S*\d\S*$|^\S+[-_.]\P{Ll}+$/u.test(text)) >= 0.6 &&
    // Running numbers, and prices under the header "Material".
    shareOf(cells, ({ text }) => /^\d{1,3}(?:[.,]\d{0,2})*$|€/.test(text)) < 0.6,
  email: (cells) => shareOf(cells, ({ text, link }) => `${text}${link}`.includes('@')) >= 0.4,
  link: (cells) => shareOf(cells, ({ text, link }) => /^(?:http|www\.)/i.test(link ?? text)) >= 0.8,
  color: (cells) => shareOf(cells, ({ text }) => /^#[\da-f]{3,6}$/i.test(text)) >= 0.8,
  mark: (cells) => shareOf(cells, ({ text }) => MARK.test(text) || NO_MARK.test(text)) === 1,
};

/** An empty column can be anything that needs no proof. */
export function hasShape(shape: Shape, cells: Cell[]): boolean {
  return cells.length === 0 ? shape === 'number' || shape === 'text' : SHAPES[shape](cells);
}
