import type { Edit, TypedCells } from '../../domain/catalogue/edits';
import { CODE_COLUMNS, listOf, type Draft } from './draft';
import { materialRecogniser } from './recognise';

export const PICTURE_LISTS = ['photos', 'wardrobe_plans'];

/** Where a picture goes. Without a thing's code it is left out. */
export interface Place<Column extends string = string> {
  code?: string;
  column: Column;
}

export type PhotoPlace = Place<'swatch' | 'photos'>;

export function stemOf(name: string): string {
  return name.replace(/\.[a-z]{3,4}$/i, '');
}

/** By each file's name, or else its folder's. The paths come in the order that photos are to have. */
export function placePhotos(draft: Draft, paths: string[], placed: PhotoPlace[]): PhotoPlace[] {
  const recognise = materialRecogniser(draft.sheets.materials.rows);
  const places = [...placed];
  for (const path of paths) {
    const [name = '', folder = ''] = path.split('/').reverse();
    // In a material's own folder, a short number only counts its photos.
    const texts = /^\d{1,3}$/.test(stemOf(name)) ? [folder, stemOf(name)] : [stemOf(name), folder];
    places.push(placeFor(draft, texts.map(recognise).find(Boolean), places));
  }
  return places.slice(placed.length);
}

/** A surface's first photo is its swatch, unless it has one. All others show the product. */
export function placeFor({ sheets }: Draft, code: string | undefined, others: Place[]): PhotoPlace {
  const cells = sheets.materials.rows.find((row) => row.cells.material === code)?.cells ?? {};
  const groups = sheets.options.rows.flatMap((row) =>
    row.cells.material === code ? row.cells.group : [],
  );
  const isSurface =
    cells.unit === 'm²' ||
    sheets.groups.rows.some((row) => row.cells.surface && groups.includes(row.cells.group));
  const hasSwatch =
    cells.swatch ?? others.some((one) => one.code === code && one.column === 'swatch');
  return { code, column: isSurface && !hasSwatch ? 'swatch' : 'photos' };
}

export function isSameCell(one: Place, other: Place): boolean {
  const isSingle = one.code !== undefined && !PICTURE_LISTS.includes(one.column);
  return isSingle && one.code === other.code && one.column === other.column;
}

/** A list gains only what its row lacks, so that the same folder can be brought again. */
export function editsPlacing(
  { sheets }: Draft,
  sheet: 'materials' | 'layouts',
  pictures: (Place & { id: string })[],
): Edit[] {
  return sheets[sheet].rows.flatMap((row): Edit[] => {
    const own = pictures.filter(({ code }) => code === row.cells[CODE_COLUMNS[sheet] ?? '']);
    const cells: TypedCells = {};
    for (const { column, id } of own) {
      const held = cells[column]?.split('|') ?? listOf(row, column);
      if (!PICTURE_LISTS.includes(column)) cells[column] = id;
      else if (![...held, cells.swatch ?? row.cells.swatch].includes(id))
        cells[column] = [...held, id].join('|');
    }
    return Object.keys(cells).length > 0 ? [{ kind: 'set', sheet, row: row.index, cells }] : [];
  });
}
