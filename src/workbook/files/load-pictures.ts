import type { FileId } from '../../domain/catalogue/catalogue';
import { cause } from '../causes/cause';
import { LIMITS } from '../limits';
import { quoted, Unreadable, type Findings, type Place } from '../problem';
import type { Sheet, Sheets } from '../sheets/sheet';
import type { Folder } from '../storage/folder';
import { INSIDE_XLSX } from '../xlsx/pictures';
import { checkPicture } from './check-picture';
import { readNamed } from './read-named';
import { findSubject, type Subject } from './shop-photo';
import type { SourceFiles } from './source-files';

export interface LoadedPicture {
  id: FileId;
  shape: number;
  subject?: Subject;
}

/** The workbook's folder, and the parts of its .xlsx file if it is one. */
interface PictureSources {
  folder: Folder;
  parts?: Folder;
}

const PAGE_OF_PDF = /^(.+?) *#page= *(.*)$/i;
const SHAPE_TOLERANCE = 0.01;

/** Gives each picture under its path as the workbook writes it. */
export async function loadPictures(
  sheets: Sheets,
  from: PictureSources,
  files: SourceFiles,
  findings: Findings,
): Promise<Map<string, LoadedPicture>> {
  const uses = [
    ...usesIn(sheets.company, 'logo', 'favicon'),
    ...sheets.company.rows.flatMap((row) =>
      Object.entries(row.values.funding_logo ?? {}).map(([locale, path]) => ({
        path,
        place: row.place(`funding_logo_${locale}`),
      })),
    ),
    ...usesIn(sheets.layouts, 'plan', 'kitchen_plan', 'electrical_plan', 'wardrobe_plans'),
    ...usesIn(sheets.rooms, 'image'),
    ...usesIn(sheets.materials, 'swatch', 'photos'),
    ...usesIn(sheets.packages, 'image'),
    ...usesIn(sheets.layers, 'image'),
    ...usesIn(sheets.symbols, 'icon'),
    ...usesIn(sheets.help, 'poster'),
  ];
  const loads = new Map<string, Promise<LoadedPicture>>();
  const swatches = new Set(sheets.materials.rows.map(({ values }) => values.swatch));
  const pictures = new Map<string, LoadedPicture>();
  const end = performance.now() + LIMITS.picturesSeconds * 1000;
  for (const { path, place } of uses) {
    if (performance.now() > end) {
      findings.refuse(place, cause('all-too-slow', { limit: LIMITS.picturesSeconds }));
      break;
    }
    const load = loads.get(path) ?? loadPicture(from, path, swatches.has(path), files);
    loads.set(path, load);
    try {
      pictures.set(path, await load);
    } catch (error) {
      findings.refuseUnreadable(place, error);
      // A hundred such pages would hold up everyone's imports for an hour.
      if ((error as Unreadable).cause.code === 'too-slow') break;
    }
  }
  warnOfMisfitLayers(sheets, pictures, findings);
  return pictures;
}

/** A layer is laid over the whole of its room's image, so one of another shape lands askew. */
function warnOfMisfitLayers(
  { rooms, layers }: Sheets,
  pictures: ReadonlyMap<string | undefined, LoadedPicture>,
  findings: Findings,
): void {
  const images = new Map(
    rooms.rows.map(({ values }) => [`${values.layout}\n${values.room}`, values.image]),
  );
  for (const row of layers.rows) {
    const { layout, room, image } = row.values;
    const [own, base] = [image, images.get(`${layout}\n${room}`)].map(
      (path) => pictures.get(path)?.shape,
    );
    if (own && base && Math.abs(own / base - 1) > SHAPE_TOLERANCE) {
      findings.warn(row.place('image'), cause('misfit-layer', { path: quoted(image ?? '') }));
    }
  }
}

function usesIn<RowValues>(
  sheet: Sheet<RowValues>,
  ...columns: (keyof RowValues & string)[]
): { path: string; place: Place }[] {
  return sheet.rows.flatMap((row) =>
    columns.flatMap((column) => {
      const paths = [(row.values[column] as string | string[] | undefined) ?? []].flat();
      return paths.map((path) => ({ path, place: row.place(column) }));
    }),
  );
}

async function loadPicture(
  from: PictureSources,
  written: string,
  isSwatch: boolean,
  files: SourceFiles,
): Promise<LoadedPicture> {
  const [, path = written, page] = PAGE_OF_PDF.exec(written) ?? [];
  const read = await readPicture(from, path);
  const number = page === undefined ? undefined : /^\d+$/.test(page) ? Number(page) : 0;
  const { bytes, shape, preview } = await checkPicture(
    written.replace(INSIDE_XLSX, ''),
    read,
    number,
  );
  const subject = isSwatch && preview ? findSubject(preview, shape) : undefined;
  return { id: files.add(bytes), shape, subject };
}

function readPicture({ folder, parts }: PictureSources, written: string): Promise<Uint8Array> {
  if (parts && written.startsWith(INSIDE_XLSX)) {
    return parts.read(written.slice(INSIDE_XLSX.length), LIMITS.pictureBytes);
  }
  return readNamed(folder, written, LIMITS.pictureBytes, 'picture');
}
