import { cause } from '../causes/cause';
import { quoted, Unreadable, type Findings } from '../problem';
import type { Table } from './table';

/** A replacement character, or UTF-8 that was once read in a Windows code page: `PÃµrand`. */
const GARBLED = /\ufffd|[ÃĆ][µ¤¶¼•„–œŸ©]|Å[¡¾½]|Â²|â‚¬/;

/** What no word of our languages has, and text in the wrong code page nearly always does. */
const MISSPELT = [
  /[^\p{ASCII}\sõäöüšžßéèêàâçôøåÕÄÖÜŠŽÉØÅа-яёА-ЯЁ€£²³½°×±µ§®©™·•…–—„“”‘’«»№]/u,
  /[a-zA-Z][а-яёА-ЯЁ]|[а-яёА-ЯЁ][a-zA-Z]/u,
  // A capital or a sign within a word.
  /\p{Ll}[ÕÄÖÜŠŽÉØÅ]|\p{L}[ÕÄÖÜŠŽÉØÅ]\p{Ll}|\p{L}[€£²³½°±µ§®©™·•…„“”‘«»№]\p{L}/u,
  /\p{L}[„§]|[”™®§]\p{L}|(?<!\p{L})…\p{L}|\d[šžø]/u,
  // Where the Macintosh has ä and ö, Windows has Š and š, which stand by a vowel.
  /[šž][b-df-hj-np-tv-z]|[b-df-hj-mp-qv-zA-Z][šž]|(?<!\p{L})[ŠŽšž](?!\p{L})/u,
  /(?<!\p{L})ä[aeo]/u,
];

/** For a file whose code page could only be guessed, so that a wrong guess is never published. */
export function refuseMisread(text: string): void {
  if (GARBLED.test(text)) throw new Unreadable(cause('mixed-encodings'));
  if (MISSPELT.some((pattern) => pattern.test(text)))
    throw new Unreadable(cause('unclear-encoding'));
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
