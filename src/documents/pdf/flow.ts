import type { Canvas, Cell } from './canvas';
import { PAGE } from './styles';
import { countFitting, heightOf } from './typeset';

/** A taller row may run over the end of a page, rather than leave much of that page empty. */
export const TALLEST_UNBROKEN_ROW = 200;

/** Fills pages from the top down, and begins a new one when it must. */
export class Flow {
  readonly pages: Canvas[] = [];
  page: Canvas;
  y = PAGE.top;
  /** Draws what a table repeats at the top of each further page. */
  onBreak?: () => void;
  private readonly addPage: () => Canvas;
  private readonly bottom: number;

  constructor(addPage: () => Canvas, bottom: number) {
    this.addPage = addPage;
    this.bottom = bottom;
    this.page = addPage();
    this.pages.push(this.page);
  }

  get spaceLeft(): number {
    return this.bottom - this.y;
  }

  get pageSpace(): number {
    return this.bottom - PAGE.top;
  }

  breakPage(): void {
    this.page = this.addPage();
    this.pages.push(this.page);
    this.y = PAGE.top;
    this.onBreak?.();
  }

  /** Makes sure that this much can follow on one page. */
  need(height: number): void {
    if (height > this.spaceLeft && this.y > PAGE.top) this.breakPage();
  }

  /** Sets cells side by side. `decorate` draws on the page where they begin, at their top. */
  row(cells: Cell[], minHeight = 0, decorate?: (page: Canvas, y: number) => void): void {
    this.need(Math.max(minHeight, Math.min(rowHeight(cells), TALLEST_UNBROKEN_ROW)));
    decorate?.(this.page, this.y);
    let rest = cells;
    while (rowHeight(rest) > this.spaceLeft) {
      rest = rest.map((cell) => {
        const count = countFitting(cell.lines, this.spaceLeft);
        this.page.text({ ...cell, lines: cell.lines.slice(0, count) }, this.y);
        return { ...cell, lines: cell.lines.slice(count) };
      });
      this.breakPage();
    }
    for (const cell of rest) this.page.text(cell, this.y);
    this.y += Math.max(rowHeight(rest), rest === cells ? minHeight : 0);
  }
}

export function rowHeight(cells: readonly Cell[]): number {
  return Math.max(0, ...cells.map(({ lines }) => heightOf(lines)));
}
