import { clamp, random, wrap } from '../noise';
import { darken, type Rgb } from './color';
import type { Pattern } from './pattern';
import { board, veneer, type Timber } from './wood';

interface Boards {
  length: number;
  width: number;
  inRow: number;
  rows: number;
  /** How dark the joints are. */
  bevel: number;
}

const BEVEL_WIDTH = 0.0024;

/** Stepping by the golden ratio keeps the ends of neighbouring rows apart. */
const STAGGER = 0.382;

export function planks(timber: Timber, { length, width, inRow, rows, bevel }: Boards): Pattern {
  const face = board(timber, length, width);
  return {
    width: length * inRow,
    height: width * rows,
    pixelsPerMetre: 620,
    colorAt(x, y) {
      const row = Math.floor(y / width);
      const shifted = x + length * (row * STAGGER + 0.15 * random(row));
      const along = wrap(shifted, length);
      const across = y - row * width;
      const piece = row * 16 + wrap(Math.floor(shifted / length), inRow);
      const fromEdge = Math.min(along, length - along, across, width - across);
      return bevelled(face(along, across, piece), fromEdge, bevel);
    },
  };
}

export function chevron(timber: Timber): Pattern {
  const [columnWidth, rise] = [0.3, 0.13];
  const [columns, steps] = [6, 14];
  const width = rise / Math.SQRT2;
  const face = board(timber, columnWidth * Math.SQRT2, width);
  return {
    width: columns * columnWidth,
    height: steps * rise,
    pixelsPerMetre: 720,
    colorAt(x, y) {
      const column = Math.floor(x / columnWidth);
      const inColumn = x - column * columnWidth;
      const isRising = column % 2 === 0;
      const run = isRising ? inColumn : columnWidth - inColumn;
      const across = wrap(y + run, rise) / Math.SQRT2;
      const piece = wrap(Math.floor((y + run) / rise), steps) * 16 + column;
      const wood = darken(face(run * Math.SQRT2 - across, across, piece), isRising ? 0.05 : -0.05);
      return bevelled(wood, Math.min(run, columnWidth - run, across, width - across), 0.5);
    },
  };
}

export function veneerSheet(timber: Timber): Pattern {
  const [length, leafWidth, leaves] = [1.6, 0.15, 6];
  const face = veneer(timber, length);
  return {
    width: length,
    height: leafWidth * leaves,
    pixelsPerMetre: 800,
    colorAt(x, y) {
      // The swatch ends within a leaf, where its edge cannot be taken for a seam.
      const shifted = y + leafWidth / 2;
      return face(x, wrap(shifted, leafWidth), wrap(Math.floor(shifted / leafWidth), leaves));
    },
  };
}

function bevelled(wood: Rgb, fromEdge: number, depth: number): Rgb {
  return darken(wood, depth * clamp(1.2 - fromEdge / BEVEL_WIDTH), 0.1);
}
