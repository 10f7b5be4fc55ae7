import { tidyText } from '../grids/grid';
import { foreignCurrencyIn } from '../values/currency';

/** A sheet, column or setting that its author keeps for people alone. */
export function isNote(written: string): boolean {
  return written.trimStart().startsWith('#');
}

/** `Name (EN)*` is `name_en`. */
export function properName(written: string): string {
  return tidyText(written)
    .toLowerCase()
    .replace(/[*:?¹²³⁰-⁾]+$/, '')
    .replace(/[()[\]]/g, ' ')
    .trim()
    .replace(/[\s_-]+/g, '_')
    .replace('colour', 'color');
}

/** `Floor area (m²)` is `floor_area`, whether a group or the room book's header writes it. */
export function measureName(written: string): string {
  const name = properName(written).replace(/[_,]+(?:in_)?(?:m[²2]?|qm|jm|lfm|tk|pcs)$/, '');
  return name === written ? name : measureName(name);
}

/** Other words may well make another column, as in `seller phone`. */
const REMARK_START =
  /[([,;/\n%\p{Sc}]| [-–—] |[ _](?:eur\p{L}*|per|pro|in|net|netto|gross|brutto|(?:in|ex)[ck]l|with|without|mit|ohne|ilma|km|m2|m²)(?!\p{L})/giu;

const LONGEST_HEADER = 120;

export interface ColumnName {
  name: string;
  /** What follows the name, such as `(€/m²)`. */
  remark: string;
}

/** Gives a function that finds the known column, if any, that a header's text names. */
export function columnNamer(known: string[]): (written: string) => ColumnName | undefined {
  const squashed = (name: string): string => name.replaceAll('_', '');
  const names = new Map(known.map((name) => [squashed(name), name]));
  return (written) => {
    if (written.length > LONGEST_HEADER) return undefined;
    const ends = [...written.matchAll(REMARK_START)].map(({ index }) => index);
    const currency = foreignCurrencyIn(written);
    if (currency) ends.push(written.indexOf(currency));
    for (const end of [written.length, ...ends.sort((a, b) => b - a)]) {
      const name = names.get(squashed(properName(written.slice(0, end))));
      if (name) return { name, remark: written.slice(end) };
    }
    return undefined;
  };
}
