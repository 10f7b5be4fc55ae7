import { SHEET_NAMES, type SheetName } from '../domain/catalogue/sheets';
import { sayInEveryLanguage, wordings } from '../messages/wording';
import type { Problem } from './problem';

export { SHEET_NAMES, type SheetName };

export const OPTIONAL_SHEETS: readonly SheetName[] = [
  'rules',
  'roombook',
  'stages',
  'deadlines',
  'layers',
  'symbols',
  'help',
];

/** The starter workbook's first sheet, which is for people alone. */
export const GUIDE_SHEET = wordings('starter', 'guide');

export function isGuideSheet(name: string): boolean {
  return Object.values(sayInEveryLanguage(GUIDE_SHEET)).includes(name);
}

/** The starter workbook's column beside each setting, likewise. */
export const EXPLANATION_COLUMN = 'explanation';

export function listsSettings(sheet: SheetName): boolean {
  return sheet === 'company' || sheet === 'project';
}

/** Apple's Numbers exports a sheet with its table's name added: `materials-Table 1`. */
export const TABLE_SUFFIX = / ?- ?(tab\p{L}+|таблица) \d+(-\d+)*$/u;

export function sheetNamed(written: string): SheetName | undefined {
  const bare = written.trim().toLowerCase().replace(TABLE_SUFFIX, '');
  return SHEET_NAMES.find((name) => name === bare.replace(/[ _-]/g, ''));
}

/** Sheet by sheet from the top, which is how one would go about mending them. */
export function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const position = ({ sheet }: Problem): number => SHEET_NAMES.indexOf(sheet as SheetName);
  return problems.toSorted((a, b) => position(a) - position(b) || (a.row ?? 0) - (b.row ?? 0));
}
