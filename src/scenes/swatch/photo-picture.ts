import sharp from 'sharp';
import { openWithin } from '../pixels/open-picture';
import { perScreen, type PerScreen, type Renditions } from '../screens';
import { encodeWithin } from './swatch-picture';

/** The small one stands among the swatches of a room's first view, and may weigh little more. */
const VIEWS: PerScreen<{ side: number; mostBytes: number }> = {
  phone: { side: 160, mostBytes: 2500 },
  desktop: { side: 1200, mostBytes: Infinity },
};
const LONGEST_SIDE = 2400;
/** As a share of the side. */
const AIR = 0.08;
/** In levels of 255. Less than this is the noise of a JPEG. */
const LEAST_CONTRAST = 6;
const WHITE = { r: 255, g: 255, b: 255 };

/** A product's photo, whole, in a square of its own plain ground, or else of white. */
export async function photoPicture(bytes: Uint8Array): Promise<Renditions> {
  const opened = await openWithin(bytes, { width: LONGEST_SIDE, height: LONGEST_SIDE }, false);
  const { data, info } = await opened
    .flatten({ background: WHITE })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const corners = cornerColor(data, info);
  const photo = sharp(data, { raw: info });
  // Shops leave margins of any width, and products side by side should be alike in size.
  if (corners) photo.trim({ background: corners, threshold: LEAST_CONTRAST, lineArt: true });
  const product = await photo.png({ compressionLevel: 0 }).toBuffer({ resolveWithObject: true });
  // With nothing to trim, the corners are the product's own.
  const isTrimmed = product.info.width < info.width || product.info.height < info.height;
  const ground = isTrimmed ? corners : undefined;
  const background = ground ?? WHITE;

  return perScreen((screen) => {
    const { side, mostBytes } = VIEWS[screen];
    const air = ground ? Math.round(side * AIR) : 0;
    const square = sharp(product.data)
      .resize(side - 2 * air, side - 2 * air, { fit: 'contain', background })
      .extend({ top: air, bottom: air, left: air, right: air, background });
    return encodeWithin(square, mostBytes);
  });
}

/** The colour that all four corners have, if they agree. */
function cornerColor(
  pixels: Buffer,
  { width, height, channels }: { width: number; height: number; channels: number },
): typeof WHITE | undefined {
  const [r = 0, g = 0, b = 0] = pixels;
  const isPlain = [width - 1, width * (height - 1), width * height - 1].every((corner) =>
    [r, g, b].every(
      (level, at) => Math.abs(level - (pixels[corner * channels + at] ?? 0)) <= LEAST_CONTRAST,
    ),
  );
  return isPlain ? { r, g, b } : undefined;
}
