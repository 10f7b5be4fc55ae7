import { cause, type Cause } from './causes/cause';
import { quoted, Unreadable } from './problem';

const MEGABYTE = 1024 * 1024;

/** docs/reference/limits.md states these. */
export const LIMITS = {
  archiveBytes: 300 * MEGABYTE,
  archiveEntries: 10_000,
  /** What an archive unpacks to, and also all of a workbook's files together. */
  unpackedBytes: 500 * MEGABYTE,
  /** Somebody else's spreadsheet, which is sent again with each correction. */
  tableBytes: 50 * MEGABYTE,
  csvBytes: 20 * MEGABYTE,
  /** The unpacked sheets of an .xlsx file, with all their formatted but empty rows. */
  xlsxSheetsBytes: 2000 * MEGABYTE,
  /** One unpacked XML part of an .xlsx file, such as a sheet without its empty rows. */
  xlsxPartBytes: 100 * MEGABYTE,
  rows: 100_000,
  columns: 200,
  cellCharacters: 10_000,
  /** Terms or captions. */
  textFileBytes: 1 * MEGABYTE,
  videoBytes: 40 * MEGABYTE,
  pictureBytes: 40 * MEGABYTE,
  picturePixels: 120_000_000,
  /** It is decoded whole, at some 18 bytes a pixel. */
  heicPixels: 50_000_000,
  /** For one HEIC photo, or one page of a PDF. */
  decodingSeconds: 30,
  /** A small file can unpack to gigabytes. The largest page that we draw takes half of this. */
  pdfMemoryBytes: 700 * MEGABYTE,
  /** For all of a workbook's pictures, while other companies' uploads wait. */
  picturesSeconds: 600,
} as const;

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

export function requireSize(name: string | Cause, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new Unreadable(
    cause('too-many-bytes', { name, size: megabytes(bytes), limit: megabytes(limit) }),
  );
}

export function requirePixels(
  path: string,
  { width, height }: { width: number; height: number },
  limit: number,
): void {
  if (width * height <= limit) return;
  throw new Unreadable(
    cause('too-many-pixels', { path: quoted(path), width, height, limit: limit / 1e6 }),
  );
}

/** Both are counted from 1. */
export function requireWithinSheet(row: number, column: number): void {
  if (row > LIMITS.rows) {
    throw new Unreadable(cause('too-many-rows', { limit: LIMITS.rows }), { row });
  }
  if (column > LIMITS.columns) {
    throw new Unreadable(cause('too-many-columns', { limit: LIMITS.columns }), { row });
  }
}
