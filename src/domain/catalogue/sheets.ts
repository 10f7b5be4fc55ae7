/** A workbook's sheets, in the order in which they are read, written and previewed. */
export const SHEET_NAMES = [
  'company',
  'project',
  'layouts',
  'apartments',
  'rooms',
  'groups',
  'quantities',
  'materials',
  'options',
  'packages',
  'rules',
  'roombook',
  'stages',
  'deadlines',
  'layers',
  'symbols',
  'help',
] as const;

export type SheetName = (typeof SHEET_NAMES)[number];
