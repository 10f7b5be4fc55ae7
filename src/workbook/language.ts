import type { Locale } from '../domain/language';

export const LANGUAGES = ['et', 'en', 'de'] as const;

/** A language in which we explain a workbook to its author. */
export type Language = (typeof LANGUAGES)[number];

/** Readers of any other language get English. */
export function workbookLanguage(locale: Locale | undefined): Language {
  return LANGUAGES.find((language) => language === locale) ?? 'en';
}
