import languages from './languages.json' with { type: 'json' };

export type Locale = keyof typeof languages;

/** Each language under its own name, as a language menu shows it. */
export const LOCALE_LABELS: Record<Locale, string> = languages;

export const LOCALES: readonly Locale[] = Object.keys(languages) as Locale[];

/** Offered where no company is known. Any other is for a company to list. */
export const DEFAULT_LOCALES: readonly Locale[] = ['et', 'en', 'de'];

/** One text in the languages that its author gave. */
export type Text = Partial<Record<Locale, string>>;

export function perLocale<Value>(valueIn: (locale: Locale) => Value): Record<Locale, Value> {
  return Object.fromEntries(LOCALES.map((one) => [one, valueIn(one)])) as Record<Locale, Value>;
}

export function isLocale(value: unknown): value is Locale {
  return LOCALES.includes(value as Locale);
}

/** A missing language falls back to Estonian, then English, then whatever there is. */
export function textIn(text: Text, locale: Locale): string {
  return text[locale] ?? LOCALES.map((other) => text[other]).find((one) => one !== undefined) ?? '';
}

const GERMAN_DOMAIN = /\.(de|at|ch)(:\d+)?$/;

/** The company's languages on one of its origins: German is offered on German hosts only. */
export function localesOffered(
  company: { locales: Locale[]; germanOrigins: string[] },
  origin: string,
): Locale[] {
  const isGermanHost =
    GERMAN_DOMAIN.test(origin) ||
    company.germanOrigins.includes(origin) ||
    company.locales[0] === 'de';
  return company.locales.filter((locale) => locale !== 'de' || isGermanHost);
}

/** A name with line breaks could pass for further paragraphs of a mail. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
