import { cause } from '../causes/cause';
import { quoted, Unreadable, type Findings } from '../problem';
import type { Table } from './table';

/** A replacement character, or UTF-8 that was once read in a Windows code page: `PÃµrand`. */
const GARBLED = /\ufffd|[ÃĆ][µ¤¶¼•„–œŸ©]|Å[¡¾½]|Â²|â‚¬/;

/** What a wrong code page leaves, where a file has too few accented letters to tell its own. */
const MISREAD = [
  // A loose accent, or a sign within a word: `Caf‚`, `ge”lt`.
  /[¨¸ˇ˛ˆ\x80-\x9f]|\p{L}[„‚‡§]|[”›™®§]\p{L}|\p{L}[÷³]\p{Ll}|\p{Ll}Š/u,
  // Western letters read as Baltic ones: `Faēade`.
  /[āčēī]/u,
  // The Macintosh's ä and ö are the Š and š of Windows: `gešlt`, `äokolaad`.
  /š[b-df-hj-np-tv-z]|(?<!\p{L})ä[aeo]/u,
];

/** For a file whose code page could only be guessed, so that a wrong guess is never published. */
export function refuseMisread(text: string): void {
  if (GARBLED.test(text)) throw new Unreadable(cause('mixed-encodings'));
  if (MISREAD.some((pattern) => pattern.test(text)))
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
