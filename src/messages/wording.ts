import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setupI18n, type I18n } from '@lingui/core';
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { perLocale, type Locale, type Text } from '../domain/language.ts';

/** Each holds the texts of the folder that has its name. */
const CATALOGUES = ['built-in', 'documents', 'server', 'workbook'];

/** A text of ours in English, as an ICU message: `{name}` is where a value goes. */
export interface Wording {
  message: string;
  /** Tells a translator where it shows, and keeps like words for different things apart. */
  context: string;
}

type Worded<Texts> = Texts extends string ? Wording : { [Key in keyof Texts]: Worded<Texts[Key]> };

/** Marks a text, or each in a nest of lists and objects, for `npm run messages` to find. */
export function wordings<Texts extends string | object>(
  context: string,
  texts: Texts,
): Worded<Texts> {
  if (typeof texts === 'string') return { message: texts, context } as Worded<Texts>;
  const worded = Array.isArray(texts)
    ? texts.map((text: string) => wordings(context, text))
    : Object.fromEntries(
        Object.entries(texts).map(([key, text]) => [key, wordings(context, text as string)]),
      );
  return worded as Worded<Texts>;
}

/** A reader whose language is not known gets English. */
export function writtenLanguage(locale: Locale | undefined): Locale {
  return locale ?? 'en';
}

export function say(
  wording: Wording,
  locale: Locale | undefined,
  values: Record<string, string | number | undefined> = {},
): string {
  // Lingui decodes `\x41` in its result, once, and would do so in a user's path or name too.
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
  ]);
  return translatorFor(writtenLanguage(locale))._(
    keyOf(wording),
    Object.fromEntries(escaped) as typeof values,
    wording,
  );
}

const texts = new WeakMap<Wording, Text>();

/** For a reply that leaves the choice of language to its reader. */
export function sayInEveryLanguage(wording: Wording): Text {
  const text = texts.get(wording) ?? perLocale((locale) => say(wording, locale));
  texts.set(wording, text);
  return text;
}

/** The names of the values that a message takes, in any of its plural forms. */
export function valuesIn(message: string): Set<string> {
  const namesIn = (tokens: CompiledMessage): string[] =>
    [tokens].flat().flatMap((token) => {
      if (typeof token === 'string') return [];
      const [name, , forms] = token;
      const inner = Object.values(forms ?? {}).filter(Array.isArray);
      return [name, ...inner.flatMap(namesIn)];
    });
  return new Set(namesIn(compile(message)));
}

const compiled = new Map<string, CompiledMessage>();

function compile(message: string): CompiledMessage {
  const tokens = compiled.get(message) ?? compileMessageOrThrow(message);
  compiled.set(message, tokens);
  return tokens;
}

function keyOf({ context, message }: Wording): string {
  return `${context}\n${message}`;
}

/** One for each language, never switched, so that requests in different ones cannot mix. */
const translators = new Map<Locale, I18n>();

function translatorFor(locale: Locale): I18n {
  const translator =
    translators.get(locale) ??
    setupI18n({ locale, messages: { [locale]: readMessages(locale) } }).setMessagesCompiler(
      compile,
    );
  translators.set(locale, translator);
  return translator;
}

/** Read as they are, so that the sources, the tests and the bundled command need no build step. */
function readMessages(locale: Locale): Record<string, string> {
  if (locale === 'en') return {};
  const root = path.dirname(createRequire(import.meta.url).resolve('home-designer/package.json'));
  const items = CATALOGUES.flatMap((name) => {
    const file = path.join(root, 'src/messages', name, `${locale}.po`);
    return PO.parse(readFileSync(file, 'utf8')).items;
  });
  return Object.fromEntries(
    items.map(({ msgctxt = '', msgid, msgstr: [translation = ''] }) => [
      keyOf({ context: msgctxt, message: msgid }),
      translation,
    ]),
  );
}
