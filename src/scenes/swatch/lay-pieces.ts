import type { Laying } from '../../domain/catalogue/catalogue';
import { measurePicture, openPicture } from '../pixels/open-picture';
import type { RgbPicture, Size } from '../pixels/size';
import { LINEAR, linearColor, meanColor, toLevel } from '../pixels/tone';
import { bondOf, type Spot } from './bonds';
import { onBacking, type Tile } from './tile';

const MOST_PIXELS_PER_METRE = 800;
const MOST_PIXELS = 1_600_000;
const LONGEST_SIDE = 4096;

/** In millimetres. Planks meet in a hairline, which is a shade of their own colour. */
const JOINT = { grouted: 3, tight: 2 };
const TIGHT_JOINT_SHADE = 0.3;

/** No two fired or sawn pieces are quite alike. As a share of the light that they reflect. */
const VARIETY = { plank: 0.3, tile: 0.06 };
const SHADES = 16;

/**
 * One piece, from its photo or in a plain colour, laid over and over. Each copy is flipped and
 * toned in its own way, so that the eye finds no repeat.
 */
export async function layPieces(
  laying: Laying,
  photo: Uint8Array | undefined,
  color = '#ffffff',
): Promise<Tile> {
  const natural = photo ? await measurePicture(photo) : { width: 1, height: 1 };
  const isUpright = natural.height > natural.width;
  const photoShape = isUpright ? natural.width / natural.height : natural.height / natural.width;
  const sides = [laying.length, laying.width ?? laying.length * photoShape];
  const [long, short] = [Math.max(...sides), Math.min(...sides)];
  const joint = (laying.groutWidth ?? (laying.groutColor ? JOINT.grouted : JOINT.tight)) / 1000;
  const [length, breadth] = [long + joint, short + joint];
  const bond = bondOf(laying.pattern, length, breadth);

  const finest = Math.min(
    MOST_PIXELS_PER_METRE,
    Math.sqrt(MOST_PIXELS / (bond.width * bond.height)),
    LONGEST_SIDE / Math.max(bond.width, bond.height),
  );
  const width = Math.round(bond.width * finest);
  const pixelsPerMetre = width / bond.width;
  const height = Math.max(1, Math.round(bond.height * pixelsPerMetre));
  const size = {
    width: Math.ceil(length * pixelsPerMetre),
    height: Math.ceil(breadth * pixelsPerMetre),
  };
  const piece = photo ? await pieceOf(photo, size, isUpright, color) : plainPiece(size, color);
  const grout = laying.groutColor
    ? linearColor(laying.groutColor)
    : meanColor(piece.rgb).map((light) => light * TIGHT_JOINT_SHADE);
  const shades = shadeTables(laying.groutColor ? VARIETY.tile : VARIETY.plank);

  const rgb = new Uint8Array(width * height * 3);
  const spot: Spot = { along: 0, across: 0, piece: 0 };
  const [pixel, half] = [1 / pixelsPerMetre, joint / 2];
  /** How much of a pixel this far from a joint's middle is joint. */
  const inJoint = (away: number): number =>
    Math.max(0, Math.min(away + pixel / 2, half) - Math.max(away - pixel / 2, -half)) / pixel;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 3) {
      bond.locate((x + 0.5) * pixel, ((height - y - 0.5) / height) * bond.height, spot);
      const { along, across } = spot;
      const chance = scramble(spot.piece);
      const column = Math.min(piece.width - 1, ((along / length) * piece.width) | 0);
      const row = Math.min(piece.height - 1, ((across / breadth) * piece.height) | 0);
      const from =
        ((chance & 1 ? row : piece.height - 1 - row) * piece.width +
          (chance & 2 ? column : piece.width - 1 - column)) *
        3;
      const shade = ((chance >>> 2) % SHADES) * 256;
      const toEnd = Math.min(along, length - along);
      const toSide = Math.min(across, breadth - across);
      const isNearJoint = Math.min(toEnd, toSide) < half + pixel;
      const share = isNearJoint ? 1 - (1 - inJoint(toEnd)) * (1 - inJoint(toSide)) : 0;
      for (let channel = 0; channel < 3; channel++) {
        const level = shades[shade + (piece.rgb[from + channel] ?? 0)] ?? 0;
        rgb[at + channel] =
          share > 0
            ? toLevel((LINEAR[level] ?? 0) * (1 - share) + (grout[channel] ?? 0) * share)
            : level;
      }
    }
  }
  return { rgb, width, height, pixelsPerMetre };
}

/** With its long side across. */
async function pieceOf(
  photo: Uint8Array,
  { width, height }: Size,
  isUpright: boolean,
  backing: string,
): Promise<RgbPicture> {
  const size = isUpright ? { width: height, height: width } : { width, height };
  const rgb = await onBacking(await openPicture(photo, size), size, backing);
  if (!isUpright) return { rgb, width, height };
  const turned = rgb.map((_, at) => {
    const pixel = Math.floor(at / 3);
    return rgb[((pixel % width) * height + Math.floor(pixel / width)) * 3 + (at % 3)] ?? 0;
  });
  return { rgb: turned, width, height };
}

function plainPiece(size: Size, color: string): RgbPicture {
  return { ...size, rgb: Buffer.alloc(size.width * size.height * 3, color.slice(1), 'hex') };
}

/** For each shade in turn, what each level becomes. */
function shadeTables(variety: number): Uint8Array {
  return Uint8Array.from({ length: SHADES * 256 }, (_, at) => {
    const gain = 1 + variety * ((at >> 8) / (SHADES - 1) - 0.5);
    return toLevel((LINEAR[at & 255] ?? 0) * gain);
  });
}

/** The same for the same number, so that a picture follows from its recipe. */
function scramble(number: number): number {
  const mixed = Math.imul(number + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 9;
}
