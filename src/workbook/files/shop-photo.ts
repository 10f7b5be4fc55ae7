import type { Color, Cutout } from '../../domain/catalogue/catalogue';
import { PREVIEW_SIDE as SIDE } from './check-picture';

/** In levels of 255. Less than this is the noise of a JPEG. */
const LEAST_CONTRAST = 10;
const WHITE = 245;
/** As shares of a side. A thinner margin may be grout, which must stay. */
const LEAST_MARGIN = { plain: 0.04, onWhite: 0.01, onTwoSides: 0.08 };
const FULL_BOX = 0.93;
const OBLONG = 1.3;

type Pixel = [number, number, number, number];

interface Outline {
  /** The first and last column of the subject in each row that has any. */
  spans: { y: number; from: number; to: number }[];
  box: Cutout['box'];
}

/** What a photo shows on a plain ground. */
export interface Subject {
  box: Cutout['box'];
  /** The box less any soft shadow and blurred edge. */
  innerBox: Cutout['box'];
  isRectangle: boolean;
  shape: number;
  color: Color;
  ground: Pixel;
}

/** `shape` is the photo's, which its preview has lost. */
export function findSubject(preview: Uint8Array, shape: number): Subject | undefined {
  const pixelAt = (x: number, y: number): Pixel => {
    const at = (y * SIDE + x) * 4;
    return [preview[at] ?? 0, preview[at + 1] ?? 0, preview[at + 2] ?? 0, preview[at + 3] ?? 0];
  };
  const ground = pixelAt(0, 0);
  const contrastAt = (x: number, y: number): number => contrast(pixelAt(x, y), ground);
  const last = SIDE - 1;
  const corners = [contrastAt(last, 0), contrastAt(0, last), contrastAt(last, last)];
  if (corners.some((level) => level >= LEAST_CONTRAST)) return undefined;
  const whole = outlineOf(contrastAt, LEAST_CONTRAST);
  if (!whole || (whole.box.width === 1 && whole.box.height === 1)) return undefined;

  const within = whole.spans.flatMap(({ y, from, to }) =>
    Array.from({ length: to - from + 1 }, (_, step) => pixelAt(from + step, y)),
  );
  const distinct = within.filter((pixel) => contrast(pixel, ground) >= LEAST_CONTRAST);
  // A white door on white is little more than its outline.
  const body = distinct.length * 4 > within.length || ground[3] === 0 ? distinct : within;
  const typical = [0, 1, 2, 3].map((at) => median(body.map((pixel) => pixel[at] ?? 0))) as Pixel;
  const firm =
    outlineOf(contrastAt, Math.max(LEAST_CONTRAST, contrast(typical, ground) / 2)) ?? whole;

  const { left, top, width, height } = firm.box;
  const covered = firm.spans.reduce((sum, { from, to }) => sum + to - from + 1, 0) / SIDE ** 2;
  const edge = Math.min(1.5 / SIDE, width / 4, height / 4);
  return {
    box: whole.box,
    innerBox: {
      left: left + edge,
      top: top + edge,
      width: width - 2 * edge,
      height: height - 2 * edge,
    },
    isRectangle: covered >= FULL_BOX * width * height,
    shape: (shape * width) / height,
    color: hex(typical),
    ground,
  };
}

/** A material that gives its swatch's real size says thereby that it is a surface. */
export function hasRealSize(row: { swatch_width_m?: unknown; piece_length_m?: unknown }): boolean {
  return (row.swatch_width_m ?? row.piece_length_m) !== undefined;
}

export function cutoutOf(subject: Subject, hasWidth: boolean): Cutout | undefined {
  const { box, innerBox, isRectangle, shape, color, ground } = subject;
  const isWhite = Math.min(...ground) >= WHITE;
  const isClear = ground[3] === 0;
  const isPaper = isWhite || isClear;
  const margins = [
    [box.left, 1 - box.left - box.width],
    [box.top, 1 - box.top - box.height],
  ];
  const least = isWhite && !hasWidth ? LEAST_MARGIN.onWhite : LEAST_MARGIN.plain;
  const isFramed =
    Math.min(...margins.flat()) > 0.5 / SIDE && (2 - box.width - box.height) / 4 >= least;
  const isFlanked = margins.some((pair) => Math.min(...pair) >= LEAST_MARGIN.onTwoSides);
  if (!isFramed && !(isFlanked && isPaper)) return undefined;

  // Shops cut tiles out on white. A square on a studio's backdrop is more likely a switch.
  const isTile = isPaper && Math.max(shape, 1 / shape) < OBLONG;
  if (isRectangle && (hasWidth || isTile)) return { box: innerBox };
  // With a width, any other shape is the motif of a pattern.
  return hasWidth
    ? undefined
    : { box, thing: { color, ground: isClear ? undefined : hex(ground) } };
}

function outlineOf(
  contrastAt: (x: number, y: number) => number,
  least: number,
): Outline | undefined {
  const all = Array.from({ length: SIDE }, (_, at) => at);
  const spans = all.flatMap((y) => {
    const stands = (x: number): boolean => contrastAt(x, y) >= least;
    const from = all.findIndex(stands);
    return from < 0 ? [] : { y, from, to: all.findLastIndex(stands) };
  });
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return undefined;
  const left = Math.min(...spans.map(({ from }) => from));
  const width = Math.max(...spans.map(({ to }) => to)) + 1 - left;
  const height = last.y + 1 - first.y;
  return {
    spans,
    box: { left: left / SIDE, top: first.y / SIDE, width: width / SIDE, height: height / SIDE },
  };
}

function contrast(pixel: Pixel, ground: Pixel): number {
  if (ground[3] === 0) return pixel[3];
  return Math.max(...pixel.map((level, at) => Math.abs(level - (ground[at] ?? 0))));
}

function median(levels: number[]): number {
  return Uint8Array.from(levels).sort()[levels.length >> 1] ?? 0;
}

function hex(pixel: Pixel): Color {
  return `#${Buffer.from(pixel.slice(0, 3)).toString('hex')}`;
}
