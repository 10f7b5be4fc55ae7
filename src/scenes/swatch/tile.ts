import sharp, { type Sharp } from 'sharp';
import { measurePicture, openPicture } from '../pixels/open-picture';
import type { RgbPicture, Size } from '../pixels/size';
import { makeTileable } from './make-tileable';

/** A common tile, and about what a photo of a sample shows. */
const DEFAULT_SWATCH_WIDTH = 0.6;

/** As fine as a room or a swatch's picture shows, so that a huge photo costs little more than a small. */
const MOST_PIXELS_PER_METRE = 800;
const MOST_PIXELS = 4_000_000;
export const LONGEST_SIDE = 8192;

/** Up to here a swatch is cheap, and is left to the mips, which average light more truly. */
const ALWAYS_KEPT_PIXELS = 1024 * 1024;

/** A swatch's pixels and their real size. */
export interface Tile extends RgbPicture {
  pixelsPerMetre: number;
}

/** The swatch as it is laid: decoded, and mended if it would show where it repeats. */
export async function prepareTile(
  swatch: Uint8Array,
  swatchWidth?: number,
  backing?: string,
): Promise<Tile> {
  const tile = await decodeTile(swatch, swatchWidth, backing);
  return { ...tile, ...makeTileable(tile) };
}

/** @param backing The colour that shows through transparent parts. */
export async function decodeTile(
  swatch: Uint8Array,
  swatchWidth = DEFAULT_SWATCH_WIDTH,
  backing = '#ffffff',
): Promise<Tile> {
  const natural = await measurePicture(swatch);
  const scaleTo = (pixels: number): number => Math.sqrt(pixels / (natural.width * natural.height));
  const scale = Math.min(
    natural.isVector ? Infinity : 1,
    Math.max(scaleTo(ALWAYS_KEPT_PIXELS), (MOST_PIXELS_PER_METRE * swatchWidth) / natural.width),
    scaleTo(MOST_PIXELS),
    LONGEST_SIDE / Math.max(natural.width, natural.height),
  );
  const width = Math.max(1, Math.round(natural.width * scale));
  const height = Math.max(1, Math.round(natural.height * scale));
  const size = { width, height };
  const rgb = await onBacking(await openPicture(swatch, size), size, backing);
  return { rgb, width, height, pixelsPerMetre: width / swatchWidth };
}

/** A picture's RGB, with the backing's colour where it is transparent. */
export async function onBacking(picture: Sharp, size: Size, backing: string): Promise<Uint8Array> {
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  if (info.channels === 3) return data;
  // A second pass, because sharp would flatten a grey picture onto a grey backing.
  return sharp(data, { raw: { ...size, channels: 4 } })
    .flatten({ background: backing })
    .raw()
    .toBuffer();
}
