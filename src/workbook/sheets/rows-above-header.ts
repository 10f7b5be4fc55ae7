import { cause } from '../causes/cause';
import type { Findings } from '../problem';
import { listsSettings, type SheetName } from '../sheet-names';
import { properName } from './column-names';
import { columnsOf, missingFields } from './field';
import { SCHEMAS } from './schemas';
import type { Table, TableRow } from './table';

type Tables = Map<SheetName, Table | undefined>;

/** By the column, the sheet and column that define the codes in it. */
const DEFINED_ON: Record<string, [SheetName, string]> = {
  layouts: ['layouts', 'layout'],
  layout: ['layouts', 'layout'],
  building: ['apartments', 'building'],
  group: ['groups', 'group'],
  if_group: ['groups', 'group'],
};

/** Sorting or pasting can leave rows above the header, where they would pass for titles. */
export function refuseRowsAboveHeaders(tables: Tables, findings: Findings): void {
  for (const [sheet, table] of tables) {
    for (const row of table?.titles ?? []) {
      const isData = listsSettings(sheet)
        ? isSetting(sheet, row, tables)
        : isRow(sheet, row, tables);
      if (!isData) continue;
      findings.refuse(
        { sheet, row: row.number },
        cause('above-header', { row: row.header.number }),
      );
    }
  }
}

function isSetting(sheet: SheetName, row: TableRow, tables: Tables): boolean {
  const settingOf = ({ cells }: TableRow): string => properName(cells.get('setting')?.text ?? '');
  const setting = settingOf(row);
  const isBelowToo = tables.get(sheet)?.rows.some((other) => settingOf(other) === setting);
  return row.cells.has('value') && columnsOf(SCHEMAS[sheet]).includes(setting) && !isBelowToo;
}

/** A row that defines a code needs no such care: whatever uses the code is refused. */
function isRow(sheet: SheetName, { cells }: TableRow, tables: Tables): boolean {
  if (missingFields(SCHEMAS[sheet], (column) => cells.has(column)).length > 0) return false;
  return Object.entries(DEFINED_ON).some(([column, [source, key]]) => {
    const code = cells.get(column)?.text.split(/[|\n]/)[0]?.trim();
    return code && tables.get(source)?.rows.some((row) => row.cells.get(key)?.text === code);
  });
}
