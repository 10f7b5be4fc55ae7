import { groupBy } from '../../../domain/by-code';
import { cause } from '../../causes/cause';
import { completeRow } from '../../editing/new-rows';
import { codeMeant } from '../../editing/references';
import { nameIn } from '../../merging/as-rows';
import type { Cells } from '../../merging/cells';
import { quoted } from '../../problem';
import { fold } from '../words/fold';
import type { Entry } from './entry';
import { asName, hintFor, languageOf, type Reading } from './reading';

/** Gives a function that finds a room in an apartment's layouts, or makes it in each of them. */
export function roomFinder(
  reading: Reading,
): (entry: Entry, text: string, layouts: string[], apartment: string) => string | undefined {
  const { project, statements, makesMissing } = reading;
  const byLayout = groupBy(project.rows.rooms ?? [], ({ layout }) => String(layout));
  const made = new Map<string, Cells>();

  return (entry, text, layouts, apartment) => {
    const own = layouts.map((layout) => byLayout.get(layout) ?? []);
    // Architects number their rooms, and add to the names in brackets.
    const spellings = [text, asName(text), text.replace(/^\S*\d\S* /, '')];
    const known = spellings
      .flatMap((one) => own.map((rooms) => codeMeant('rooms', rooms, one)))
      .find(Boolean);
    if (known) return known;
    if (!makesMissing) {
      const names = (): string[] => own.flat().flatMap((row) => Object.values(nameIn(row)));
      const values = { apartment: quoted(apartment), room: quoted(text) };
      return entry.refuse('room', cause('no-such-room', values, hintFor(reading, text, names)));
    }

    const name = asName(text);
    const room = made.get(fold(name)) ?? newRoom(entry, name);
    made.set(fold(name), room);
    for (const layout of layouts) statements.add('rooms', { ...room, layout }, entry);
    return String(room.room);
  };

  /** It has one code in all layouts, as a row of the room book needs. */
  function newRoom(entry: Entry, name: string): Cells {
    const others = [...(project.rows.rooms ?? []), ...made.values()].map(({ room }) => ({ room }));
    const elsewhere = codeMeant('rooms', project.rows.rooms ?? [], name);
    const row = completeRow(
      'rooms',
      { [`name_${languageOf(entry, project, name)}`]: name },
      others,
    );
    return { ...row, room: elsewhere ?? row.room };
  }
}
