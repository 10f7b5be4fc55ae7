import { cause } from '../../causes/cause';
import type { Cells } from '../../merging/cells';
import { withoutZeros } from '../../nearest';
import { quoted } from '../../problem';
import { code } from '../../values/codes';
import { apartmentIn, withoutApartmentWord, type Address } from '../places';
import { textOf } from '../survey/line-kinds';
import type { Survey } from '../survey/survey-sheet';
import { fold } from '../words/fold';
import { PART_OF_BUILDING } from '../words/rows';
import type { Entry } from './entry';
import type { Reading } from './reading';

const WITH_PREFIX = /^(\p{Lu}{1,2})[ /.-]+(\d.*)$/u;
const DEFAULT_SHEET = /^(?:sheet|leht|tabelle|blatt|лист) ?\d*$/i;

/** Follows a sheet from the top, to know which building each row is in. */
export interface Walk {
  /** To be given every line in turn. */
  pass: (entry: Entry) => void;
  /** The apartment that a text means here, with its row unless it is new. It refuses a doubt. */
  locate: (entry: Entry, text: string) => (Address & { old?: Cells }) | undefined;
}

export function walkBuildings(survey: Survey, { project, mapping, surveys }: Reading): Walk {
  const { places } = project;
  const isNewProject = places.buildings.length === 0;
  const titled = survey.titles.flatMap((row) => places.buildingIn(textOf(row)) ?? []);
  const hasSections = survey.lines.some(({ kind }) => kind === 'building');
  const isNamed = isNewProject && surveys.length > 1 && !DEFAULT_SHEET.test(survey.name);
  // A sheet that is called "1" may only be the first.
  const named =
    /^\d+$/.test(survey.name) && surveys.length === 1 ? undefined : places.buildingIn(survey.name);
  const ofSheet = titled.at(-1) ?? named ?? (isNamed ? survey.name : undefined);
  const rival = !hasSections && named !== ofSheet ? named : undefined;
  let ofSection: string | undefined;
  let ofColumn: string | undefined;
  let isLost = false;

  return {
    pass(entry) {
      const { kind, row } = entry.line;
      if (kind === 'building' || kind === 'heading') {
        const text = textOf(row);
        const building = places.buildingIn(text);
        const isWithin =
          PART_OF_BUILDING.test(fold(text)) ||
          apartmentIn(text) !== undefined ||
          /^\S*\d/.test(text);
        if (building) [ofSection, ofColumn, isLost] = [building, undefined, false];
        // It may name a building in words that we do not know.
        else if (!isWithin)
          [ofSection, ofColumn, isLost] = [
            isNewProject && !ofSheet ? text : undefined,
            undefined,
            hasSections,
          ];
      }
      const isOwnCell =
        kind === 'row' ||
        (kind !== 'total' &&
          kind !== 'header' &&
          kind !== 'note' &&
          entry.cell('apartment')?.mergedFrom !== 'left' &&
          entry.cell('apartment'));
      const written = isOwnCell ? entry.read('building', code) : undefined;
      if (written) ofColumn = places.buildingNamed(written);
    },

    locate(entry, written) {
      const inText = apartmentIn(written);
      const text = inText && places.buildingIn(written) ? inText : written;
      const own =
        (text === written ? undefined : places.buildingIn(written)) ?? ofColumn ?? ofSection;
      const around = own ?? (isLost ? undefined : ofSheet);
      const two = (one: unknown, other: unknown): undefined =>
        entry.refuse(
          'apartment',
          cause('two-buildings', { one: quoted(String(one)), other: quoted(String(other)) }),
        );
      const found = (old: Cells): Address & { old: Cells } => ({
        building: String(old.building),
        apartment: String(old.apartment),
        old,
      });

      const [here, alike] = around === undefined ? [] : places.find(text, around);
      const [whole, second] = places.findWhole(text);
      if (!own && rival && !whole) return two(ofSheet, rival);
      if (here && !alike) return found(here);
      if (whole && !second)
        return around && whole.building !== around ? two(around, whole.building) : found(whole);

      const bare = withoutApartmentWord(text);
      const [, prefix, rest = bare] = WITH_PREFIX.exec(bare) ?? /^(\p{Lu})(\d+)$/u.exec(bare) ?? [];
      const ofPrefix = prefix && places.buildingNamed(prefix);
      const isPrefixed =
        ofPrefix &&
        (around
          ? ofPrefix === around
          : places.buildings.includes(ofPrefix) || WITH_PREFIX.test(bare));
      if (ofPrefix && around && ofPrefix !== around && places.buildings.includes(ofPrefix))
        return two(around, ofPrefix);
      const isAnywhere = !around && !mapping.building && places.isNumberedThrough;
      const anywhere = isAnywhere ? places.find(text) : [];
      if (anywhere.length === 1 && anywhere[0]) return found(anywhere[0]);

      const only = places.buildings.length === 1 && !isLost ? places.buildings[0] : undefined;
      const building = isPrefixed
        ? ofPrefix
        : (around ?? (mapping.building ? places.buildingNamed(mapping.building) : only));
      if (!building)
        return entry.refuse('apartment', cause('no-building', { apartment: quoted(text) }));
      const apartment = isPrefixed ? rest : bare;
      const [old, other] = places.find(apartment, building);
      if (old && !other) return found(old);
      const padded =
        /\d[.,]\d/.test(apartment) &&
        ['0', '00'].flatMap((zeros) => places.find(withoutZeros(apartment) + zeros, building))[0];
      if (!padded) return { building, apartment };
      return entry.refuse(
        'apartment',
        cause('lost-zeros', { text: quoted(apartment), code: quoted(String(padded.apartment)) }),
      );
    },
  };
}
