import { cause } from '../../causes/cause';
import { isOwn } from '../../grids/grid';
import type { Cells } from '../../merging/cells';
import { quoted } from '../../problem';
import { webAddress } from '../../values/addresses';
import { apartmentNumber, code } from '../../values/codes';
import { dayOrInstant } from '../../values/dates';
import { line } from '../../values/texts';
import { apartmentStatus, knownStatus } from '../../values/words';
import { inWords } from '../column-words';
import { EMPTY } from '../said';
import { textOf } from '../survey/line-kinds';
import { fold } from '../words/fold';
import { CANCELLED, NO_HOMES } from '../words/rows';
import { walkBuildings } from './addresses';
import { contactsOf, type Contacts } from './contacts';
import { Entry } from './entry';
import { layoutMeant, layoutNames, withoutTypeWord } from './layouts';
import { languageOf, unknown, type Reading } from './reading';

const DATED = /[ ,(]+(?:(?:kuni|until|till|bis|am|seit|до|с) )?\d[\d./-]*\)?$/i;

export function readApartments(reading: Reading): void {
  const { statements, findings } = reading;
  const admit = buildingGuard(reading);
  for (const survey of reading.surveys) {
    const walk = walkBuildings(survey, reading);
    let last: Cells | undefined;
    let isAside = false;
    for (const one of survey.lines) {
      const entry = new Entry('apartments', survey, one, findings);
      walk.pass(entry);
      if (one.kind === 'heading' || one.kind === 'building') {
        const words = fold(textOf(one.row));
        isAside = NO_HOMES.test(words) || CANCELLED.test(words);
        if (isAside) entry.warn('', cause('no-homes', { text: quoted(textOf(one.row)) }));
      }
      if (one.kind === 'row' && isAside) one.kind = 'note';
      const above = last;
      last = undefined;
      if (one.kind !== 'row' || entry.refuseIfStruck()) continue;

      const contacts = contactsOf(entry);
      if (!isOwn(entry.cell('apartment'))) {
        // A second buyer may have a row of their own.
        if (above && holdsOnlyContacts(entry, above)) last = withContacts(above, contacts);
        else entry.refuse('apartment', cause('empty-cell'));
        continue;
      }
      const number = entry.read('apartment', apartmentNumber);
      const { old, ...address } = (number && walk.locate(entry, number)) || { old: undefined };
      if (!('building' in address) || !admit(entry, address.building, contacts)) continue;
      survey.buildings.add(address.building);
      const values = { ...address, ...contacts, ...detailsOf(entry, reading) };
      const key = quoted(`${address.building}/${address.apartment}`);
      if (!old && !entry.cell('layouts'))
        entry.refuse('layouts', cause('new-needs', { key, column: inWords('layouts') }));
      const status = contacts.buyers?.length ? 'sold' : 'available';
      last = statements.add('apartments', old ? values : { status, ...values }, entry);
    }
  }
}

function holdsOnlyContacts(entry: Entry, above: Cells): boolean {
  const status = entry.cell('status');
  return (
    !isOwn(entry.cell('layouts')) && (!isOwn(status) || knownStatus(status.text) === above.status)
  );
}

function withContacts(said: Cells, contacts: Contacts): Cells {
  for (const [role, items] of Object.entries(contacts)) {
    const all = [...new Set([...((said[role] || []) as string[]), ...items])];
    said[role] = all.length > 0 ? all : EMPTY;
  }
  return said;
}

/** An empty cell leaves each of these as it is. */
function detailsOf(entry: Entry, reading: Reading): Cells {
  const details = {
    layouts: layoutsOf(entry, reading),
    status: entry.read('status', (cell, context) =>
      apartmentStatus({ text: cell.text.replace(DATED, '') }, context),
    ),
    floor: entry.read('floor', code),
    url: entry.read('url', webAddress),
    deadline: entry.read('deadline', dayOrInstant),
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}

function layoutsOf(entry: Entry, reading: Reading): string[] | undefined {
  const { project, statements, makesMissing } = reading;
  const text = entry.read('layouts', (cell, context) => code(cell, context) && cell.text);
  if (!text) return undefined;
  const whole = layoutMeant(project, line({ text }));
  if (whole) return [whole];
  const parts = text
    .split(/[|\n;/+()]|,(?!\d+(?:\W|$))| (?:või|or|oder|bzw\.|или) /)
    .filter((part) => part.trim());
  const codes = parts.flatMap((part) => {
    const known = layoutMeant(project, part.trim());
    if (known) return known;
    if (!makesMissing)
      return (
        entry.refuse(
          'layouts',
          unknown(reading, 'layout', part.trim(), () => layoutNames(project)),
        ) ?? []
      );
    const layout = withoutTypeWord(part);
    statements.add(
      'layouts',
      { layout, [`name_${languageOf(entry, project, layout)}`]: layout },
      entry,
    );
    return layout;
  });
  return [...new Set(codes)];
}

/** Another name for a building that the project has would bring all its apartments a second time. */
function buildingGuard(
  reading: Reading,
): (entry: Entry, building: string, contacts: Contacts) => boolean {
  const { project, mapping, makesMissing } = reading;
  const { buildings } = project.places;
  const patternOf = (name: string): string =>
    name.replace(/[a-z]/gi, 'a').replace(/[а-я]/gi, 'я').replace(/\d+/g, '0');
  const patterns = new Set(buildings.map(patternOf));
  const buyers = new Set(project.rows.apartments?.flatMap((row) => (row.buyers ?? []) as string[]));
  const met = new Map<string, { isRefused: boolean; shared: number }>();

  return (entry, building, contacts) => {
    if (buildings.length === 0 || buildings.includes(building)) return true;
    if (!met.has(building))
      entry.warn('building', cause('new-building', { name: quoted(building) }));
    const seen = met.get(building) ?? { isRefused: false, shared: 0 };
    met.set(building, seen);
    if (contacts.buyers?.some((one) => buyers.has(one))) seen.shared += 1;
    const isDoubtful = !patterns.has(patternOf(building)) || seen.shared > 1;
    if (isDoubtful && !seen.isRefused && !makesMissing && mapping.building !== building) {
      seen.isRefused = true;
      entry.refuse(
        'building',
        unknown(reading, 'building', building, () => buildings),
      );
    }
    return !seen.isRefused;
  };
}
