import { evidentMark, showsThreeDigitsAs } from '../values/number-text';
import type { NumberEvidence } from '../values/parser';
import { holdsNumbers } from './schemas';
import type { Table as WholeTable, TableRow } from './table';

type Table = Pick<WholeTable, 'sheet'> & { rows: Pick<TableRow, 'cells'>[] };

export type DecimalMarks = (column: string) => NumberEvidence | undefined;

/**
 * Gathers what tells the meaning of `1.355`. The decimal mark comes from the nearest numbers that
 * show one: those in its column, then on its sheet, then in `priceList`. Numbers that disagree
 * decide nothing. A number cell in an .xlsx file tells nothing either, since it is stored the
 * same way in every country.
 */
export function decimalMarksOf(table: Table, priceList: Table | undefined): DecimalMarks {
  const decided = new Map<string, NumberEvidence | undefined>();

  function decide(column: string): NumberEvidence | undefined {
    const texts = textsIn(table, column);
    const own = evidentMark(texts) ?? evidentMark(textsIn(table));
    const mark = own ?? (priceList && evidentMark(textsIn(priceList)));
    if (mark === undefined || mark === 'mixed') return undefined;
    return {
      mark,
      isFromThisSheet: own !== undefined,
      columnShows: {
        decimals: texts.some((text) => showsThreeDigitsAs('decimals', text, mark)),
        thousands: texts.some((text) => showsThreeDigitsAs('thousands', text, mark)),
      },
    };
  }

  return (column) => {
    if (!decided.has(column)) decided.set(column, decide(column));
    return decided.get(column);
  };
}

/** Of one column, or of all that hold numbers. */
function textsIn({ sheet, rows }: Table, column?: string): string[] {
  const isWanted = (name: string): boolean =>
    column ? name === column : holdsNumbers(sheet, name);
  const cells = rows.flatMap((row) =>
    [...row.cells].flatMap(([name, cell]) => (isWanted(name) ? cell : [])),
  );
  return cells.filter((cell) => !cell.stored).map((cell) => cell.baseline ?? cell.text);
}
