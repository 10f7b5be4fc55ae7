import { cause, type Cause } from '../causes/cause';
import type { Cell } from '../grids/grid';
import { LIMITS } from '../limits';
import { quoted, Unreadable, type Findings, type Place } from '../problem';
import type { DecimalMarks } from './decimal-marks';
import { columnsOfField, type Field, type Schema } from './field';
import type { Row } from './sheet';

/** A table's row, or a whole sheet of settings. */
export interface RowSource {
  /** Whether the column or setting is there at all, be it empty. */
  has(column: string): boolean;
  cell(column: string): Cell | undefined;
  place(column: string): Place;
}

const FORMULA_ERROR =
  /^(#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|BEZUG!|NV|WERT!|ZAHL!|VIIDE!|VÄÄRTUS!)|Err:\d{3})$/;

/** Saving as CSV leaves a merged range's value in its first row alone. */
const OFTEN_MERGED = ['building', 'apartment', 'layout', 'room', 'group', 'stage'];

export function readRow(
  schema: Schema,
  source: RowSource,
  decimalMarks: DecimalMarks,
  findings: Findings,
): Row<Record<string, unknown>> {
  const values: Record<string, unknown> = {};
  const refused = new Map<string, string>();

  function readCell(name: string, field: Field<unknown>, column: string): unknown {
    const cell = source.cell(column);
    if (!cell) return undefined;
    try {
      requireSound(cell);
      return field.parse(cell, {
        decimalMark: () => decimalMarks(column),
        warn: (warning) => findings.warn(source.place(column), warning),
      });
    } catch (error) {
      findings.refuseUnreadable(source.place(column), error);
      refused.set(name, cell.text);
      return undefined;
    }
  }

  for (const [name, field] of Object.entries(schema)) {
    // Beside the flag, people also write "on request" where the price would be.
    const isWaived = field.waivedBy && (values[field.waivedBy] || refused.has(field.waivedBy));
    if (isWaived && !/\d/.test(source.cell(name)?.text ?? '')) continue;

    const columns = columnsOfField(name, field).filter((column) => source.has(column));
    const filled = columns
      .map((column) => [column.slice(name.length + 1), readCell(name, field, column)] as const)
      .filter(([, value]) => value !== undefined && !isEmptyList(value));
    if (refused.has(name)) continue;

    if (filled[0]) {
      values[name] = field.isTranslated ? Object.fromEntries(filled) : filled[0][1];
    } else if (field.whenEmpty && (columns[0] || !field.isExpected)) {
      values[name] = field.whenEmpty();
    } else {
      refused.set(name, '');
      // A column that is missing altogether has been reported once, at the header.
      if (columns[0]) findings.refuse(source.place(columns[0]), emptyCause(name, field));
    }
  }
  return { values, refused, place: (column) => source.place(column) };
}

export function requireSound({ text, stored }: Cell): void {
  if (stored?.type === 'fault') throw new Unreadable(stored.cause);
  if (FORMULA_ERROR.test(text)) {
    throw new Unreadable(cause('error-text', { text: quoted(text) }));
  }
  if (text.length > LIMITS.cellCharacters) {
    throw new Unreadable(cause('long-cell', { limit: LIMITS.cellCharacters }));
  }
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

function emptyCause(name: string, field: Field<unknown>): Cause {
  if (field.isTranslated) return cause('empty-name');
  if (name === 'unit_price') return cause('empty-price');
  if (OFTEN_MERGED.includes(name)) {
    return cause('empty-merged');
  }
  return cause('empty-cell');
}
