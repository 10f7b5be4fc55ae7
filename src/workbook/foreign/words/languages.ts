import { LOCALES, type Locale } from '../../../domain/language';
import { anyOf, fold } from './fold';

type ByLanguage = Partial<Record<Locale, RegExp>>;

const NAMES: ByLanguage = {
  et: anyOf('et, est, ee, eesti*, estonian, estnisch, эст*'),
  en: anyOf('en, eng, inglise*, ingl, english, englisch, англ*'),
  de: anyOf('de, deu, ger, saksa*, german, deutsch, нем*'),
  ru: anyOf('ru, rus, vene*, russian, russisch, рус*'),
};

/** `Name`, `Material` and `Status` are in none, as two languages have them. */
const HEADERS: ByLanguage = {
  et: anyOf(
    '*kood, *nimetus, *nimi, *hind, *ühik, paigald*, toode, materjal, *kirjeldus, *kategooria, *grupp',
    'tarnija, tootja, korter*, krt, korrus, maja, *tüüp, staatus, ostja*, ruum*, *pind*, põrand*',
  ),
  en: anyOf(
    'price, unit, item, product, description, category, group, supplier, install*, fitting, cost',
    'sku, apartment, flat, building, floor, type, buyer*, room, area, wall*, perimeter',
  ),
  de: anyOf(
    '*preis*, *bezeichnung, *einheit, artikel*, art nr, montage, *beschreibung, *kategorie, *gruppe',
    'lieferant, hersteller, netto, brutto, wohnung*, whg, haus, etage, typ, *käufer*, raum*, *fläche',
  ),
  ru: /[а-я]/,
};

/** Letters that only one of our languages has. */
const LETTERS: ByLanguage = { et: /[õšž]|ää|öö|üü/i, de: /ß/, ru: /[а-я]{3}/i };

/** The one that more than any other of the texts are in. */
function commonest(signs: ByLanguage, texts: string[]): Locale | undefined {
  const [first, second] = LOCALES.map((locale) => ({
    locale,
    count: texts.filter((text) => signs[locale]?.test(text)).length,
  })).sort((a, b) => b.count - a.count);
  return first && first.count > (second?.count ?? 0) ? first.locale : undefined;
}

/** As in `Name (EN)`. */
export function languageNamedIn(header: string): Locale | undefined {
  return commonest(NAMES, [fold(header)]);
}

export function languageOfHeaders(headers: string[]): Locale | undefined {
  return commonest(HEADERS, headers.map(fold));
}

/** `expected` holds unless the letters speak against it. */
export function languageOfTexts(texts: string[], expected?: Locale): Locale | undefined {
  const shown = commonest(LETTERS, texts);
  const share = (letters: RegExp): number =>
    texts.filter((text) => letters.test(text)).length / texts.length;
  if (shown && (!expected || share(LETTERS[shown] as RegExp) >= 0.1)) return shown;
  if (expected === 'ru') return share(/[а-я]/i) > 0 ? expected : undefined;
  return expected === 'en' && share(/[äöü]/i) >= 0.1 ? undefined : expected;
}
