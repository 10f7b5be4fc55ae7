import { zipSync } from 'fflate';
import type { Catalogue, Company, FileId } from '../domain/catalogue/catalogue';
import { isStock } from './files/stock-scenes';
import { fileIdOf } from './files/source-files';
import type { Workbook } from './read-workbook';
import { joinPath } from './storage/folder';
import type { FilesByPath } from './storage/known-files';
import { catalogueRows, companyRows } from './writing/catalogue-rows';
import { fileCells, fileName, placeFiles, sourceOf, type Sources } from './writing/place-files';
import { textSheets, type SheetValues, type TextSheets } from './writing/text-rows';
import { writeXlsx } from './writing/write-xlsx';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** A workbook as it would lie on disk. */
export interface WorkbookFolder {
  xlsx: NamedFile;
  beside: FilesByPath;
}

/** An .xlsx file, in a .zip if it has files of its own. It reads back as the same catalogue. */
export async function writeWorkbook(workbook: Workbook): Promise<NamedFile> {
  const { sheets, beside } = await layOut(workbook);
  for (const row of sheets.project) row.downloaded_from = workbook.download;
  const name = `${fileName(workbook.catalogue.project.code)}.xlsx`;
  return packed({ xlsx: { name, bytes: await writeXlsx(sheets) }, beside });
}

export function packed({ xlsx, beside }: WorkbookFolder): NamedFile {
  if (beside.size === 0) return xlsx;
  const entries = Object.fromEntries([[xlsx.name, xlsx.bytes], ...beside]);
  // Pictures and spreadsheets are packed already.
  return { name: xlsx.name.replace(/xlsx$/, 'zip'), bytes: zipSync(entries, { level: 0 }) };
}

/** The workbook's files under its author's paths, and under those that writing it would give. */
export async function filesByPath(workbook: Workbook): Promise<FilesByPath> {
  const own = [...workbook.paths].map(([path, id]) => [path, sourceOf(workbook, id)] as const);
  return new Map([...own, ...(await layOut(workbook)).beside]);
}

/** The files that a catalogue names. Its terms are text, and so not among them. */
export function fileIdsOf(catalogue: Catalogue): FileId[] {
  const company = { ...catalogue.company, terms: undefined };
  const sceneFiles = catalogue.scenes.flatMap((scene) => Object.values(scene.files));
  return [...new Set([...idsIn(catalogueRows({ ...catalogue, company })), ...sceneFiles])];
}

/** Likewise for a company alone. */
export function companyFileIds(company: Company): FileId[] {
  return idsIn(companyRows({ ...company, terms: undefined }));
}

/** What its terms would be as files. */
export function termsFileIds({ terms = {} }: Company): FileId[] {
  return Object.values(terms).map((text) => fileIdOf(Buffer.from(text)));
}

function idsIn(rows: SheetValues): FileId[] {
  return fileCells(textSheets(rows)).flatMap((cell) => cell.ids);
}

/** Terms are written to files, since a cell would lose Markdown's indentation. */
export function withTerms({ terms = {} }: Company, { files, paths }: Sources): Sources {
  const markdown = Object.values(terms).map((text) => Buffer.from(text));
  return {
    paths,
    files: new Map([...files, ...markdown.map((bytes) => [fileIdOf(bytes), bytes] as const)]),
  };
}

async function layOut(workbook: Workbook): Promise<{ sheets: TextSheets; beside: FilesByPath }> {
  const { catalogue } = workbook;
  const beside = new Map<string, Uint8Array>();
  for (const scene of catalogue.scenes) {
    if (await isStock(scene)) continue;
    for (const [name, id] of Object.entries(scene.files)) {
      beside.set(joinPath(scene.code === '.' ? '' : scene.code, name), sourceOf(workbook, id));
    }
  }
  const sheets = textSheets(catalogueRows(catalogue));
  await placeFiles(sheets, withTerms(catalogue.company, workbook), beside);
  return { sheets, beside };
}
