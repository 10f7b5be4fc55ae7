import { LRUCache } from 'lru-cache';
import type { Cutout, FileId } from '../../../domain/catalogue/catalogue';
import { EDITED_SHEETS } from '../../../domain/catalogue/edits';
import { notedScene } from '../../../scenes/format/scene-files';
import { isStockScene, readStockScene } from '../../../scenes/format/stock';
import { cause, type Cause } from '../../../workbook/causes/cause';
import { cutoutOf, hasRealSize, type Subject } from '../../../workbook/files/shop-photo';
import { fileIdOf } from '../../../workbook/files/source-files';
import { isEarlierStock, needsTodaysRooms } from '../../../workbook/files/stock-scenes';
import { CUTOUT, sceneRow, scenesIn } from '../../../workbook/merging/as-rows';
import { withCells, withRefusal, type Cells, type Rows } from '../../../workbook/merging/cells';
import type { SheetName } from '../../../workbook/sheet-names';
import type { NamedFile } from '../../../workbook/write-workbook';
import { fieldOf, typeOf } from '../../../workbook/writing/columns';
import { enqueue } from '../../base/jobs/queue';
import { PICTURE_JOB, sourceKey } from '../../pictures/file-keys';
import { missingOf, storeSources } from '../../pictures/queue-pictures';
import { fittedRecipe, recipeKey, type Recipe } from '../../pictures/recipes';
import type { WorkbookContext } from '../workbook-worker';

/** Of the pictures that have been found sound, so that naming one does not decode it again. */
const checked = new LRUCache<FileId, { subject?: Subject }>({ max: 10_000 });

export async function keepPicture(
  { worker, storage }: WorkbookContext,
  file: NamedFile & { page?: number },
): Promise<{ file: FileId } | { cause: Cause }> {
  const picture = await worker.picture(file);
  if ('cause' in picture) return picture;
  const id = fileIdOf(picture.bytes);
  await storeSources(storage.files, new Map([[id, picture.bytes]]));
  checked.set(id, { subject: picture.subject });
  return { file: id };
}

async function lookAt(
  context: WorkbookContext,
  id: string,
): Promise<{ subject?: Subject } | undefined> {
  const key = /^[\da-f]{32}$/.test(id) && sourceKey(id);
  if (!key || !(await context.storage.files.has(key))) return undefined;
  const bytes = !checked.has(id) && (await context.storage.files.get(key));
  if (bytes) await keepPicture(context, { name: id, bytes });
  return checked.get(id);
}

/** A row's pictures by column, each as publishing will want it baked. */
export function picturesIn(sheet: SheetName, row: Cells): [string, Recipe[]][] {
  const isPicture = (column: string): boolean =>
    typeOf(column, sheet) === 'file' && fieldOf(column) !== 'terms';
  return Object.keys(row)
    .filter(isPicture)
    .map((column) => [column, idsIn(row, column).map((id) => recipeOf(sheet, row, column, id))]);
}

function idsIn(row: Cells, column: string): FileId[] {
  return [row[column] ?? []].flat().map(String);
}

function recipeOf(sheet: SheetName, row: Cells, column: string, source: FileId): Recipe {
  if (column === 'photos') return { kind: 'photo', source };
  if (sheet === 'company') return fittedRecipe(source, 'logo');
  if (column !== 'swatch') return fittedRecipe(source, sheet === 'layouts' ? 'plan' : 'room');
  const cutout = row[CUTOUT] ? (JSON.parse(String(row[CUTOUT])) as Cutout) : undefined;
  return { kind: 'swatch', source, width: row.swatch_width_m as number | undefined, cutout };
}

/** Does for edited rows what reading a workbook does for its pictures and scenes. */
export async function settleFiles(
  context: WorkbookContext,
  before: Rows,
  edited: Rows,
): Promise<Rows> {
  const rows = { ...edited };
  const touched: [SheetName, Cells][] = [];
  const cutouts = new Map(before.materials?.map((row) => [cutoutKey(row), row[CUTOUT]]));
  for (const sheet of EDITED_SHEETS.filter((name) => edited[name] !== before[name])) {
    const old = new Set(before[sheet]);
    const known = new Set(
      before[sheet]?.flatMap((row) => picturesIn(sheet, row).flatMap(([one]) => idsIn(row, one))),
    );
    const table = (rows[sheet] = [...(edited[sheet] ?? [])]);
    for (const [index, typed] of table.entries()) {
      if (old.has(typed)) continue;
      let row = typed;
      for (const [column] of picturesIn(sheet, typed)) {
        for (const id of idsIn(typed, column)) {
          if (known.has(id) || (await lookAt(context, id))) continue;
          const refusal = { text: '', cause: cause('picture-lost') };
          row = withRefusal(withCells(row, { [column]: null }), column, refusal);
        }
      }
      if (sheet === 'materials') row = await withCutout(context, row, cutouts);
      table[index] = row;
      touched.push([sheet, row]);
    }
  }
  await queueRowPictures(context, rows, touched);
  return withScenes(context, rows);
}

function cutoutKey(row: Cells): string {
  return `${String(row.swatch)} ${hasRealSize(row)}`;
}

async function withCutout(
  context: WorkbookContext,
  row: Cells,
  known: Map<string, Cells[string]>,
): Promise<Cells> {
  if (!row.swatch || known.has(cutoutKey(row)))
    return withCells(row, { [CUTOUT]: known.get(cutoutKey(row)) });
  const { subject } = (await lookAt(context, String(row.swatch))) ?? {};
  const cutout = subject && cutoutOf(subject, hasRealSize(row));
  return withCells(row, { [CUTOUT]: cutout && JSON.stringify(cutout) });
}

/** So that the editor can show them. */
export async function queueRowPictures(
  { storage }: WorkbookContext,
  { company }: Rows,
  rows: [SheetName, Cells][],
): Promise<void> {
  const recipes = rows.flatMap(([sheet, row]) => picturesIn(sheet, row).flatMap(([, all]) => all));
  const jobs = await missingOf(storage.files, new Map(recipes.map((one) => [recipeKey(one), one])));
  await enqueue(storage.db, PICTURE_JOB, jobs, String(company?.[0]?.id));
}

async function withScenes({ storage }: WorkbookContext, rows: Rows): Promise<Rows> {
  const held = scenesIn([rows]);
  const renews = needsTodaysRooms(rows.groups);
  const wanted = [...new Set(rows.rooms?.map(({ scene }) => String(scene)))]
    .filter(isStockScene)
    .filter((code) => {
      const scene = held.get(code);
      return !scene || (renews && isEarlierStock(scene));
    });
  for (const code of wanted) {
    const stock = await readStockScene(code);
    const sources = [...stock.files.values()].map((bytes) => [fileIdOf(bytes), bytes] as const);
    await storeSources(storage.files, new Map(sources));
    held.set(code, notedScene(code, stock, fileIdOf));
  }
  return wanted.length === 0 ? rows : { ...rows, scenes: [...held.values()].map(sceneRow) };
}
