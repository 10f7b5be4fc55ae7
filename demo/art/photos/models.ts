import { clamp, clouds } from '../noise';
import { darken, mix, type Rgb } from '../swatches/color';
import {
  arch,
  box,
  mirrored,
  repeated,
  rod,
  union,
  without,
  type Shape,
  type Vector,
} from './shapes';
import type { Finish, Model, View } from './studio';

const metal = (color: Finish['color'], roughness: number): Finish => ({
  kind: 'metal',
  color,
  roughness,
});
const paint = (color: Finish['color'], roughness: number): Finish => ({
  kind: 'paint',
  color,
  roughness,
});

/** Brushing draws the lamp out into a broad band. */
const STEEL = metal(
  ([x, y]) =>
    darken(
      [226, 228, 231],
      0.13 - 0.24 * Math.exp(-(((x + 8) / 15) ** 2)) + 0.03 * clouds(x / 30, y * 5, 2, 1),
    ),
  0.5,
);
const CHROME = metal([240, 242, 245], 0.04);
const ZINC = metal([176, 179, 184], 0.7);
const BLACK = paint([24, 24, 26], 0.45);
const GLASS = paint([12, 12, 14], 0.03);
const DISPLAY: Finish = { kind: 'light', color: [235, 240, 245], roughness: 1 };

function tap(finish: Finish): Model {
  const body = union(
    rod([0, 0, 0], [0, 0.6, 0], 2.7),
    rod([0, 0.5, 0], [0, 9, 0], 2.15, 0.2),
    rod([0, 8, 0], [0, 18.3, 0], 1.15),
    arch([0, 18, 6.5], 13, 1.15),
    rod([0, 18.3, 13], [0, 15.6, 13], 1.15),
    rod([0, 5.8, 0], [3.2, 5.8, 0], 1.7),
    rod([3.28, 5.8, 0], [5.6, 5.8, 0], 1.7, 0.2),
    rod([4.6, 6, 0], [5.2, 14, 0], 0.36, 0.2),
  );
  const aerator = rod([0, 16, 13], [0, 15.35, 13], 0.9);
  return {
    parts: [
      [body, finish],
      [aerator, BLACK],
    ],
    bounds: [
      [-2.7, 0, -2.7],
      [5.7, 25.7, 14.2],
    ],
  };
}

/** `180`, as a display shows it. */
function digits(z: number): Model['parts'][number] {
  const stroke = (x0: number, y0: number, x1: number, y1: number): Shape =>
    box([x0 - 0.09, y0 - 0.09, z - 0.2], [x1 + 0.09, y1 + 0.09, z], 0.05);
  const ring = (x: number): Shape =>
    without(stroke(x, 53, x + 1.1, 55), box([x + 0.09, 53.09, z - 1], [x + 1.01, 54.91, z + 1], 0));
  return [
    union(stroke(-1.9, 53, -1.9, 55), ring(-1.1), stroke(-1.1, 54, 0, 54), ring(0.8)),
    DISPLAY,
  ];
}

/** The lit inside, as far as tinted glass lets it through. */
function ovenWindow([x, y]: Vector): Rgb {
  if (Math.abs(x) > 22 || y < 9 || y > 36) return [12, 12, 14];
  const isRack = Math.abs(x) < 20.5 && [17, 26].some((at) => Math.abs(y - at) < 0.22);
  const glow = clamp(1 - Math.hypot(x - 8, y - 36) / 42) ** 2;
  return mix(isRack ? [84, 80, 76] : [30, 28, 28], [150, 108, 62], glow * 0.8);
}

function oven(trim: Finish, hasKnobs: boolean, isOpen: boolean): Model {
  const cavity = box([-23.5, 7, -45], [23.5, 43, 9], 2);
  const wires = union(
    repeated(rod([-21, 18, -40], [-21, 18, -1], 0.2), 'x', -21, 3, 15),
    rod([-23.5, 18, -1], [23.5, 18, -1], 0.3),
  );
  const handle = (y: number, z: number, foot: Vector): Shape =>
    union(rod([-26, y, z], [26, y, z], 0.95, 0.3), mirrored(rod([22, y, z], foot, 0.6)));
  const door: Model['parts'] = isOpen
    ? [
        [box([-29.7, 3.6, 0.5], [29.7, 5.8, 46], 0.3), GLASS],
        [handle(1, 41, [22, 4, 41]), trim],
        [repeated(wires, 'y', 18, 11, 2), CHROME],
      ]
    : [
        [box([-29.7, 4.3, 0], [29.7, 47.8, 2.2], 0.25), paint(ovenWindow, 0.03)],
        [box([-29.7, 0.6, 0], [29.7, 4, 2.2], 0.2), trim],
        [handle(43, 6.4, [22, 43, 2]), trim],
      ];
  const knobs = mirrored(rod([17, 54, 2], [17, 54, 4.4], 2, 0.25));
  const keys = mirrored(repeated(rod([11, 54, 2], [11, 54, 2.25], 0.22, 0.02), 'x', 11, 4, 3));
  return {
    parts: [
      [without(box([-28, 0, -52], [28, 58, -1], 0.6), box([-24.5, 6, -46], [24.5, 44, 9])), ZINC],
      [
        without(
          union(box([-29, 0.8, -1.2], [29, 58.6, 0]), box([-25, 5, -47], [25, 45, 0])),
          cavity,
        ),
        paint([58, 62, 70], 0.3),
      ],
      [box([-29.7, 48.4, 0], [29.7, 59.5, 2.2], 0.25), hasKnobs ? trim : GLASS],
      [box([-8, 51, 2], [8, 57, 2.24], 0.02), GLASS],
      digits(2.3),
      hasKnobs ? [knobs, metal([205, 207, 210], 0.2)] : [keys, DISPLAY],
      ...door,
    ],
    bounds: [
      [-29.7, 0, -52],
      [29.7, 59.5, isOpen ? 46 : 7.4],
    ],
  };
}

function dishwasher(width: number): Model {
  const half = width / 2;
  const keys = repeated(
    rod([-half + 5, 77.5, 2], [-half + 5, 77.5, 2.3], 0.3, 0.02),
    'x',
    -half + 5,
    3,
    5,
  );
  return {
    parts: [
      [box([-half + 0.3, 9, -52], [half - 0.3, 81.5, 0], 0.6), ZINC],
      [box([-half + 0.6, 0, -51], [half - 0.6, 10, -4]), BLACK],
      [
        without(
          box([-half, 10, 0], [half, 73, 2.2], 0.35),
          box([-9, 68.5, 0.8], [9, 71.5, 4], 0.8),
        ),
        STEEL,
      ],
      [box([-half, 73.3, 0], [half, 81.5, 2.2], 0.3), GLASS],
      [union(keys, box([half - 10, 77.3, 2], [half - 5, 77.7, 2.3], 0.02)), DISPLAY],
    ],
    bounds: [
      [-half, 0, -52],
      [half, 81.5, 2.4],
    ],
  };
}

function socket(color: Rgb, hasUsb: boolean): Model {
  const inserts = mirrored(box([0.8, 1.3, 0], [6.3, 6.8, 1.15], 0.2));
  const well = mirrored(rod([3.55, 4.05, -0.3], [3.55, 4.05, 3], 1.95, 0.2));
  const holes = mirrored(
    repeated(rod([2.6, 4.05, -0.8], [2.6, 4.05, -0.28], 0.26, 0.02), 'x', 2.6, 1.9, 2),
  );
  const ports = mirrored(box([5.2, 1.6, 1], [6.05, 1.9, 1.17], 0.08));
  const earth = mirrored(
    repeated(box([3.35, 2.05, -0.3], [3.75, 2.3, 0.9], 0.06), 'y', 2.2, 3.75, 2),
  );
  const frame = without(
    box([-7.6, 0, -0.9], [7.6, 8.1, 1], 0.25),
    mirrored(box([0.74, 1.24, 0.6], [6.36, 6.86, 2], 0.1)),
  );
  return {
    parts: [
      [without(union(frame, inserts), well), paint(darken(color, 0.04), 0.4)],
      [hasUsb ? union(holes, ports) : holes, BLACK],
      [earth, STEEL],
    ],
    bounds: [
      [-7.6, 0, -0.9],
      [7.6, 8.1, 1.2],
    ],
  };
}

function wardrobe(color: Rgb): Model {
  const grain = ([x, y, z]: Vector): Rgb =>
    darken(color, 0.3 * clouds((x + z) / 2.5, y / 70, 5, 3), 0.2);
  const doors = repeated(box([-89.8, 7, 0], [-45.2, 240, 2], 0.3), 'x', -67.5, 45, 4);
  return {
    parts: [
      [union(box([-90, 7, -58], [90, 240, -0.4]), doors), paint(grain, 0.6)],
      [box([-88, 0, -56], [88, 8, -4]), BLACK],
      [mirrored(repeated(box([41.4, 85, 2], [42.6, 135, 4.5], 0.3), 'x', 42, 6, 2)), BLACK],
    ],
    bounds: [
      [-90, 0, -58],
      [90, 240, 4.5],
    ],
  };
}

/** A cable that winds to and fro on a mesh, part of which is still rolled up. */
function heatingMat(color: Rgb): Model {
  const bend = (x: number, y: number, z: number): number => {
    const across = Math.abs(((((x + 100 + (z < 0 ? 5 : 0)) % 10) + 10) % 10) - 5);
    const fromCable = Math.hypot(across, Math.max(0, Math.abs(z) - 19)) - 2.5;
    return Math.max(Math.hypot(fromCable, y - 0.6) - 0.42, Math.abs(x - 6) - 28.6);
  };
  const weave = ([x, y, z]: Vector): Rgb =>
    [x + y, z].some((at) => (at + 100) % 2 < 0.5) ? [120, 126, 128] : [224, 225, 222];
  const roll = without(rod([-28, 8, -25], [-28, 8, 25], 8), rod([-28, 8, -26], [-28, 8, 26], 5.5));
  return {
    parts: [
      [union(box([-28, 0, -25], [37, 0.3, 25], 0.1), roll), paint(weave, 0.8)],
      [bend, paint(color, 0.3)],
    ],
    bounds: [
      [-36, 0, -25],
      [37, 16, 25],
    ],
  };
}

type Photos = (color: Rgb) => [Model, View][];

const tapPhotos = (finish: Finish): ReturnType<Photos> => [
  [tap(finish), [-52, 12]],
  [tap(finish), [38, 24]],
];

const ovenPhotos = (trim: Finish, hasKnobs: boolean): ReturnType<Photos> => [
  [oven(trim, hasKnobs, false), [-22, 9]],
  [oven(trim, hasKnobs, true), [26, 17]],
  [oven(trim, hasKnobs, false), [0, 2]],
];

/** By material code, in the order of its `photos`. Each is given the material's `color`. */
export const PHOTOS: Record<string, Photos> = {
  'TP-C': () => tapPhotos(CHROME),
  'TP-K': (color) => tapPhotos(paint(color, 0.3)),
  'TP-B': (color) => tapPhotos(metal(darken(mix(color, [200, 180, 140], 0.4), -0.17), 0.26)),
  'OV-S': () => ovenPhotos(STEEL, true),
  'OV-K': () => ovenPhotos(metal([92, 90, 90], 0.3), false),
  'DW-45': () => [[dishwasher(45), [-24, 10]]],
  'DW-60': () => [[dishwasher(60), [-24, 10]]],
  'EL-2': (color) => [[socket(color, false), [-20, 12]]],
  'EL-U': (color) => [[socket(color, true), [-20, 12]]],
  'HT-1': (color) => [[heatingMat(color), [24, 36]]],
  'WR-1': (color) => [[wardrobe(color), [-24, 6]]],
};
