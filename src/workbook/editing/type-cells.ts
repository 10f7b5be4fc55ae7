import { USUAL_MEASURES, type TypedCells } from '../../domain/catalogue/edits';
import { shownEmail } from '../../domain/email-spelling';
import { STOCK_SCENES } from '../../scenes/format/stock';
import { cause } from '../causes/cause';
import { textCell } from '../grids/grid';
import { LIMITS } from '../limits';
import { asCell } from '../merging/as-rows';
import { withCells, withRefusal, type Cells, type Rows } from '../merging/cells';
import { quoted, Unreadable } from '../problem';
import type { SheetName } from '../sheet-names';
import { columnsOf, type Field } from '../sheets/field';
import { requireSound } from '../sheets/read-row';
import { isMeasure, measuresOf, PRICE_COLUMNS, schemaOf } from '../sheets/schemas';
import type { DecimalMark, NumberEvidence } from '../values/parser';
import { fieldOf, typeOf } from '../writing/columns';
import { codeMeant, targetOf } from './references';

export interface Typing {
  rows: Rows;
  /** The one that the typist's language has. */
  mark: DecimalMark;
}

/** The columns that can be typed into, with the room book's measures as they are now. */
export function columnsIn(sheet: SheetName, rows: Rows): string[] {
  if (sheet !== 'roombook')
    return columnsOf(schemaOf(sheet, [])).filter((column) => column !== 'downloaded_from');
  const asked = measuresOf(rows.groups ?? []);
  const held = (rows.roombook ?? []).flatMap(Object.keys).filter((name) => !name.startsWith('('));
  return columnsOf(schemaOf(sheet, [...new Set([...USUAL_MEASURES, ...asked, ...held])]));
}

/** Reads each text as a workbook's cell would be read. One that makes no sense is kept as it is. */
export function typeCells(sheet: SheetName, row: Cells, typed: TypedCells, typing: Typing): Cells {
  let result = row;
  for (const [column, text] of Object.entries(typed)) {
    try {
      const value = asCell(sheet, column, valueOf(sheet, column, text, typing));
      result = withRefusal(withCells(result, { [column]: value }), column);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const kept = text.slice(0, LIMITS.cellCharacters);
      result = withRefusal(result, column, { text: kept, cause: error.cause });
    }
  }
  return result;
}

function valueOf(sheet: SheetName, column: string, text: string, typing: Typing): unknown {
  // Tidying would take Markdown's indentation.
  if (sheet === 'company' && fieldOf(column) === 'terms')
    return text.replace(/(?![\t\n])\p{Cc}/gu, '').trim() || undefined;
  const cell = textCell(withCodes(sheet, column, text, typing.rows));
  if (!cell) return undefined;
  requireSound(cell);
  const schema = schemaOf(sheet, [column]);
  const field = (
    isMeasure(sheet, column) ? schema[column] : schema[fieldOf(column)]
  ) as Field<unknown>;
  const value = field.parse(cell, {
    decimalMark: () => evidenceFor(column, typing.mark),
    warn(warning) {
      if (warning.code !== 'ignored-word') return;
      throw new Unreadable(cause('unknown-word', warning.values));
    },
  });
  if (sheet === 'rooms' && column === 'scene') requireScene(String(value), typing.rows);
  if (!Array.isArray(value)) return value;
  if (value.length === 0) return undefined;
  return column === 'buyers' ? value.map(shownEmail) : value;
}

/** Whatever the language, a price like `1.355` is asked about. */
function evidenceFor(column: string, mark: DecimalMark): NumberEvidence | undefined {
  if ([...PRICE_COLUMNS, 'cost_price'].includes(column)) return undefined;
  return { mark, isFromThisSheet: true, columnShows: { decimals: true, thousands: false } };
}

export function sceneCodesIn(rows: Rows): string[] {
  return [...new Set([...STOCK_SCENES, ...(rows.scenes ?? []).map(({ scene }) => String(scene))])];
}

function requireScene(code: string, rows: Rows): void {
  const known = sceneCodesIn(rows);
  if (known.includes(code)) return;
  throw new Unreadable(cause('unknown-word', { text: quoted(code), known: known.join(', ') }));
}

/** People know things by their names. A text that means nothing stays, for the checks to name. */
function withCodes(sheet: SheetName, column: string, text: string, rows: Rows): string {
  const target = targetOf(sheet, column);
  if (!target) return text;
  const meant = (one: string): string | undefined =>
    codeMeant(target, rows[target] ?? [], one.trim());
  if (typeOf(column, sheet) !== 'list') return meant(text) ?? text;
  const items = text.split(/[|\n]/).flatMap((item) => {
    const parts = meant(item) ? [] : item.split(/[,;/]/).map(meant);
    return parts.length > 1 && !parts.includes(undefined) ? parts : (meant(item) ?? item);
  });
  return items.join('|');
}
