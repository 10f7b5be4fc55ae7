import type { Sharp } from 'sharp';
import { cause } from '../../causes/cause';
import { quoted, Unreadable } from '../../problem';
import type { PdfResult, PdfTask } from './draw-pdf';
import { decodeInThread } from './in-thread';

const THUMBNAIL_SIDE = 480;

export function isPdf(bytes: Uint8Array): boolean {
  return /^\W*%PDF-/.test(Buffer.from(bytes.subarray(0, 32)).toString('latin1'));
}

async function open(
  path: string,
  task: PdfTask,
): Promise<Extract<PdfResult, { pageCount: number }>> {
  const result = await decodeInThread(path, 'pdf', task);
  if ('pageCount' in result && result.pageCount > 0) return result;
  const fault = 'fault' in result ? result.fault : 'damaged-pdf';
  throw new Unreadable(cause(fault, { path: quoted(path) }));
}

export async function countPages(path: string, bytes: Uint8Array): Promise<number> {
  return (await open(path, { bytes })).pageCount;
}

/** A PDF of one page needs no `page`. */
async function drawn(path: string, task: PdfTask): Promise<{ image: Sharp; text: string }> {
  const { pageCount: count, drawing } = await open(path, { ...task, page: task.page ?? 1 });
  if (!drawing || (task.page === undefined && count > 1)) {
    const example = quoted(`${path.replace(/#page=.*/i, '')}#page=${count}`);
    throw new Unreadable(cause('which-page', { path: quoted(path), count, example }));
  }
  const { default: sharp } = await import('sharp');
  const { data, width, height, text } = drawing;
  return { image: sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha(), text };
}

/** A PNG of the page's drawing, without its margins. The same page always gives the same bytes. */
export async function pagePicture(path: string, bytes: Uint8Array, page?: number): Promise<Buffer> {
  return (await drawn(path, { bytes, page })).image.png().toBuffer();
}

/** The same as a small WebP, with all the page's text. */
export async function pageThumbnail(
  path: string,
  bytes: Uint8Array,
  page: number,
): Promise<{ thumbnail: Uint8Array; text: string }> {
  const { image, text } = await drawn(path, { bytes, page, isThumbnail: true });
  const small = image.resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' });
  return { thumbnail: await small.webp().toBuffer(), text };
}
