import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import iconv from 'iconv-lite';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { cause, type Cause } from '../causes/cause';
import { LIMITS, requireSize } from '../limits';
import { quoted, Unreadable } from '../problem';
import { joinPath, listerOf, pathSegments, type Folder } from './folder';

const CODE_PAGES = ['cp775', 'cp850', 'cp866', 'cp852', 'cp1257', 'cp1252', 'cp1251'];
const DEEPEST_FOLDER = 32;
const UNICODE_PATH_FIELD = 0x7075;
const UNIX_FILE_TYPE = 0o170000;
const UNIX_SYMBOLIC_LINK = 0o120000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export interface Archive extends Folder {
  /** For a file that is too large to hold whole. Throws `Unreadable`. */
  stream(path: string): AsyncIterable<Uint8Array>;
}

/** Nothing is written to disk, and a file is unpacked only when it is read. */
export async function zipFolder(bytes: Uint8Array, archiveName: string): Promise<Archive> {
  const name = quoted(archiveName);
  const { zip, entries } = await openZip(bytes, archiveName);
  const files = new Map<string, Entry>();
  const otherNames = new Map<string, string[]>();
  for (const entry of entries) {
    const readings = readingsOf(entry);
    if (/[/\\]$/.test(readings[0] ?? '')) continue;
    const [names = [], ...others] = readings.map((path) => pathSegments(path.replace(/^\/+/, '')));
    if (names.length === 0) continue;
    if (names.length > DEEPEST_FOLDER) {
      throw new Unreadable(cause('too-deep', { name, limit: DEEPEST_FOLDER }));
    }
    files.set(joinPath(...names), entry);
    for (const [depth, own] of names.entries()) {
      otherNames.set(
        own,
        others.flatMap((other) => other[depth] ?? []),
      );
    }
  }

  const list = listerOf(files.keys());
  const ownNames = new Map(
    [...otherNames].flatMap(([own, others]) => others.map((other) => [other, own] as const)),
  );
  const ownName = (part: string): string =>
    otherNames.has(part) ? part : (ownNames.get(part) ?? part);
  const ownPath = (path: string): string => joinPath(...path.split('/').map(ownName));

  function stream(path: string, maxBytes = Infinity): AsyncIterable<Uint8Array> {
    const entry = files.get(ownPath(path));
    if (!entry) throw new Unreadable(cause('not-in-archive', { name, path: quoted(path) }));
    requireSize(cause('unpacked', { name: quoted(path) }), entry.uncompressedSize, maxBytes);
    return unpack(zip, entry, cause('in-archive', { path: quoted(path), name }));
  }

  return {
    async list(path) {
      const listed = await list(ownPath(path));
      return listed.map((entry) => ({ ...entry, otherNames: otherNames.get(entry.name) }));
    },
    read: async (path, maxBytes) => buffer(stream(path, maxBytes)),
    stream,
  };
}

async function openZip(
  bytes: Uint8Array,
  name: string,
): Promise<{ zip: ZipFile; entries: Entry[] }> {
  try {
    const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const zip = await yauzl.fromBufferPromise(whole, { decodeStrings: false });
    if (zip.entryCount > LIMITS.archiveEntries) {
      throw new Unreadable(
        cause('too-many-files', {
          name: quoted(name),
          count: zip.entryCount,
          limit: LIMITS.archiveEntries,
        }),
      );
    }
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    // These are only claims, but yauzl stops unpacking a file that outgrows its claim.
    const sums = { unpackedBytes: 0, xlsxSheetsBytes: 0 };
    for (const { fileNameRaw, uncompressedSize } of entries) {
      const isSheet = /^xl\/worksheets\/[^/]+\.xml$/.test(fileNameRaw.toString());
      sums[isSheet ? 'xlsxSheetsBytes' : 'unpackedBytes'] += uncompressedSize;
    }
    const unpacked = cause('unpacked', { name: quoted(name) });
    requireSize(unpacked, sums.unpackedBytes, LIMITS.unpackedBytes);
    requireSize(unpacked, sums.xlsxSheetsBytes, LIMITS.xlsxSheetsBytes);
    return { zip, entries };
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(cause('damaged-archive', { name: quoted(name) }));
  }
}

async function* unpack(zip: ZipFile, entry: Entry, name: Cause): AsyncIterable<Uint8Array> {
  if (((entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE) === UNIX_SYMBOLIC_LINK) {
    throw new Unreadable(cause('symbolic-link', { name }));
  }
  if (entry.isEncrypted()) throw new Unreadable(cause('encrypted', { name }));
  if (!entry.canDecodeFileData()) {
    throw new Unreadable(cause('unusual-packing', { name }));
  }
  const damaged = new Unreadable(cause('damaged-entry', { name }));
  let checksum = 0;
  try {
    for await (const bytes of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(bytes as Buffer, checksum);
      yield bytes as Buffer;
    }
  } catch {
    throw damaged;
  }
  if (checksum !== entry.crc32) throw damaged;
}

/**
 * macOS writes names in UTF-8 without saying so, and Windows in its country's code page. Names
 * are too short to tell which that is, so a file answers to each reading, and the path that the
 * workbook gives picks the right one.
 */
function readingsOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string[] {
  if (extraFields.some((field) => field.id === UNICODE_PATH_FIELD)) {
    return [yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)];
  }
  const encodings = isUtf8(fileNameRaw) ? ['utf8'] : CODE_PAGES;
  return encodings.map((encoding) => iconv.decode(fileNameRaw, encoding));
}
