import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { openWithin } from '../pixels/open-picture';
import type { Size } from '../pixels/size';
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
  const photo = (): Sharp => sharp(data, { raw: info });
  const ground = cornerColor(data, info);
  // Shops leave margins of any width, and products side by side should be alike in size.
  const trim = { background: ground, threshold: LEAST_CONTRAST, lineArt: true };
  const product =
    ground && (await photo().trim(trim).raw().toBuffer({ resolveWithObject: true })).info;
  // With nothing to trim, the corners are the product's own.
  const hasMargin = product && (product.width < info.width || product.height < info.height);
  const framed = await (hasMargin ? squareAround(photo(), info, product, ground) : photo())
    .png({ compressionLevel: 0 })
    .toBuffer();

  return perScreen((screen) => {
    const { side, mostBytes } = VIEWS[screen];
    return encodeWithin(
      sharp(framed).resize(side, side, { fit: 'contain', background: WHITE }),
      mostBytes,
    );
  });
}

/** The air is the photo's own where it has any, or a soft shadow would end in an edge. */
function squareAround(
  photo: Sharp,
  whole: Size,
  product: OutputInfo,
  background: typeof WHITE,
): Sharp {
  const side = Math.ceil(Math.max(product.width, product.height) / (1 - 2 * AIR));
  function along(
    trimOffset: number | undefined,
    length: number,
    limit: number,
  ): [number, number, number, number] {
    const start = -(trimOffset ?? 0) - Math.floor((side - length) / 2);
    const [from, to] = [Math.max(0, start), Math.min(limit, start + side)];
    return [from, to - from, from - start, start + side - to];
  }
  const [x, width, left, right] = along(product.trimOffsetLeft, product.width, whole.width);
  const [y, height, top, bottom] = along(product.trimOffsetTop, product.height, whole.height);
  return photo
    .extract({ left: x, top: y, width, height })
    .extend({ left, right, top, bottom, background });
}

/** The colour that all four corners have, if they agree. */
function cornerColor(
  pixels: Buffer,
  { width, height, channels }: OutputInfo,
): typeof WHITE | undefined {
  const [r = 0, g = 0, b = 0] = pixels;
  const isPlain = [width - 1, width * (height - 1), width * height - 1].every((corner) =>
    [r, g, b].every(
      (level, at) => Math.abs(level - (pixels[corner * channels + at] ?? 0)) <= LEAST_CONTRAST,
    ),
  );
  return isPlain ? { r, g, b } : undefined;
}
