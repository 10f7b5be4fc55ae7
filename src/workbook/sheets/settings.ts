import { cause } from '../causes/cause';
import { suggestIfNear } from '../nearest';
import { quoted, type Findings } from '../problem';
import { columnsOf, missingFields, required, type Schema } from './field';
import type { RowSource } from './read-row';
import { columnNamer, isNote, properName } from './column-names';
import { objectionToRemark } from './remarks';
import { PRICE_COLUMNS } from './schemas';
import type { Table, TableRow } from './table';
import { line } from '../values/texts';

/** The columns of a sheet that lists settings. */
export const SETTING_COLUMNS: Schema = { setting: required(line), value: required(line) };

/** Turns a sheet of settings on its side, so that it reads as one row. */
export function settingsAsRow(table: Table, schema: Schema, findings: Findings): RowSource {
  const { sheet } = table;
  const known = columnsOf(schema);
  const nameOf = columnNamer(known);
  const rows = new Map<string, TableRow>();

  for (const row of table.rows) {
    const place = { sheet, row: row.number, column: 'setting' };
    const written = row.cells.get('setting')?.text;
    if (isNote(written ?? '')) continue;
    const setting = nameOf(written ?? '')?.name ?? properName(written ?? '');
    const first = rows.get(setting);
    if (written === undefined) {
      findings.refuse(place, cause('nameless-setting'));
    } else if (!known.includes(setting)) {
      const hint = suggestIfNear(setting, known);
      const unknown = cause('unknown-setting', { name: quoted(written) }, hint);
      // Without a value it is a heading, and nothing is lost.
      if (!row.cells.has('value')) findings.warn(place, unknown);
      else findings.refuse(place, { ...unknown, hints: [...hint, cause('mark-row-as-note')] });
    } else if (first) {
      findings.refuse(
        place,
        cause('duplicate-setting', { name: quoted(setting), row: first.number }),
      );
    } else {
      rows.set(setting, row);
      const words = nameOf(written)?.remark ?? '';
      const objection = objectionToRemark(sheet, setting, words);
      if (objection) findings.refuse(place, objection);
      else if (PRICE_COLUMNS.includes(setting)) row.header.priceRemarks.push({ place, words });
    }
  }

  if (table.isComplete) {
    for (const { name } of missingFields(schema, (setting) => rows.has(setting))) {
      const place = { sheet, row: table.headers[0]?.number, column: 'setting' };
      findings.refuse(place, cause('missing-setting', { name: quoted(name) }));
    }
  }
  return {
    has: (setting) => rows.has(setting),
    cell: (setting) => rows.get(setting)?.cells.get('value'),
    place: (setting) => ({ sheet, row: rows.get(setting)?.number, column: 'value', setting }),
  };
}
