import sharp, { type Sharp } from 'sharp';
import type { Laying } from '../../domain/catalogue/catalogue';
import { FOOTPRINT_LENGTH } from '../bake/footprint-field';
import { layTile } from '../bake/lay-tile';
import { measurePicture, openPicture } from '../pixels/open-picture';
import { toLevel } from '../pixels/tone';
import { perScreen, type PerScreen, type Renditions } from '../screens';
import { layPieces } from './lay-pieces';
import { decodeTile, LONGEST_SIDE, prepareTile, type Tile } from './tile';

interface View {
  side: number;
  /** A small swatch is repeated up to the least span, and a large one cut at the most. */
  leastMetres: number;
  mostMetres: number;
  mostBytes: number;
}

/** A room's first view holds some 25 thumbnails, so a busy pattern gives up quality for bytes. */
const VIEWS: PerScreen<View> = {
  phone: { side: 128, leastMetres: 0.6, mostMetres: 0.6, mostBytes: 2000 },
  desktop: { side: 640, leastMetres: 0.8, mostMetres: 1.2, mostBytes: Infinity },
};

const QUALITIES = [85, 80, 75, 65, 55, 45, 35, 25, 15];

/** A thumbnail (`phone`) and a closer look (`desktop`) at the material, seen straight on. */
export async function swatchPicture(bytes: Uint8Array, swatchWidth?: number): Promise<Renditions> {
  if (swatchWidth === undefined) return perScreen((screen) => middleSquare(bytes, VIEWS[screen]));

  const draw = await squareDrawer(bytes, swatchWidth);
  return perScreen((screen) => {
    const { side, leastMetres, mostMetres, mostBytes } = VIEWS[screen];
    const span = Math.min(mostMetres, Math.max(swatchWidth, leastMetres));
    return encodeWithin(draw(span, side), mostBytes);
  });
}

/** The same two of pieces as they are laid. Large ones are seen from further off. */
export async function laidPicture(
  laying: Laying,
  photo: Uint8Array | undefined,
  color: string | undefined,
): Promise<Renditions> {
  const tile = await layPieces(laying, photo, color);
  return perScreen((screen) => {
    const { side, mostMetres, mostBytes } = VIEWS[screen];
    const rgb = square(tile, Math.max(mostMetres, laying.length * 1.25), side);
    return encodeWithin(sharp(rgb, { raw: { width: side, height: side, channels: 3 } }), mostBytes);
  });
}

/** With no real size it may be a photo of a tap or a handle, which must not be tiled or evened. */
async function middleSquare(bytes: Uint8Array, { side, mostBytes }: View): Promise<Buffer> {
  const { width, height } = await measurePicture(bytes);
  const scale = Math.min(side / Math.min(width, height), LONGEST_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const upright = await (await openPicture(bytes, size)).png({ compressionLevel: 0 }).toBuffer();
  return encodeWithin(sharp(upright).resize(side, side), mostBytes);
}

async function squareDrawer(
  bytes: Uint8Array,
  swatchWidth: number,
): Promise<(metres: number, side: number) => Sharp> {
  const onBlack = await decodeIfSeeThrough(bytes, swatchWidth);
  if (!onBlack) {
    const tile = await prepareTile(bytes, swatchWidth);
    return (metres, side) =>
      sharp(square(tile, metres, side), { raw: { width: side, height: side, channels: 3 } });
  }
  // Left unmended, because the two backings would be cut in different places.
  const onWhite = await decodeTile(bytes, swatchWidth, '#ffffff');
  return (metres, side) =>
    sharp(recoverAlpha(square(onBlack, metres, side), square(onWhite, metres, side)), {
      raw: { width: side, height: side, channels: 4 },
    });
}

/** The swatch on black, unless nothing of a backing would show. */
async function decodeIfSeeThrough(bytes: Uint8Array, width: number): Promise<Tile | undefined> {
  const { isVector } = await measurePicture(bytes);
  // A drawing may state a size that no memory holds.
  const drawn = isVector && (await openPicture(bytes, { width: 512, height: 512 }));
  const picture = sharp(drawn ? await drawn.png().toBuffer() : bytes, { failOn: 'error' });
  if (!(await picture.metadata()).hasAlpha || (await picture.stats()).isOpaque) return undefined;
  return decodeTile(bytes, width, '#000000');
}

/** Laid as in a room, from the swatch's top left corner, so it is filtered as carefully. */
function square(tile: Tile, metres: number, side: number): Uint8Array {
  const step = metres / side;
  const prints = new Float32Array(side * side * FOOTPRINT_LENGTH);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const print = [(x + 0.5) * step, -(y + 0.5) * step, step, 0, 0, -step];
      prints.set(print, (y * side + x) * FOOTPRINT_LENGTH);
    }
  }
  return new Uint8Array(layTile(tile, { origin: [0, 0], rotation: 0 }, prints).map(toLevel));
}

/** The more a pixel differs between a black and a white backing, the more transparent it is. */
function recoverAlpha(onBlack: Uint8Array, onWhite: Uint8Array): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray((onBlack.length / 3) * 4);
  for (let from = 0, to = 0; from < onBlack.length; from += 3, to += 4) {
    const alpha = 255 - (onWhite[from + 1] ?? 0) + (onBlack[from + 1] ?? 0);
    for (let channel = 0; channel < 3; channel++) {
      rgba[to + channel] = (255 * (onBlack[from + channel] ?? 0)) / Math.max(1, alpha);
    }
    rgba[to + 3] = alpha;
  }
  return rgba;
}

export async function encodeWithin(picture: Sharp, mostBytes: number): Promise<Buffer> {
  let encoded: Buffer = Buffer.alloc(0);
  for (const quality of QUALITIES) {
    encoded = await picture.webp({ quality, smartSubsample: true }).toBuffer();
    if (encoded.length <= mostBytes) break;
  }
  return encoded;
}
