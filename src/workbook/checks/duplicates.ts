import { cause } from '../causes/cause';
import { quoted, type Findings } from '../problem';
import { SHEET_NAMES, type SheetName } from '../sheet-names';
import type { Sheets } from '../sheets/sheet';
import { KEY_COLUMNS } from '../writing/columns';
import { keyOf } from './row-index';

/** Two rules with the same condition add up, as all active rules do, and a set has many symbols. */
const KEYLESS: SheetName[] = ['company', 'project', 'rules', 'symbols'];

export function checkDuplicates(sheets: Sheets, findings: Findings): void {
  for (const name of SHEET_NAMES.filter((sheet) => !KEYLESS.includes(sheet))) {
    const firstRows = new Map<string, number | undefined>();
    for (const row of sheets[name].rows) {
      if (KEY_COLUMNS[name].some((column) => row.refused.has(column))) continue;
      const values = row.values as Record<string, string | undefined>;
      const columns = KEY_COLUMNS[name].filter((column) => values[column] !== undefined);
      const codes = keyOf(columns.map((column) => values[column] ?? ''));
      const place = row.place(columns.at(-1) ?? '');
      if (firstRows.has(codes)) {
        const key = columns.map((column) => `${column} ${quoted(values[column] ?? '')}`).join(', ');
        findings.refuse(place, cause('duplicate', { row: firstRows.get(codes), key }));
      } else {
        firstRows.set(codes, place.row);
      }
    }
  }
}
