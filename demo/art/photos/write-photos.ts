import sharp from 'sharp';
import { fromHex, type Rgb } from '../swatches/color';
import { readSheet, writePicture } from '../workbook-files';
import { PHOTOS } from './models';
import { photographer } from './studio';

const SIDE = 840;

/** Levels by which a pixel may differ from its neighbours before it is sampled more finely. */
const EDGE = 10;

export async function writePhotos(): Promise<void> {
  for (const row of await readSheet<'material' | 'color' | 'photos'>('materials')) {
    const paths = row.photos.split('|').filter(Boolean);
    const photos = PHOTOS[row.material]?.(fromHex(row.color)) ?? [];
    for (const [index, path] of paths.entries()) {
      const photo = photos[index];
      if (!photo) throw new Error(`There is no model for ${path}.`);
      const raw = { width: SIDE, height: SIDE, channels: 3 } as const;
      const picture = sharp(pixelsOf(photographer(...photo)), { raw });
      await writePicture(path, await picture.webp({ quality: 88 }).toBuffer());
    }
  }
}

function pixelsOf(colorAt: (u: number, v: number) => Rgb): Uint8ClampedArray {
  const sample = (pixel: number, right = 0.5, down = 0.5): Rgb =>
    colorAt(
      (((pixel % SIDE) + right) * 2) / SIDE - 1,
      ((Math.floor(pixel / SIDE) + down) * 2) / SIDE - 1,
    );
  const rough = new Uint8ClampedArray(SIDE * SIDE * 3);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) rough.set(sample(pixel), pixel * 3);

  const smooth = rough.slice();
  const green = (pixel: number): number => rough[pixel * 3 + 1] ?? 255;
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    if ([-1, 1, -SIDE, SIDE].every((step) => Math.abs(green(pixel + step) - green(pixel)) < EDGE))
      continue;
    const samples = [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
      sample(pixel, (at + 0.5) / 8, (((at * 3) % 8) + 0.5) / 8),
    );
    const mean = (channel: number): number =>
      samples.reduce((sum, color) => sum + (color[channel] ?? 0), 0) / samples.length;
    smooth.set([0, 1, 2].map(mean), pixel * 3);
  }
  return smooth;
}
