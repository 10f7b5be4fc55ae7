import Big from 'big.js';
import type { CellObject } from 'write-excel-file/node';
import type { SheetName } from '../sheet-names';
import { METRE_COLUMNS, PERCENT_COLUMNS } from '../sheets/schemas';
import { withoutFloatNoise } from '../values/float-noise';
import { DOUBTFUL_METRES } from '../values/numbers';
import { typeOf } from './columns';

export const HEADER_STYLE = {
  fontWeight: 'bold',
  textColor: '#ffffff',
  backgroundColor: '#2b3a36',
  height: 22,
  alignVertical: 'center',
} as const;

export const NOTE_STYLE = {
  fontSize: 9,
  textColor: '#5c6562',
  wrap: true,
  alignVertical: 'top',
} as const;

/** Formatted as text, so that neither `0017` nor `=1+1` changes when the cell is edited. */
export function textCell(text?: string): CellObject {
  const value = text && escaped(text);
  return { type: String, format: '@', value, ...(text?.includes('\n') && { wrap: true }) };
}

function escaped(text: string): string {
  // The library's table of texts is a plain object, which seems to hold `constructor` already.
  if (text in Object.prototype) return `_x00${text.charCodeAt(0).toString(16)}_${text.slice(1)}`;
  // A spreadsheet would take `_x0041_` for the escape of a character.
  return text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
}

export function valueCell(column: string, text?: string, sheet?: SheetName): CellObject {
  const type = typeOf(column, sheet);
  if (type === 'decimal') return decimalCell(column, text);
  if (type !== 'date') return textCell(text);
  return { type: Date, format: 'dd.mm.yyyy', value: text === undefined ? text : new Date(text) };
}

function decimalCell(column: string, text?: string): CellObject {
  const style = { type: Number, ...(column.endsWith('_price') && { format: '#,##0.00########' }) };
  if (text === undefined) return style;
  // A bare 0.5 would be refused, since it may mean 50%.
  if (PERCENT_COLUMNS.includes(column) && text.startsWith('0.')) return textCell(`${text}%`);
  if (METRE_COLUMNS.includes(column) && Number(text) >= DOUBTFUL_METRES)
    return textCell(`${text} m`);
  const survives = withoutFloatNoise(Big(Number(text))) === text;
  return survives ? { ...style, value: Number(text) } : textCell(text);
}
