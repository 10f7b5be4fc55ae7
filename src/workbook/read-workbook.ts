import type { Catalogue, FileId } from '../domain/catalogue/catalogue';
import { toCatalogue } from './assembly/to-catalogue';
import { checkSheets } from './checks/check-sheets';
import { warnOfRooms } from './checks/room-warnings';
import { loadHelp } from './files/load-help';
import { loadPictures } from './files/load-pictures';
import { loadScenes } from './files/load-scenes';
import { loadTerms } from './files/load-terms';
import { SourceFiles } from './files/source-files';
import { csvTabs } from './grids/csv-tabs';
import { identityOf, type Identity } from './identity';
import { Findings, type Problem } from './problem';
import { withoutRepeats } from './repeats';
import { inReadingOrder, type SheetName } from './sheet-names';
import { readGrids } from './sheets/read-grids';
import { isColumnName, readSheets } from './sheets/read-sheets';
import type { CheckedRows, Sheets } from './sheets/sheet';
import { knownFiles, type FilesByPath } from './storage/known-files';
import { openBytes, openPath, type WorkbookSource } from './storage/open-workbook';
import { mapSheets } from './writing/text-rows';
import { xlsxTabs } from './xlsx/xlsx-tabs';

export { describeProblem, type Problem } from './problem';

export interface Workbook {
  catalogue: Catalogue;
  /** Every file that it names. */
  files: Map<FileId, Uint8Array>;
  /** Where its folder has those that are its own. */
  paths: Map<string, FileId>;
  /** The code that it got when it was downloaded, by which the server knows what it held then. */
  download?: string;
}

export interface ReadWorkbook extends Workbook {
  /** The columns or settings that each sheet has, be they empty. */
  columns: Record<SheetName, string[]>;
}

export type WorkbookResult = {
  warnings: Problem[];
  identity?: Identity;
  /** It is an .xlsx file, and no folder or .zip. */ isLoneXlsx?: boolean;
} & (({ ok: true } & ReadWorkbook) | { ok: false; problems: Problem[] });

/** Reads a folder of CSV files, an .xlsx file or a folder with one, or a .zip of any of these. */
export function readWorkbook(path: string): Promise<WorkbookResult> {
  return read((findings) => openPath(path, findings));
}

/**
 * Reads an .xlsx or a .zip that is not on disk. The name is only for messages. A lone .xlsx file
 * finds its pictures in `beside`.
 */
export function readWorkbookBytes(
  bytes: Uint8Array,
  name: string,
  beside: FilesByPath = new Map(),
): Promise<WorkbookResult> {
  return read((findings) => openBytes(bytes, name, findings, knownFiles(beside)));
}

async function read(
  open: (findings: Findings) => Promise<WorkbookSource>,
): Promise<WorkbookResult> {
  const findings = new Findings();
  let facts: Pick<WorkbookResult, 'identity' | 'isLoneXlsx'> = {};
  let workbook: ReadWorkbook | undefined;
  try {
    const source = await open(findings);
    const tabs =
      source.form === 'csv' ? csvTabs(source, isColumnName) : await xlsxTabs(source.parts);
    const sheets = readSheets(await readGrids(tabs, findings), findings);
    facts = { identity: identityOf(sheets), isLoneXlsx: source.form === 'xlsx' && source.isAlone };
    checkSheets(sheets, findings);
    workbook = await withFiles(sheets, source, findings);
  } catch (error) {
    findings.refuseUnreadable({}, error);
  }
  const warnings = withoutRepeats(inReadingOrder(findings.warnings));
  return workbook
    ? { ok: true, ...workbook, warnings, ...facts }
    : {
        ok: false,
        problems: withoutRepeats(inReadingOrder(findings.problems)),
        warnings,
        ...facts,
      };
}

async function withFiles(
  sheets: Sheets,
  source: WorkbookSource,
  findings: Findings,
): Promise<ReadWorkbook | undefined> {
  const files = new SourceFiles();
  const folder = files.watch(source.folder);
  const parts = source.form === 'xlsx' ? source.parts : undefined;
  const pictures = await loadPictures(sheets, { folder, parts }, files, findings);
  const scenes = await loadScenes(sheets, folder, files, findings);
  const terms = await loadTerms(sheets, folder, findings);
  const media = await loadHelp(sheets, folder, findings);
  if (findings.problems.length > 0) return undefined;

  warnOfRooms(sheets, scenes, findings);
  const ids = new Map([...[...pictures].map(([path, { id }]) => [path, id] as const), ...media]);
  const rows = mapSheets((name) => sheets[name].rows.map((row) => row.values)) as CheckedRows;
  const catalogue = toCatalogue(rows, { files: ids, pictures, scenes, terms });
  const columns = mapSheets((name) => sheets[name].columns ?? []);
  const download = rows.project[0]?.downloaded_from;
  return { catalogue, files: files.byId, paths: files.paths, columns, download };
}
