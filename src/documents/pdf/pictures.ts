import type { PDFDocument, PDFImage } from 'pdf-lib';
import type { PictureKey, Sheet, SheetLegend } from '../../domain/order/order';

/** Several keys are a room's layers. A built-in symbol has a drawing instead. */
export interface SheetPicture {
  use: 'logo' | 'room' | 'swatch' | 'plan' | 'icon';
  keys: PictureKey[];
  svg?: string;
}

/** An upright sRGB JPEG, or nothing if the picture is not to be had. */
export type JpegOf = (picture: SheetPicture) => Promise<Uint8Array | undefined>;

export type ImageOf = (picture: SheetPicture) => PDFImage | undefined;

export function single(use: SheetPicture['use'], key: PictureKey | null | undefined): SheetPicture {
  return { use, keys: key ? [key] : [] };
}

export function iconOf({ picture, svg }: SheetLegend['items'][number]): SheetPicture {
  return { ...single('icon', picture), svg };
}

/** Each picture that the PDF shows, once. */
export function picturesOf({ company, rooms, lines, plans, legends }: Sheet): SheetPicture[] {
  return distinct([
    ...rooms.map(({ layers }): SheetPicture => ({ use: 'room', keys: layers })),
    ...plans.map(({ picture }) => single('plan', picture)),
    single('logo', company.logo),
    ...lines
      .filter(({ hidden, count }) => !hidden && count > 0)
      .map(({ swatch }) => single('swatch', swatch)),
    ...legends.flatMap(({ items }) => items.map(iconOf)),
  ]);
}

/** Without the empty ones. */
export function distinct(all: SheetPicture[]): SheetPicture[] {
  const pictures = all.filter(({ keys, svg }) => keys.length > 0 || svg);
  return [...new Map(pictures.map((picture) => [pictureId(picture), picture])).values()];
}

export function pictureId({ use, keys, svg }: SheetPicture): string {
  return JSON.stringify([use, keys, svg]);
}

/** `images` holds those that the document has already. */
export async function embedPictures(
  document: PDFDocument,
  pictures: SheetPicture[],
  jpegOf: JpegOf,
  images = new Map<string, PDFImage>(),
): Promise<ImageOf> {
  const jpegs = await Promise.all(pictures.map(jpegOf));
  for (const [index, picture] of pictures.entries()) {
    const jpeg = jpegs[index];
    // Copied, since pdf-lib reads from the start of the memory that a Buffer may share.
    if (jpeg) images.set(pictureId(picture), await document.embedJpg(new Uint8Array(jpeg)));
  }
  return (picture) => images.get(pictureId(picture));
}
