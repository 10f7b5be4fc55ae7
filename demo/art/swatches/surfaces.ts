import { darken, fromHex, mix, type Rgb } from './color';
import { chevron, planks, veneerSheet } from './parquet';
import { onePiece, upright, type Pattern } from './pattern';
import { concrete, glaze, marble, sandstone, slab, terrazzo } from './stone';
import { tiles } from './tiling';
import { board, type Timber } from './wood';

/** A colour chip is more saturated than a whole floor of the same wood looks. */
function timber(color: Rgb, traits: Partial<Timber> = {}): Timber {
  const grey = (color[0] + color[1] + color[2]) / 3;
  return {
    color: mix(color, [grey, grey, grey], 0.18),
    figure: 1,
    variety: 0.16,
    knots: 0,
    warmth: 0.22,
    ...traits,
  };
}

function whiteMarble(color: Rgb): ReturnType<typeof marble> {
  return marble(darken(color, -0.035), fromHex('#7f7c79'));
}

function oakVeneer(color: Rgb): Pattern {
  return upright(veneerSheet(timber(color, { variety: 0.04 })));
}

const WIDE_PLANKS = { length: 1.8, width: 0.19, inRow: 2, rows: 10, bevel: 0.42 };
const SQUARE_TILES = { length: 0.6, width: 0.6, inRow: 3, rows: 3 };

/** By material code. Each is given the material's `color` from the workbook. */
export const SURFACES: Record<string, (color: Rgb) => Pattern> = {
  'FL-001': (color) =>
    planks(timber(color, { variety: 0.2, figure: 0.85 }), {
      length: 0.55,
      width: 0.065,
      inRow: 4,
      rows: 24,
      bevel: 0.1,
    }),
  'FL-002': (color) => planks(timber(color, { knots: 0.6, figure: 1.15 }), WIDE_PLANKS),
  'FL-003': (color) =>
    planks(timber(color, { knots: 0.3, figure: 0.7, variety: 0.09 }), {
      ...WIDE_PLANKS,
      bevel: 0.3,
    }),
  'FL-004': (color) => onePiece(board(timber(color, { variety: 0 }), 0.45, 0.09), 0.45, 0.09),
  'FL-005': (color) => chevron(timber(color, { figure: 1.9, variety: 0.36, warmth: 0.1 })),
  'FL-006': (color) =>
    planks(timber(color, { knots: 0.3, figure: 1.2, variety: 0.13, warmth: 0.04 }), {
      length: 1.2,
      width: 0.18,
      inRow: 2,
      rows: 9,
      bevel: 0.35,
    }),
  'KF-V': oakVeneer,
  'DR-O': oakVeneer,
  'WT-1': (color) => slab(concrete(color, 0.7)),
  'WT-2': (color) =>
    planks(timber(color, { variety: 0.2 }), {
      length: 0.8,
      width: 0.042,
      inRow: 2,
      rows: 16,
      bevel: 0.05,
    }),
  'WT-3': (color) => slab(marble(darken(color, 0.06), fromHex('#85858a'))),
  'WT-4': (color) => slab(whiteMarble(color)),
  '90.750': (color) => onePiece(glaze(color, 0.2, 0.1, 0.06), 0.2, 0.1),
  '90.812': (color) =>
    upright(
      tiles(glaze(color, 0.2, 0.06, 0.62), {
        length: 0.2,
        width: 0.06,
        inRow: 4,
        rows: 20,
        grout: '#dad8cf',
        pixelsPerMetre: 1000,
      }),
    ),
  '90.9': (color) =>
    tiles(whiteMarble(color), {
      length: 0.3,
      width: 0.15,
      inRow: 6,
      rows: 6,
      isBonded: true,
      grout: '#bdbab4',
      pixelsPerMetre: 800,
    }),
  'BT-10': (color) =>
    tiles(glaze(color, 0.6, 0.3, 0.03), {
      length: 0.6,
      width: 0.3,
      inRow: 2,
      rows: 4,
      isBonded: true,
      grout: '#b0ada7',
    }),
  'BT-20': (color) => tiles(sandstone(color), { ...SQUARE_TILES, grout: '#a59a86' }),
  'BT-30': (color) =>
    tiles(concrete(color, 1.3), { length: 1.2, width: 0.6, inRow: 2, rows: 3, grout: '#6c6c6e' }),
  'BT-40': (color) =>
    tiles(terrazzo(darken(color, -0.04)), {
      length: 0.6,
      width: 0.6,
      inRow: 2,
      rows: 2,
      grout: '#aaa59c',
      pixelsPerMetre: 900,
    }),
  'BT-50': (color) => tiles(concrete(color, 2.2), { ...SQUARE_TILES, grout: '#777778' }),
  'BT-60': (color) => tiles(concrete(color, 0.8), { ...SQUARE_TILES, grout: '#9d9c98' }),
};
