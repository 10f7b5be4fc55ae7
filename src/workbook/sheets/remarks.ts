import { cause, type Cause } from '../causes/cause';
import { quoted, type Place } from '../problem';
import type { SheetName } from '../sheet-names';
import { EURO, foreignCurrencyIn } from '../values/currency';
import { isMeasure, METRE_COLUMNS, PRICE_COLUMNS } from './schemas';

const TAX = String.raw`(?<!\p{L})(?:vat|tax(?:es)?|mwst|ust|km|ндс|(?:mehrwert|umsatz)?steuer|käibemaks\p{L}*)(?!\p{L})`;
const GAP = String.raw`(?:[ .:(-]|\d+(?:[.,]\d+)? ?%|(?:(?:ges|gültig|jeweil|уч[её]т)\p{L}*|der|the|of|is|are|ist|on)(?!\p{L})){0,12}`;
const BEFORE_TAX = {
  without: String.raw`(?:not|nicht|ei|не) (?:in[ck]l|sisald|enthalt|contain|вкл)\p{L}*|ex|ex[ck]l\p{L}*|without|w/o|before|plus|zzgl|zuzüglich|ohne|o|keine|ilma|lisandub|без`,
  with: String.raw`in[ck]l\p{L}*|inc|with|contain\p{L}*|mit|m|enthalten|einschl\p{L}*|koos|sis|sisald\p{L}+|с|вкл\p{L}*|ч`,
};
const AFTER_TAX = {
  without: String.raw`(?:not|nicht|ei|не) (?:in[ck]l|sisald|enthalt|вкл)|ex[ck]l|extra|lisandub|(?:to|will) be added|сверху|0 ?%`,
  with: String.raw`in[ck]l|enthalten|sees|sisaldub|включ`,
};
const [WITHOUT_TAX, WITH_TAX] = (['without', 'with'] as const).map(
  (side) =>
    new RegExp(
      String.raw`(?:(?<![\p{L}/])(?:${BEFORE_TAX[side]})${side === 'without' ? '|\\+' : ''})${GAP}${TAX}|` +
        String.raw`(?<!\p{L})(?:km[- ]?|käibemaksu)${side === 'with' ? 'ga' : 'ta'}(?!\p{L})`,
      'giu',
    ),
) as [RegExp, RegExp];
const [TAX_LEFT_OUT, TAX_HELD] = [AFTER_TAX.without, AFTER_TAX.with].map(
  (words) => new RegExp(String.raw`${TAX}${GAP}(?<!\d)(?:${words})`, 'iu'),
) as [RegExp, RegExp];
const NAMES_TAX = new RegExp(String.raw`${TAX}|(?<!\p{L})km[gt]a`, 'iu');
const NET = /(?<![\p{L}.])(?:net(?:t?o)?|нетто)(?:preis|hin|(?!\p{L}))/iu;
const GROSS = /(?<!\p{L})(?:gross|brutt?o|брутто)(?:preis|hin|(?!\p{L}))/iu;
const OTHER_SCALE =
  /(?<!\p{L})(?:(?:euro)?cents?|ct|senti?|sentides|thousands?|tuhat|tuh|tsd|тыс|[kt] ?(?:€|eur))(?!\p{L})|%|(?<!\d)1[ .,]?000?(?!\d)/iu;
const OTHER_LENGTH = /(?<!\p{L})(?:[cdm]m|(?:sq)?ft|[сдм]м)(?!\p{L})|(?:cent|zent|sent|mill)ime/iu;
const IMPERIAL = /(?<!\p{L})(?:(?:sq)?(?:ft|yd)|psf|foot|feet|yards?)(?!\p{L})/iu;
const PRICE_WORD = /price|preis|hind|hinna|цен/i;

const MONEY_COLUMNS = [...PRICE_COLUMNS, 'cost_price'];

const LENGTH_COLUMNS = ['quantity', ...METRE_COLUMNS, 'pack_size'];

/** Why a column's numbers cannot be read as they stand, given the remark after its name. */
export function objectionToRemark(
  sheet: SheetName,
  column: string,
  remark: string,
): Cause | undefined {
  const otherScale = cause('other-scale', { text: quoted(remark.trim()) });
  if (isMeasure(sheet, column) || LENGTH_COLUMNS.includes(column)) {
    return OTHER_LENGTH.test(remark) ? otherScale : undefined;
  }
  if (!MONEY_COLUMNS.includes(column)) return undefined;
  const scaled = OTHER_SCALE.test(remark.replace(/\d+ ?%/, '')) || IMPERIAL.test(remark);
  return objectionToCurrency(remark) ?? (scaled ? otherScale : undefined);
}

export function isAboutPrices(title: string): boolean {
  return PRICE_WORD.test(title);
}

export function objectionToCurrency(words: string): Cause | undefined {
  const currency = EURO.test(words) ? undefined : foreignCurrencyIn(words);
  return currency ? cause('foreign-currency', { text: quoted(words.trim()), currency }) : undefined;
}

/** A header's remark or a title that speaks of what buyers pay. */
export interface PriceRemark {
  place: Place;
  words: string;
}

export function namesTax(words: string): boolean {
  return NAMES_TAX.test(words);
}

/** Words that say both, or name the tax and no more, are unclear. */
export function vatSaidBy(words: string): 'with' | 'without' | 'unclear' | undefined {
  // "Does not include VAT" holds "include VAT", and "incl. VAT, excl. fitting" holds "VAT excl".
  const notWithout = words.replace(WITHOUT_TAX, ';');
  const rest = notWithout.replace(WITH_TAX, ';');
  const isWithout = notWithout !== words || TAX_LEFT_OUT.test(rest) || NET.test(words);
  const isWith = rest !== notWithout || TAX_HELD.test(rest) || GROSS.test(words);
  if (isWith !== isWithout) return isWith ? 'with' : 'without';
  return isWith || namesTax(words) ? 'unclear' : undefined;
}

/** Why the words contradict the project's `prices_with_vat`. */
export function objectionToVat(words: string, pricesHoldVat: boolean): Cause | undefined {
  const said = vatSaidBy(words);
  if (said !== (pricesHoldVat ? 'without' : 'with')) return undefined;
  return cause(`${said}-vat`, { text: quoted(words.trim()) });
}
