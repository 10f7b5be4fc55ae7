import sharp, { type Sharp } from 'sharp';
import type { Size } from './size';

/** Cameras write small faults that every viewer forgives. A file that is cut short still fails. */
const OPTIONS = { autoOrient: true, failOn: 'error' } as const;

/** The size of a picture once it is turned upright, and whether it can be drawn at any size. */
export async function measurePicture(bytes: Uint8Array): Promise<Size & { isVector: boolean }> {
  const header = await sharp(bytes, { ...OPTIONS, limitInputPixels: false }).metadata();
  return { ...header.autoOrient, isVector: header.format === 'svg' };
}

/** A customer's picture, upright and in sRGB. An SVG is drawn afresh at the size asked for. */
export async function openPicture(bytes: Uint8Array, { width, height }: Size): Promise<Sharp> {
  const { isVector } = await measurePicture(bytes);
  // A drawing's stated size costs nothing, so it needs no limit.
  return sharp(bytes, { ...OPTIONS, limitInputPixels: !isVector })
    .resize(width, height, { fit: 'fill' })
    .toColourspace('srgb');
}

/** The same within a box, which only an SVG is drawn to fill unless `enlarge` says so. */
export async function openWithin(bytes: Uint8Array, box: Size, enlarge: boolean): Promise<Sharp> {
  const { width, height, isVector } = await measurePicture(bytes);
  const largest = enlarge || isVector ? Infinity : 1;
  const scale = Math.min(largest, box.width / width, box.height / height);
  return openPicture(bytes, {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  });
}
