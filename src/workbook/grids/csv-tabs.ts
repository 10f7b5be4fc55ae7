import iconv from 'iconv-lite';
import { cause } from '../causes/cause';
import { LIMITS } from '../limits';
import { Unreadable } from '../problem';
import { GARBLED } from '../sheets/garbled-text';
import type { CsvFile } from '../storage/csv-files';
import type { Folder } from '../storage/folder';
import type { Tab } from './grid';
import { parseCsv } from './parse-csv';

/** What spreadsheets save in our languages. With cp775 among them, German would be misread. */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['windows-1252', 'windows-1257', 'windows-1251', 'mac-roman', 'cp850'],
];

/** What no text in our languages has, and a file read in the wrong code page nearly always does. */
const MISREAD = new RegExp(
  [
    /[^\p{ASCII}\sõäöüšžßéèøåÕÄÖÜŠŽÉØÅа-яёА-ЯЁ€£²³½°×±µ§®©™·•…–—„“”‘’«»№]/u,
    /[a-zA-Z][а-яёА-ЯЁ]|[а-яёА-ЯЁ][a-zA-Z]/u,
    // A capital or a sign within a word.
    /\p{Ll}[ÕÄÖÜŠŽÉØÅ]|\p{L}[ÕÄÖÜŠŽÉØÅ]\p{Ll}|\p{L}[€£²³½°±µ§®©™·•…„“”‘«»№]\p{L}/u,
    /\p{L}[„§]|[”™®§]\p{L}|(?<!\p{L})…\p{L}|\d[šžø]/u,
    // Where the Macintosh has ä and ö, Windows has Š and š, which stand by a vowel.
    /[šž][b-df-hj-np-tv-z]|[b-df-hj-mp-qv-zA-Z][šž]|(?<!\p{L})[ŠŽšž](?!\p{L})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

export function csvTabs(
  { folder, files }: { folder: Folder; files: CsvFile[] },
  isColumnName: (text: string) => boolean,
): Tab[] {
  return files.map(({ name, sheet }) => ({
    name,
    sheet,
    async read() {
      return parseCsv(await textOf(await folder.read(name, LIMITS.csvBytes)), isColumnName);
    },
  }));
}

/** A sheet has too few accents for the library to be sure, so its guess must also spell words. */
async function textOf(bytes: Uint8Array): Promise<string> {
  // Loaded late: its models are large, and an .xlsx file does not need them.
  const { chardet } = await import('jschardet');
  const readings = chardet
    .detectAll(bytes, {
      includeEncodings: ENCODINGS,
      maxBytes: LIMITS.csvBytes,
      ignoreThreshold: true,
    })
    .flatMap(({ encoding }) =>
      encoding ? { encoding, text: iconv.decode(bytes, encoding.replace(/-sig$/i, '')) } : [],
    );
  if (!readings[0]) throw new Unreadable(cause('not-text'));
  if (/^utf/i.test(readings[0].encoding)) return readings[0].text;
  if (readings.some(({ encoding, text }) => /1252/.test(encoding) && GARBLED.test(text))) {
    throw new Unreadable(cause('mixed-encodings'));
  }

  const [best, ...others] = readings.filter(({ text }) => !MISREAD.test(text));
  // Nearly every Windows word with an ä is also some word of MS-DOS, which far fewer people save.
  if (best && (/^windows/i.test(best.encoding) || others.every(({ text }) => text === best.text))) {
    return best.text;
  }
  throw new Unreadable(cause('unclear-encoding'));
}
