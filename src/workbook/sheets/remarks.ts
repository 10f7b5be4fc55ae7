import { cause, type Cause } from '../causes/cause';
import { quoted, type Place } from '../problem';
import type { SheetName } from '../sheet-names';
import { EURO, foreignCurrencyIn } from '../values/currency';
import { isMeasure, PRICE_COLUMNS } from './schemas';

const TAX = String.raw`(?:vat|tax|mwst|ust|km|ндс|mehrwertsteuer|umsatzsteuer|käibemaksu)(?!\p{L})`;
const WITH = String.raw`in[ck]l\p{L}*|with|mit|koos|sis|sisald\p{L}+|с|вкл\p{L}*`;
const WITH_TAX = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${WITH})[. ]+(?:\d+ ?% ?|ges\p{L}*\.? )?${TAX}|${TAX}\.? in[ck]l|gross(?!\p{L})|brutt?o|km-?ga|käibemaksuga)`,
  'iu',
);
const WITHOUT_TAX =
  /ex[ck]l|without|not incl|\bnet(t?o)?(preis|hin|\b)|ohne|zzgl|ilma|ei sisalda|km-?ta|maksuta|без/i;
const NAMES_TAX = new RegExp(String.raw`(?<!\p{L})${TAX}`, 'iu');
const NET = /\bnet(t?o)?(preis|hin|\b)|km-?ta|maksuta/i;
const OTHER_SCALE =
  /(?<!\p{L})(?:(?:euro)?cents?|ct|senti?|sentides|thousands?|tuhat|tuh|tsd|тыс|[kt] ?(?:€|eur))(?!\p{L})|%|(?<!\d)1[ .,]?000?(?!\d)/iu;
const OTHER_LENGTH = /(?<!\p{L})(?:[cdm]m|(?:sq)?ft|[сдм]м)(?!\p{L})|(?:cent|zent|sent|mill)ime/iu;
const PRICE_WORD = /price|preis|hind|hinna|цен/i;

const MONEY_COLUMNS = [...PRICE_COLUMNS, 'cost_price'];

const LENGTH_COLUMNS = ['quantity', 'swatch_width_m', 'pack_size'];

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
  const scaled = OTHER_SCALE.test(remark.replace(/\d+ ?%/, ''));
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

/** Why the words contradict the project's `prices_with_vat`. */
export function objectionToVat(words: string, pricesHoldVat: boolean): Cause | undefined {
  const text = quoted(words.trim());
  if (WITHOUT_TAX.test(words)) {
    // "Without fitting" says nothing of tax.
    const isOfTax = NET.test(words) || (NAMES_TAX.test(words) && !WITH_TAX.test(words));
    return pricesHoldVat && isOfTax ? cause('without-vat', { text }) : undefined;
  }
  return !pricesHoldVat && WITH_TAX.test(words) ? cause('with-vat', { text }) : undefined;
}
