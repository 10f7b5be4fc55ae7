import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import PO from 'pofile';
import { expect, test } from 'vitest';

const LANGUAGES = ['et', 'de', 'ru'] as const;
type Language = (typeof LANGUAGES)[number];

interface Term extends Record<Language, string> {
  /** Finds the English messages that speak of the thing. */
  pattern: string;
  /** Patterns of the words that their translations must not use. */
  rejected: Record<Language, string[]>;
}

const glossary = JSON.parse(readFileSync('tests/messages/glossary.json', 'utf8')) as Term[];

/** JavaScript's own `\b` knows only ASCII letters. */
const WORD_EDGE = String.raw`(?:(?<=\p{L})(?!\p{L})|(?<!\p{L})(?=\p{L}))`;

function regExpOf(pattern: string): RegExp {
  return new RegExp(pattern.replaceAll(String.raw`\b`, WORD_EDGE), 'iu');
}

function withoutPlaceholders(text: string): string {
  return text.replace(/\{\w+\}/g, '');
}

function messagesIn(language: Language) {
  return ['widget/messages', 'src/messages']
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => path.join(root, name)),
    )
    .filter((file) => path.basename(file) === `${language}.po`)
    .flatMap((file) =>
      PO.parse(readFileSync(file, 'utf8')).items.map(({ msgid, msgstr }) => ({
        where: `${file}: "${msgid}"`,
        english: withoutPlaceholders(msgid),
        translation: withoutPlaceholders(msgstr.join(' ')),
      })),
    );
}

test.each(LANGUAGES)('each thing in the glossary has one word in %s', (language) => {
  const messages = messagesIn(language);
  const faults = glossary.flatMap((term) => {
    const thing = regExpOf(term.pattern);
    const synonym = regExpOf(term.rejected[language].join('|'));
    const about = messages.filter(({ english }) => thing.test(english));
    if (about.length === 0) return [`No message matches ${term.pattern}`];
    return about.flatMap(({ where, translation }) => {
      const found = synonym.exec(translation);
      return found ? [`${where} has "${found[0]}" in place of "${term[language]}"`] : [];
    });
  });
  expect(faults).toEqual([]);
});
