import { fileTypeFromBuffer } from 'file-type';
import type { FileId } from '../../domain/catalogue/catalogue';
import { SHEET_NAMES, type SheetName } from '../sheet-names';
import { looseName } from '../storage/folder';
import { fieldOf, KEY_COLUMNS, typeOf } from './columns';
import { LIST_SEPARATOR, type TextRow, type TextSheets } from './text-rows';

export interface Sources {
  files: ReadonlyMap<FileId, Uint8Array>;
  /** The paths that the author chose, which are kept. */
  paths: ReadonlyMap<string, FileId>;
}

interface FileCell {
  sheet: SheetName;
  row: TextRow;
  column: string;
  ids: FileId[];
}

const FOLDERS: Partial<Record<SheetName, string>> = {
  company: 'brand',
  layouts: 'plans',
  materials: 'swatches',
};

const LONGEST_NAME = 80;

export function fileCells(sheets: TextSheets): FileCell[] {
  return SHEET_NAMES.flatMap((sheet) =>
    sheets[sheet].flatMap((row) =>
      Object.entries(row).flatMap(([column, text = '']) =>
        typeOf(column, sheet) === 'file'
          ? { sheet, row, column, ids: text.split(LIST_SEPARATOR) }
          : [],
      ),
    ),
  );
}

export function sourceOf({ files }: Sources, id: FileId): Uint8Array {
  const bytes = files.get(id);
  if (!bytes) throw new Error(`The source file ${id} is missing`);
  return bytes;
}

/** Puts a path in place of each file's id in `sheets`, and adds the file to `folder`. */
export async function placeFiles(
  sheets: TextSheets,
  sources: Sources,
  folder: Map<string, Uint8Array>,
): Promise<void> {
  const chosen = [...sources.paths].filter(([path]) => !path.includes(LIST_SEPARATOR));
  const taken = new Set([...folder.keys(), ...sources.paths.keys()].map(looseName));
  const pathsById = new Map<FileId, string[]>();
  for (const [path, id] of chosen) pathsById.set(id, [...(pathsById.get(id) ?? []), path]);

  async function newPath(cell: FileCell, id: FileId): Promise<string> {
    const [stem, extension] = await readableName(cell, sourceOf(sources, id));
    let path = `${stem}.${extension}`;
    for (let copy = 2; taken.has(looseName(path)); copy += 1) path = `${stem}-${copy}.${extension}`;
    taken.add(looseName(path));
    pathsById.set(id, [...(pathsById.get(id) ?? []), path]);
    return path;
  }

  for (const cell of fileCells(sheets)) {
    const paths: string[] = [];
    for (const id of cell.ids) {
      // A list drops a repeated path, so a picture that it has twice needs two.
      const known = pathsById.get(id)?.find((path) => !paths.includes(path));
      const path = known ?? (await newPath(cell, id));
      folder.set(path, sourceOf(sources, id));
      paths.push(path);
    }
    cell.row[cell.column] = paths.join(LIST_SEPARATOR);
  }
}

/** Such as `swatches/FL-001` and `jpg`. */
async function readableName(
  { sheet, row, column }: FileCell,
  bytes: Uint8Array,
): Promise<[string, string]> {
  if (fieldOf(column) === 'terms') return [column.replace('_', '-'), 'md'];
  const role = ['company', 'layouts', 'help'].includes(sheet) ? [column] : [];
  const name = fileName([...KEY_COLUMNS[sheet].map((key) => row[key]), ...role].join('-'));
  // The two kinds of text have no signature that is sure to be recognised.
  const { ext = fieldOf(column) === 'captions' ? 'vtt' : 'svg' } =
    (await fileTypeFromBuffer(bytes)) ?? {};
  const folder = column === 'photos' ? column : (FOLDERS[sheet] ?? sheet);
  return [`${folder}/${name}`, ext === 'xml' ? 'svg' : ext];
}

/** Only what every file system takes. */
export function fileName(text: string): string {
  const plain = text.replace(/[^\p{L}\p{N}.]+/gu, '-').replace(/^[-.]+|[-.]+$/g, '');
  return [...plain].slice(0, LONGEST_NAME).join('') || 'unnamed';
}
