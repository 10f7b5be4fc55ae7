import type { Locale } from '../domain/language';
import { isTranslated } from '../messages/wording';
import { GUIDE_SHEET } from './sheet-names';

/** A language may leave the workbook's catalogue, which only staff read, untranslated. */
export function explainsWorkbooks(locale: Locale): boolean {
  return isTranslated(GUIDE_SHEET, locale);
}

/** Readers of any other language get English. */
export function workbookLanguage(locale: Locale | undefined): Locale {
  return locale && explainsWorkbooks(locale) ? locale : 'en';
}
