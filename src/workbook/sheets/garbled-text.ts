import { cause } from '../causes/cause';
import { quoted, Unreadable, type Findings } from '../problem';
import type { Table } from './table';

/** A replacement character, or UTF-8 that was once read in a Windows code page: `PÃµrand`. */
const GARBLED = /\ufffd|[ÃĆ][µ¤¶¼•„–œŸ©]|Å[¡¾½]|Â²|â‚¬/;

/**
 * A wrong code page can leave any character, so only those are trusted that it seldom leaves,
 * and only where a word could have them. Text with any other is read from UTF-8 or an .xlsx.
 */
const MISREAD = [
  /[^\p{ASCII}\sõäöüšžßéèêàâçôøåáíóúñżÕÄÖÜŠŽÉØÅа-яёА-ЯЁ€£²³¼½¾‰°×±µ§®©™·•…–—„“”‘’«»№]/u,
  /[a-z][а-яёА-ЯЁ]|[а-яёА-ЯЁ][a-zA-Z]/u,
  // A capital or a sign within a word: `TÅr`, `ge”lt`.
  /\p{Ll}[ÕÄÖÜŠŽÉØÅЯ]|\p{L}[ÕÄÖÜŠŽÉØÅ]\p{Ll}|\p{L}[€£²³½°±µ§®©™·•…„“”‘«»№]\p{L}/u,
  /\p{L}[„§]|[”™®§¼¾‰]\p{L}|(?<!\p{L})…\p{L}|\d[šžø]|\bmż/u,
  // Where the Macintosh has ä and ö, Windows has Š and š, which stand by a vowel.
  /[šž][b-df-hj-np-tv-z]|[b-df-hj-mp-qv-zA-Z][šž]|(?<!\p{L})[ŠŽšž](?!\p{L})/u,
  /(?<!\p{L})ä[aeo]/u,
  // Where Windows has a no-break space, MS-DOS has á.
  /(?<!\p{L})á/u,
];

export function isMisread(text: string): boolean {
  return MISREAD.some((pattern) => pattern.test(text));
}

/** For a file whose code page could only be guessed, so that a wrong guess is never published. */
export function refuseMisread(text: string): void {
  if (GARBLED.test(text)) throw new Unreadable(cause('mixed-encodings'));
  if (isMisread(text)) throw new Unreadable(cause('unclear-encoding'));
}

/** The damage was done before the file was saved, so it can only be pointed out. */
export function warnOfGarbledText({ sheet, rows }: Table, findings: Findings): void {
  for (const row of rows) {
    for (const [column, { text }] of row.cells) {
      if (!GARBLED.test(text)) continue;
      findings.warn({ sheet, row: row.number, column }, cause('garbled', { text: quoted(text) }));
      return;
    }
  }
}
