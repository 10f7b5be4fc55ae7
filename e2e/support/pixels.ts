import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { join } from 'node:path';

export type Rgb = [number, number, number];

/** The mean colour that the browser shows on each of a stock scene's surfaces, away from edges. */
export async function surfaceColors(picture: Locator, scene: string, surfaces: string[]) {
  const style = '[part=picture] :is(button, p), [part=notice] { visibility: hidden }';
  const shot = sharp(await picture.screenshot({ style })).removeAlpha();
  const { data, info } = await shot.raw().toBuffer({ resolveWithObject: true });

  const colors: Record<string, Rgb> = {};
  for (const surface of surfaces) {
    const mask = await sharp(
      join(import.meta.dirname, `../../src/scenes/stock/${scene}/mask-${surface}.webp`),
    )
      .resize(info.width, info.height, { fit: 'cover' })
      .blur(surface === 'taps' ? 0.5 : 2)
      .extractChannel(0)
      .raw()
      .toBuffer();
    const inside = [...mask.keys()].filter((pixel) => (mask[pixel] ?? 0) > 252);
    if (inside.length < (surface === 'taps' ? 300 : 1_000))
      throw new Error(`Hardly any of ${scene}'s ${surface} is in view`);
    colors[surface] = [0, 1, 2].map(
      (channel) =>
        inside.reduce((sum, pixel) => sum + (data[pixel * 3 + channel] ?? 0), 0) / inside.length,
    ) as Rgb;
  }
  return colors as Record<string, Rgb>;
}

export function distance(a: Rgb, b: Rgb) {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** In degrees from red. */
export function hue([red, green, blue]: Rgb) {
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}
