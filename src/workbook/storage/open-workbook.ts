import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { cause } from '../causes/cause';
import { LIMITS, requireSize } from '../limits';
import { quoted, Unreadable, type Findings } from '../problem';
import { xlsxTabs } from '../xlsx/xlsx-tabs';
import { csvFilesIn, type CsvFile } from './csv-files';
import { asUnreadable, diskFolder, readDiskFile } from './disk-folder';
import { subfolder, type Folder, type FolderEntry } from './folder';
import { isZip, zipFolder, type Archive } from './zip-folder';

/** Where a workbook's sheets are, and the folder that its picture paths start from. */
export type WorkbookSource =
  | { form: 'csv'; folder: Folder; files: CsvFile[] }
  | { form: 'xlsx'; folder: Folder; parts: Archive; isAlone: boolean };

const DEEPEST_WRAPPING = 3;

export async function openPath(path: string, findings: Findings): Promise<WorkbookSource> {
  try {
    if ((await stat(path)).isDirectory()) {
      return (await openFolder(diskFolder(path), findings)) ?? refuseEmpty(path);
    }
    const bytes = await readDiskFile(path, path, LIMITS.archiveBytes);
    return await openBytes(bytes, basename(path), findings, diskFolder(dirname(path)));
  } catch (error) {
    throw asUnreadable(path, error);
  }
}

/** Tells an .xlsx from a .zip by its content. `beside` holds a lone .xlsx file's pictures. */
export async function openBytes(
  bytes: Uint8Array,
  name: string,
  findings: Findings,
  beside: Folder,
): Promise<WorkbookSource> {
  const archive = await openArchive(bytes, name);
  if (await isXlsx(archive)) return { form: 'xlsx', folder: beside, parts: archive, isAlone: true };

  // Packing a folder puts everything one level down, sometimes more.
  let folders: Folder[] = [archive];
  for (let depth = 0; depth <= DEEPEST_WRAPPING; depth += 1) {
    const sources: WorkbookSource[] = [];
    for (const folder of folders) {
      const source = await openFolder(folder, findings);
      if (source) sources.push(source);
    }
    if (sources.length > 1) throw new Unreadable(cause('several-folders', { name: quoted(name) }));
    if (sources[0]) return sources[0];
    folders = (await Promise.all(folders.map(subfoldersOf))).flat();
  }
  return refuseEmpty(name);
}

async function openFolder(folder: Folder, findings: Findings): Promise<WorkbookSource | undefined> {
  const names = (await ownEntries(folder)).flatMap((entry) => (entry.isFolder ? [] : entry.name));
  const files = csvFilesIn(names);
  const spreadsheets = names.filter((name) => /\.xls[xm]$/i.test(name));
  const [spreadsheet] = spreadsheets;
  const csv = files.find((file) => file.sheet)?.name;

  if (csv !== undefined) {
    for (const name of spreadsheets) {
      if (await hasOurSheets(folder, name)) {
        throw new Unreadable(cause('xlsx-beside-csv', { name: quoted(name), csv: quoted(csv) }));
      }
      findings.warn({}, cause('xlsx-ignored', { name: quoted(name) }));
    }
    return { form: 'csv', folder, files };
  }
  if (spreadsheet === undefined) return undefined;
  if (spreadsheets.length > 1) {
    throw new Unreadable(
      cause('several-workbooks', { names: spreadsheets.map(quoted).join(', ') }),
    );
  }
  const parts = await openArchive(await folder.read(spreadsheet, LIMITS.archiveBytes), spreadsheet);
  return { form: 'xlsx', folder, parts, isAlone: false };
}

/** A supplier's price list may lie beside the CSV files, and need not even be readable. */
async function hasOurSheets(folder: Folder, name: string): Promise<boolean> {
  try {
    const parts = await openArchive(await folder.read(name, LIMITS.archiveBytes), name);
    return (await xlsxTabs(parts)).some(({ sheet }) => sheet);
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

export async function openArchive(bytes: Uint8Array, name: string): Promise<Archive> {
  requireSize(quoted(name), bytes.length, LIMITS.archiveBytes);
  if (isZip(bytes)) return zipFolder(bytes, name);
  throw new Unreadable(
    isOfficeContainer(bytes)
      ? cause('old-xls', { name: quoted(name) })
      : cause('not-an-archive', { name: quoted(name) }),
  );
}

export function isOfficeContainer(bytes: Uint8Array): boolean {
  return bytes[0] === 0xd0 && bytes[1] === 0xcf;
}

export async function isXlsx(archive: Folder): Promise<boolean> {
  return (await archive.list('')).some((entry) => entry.name === '[Content_Types].xml');
}

/** Leaves out what systems add by themselves: hidden files, lock files and resource forks. */
async function ownEntries(folder: Folder): Promise<FolderEntry[]> {
  return (await folder.list('')).filter(({ name }) => !/^(\.|~\$|__MACOSX$)/.test(name));
}

async function subfoldersOf(folder: Folder): Promise<Folder[]> {
  const entries = await ownEntries(folder);
  return entries.filter((entry) => entry.isFolder).map(({ name }) => subfolder(folder, name));
}

function refuseEmpty(name: string): never {
  throw new Unreadable(cause('no-workbook', { name }));
}
