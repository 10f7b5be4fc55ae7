import { groupBy } from '../../domain/by-code';
import { nameKey } from '../../domain/search';
import type { Cells } from '../merging/cells';

const BUILDING =
  'maja|hoone|korpus|building|bldg|block|house|haus|gebäude|gebaeude|bauteil|baukörper|дом|корпус|корп|здание|литера?';
const APARTMENT =
  'korter|krt|apartment|apt|flat|unit|plot|wohnung|wohneinheit|whg|we|top|квартира|кв';
const NUMBER = String.raw`[ .:_-]*(?:(?:nr|no|№|#)[ .:]*)?`;
const [START, END] = [String.raw`(?<![\p{L}\d])`, String.raw`(?![\p{L}\d])`];
const SHORT_CODE = String.raw`\p{L}\d{0,2}|\d{1,3}\p{L}?|[ivx]{2,4}`;

const BUILDING_BEFORE = new RegExp(String.raw`^(?:${BUILDING})(?!\p{L})${NUMBER}(?=.)`, 'iu');
const BUILDING_AFTER = new RegExp(String.raw`(?<=.)[ -](?:${BUILDING})$`, 'iu');
const BUILDING_IN_TEXT = new RegExp(
  String.raw`${START}(?:(?:${BUILDING})(?!\p{L})${NUMBER}(${SHORT_CODE})|(\p{L})[ -](?:maja|hoone|korpus|block))${END}` +
    String.raw`( ?(?:[+&/]|ja |and |und |и ) ?(?:${SHORT_CODE})${END})?`,
  'giu',
);
const APARTMENT_BEFORE = new RegExp(
  String.raw`^(?:(?:${APARTMENT})(?!\p{L}))?${NUMBER}(?=.)`,
  'iu',
);
const APARTMENT_IN_TEXT = new RegExp(
  String.raw`${START}(?:${APARTMENT})(?!\p{L})${NUMBER}((?:\p{L}[ /-]?)?\d+(?:[./-]\d+)*\p{L}?)${END}`,
  'iu',
);

export interface Address {
  building: string;
  apartment: string;
}

/** The project's buildings and apartments, under all the ways in which people write them. */
export interface Places {
  buildings: string[];
  /** No two buildings share a number. */
  isNumberedThrough: boolean;
  /** The code for a cell that holds a building and nothing else. */
  buildingNamed: (text: string) => string;
  /** The one building that a title, a heading or a sheet's name speaks of. */
  buildingIn: (text: string) => string | undefined;
  /** The apartments that a text can mean: in that building, or else in any. */
  find: (text: string, building?: string) => Cells[];
  /** Those that a text names together with their building, as `A-1` does. */
  findWhole: (text: string) => Cells[];
}

/** As `nameKey`, but `1.01` is not `1.1`. A Cyrillic А is taken for the Latin one. */
function keyOf(text: string): string {
  return nameKey(text.replace(/(?<=\d[.,])0/g, 'o').replace(/[аА]/g, 'a'));
}

function withoutBuildingWord(text: string): string {
  return text.replace(BUILDING_BEFORE, '').replace(BUILDING_AFTER, '');
}

/** `Whg. 3` gives `3`. */
export function withoutApartmentWord(text: string): string {
  return text.replace(APARTMENT_BEFORE, '');
}

/** The number in a heading such as `Haus A, Wohnung 3 (2 Zimmer)`. */
export function apartmentIn(text: string): string | undefined {
  return APARTMENT_IN_TEXT.exec(text)?.[1];
}

export function createPlaces(apartments: Cells[]): Places {
  const buildings = [
    ...new Set(apartments.flatMap(({ building }) => (building ? String(building) : []))),
  ];
  const shortKey = (building: unknown): string => keyOf(withoutBuildingWord(String(building)));
  const byKey = groupBy(buildings, shortKey);
  const known = (text: string): string | undefined => {
    const [only, other] = byKey.get(shortKey(text)) ?? [];
    return buildings.includes(text) ? text : other ? undefined : only;
  };

  /** Without its building, which some projects repeat in it. */
  const numberKey = (text: unknown, building: unknown): string => {
    const [key, prefix] = [keyOf(withoutApartmentWord(String(text))), `${shortKey(building)} `];
    return /\p{L}/u.test(prefix) && key.startsWith(prefix) ? key.slice(prefix.length) : key;
  };
  const byNumber = groupBy(apartments, (row) => numberKey(row.apartment, row.building));
  const byWhole = groupBy(
    apartments,
    (row) => `${shortKey(row.building)} ${numberKey(row.apartment, row.building)}`,
  );
  const findWhole = (text: string): Cells[] =>
    byWhole.get(keyOf(withoutBuildingWord(withoutApartmentWord(text)))) ?? [];

  return {
    buildings,
    isNumberedThrough: byNumber.size === apartments.length,
    findWhole,
    buildingNamed: (text) => known(text) ?? withoutBuildingWord(text),
    buildingIn(text) {
      const whole = known(text);
      if (whole) return whole;
      const words = ` ${keyOf(text)} `;
      const spelledOut = buildings.filter(
        (one) => one.length > 3 && words.includes(` ${keyOf(one)} `),
      );
      const found = [...text.matchAll(BUILDING_IN_TEXT)].flatMap((match) => {
        const [all, after, before, more] = match;
        const code = after ?? before ?? '';
        // A small letter within a sentence is a word.
        if (/^\p{Ll}+$/u.test(code) && /^ \p{L}/u.test(text.slice(match.index + all.length)))
          return [];
        return more ? [code, more] : (known(code) ?? code.toUpperCase());
      });
      const [only, other] = new Set(spelledOut.length > 0 ? spelledOut : found);
      return other ? undefined : only;
    },
    find(text, building) {
      const all = (byNumber.get(numberKey(text, building ?? '')) ?? []).filter(
        (row) => building === undefined || row.building === building,
      );
      const exact = all.filter(({ apartment }) => apartment === text);
      return building !== undefined && exact.length > 0 ? exact : all;
    },
  };
}
