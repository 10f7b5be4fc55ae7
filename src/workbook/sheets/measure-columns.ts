import { cause } from '../causes/cause';
import { nearestHint } from '../nearest';
import { quoted, type Findings } from '../problem';
import { measureName } from './column-names';
import type { Sheets } from './sheet';
import type { Table } from './table';

/**
 * A measure that the room book lacks would price every apartment by the usual quantity. Without a
 * room book that may be meant, since the measures can come later.
 */
export function requireMeasureColumns(
  groups: Sheets['groups'],
  roomBook: Table | undefined,
  findings: Findings,
): void {
  if (!roomBook) return;
  const named = [...new Set(groups.rows.flatMap(({ values }) => values.measure ?? []))];
  if (roomBook.rows.length === 0) {
    const first = groups.rows.find(({ values }) => values.measure);
    const names = named.map(quoted).join(', ');
    if (first && roomBook.isComplete)
      findings.warn(first.place('measure'), cause('no-room-book', { names }));
    return;
  }

  const { headers } = roomBook;
  const unread = headers.flatMap(({ others }) => others.map(measureName));
  const read = headers.flatMap(({ positions }) => [...positions.keys()]);
  for (const row of groups.rows) {
    const { measure } = row.values;
    if (measure === undefined || read.includes(measure)) continue;
    const hints = nearestHint(measure, [...unread, ...read.filter((one) => named.includes(one))]);
    const refusal = cause('unknown-measure', { measure: quoted(measure) }, hints);
    findings.refuse(row.place('measure'), refusal);
  }
}
