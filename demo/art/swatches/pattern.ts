import sharp from 'sharp';
import type { Rgb } from './color';

/** One repeat of a material. All lengths are in metres. */
export interface Pattern {
  width: number;
  height: number;
  pixelsPerMetre: number;
  colorAt(x: number, y: number): Rgb;
}

/** The face of one plank or tile, which `piece` tells from the others. */
export type Face = (along: number, across: number, piece: number) => Rgb;

export function renderPattern(pattern: Pattern): Promise<Buffer> {
  const width = Math.round(pattern.width * pattern.pixelsPerMetre);
  const height = Math.round(pattern.height * pattern.pixelsPerMetre);
  const pixels = new Uint8ClampedArray(width * height * 3);
  for (let row = 0; row < height; row++) {
    const y = ((row + 0.5) / height) * pattern.height;
    for (let column = 0; column < width; column++) {
      const x = ((column + 0.5) / width) * pattern.width;
      pixels.set(pattern.colorAt(x, y), (row * width + column) * 3);
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .webp({ quality: 84, smartSubsample: true })
    .toBuffer();
}

/** For a material with a `pattern`, which the baker lays. */
export function onePiece(face: Face, width: number, height: number): Pattern {
  return { width, height, pixelsPerMetre: 1600, colorAt: (x, y) => face(x, y, 1) };
}

/** Turns what ran across the swatch to run down it. */
export function upright(pattern: Pattern): Pattern {
  return {
    ...pattern,
    width: pattern.height,
    height: pattern.width,
    colorAt: (x, y) => pattern.colorAt(y, x),
  };
}
