import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { cause } from '../causes/cause';
import { LIMITS } from '../limits';
import { Unreadable } from '../problem';
import { isMisread, refuseMisread } from '../sheets/garbled-text';
import type { CsvFile } from '../storage/csv-files';
import type { Folder } from '../storage/folder';
import type { Tab } from './grid';
import { parseCsv } from './parse-csv';

/** What spreadsheets save in our languages. With cp775 among them, German would be misread. */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['windows-1252', 'windows-1257', 'windows-1251', 'mac-roman', 'cp850'],
];

/** After another high byte, A0 is part of a UTF-8 letter. */
const PADDED_EDGE = /(?: |(?<![\x80-\xff])\xa0){0,3}([,;\t\n"])[ \xa0]{0,3}/g;

const TAB_AND_LINE_ENDS = [0x09, 0x0a, 0x0d];

export function csvTabs(
  { folder, files }: { folder: Folder; files: CsvFile[] },
  isColumnName: (text: string) => boolean,
): Tab[] {
  return files.map(({ name, sheet }) => ({
    name,
    sheet,
    async read() {
      const bytes = await folder.read(name, LIMITS.csvBytes);
      return parseCsv(await decode(bytes), isColumnName);
    },
  }));
}

async function decode(bytes: Uint8Array): Promise<string> {
  if (isPlainUtf8(bytes)) return iconv.decode(bytes, 'utf-8');
  // Loaded late: its models are large, and most workbooks do not need them.
  const { chardet } = await import('jschardet');
  const options = {
    includeEncodings: ENCODINGS,
    maxBytes: LIMITS.csvBytes,
    ignoreThreshold: true,
  };
  const [best, next] = chardet.detectAll(withoutPadding(bytes), options);
  if (!best?.encoding) throw new Unreadable(cause('not-text'));
  let text = iconv.decode(bytes, best.encoding.replace(/-sig$/i, ''));
  // A short file from Excel for the Macintosh, whose lines end in CR, ties with Windows.
  const isTied = next?.encoding === 'MacRoman' && next.confidence === best.confidence;
  if (isTied && !bytes.includes(0x0a) && isMisread(text)) text = iconv.decode(bytes, 'macroman');
  if (!/^utf/i.test(best.encoding)) refuseMisread(text);
  return text;
}

/** UTF-16 and files that are no text may be valid UTF-8 too, but have control characters. */
function isPlainUtf8(bytes: Uint8Array): boolean {
  const isText = (byte: number): boolean => byte >= 0x20 || TAB_AND_LINE_ENDS.includes(byte);
  return bytes.length > 0 && isUtf8(bytes) && bytes.every(isText);
}

/** The library weighs pairs of bytes, where padded cells and lone CRs would outweigh the letters. */
function withoutPadding(bytes: Uint8Array): Buffer {
  // In UTF-16, half of a € looks like a space.
  if (bytes.includes(0)) return Buffer.from(bytes);
  const text = Buffer.from(bytes).toString('latin1').replaceAll('\r', '\n');
  const bare = text.replace(PADDED_EDGE, '$1');
  return Buffer.from(/[\x80-\xff]/.test(bare) ? bare : text, 'latin1');
}
