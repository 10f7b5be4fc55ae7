import sharp from 'sharp';
import { readSheet, writePicture } from '../workbook-files';
import { fromHex } from './color';
import { renderPattern } from './pattern';
import { productPicture, PRODUCTS } from './products';
import { SURFACES } from './surfaces';

export async function writeSwatches(): Promise<void> {
  const materials = await readSheet<
    'material' | 'color' | 'swatch' | 'swatch_width_m' | 'piece_length_m'
  >('materials');
  for (const { material, color, swatch, swatch_width_m, piece_length_m } of materials) {
    const pattern = SURFACES[material]?.(fromHex(color));
    const drawing = PRODUCTS[material]?.(fromHex(color));
    if (pattern) {
      if (Math.abs(pattern.width - Number(piece_length_m || swatch_width_m)) > 0.001) {
        throw new Error(
          `Set the real width of ${material}'s swatch to ${pattern.width.toFixed(3)}.`,
        );
      }
      await writePicture(swatch, await renderPattern(pattern));
    } else if (drawing) {
      const picture = sharp(Buffer.from(productPicture(drawing)));
      await writePicture(swatch, await picture.removeAlpha().webp({ quality: 90 }).toBuffer());
    }
  }
}
