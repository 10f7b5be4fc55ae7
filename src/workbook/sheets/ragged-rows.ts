import { cause } from '../causes/cause';
import { columnLetters, type GridRow } from '../grids/grid';
import { quoted, type Findings } from '../problem';

/**
 * Refuses the CSV rows that a separator inside a cell has made longer than the header. Their
 * cells have moved right, so `27,90` would be read as a price of 27 and an installation of 90.
 */
export function raggedRows(
  sheet: string,
  separator: string | undefined,
  header: GridRow,
  body: GridRow[],
  numberColumns: number[],
  findings: Findings,
): Set<GridRow> {
  const ragged = new Set<GridRow>();
  if (separator === undefined) return ragged;
  const width = header.cells.length;
  const isLonger = (row: GridRow): boolean => row.cells.length > width;
  const isSplit = (row: GridRow): boolean =>
    separator === ',' && numberColumns.some((index) => looksLikeSplitNumber(row, index));
  // Some programs end every row but the header with a separator, and then nothing has moved.
  const isHabit = body.every(isLonger) && !body.every(isSplit);

  for (const row of body.filter(isLonger)) {
    const overflows = row.cells.slice(width).some(Boolean);
    if (!overflows && (isHabit || !isSplit(row))) continue;
    ragged.add(row);
    findings.refuse(
      { sheet, row: row.number, column: columnLetters(width) },
      cause('ragged-row', {
        count: row.cells.length,
        width,
        separator: separator === '\t' ? cause('tab') : quoted(separator),
      }),
    );
  }
  return ragged;
}

function looksLikeSplitNumber({ cells }: GridRow, index: number): boolean {
  return (
    /^[-−€ ]*\d+([ .]\d{3})*$/.test(cells[index]?.text ?? '') &&
    /^(\d+|\d{3}\.\d+|-)( ?€)?$/.test(cells[index + 1]?.text ?? '')
  );
}
