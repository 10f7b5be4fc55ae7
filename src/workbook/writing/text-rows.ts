import Big from 'big.js';
import type { Text } from '../../domain/language';
import { SHEET_NAMES, type SheetName } from '../sheet-names';
import type { Values } from '../sheets/sheet';

/** A row's filled cells by column, each in its plainest form. A sheet of settings is one row. */
export type TextRow = Partial<Record<string, string>>;

export type TextSheets = Record<SheetName, TextRow[]>;

export type SheetValues = { [Name in SheetName]?: Partial<Values<Name>>[] };

type FieldValue = string | number | boolean | string[] | Text | null | undefined;

export const LIST_SEPARATOR = '|';

export function mapSheets<Result>(each: (sheet: SheetName) => Result): Record<SheetName, Result> {
  const entries = SHEET_NAMES.map((sheet) => [sheet, each(sheet)]);
  return Object.fromEntries(entries) as Record<SheetName, Result>;
}

export function textSheets(values: SheetValues): TextSheets {
  return mapSheets((sheet) => (values[sheet] ?? []).map(textRow));
}

export function textRow(values: Record<string, FieldValue>): TextRow {
  const cells = Object.entries(values).flatMap(([field, value]) => cellsOf(field, value));
  return Object.fromEntries(cells.filter(([, text]) => text !== ''));
}

function cellsOf(field: string, value: FieldValue): [string, string][] {
  if (value === undefined || value === null) return [];
  if (typeof value === 'string') return [[field, value]];
  if (typeof value === 'number') return [[field, Big(value).toFixed()]];
  if (typeof value === 'boolean') return [[field, value ? 'yes' : 'no']];
  if (Array.isArray(value)) return [[field, value.join(LIST_SEPARATOR)]];
  return Object.entries(value).map(([locale, text]) => [`${field}_${locale}`, text]);
}
