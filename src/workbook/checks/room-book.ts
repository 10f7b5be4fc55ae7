import { groupBy } from '../../domain/by-code';
import { cause } from '../causes/cause';
import { nearestHint } from '../nearest';
import { quoted, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { indexRows, keyOf } from './row-index';

/** Whatever the room book misses is priced by the usual quantity, so nothing may go amiss unsaid. */
export function checkRoomBook(sheets: Sheets, findings: Findings): void {
  checkRooms(sheets, findings);
  warnOfLeftOut(sheets, findings);
}

function keyOfApartment({ values }: { values: { building?: string; apartment?: string } }): string {
  return keyOf([values.building ?? '', values.apartment ?? '']);
}

function checkRooms({ roombook, apartments, rooms }: Sheets, findings: Findings): void {
  const byKey = groupBy(apartments.rows, keyOfApartment);
  const known = indexRows(rooms, 'layout', 'room');
  for (const row of roombook.rows) {
    const { apartment, room, layout } = row.values;
    const own = byKey.get(keyOfApartment(row))?.[0]?.values.layouts;
    if (!own || apartment === undefined || room === undefined || row.refused.has('layout'))
      continue;
    const names = own.map(quoted).join(', ');
    if (layout !== undefined && !own.includes(layout)) {
      const values = { apartment: quoted(apartment), layout: quoted(layout), names };
      findings.refuse(row.place('layout'), cause('other-layout', values));
      continue;
    }
    const layouts = layout === undefined ? own : [layout];
    const codes = layouts.flatMap((code) => [...known.codesUnder(code)]);
    // A layout without rooms is reported once, at its own row.
    if (codes.length === 0 || layouts.some((code) => known.mayHave(code, room))) continue;
    const values = { layout: layouts.map(quoted).join(' / '), room: quoted(room) };
    findings.refuse(row.place('room'), cause('unknown-room', values, nearestHint(room, codes)));
  }
}

/** A building that has no rows at all is taken to be not measured yet. */
function warnOfLeftOut({ roombook, apartments }: Sheets, findings: Findings): void {
  if (!roombook.isComplete) return;
  const listed = new Set(roombook.rows.map(keyOfApartment));
  const buildings = new Set(roombook.rows.map(({ values }) => values.building));
  for (const row of apartments.rows) {
    const { building, apartment } = row.values;
    if (!building || !apartment || !buildings.has(building)) continue;
    if (listed.has(keyOfApartment(row))) continue;
    const values = { building: quoted(building), apartment: quoted(apartment) };
    findings.warn(row.place('apartment'), cause('not-in-room-book', values));
  }
}
