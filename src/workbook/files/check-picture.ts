import { cause } from '../causes/cause';
import { LIMITS, requirePixels } from '../limits';
import { quoted, Unreadable } from '../problem';
import { checkSvg } from './check-svg';
import { heicAsJpeg, isHeic } from './decoding/heic';
import { isPdf, pagePicture } from './decoding/pdf';

const FORMATS = ['jpeg', 'png', 'webp', 'svg'];
const JPEG_END = Buffer.from([0xff, 0xd9]);

export const PREVIEW_SIDE = 200;

export interface CheckedPicture {
  /** As given, unless they needed mending or converting. */
  bytes: Uint8Array;
  /** The upright width over the height. */
  shape: number;
  /** A photo squeezed into a small square, four bytes a pixel. A drawing has none. */
  preview?: Uint8Array;
}

/** Goes by the content, not by the name's ending. `page` is a PDF's, from 1. */
export async function checkPicture(
  path: string,
  bytes: Uint8Array,
  page?: number,
): Promise<CheckedPicture> {
  if (isPdf(bytes)) return checkImage(path, await pagePicture(path, bytes, page));
  if (page !== undefined) throw new Unreadable(cause('damaged-pdf', { path: quoted(path) }));
  return checkImage(path, isHeic(bytes) ? await heicAsJpeg(path, bytes) : bytes);
}

async function checkImage(path: string, bytes: Uint8Array): Promise<CheckedPicture> {
  // Loaded late: a workbook without pictures should not wait for the native library.
  const { default: sharp } = await import('sharp');
  const shown = quoted(path);
  let header;
  try {
    header = await sharp(bytes, { limitInputPixels: false }).metadata();
  } catch (error) {
    const isOverfull = String(error).includes('XML_PARSE_HUGE');
    throw new Unreadable(cause(isOverfull ? 'svg-too-full' : 'not-a-picture', { path: shown }));
  }

  const { format, compression } = header;
  if (!FORMATS.includes(format)) {
    const name = compression === 'av1' ? 'AVIF' : format.toUpperCase();
    throw new Unreadable(cause('picture-format', { path: shown, format: name }));
  }
  // A drawing is drawn at the size that we need, whatever size it states.
  const isDrawing = format === 'svg';
  if (isDrawing) checkSvg(shown, bytes);
  else requirePixels(path, header, LIMITS.picturePixels);

  // A file that is cut short still has a good header. Shrinking reads it all in little memory.
  const decode = async (
    input: Uint8Array,
    failOn: 'warning' | 'error',
  ): Promise<CheckedPicture> => {
    const preview = await sharp(input, { failOn, autoOrient: true, limitInputPixels: false })
      .resize(PREVIEW_SIDE, PREVIEW_SIDE, { fit: 'fill', kernel: 'linear' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer();
    const shape = header.autoOrient.width / header.autoOrient.height;
    return { bytes: input, shape, preview: isDrawing ? undefined : preview };
  };
  return decode(bytes, 'warning')
    .catch((error: unknown) =>
      // Cameras write small faults that every viewer forgives. Some leave out only the end mark.
      /premature end/i.test(String(error))
        ? decode(Buffer.concat([bytes, JPEG_END]), 'warning')
        : decode(bytes, 'error'),
    )
    .catch(() => {
      throw new Unreadable(cause('damaged-picture', { path: shown }));
    });
}
