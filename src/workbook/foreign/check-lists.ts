import type { FilledTable } from '../../domain/catalogue/tables';
import { cause } from '../causes/cause';
import type { Findings } from '../problem';
import { raggedRows } from '../sheets/ragged-rows';
import { isAboutPrices, objectionToCurrency, objectionToRemark } from '../sheets/remarks';
import { holdsNumbers } from '../sheets/schemas';
import { headerOf } from './survey/column';
import { textOf } from './survey/line-kinds';
import { isFigure, ownCells } from './survey/shapes';
import type { Survey } from './survey/survey-sheet';

function isAboutMoney(words: string): boolean {
  return isAboutPrices(words) || /valuuta|currency|amounts|währung|beträge|валют/i.test(words);
}

/** What stands around a sheet's data: its titles, headings and notes. */
export function remarksIn({ titles, lines }: Survey): string[] {
  const asides = lines.filter(({ kind }) => kind === 'heading' || kind === 'note');
  return [...titles, ...asides.map(({ row }) => row)].map(textOf);
}

/** Refuses what would make a whole list mean something else than it seems to. */
export function checkLists(table: FilledTable, survey: Survey, findings: Findings): void {
  const { name: sheet, grid, lists, lines } = survey;
  for (const { header, body, columns, doubts } of lists.filter((list) => list.body.length > 0)) {
    const row = header.main?.number;
    for (const doubt of doubts) findings.refuse({ sheet, row }, doubt);
    const numbers = columns.filter(({ role }) => role && holdsNumbers(table, role));
    for (const column of table === 'materials' ? numbers : []) {
      const objection = objectionToRemark(
        table,
        column.role,
        headerOf(column).replace(/\d+(?:[.,]\d+)? ?%/g, ''),
      );
      if (objection) findings.refuse({ sheet, row, column: column.name }, objection);
    }
    const [widest] = header.rows.toSorted((a, b) => b.cells.length - a.cells.length);
    const data = body.filter((one) => ownCells(one).length > 1 && ownCells(one).some(isFigure));
    if (widest)
      raggedRows(
        sheet,
        grid.separator,
        widest,
        data,
        numbers.map(({ index }) => index),
        findings,
      );
  }
  if (table === 'apartments') return;
  for (const { row } of lines.filter(({ kind }) => kind === 'total')) {
    if (ownCells(row).every(isFigure))
      findings.warn({ sheet, row: row.number }, cause('figures-only'));
  }
  for (const words of table === 'materials' ? remarksIn(survey).filter(isAboutMoney) : []) {
    const objection = objectionToCurrency(words);
    if (objection) findings.refuse({ sheet }, objection);
  }
}
