import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import PO from 'pofile';
import { expect, test } from 'vitest';
import { LOCALES } from '../src/domain/language';
import { say, valuesIn, wordings } from '../src/messages/wording';

const catalogues = ['widget/messages', 'src/messages'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => path.basename(name) === 'en.po')
    .map((name) => path.join(root, path.dirname(name))),
);

test.each(catalogues)('each text of %s is translated, and takes the same values', (folder) => {
  for (const locale of LOCALES) {
    const { items } = PO.parse(readFileSync(path.join(folder, `${locale}.po`), 'utf8'));
    expect(items).not.toEqual([]);
    for (const { msgid, msgstr } of items) {
      const [translation = ''] = msgstr;
      expect.soft(translation, `${locale}: ${msgid}`).not.toBe('');
      if (translation)
        expect.soft(valuesIn(translation), `${locale}: ${msgid}`).toEqual(valuesIn(msgid));
    }
  }
});

// A page holds one text for each message, from whichever catalogue it loaded last.
test.each(LOCALES)('a message in several catalogues has one translation into %s', (locale) => {
  const first = new Map();
  for (const folder of catalogues.filter((folder) => folder.startsWith('widget'))) {
    const { items } = PO.parse(readFileSync(path.join(folder, `${locale}.po`), 'utf8'));
    for (const { msgctxt, msgid, msgstr } of items) {
      const id = `${msgid} (${msgctxt ?? 'no context'})`;
      if (!first.has(id)) first.set(id, msgstr);
      expect.soft(msgstr, `${folder}: ${id}`).toEqual(first.get(id));
    }
  }
});

test("a user's text stays as it was typed", () => {
  const greeting = wordings('mail', 'Hello {name},');
  const name = String.raw`C:\x41\u0042\x5c {name} '{x}' $& # <b>`;
  expect(say(greeting, 'en', { name })).toBe(`Hello ${name},`);
  expect(say(greeting, 'de', { name })).toBe(`Guten Tag ${name},`);
});

test('plural forms follow the language, and their values are found', () => {
  const files = wordings('test', '{count, plural, one {# file in {folder}} other {# files}}');
  expect(say(files, 'en', { count: 21, folder: 'a' })).toBe('21 files');
  expect(say(files, 'ru', { count: 21, folder: 'a' })).toBe('21 file in a');
  expect(valuesIn(files.message)).toEqual(new Set(['count', 'folder']));
});
