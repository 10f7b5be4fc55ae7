import type { Pattern } from '../../domain/catalogue/catalogue';

/** A place on one of a bond's pieces, in metres from the middle of its joints. */
export interface Spot {
  along: number;
  across: number;
  /** Tells the pieces of one repeat apart. */
  piece: number;
}

/** How pieces lie, over a rectangle in metres after which they repeat. */
export interface Bond {
  width: number;
  height: number;
  /** Writes its answer into `spot`, since it is asked for every pixel. */
  locate(x: number, y: number, spot: Spot): void;
}

/** About how far apart two identical pieces are, unless that takes very many. */
const REPEAT_METRES = 1.8;
const MOST_IN_A_REPEAT = 12;

/** Pieces this many times as long as wide are planks, and are set off by thirds, not halves. */
const PLANK_SHAPE = 4.5;

const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

function countOf(pitch: number, multiple = 1): number {
  const wanted = Math.min(MOST_IN_A_REPEAT, Math.max(2, REPEAT_METRES / pitch));
  return multiple * Math.max(1, Math.round(wanted / multiple));
}

/** `length` and `breadth` are a piece's with one joint, the longer first. */
export function bondOf(pattern: Pattern, length: number, breadth: number): Bond {
  if (pattern === 'herringbone') return herringbone(length, breadth);
  const steps = pattern === 'straight' ? 1 : length / breadth >= PLANK_SHAPE ? 3 : 2;
  const [columns, rows] = [countOf(length), countOf(breadth, steps)];
  return {
    width: columns * length,
    height: rows * breadth,
    locate(x, y, spot) {
      const row = Math.floor(y / breadth);
      const shifted = x + ((row % steps) / steps) * length;
      const column = Math.floor(shifted / length);
      spot.along = shifted - column * length;
      spot.across = y - row * breadth;
      spot.piece = row * columns + (column % columns);
    },
  };
}

/** Its spine runs up the picture. At that slant it repeats whatever shape the pieces have. */
function herringbone(length: number, breadth: number): Bond {
  const [spines, pairs] = [countOf(length * Math.SQRT2), countOf(breadth * Math.SQRT2)];
  return {
    width: spines * length * Math.SQRT2,
    height: pairs * breadth * Math.SQRT2,
    locate(x, y, spot) {
      // Turned by 45 degrees, each pair is a level piece with an upright one at its end.
      const nearest = Math.floor(x / (length * Math.SQRT2));
      for (let spine = nearest - 1; spine <= nearest + 1; spine++) {
        const right = (y + x) * Math.SQRT1_2 - spine * length;
        const up = (y - x) * Math.SQRT1_2 + spine * length;
        let pair = Math.floor(up / breadth);
        let isUpright = 0;
        spot.along = right - pair * breadth;
        spot.across = up - pair * breadth;
        if (spot.along < 0 || spot.along >= length) {
          pair = Math.floor((right - length) / breadth);
          isUpright = 1;
          spot.along = up - (pair + 1) * breadth + length;
          spot.across = right - length - pair * breadth;
          if (spot.along < 0 || spot.along >= length) continue;
        }
        spot.piece = (wrap(spine, spines) * pairs + wrap(pair, pairs)) * 2 + isUpright;
        return;
      }
      spot.along = spot.across = 0;
    },
  };
}
