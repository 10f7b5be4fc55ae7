import sharp, { type WebpOptions } from 'sharp';
import { openWithin } from './pixels/open-picture';
import type { Size } from './pixels/size';
import { perScreen, ROOM_WIDTHS, type PerScreen, type Renditions } from './screens';

export { cutOut } from './swatch/cut-out';
export { photoPicture } from './swatch/photo-picture';
export { laidPicture, swatchPicture } from './swatch/swatch-picture';
export type { Renditions };

export type Purpose = 'room' | 'plan' | 'logo' | 'icon';

type Fit = Size & { webp: WebpOptions };

const lossy = (quality: number): WebpOptions => ({ quality, smartSubsample: true });
const LOSSLESS: WebpOptions = { lossless: true };

/** The box that a picture must fit. A room's is tall, so that its width decides. */
const FITS: Record<Purpose, PerScreen<Fit>> = {
  room: {
    phone: { width: ROOM_WIDTHS.phone, height: ROOM_WIDTHS.phone * 4, webp: lossy(82) },
    desktop: { width: ROOM_WIDTHS.desktop, height: ROOM_WIDTHS.desktop * 4, webp: lossy(90) },
  },
  plan: {
    phone: { width: 1600, height: 1600, webp: lossy(85) },
    desktop: { width: 3000, height: 3000, webp: lossy(90) },
  },
  logo: {
    phone: { width: 480, height: 120, webp: LOSSLESS },
    desktop: { width: 960, height: 240, webp: LOSSLESS },
  },
  icon: {
    phone: { width: 96, height: 96, webp: LOSSLESS },
    desktop: { width: 192, height: 192, webp: LOSSLESS },
  },
};

/** Keeps the proportions and alpha. Only an SVG is ever enlarged. */
export function fitPicture(bytes: Uint8Array, purpose: Purpose): Promise<Renditions> {
  return perScreen(async (screen) => {
    const fit = FITS[purpose][screen];
    return (await openWithin(bytes, fit, false)).webp(fit.webp).toBuffer();
  });
}

/** A square PNG with the whole picture in its middle, on a transparent ground. */
export async function faviconPicture(bytes: Uint8Array, size: number): Promise<Buffer> {
  const fitted = await openWithin(bytes, { width: size, height: size }, true);
  return sharp({ create: { width: size, height: size, channels: 4, background: '#0000' } })
    .composite([{ input: await fitted.png().toBuffer() }])
    .png()
    .toBuffer();
}
