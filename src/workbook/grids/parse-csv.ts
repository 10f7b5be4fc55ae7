import Papa from 'papaparse';
import { cause } from '../causes/cause';
import { LIMITS, requireWithinSheet } from '../limits';
import { Unreadable } from '../problem';
import { textCell, type Grid, type GridRow } from './grid';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
const SPACES = '\\p{Zs}*';
const ROWS_TO_SAMPLE = 100;
const CHARACTERS_TO_SAMPLE = 500_000;

/**
 * The separator is the one that reveals the most column names. Counting separators instead
 * would be misled by decimal commas and title rows.
 */
export function parseCsv(whole: string, isColumnName: (text: string) => boolean): Grid {
  const lines = whole.replace(/\r{0,2}\n|\r/g, '\n');
  const declared = SEPARATOR_LINE.exec(lines)?.[1];
  // Excel does not show the `sep=` line, so it does not count as a row.
  const text = lines.replace(SEPARATOR_LINE, '');

  const candidates = [declared ?? [], SEPARATORS].flat();
  const separator = bestSeparator(text.slice(0, CHARACTERS_TO_SAMPLE), candidates, isColumnName);

  const { data, errors } = split(text, separator);
  if (errors[0]) {
    throw new Unreadable(cause('open-quote'), { row: (errors[0].row ?? 0) + 1 });
  }
  // The rows past the limit come first, so that an overlong sheet is refused at once.
  data.slice(LIMITS.rows).forEach((fields, index) => rowOf(fields, LIMITS.rows + index + 1));
  return { separator, rows: data.flatMap((fields, index) => rowOf(fields, index + 1) ?? []) };
}

/** The first wins a tie. */
function bestSeparator(
  sample: string,
  candidates: string[],
  isColumnName: (text: string) => boolean,
): string {
  let best = { separator: candidates[0] as string, names: 0 };
  for (const separator of candidates) {
    for (const fields of split(sample, separator, ROWS_TO_SAMPLE).data) {
      // Looking a name up is slow, and most rows have too few fields to win.
      if (fields.length <= best.names) continue;
      const names = fields.filter(isColumnName).length;
      if (names > best.names) best = { separator, names };
    }
  }
  return best.separator;
}

function split(text: string, separator: string, preview = 0): Papa.ParseResult<string[]> {
  const edge = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  // Many programs never quote between tabs, so there a quotation mark cannot reach past a tab.
  const [inside, opening] = separator === '\t' ? ['[^"\\t]*', '"'] : ['[^"]*', `"[^"\\n${edge}]*"`];
  const field = new RegExp(
    `(?<=^|${edge})${SPACES}(?:("${inside}(?:""${inside})*")${SPACES}|(${opening}[^\\n${edge}]*))(?=${edge}|$)`,
    'gmu',
  );
  // Papa Parse keeps the quotation marks after a stray space, and fails on `"Nordic" oak`.
  const regular = text.replace(
    field,
    (_, quoted: string | undefined, bare: string) => quoted ?? `"${bare.replaceAll('"', '""')}"`,
  );
  return Papa.parse<string[]>(regular, {
    delimiter: separator,
    newline: '\n',
    preview,
  });
}

function rowOf(fields: string[], number: number): GridRow | undefined {
  if (!fields.some(Boolean)) return undefined;
  // Exports write `="0017"` and `'-15` to keep Excel from dropping zeros or seeing a formula.
  const cells = fields.map((field) =>
    textCell(field.replace(/^="([^"]*)"$|^'(?=[-+=@]|\d+$)/, '$1')),
  );
  const width = cells.findLastIndex(Boolean) + 1;
  if (width === 0) return undefined;
  requireWithinSheet(number, width);
  return { number, cells };
}
