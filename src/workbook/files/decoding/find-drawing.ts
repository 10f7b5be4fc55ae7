/** Four bytes a pixel. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Of 255. A scan's paper is not quite white. */
const PAPER = 235;
/** As shares of the page's sides. */
const FRAME = { leastSide: 0.8, thickest: 0.006, leastInked: 0.95 };
/** As shares of the frame's sides. */
const INSET = 0.03;
const LEAST_DRAWING = 0.2;

/**
 * The part of a page that is worth showing, or nothing if it is blank. An architect's sheet has a
 * frame with a title block on it, and these are margin too. In doubt, everything is kept.
 */
export function findDrawing({ data, width, height }: Pixels): Box | undefined {
  const ink = Uint8Array.from({ length: width * height }, (_, at) =>
    Number(Math.min(data[at * 4] ?? 0, data[at * 4 + 1] ?? 0, data[at * 4 + 2] ?? 0) < PAPER),
  );
  let page: Page = { ink, width, height };
  for (let inner; (inner = withinFrame(page));) page = inner;
  return boxOf(page);
}

interface Page {
  ink: Uint8Array;
  width: number;
  height: number;
}

function boxOf({ ink, width }: Page): Box | undefined {
  if (!ink.includes(1)) return undefined;
  let [left, right] = [width, 0];
  ink.forEach((isInk, at) => {
    if (!isInk) return;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  });
  const top = Math.floor(ink.indexOf(1) / width);
  const bottom = Math.floor(ink.lastIndexOf(1) / width);
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The page without its frame and all that the frame fences off, if it has one. */
function withinFrame(page: Page): Page | undefined {
  const { ink, width } = page;
  const box = boxOf(page);
  if (!box || !isFrame(page, box)) return undefined;
  const frame = flood(page, ink.indexOf(1), (at) => ink[at] === 1);
  const at = (x: number, y: number): number =>
    Math.floor(box.top + y * box.height) * width + Math.floor(box.left + x * box.width);
  const field = flood(page, at(0.5, 0.5), (one) => !frame[one]);
  // Anything else that the frame fences off, or is joined to, is the drawing's own.
  for (let y = INSET; y < 1 - INSET; y += 1 / box.height) {
    const clear = field.subarray(at(INSET, y), at(titleBlockFrom(y), y));
    if (clear.includes(0)) return undefined;
  }
  const inner = { ...page, ink: ink.map((isInk, one) => isInk & (field[one] ?? 0)) };
  const { width: across = 0, height: down = 0 } = boxOf(inner) ?? {};
  return Math.min(across / box.width, down / box.height) >= LEAST_DRAWING ? inner : undefined;
}

/** How far left a title block can reach: it lies along the bottom or the right, or in their corner. */
function titleBlockFrom(y: number): number {
  if (y > 0.82) return INSET;
  return y > 0.65 ? 0.6 : 0.85;
}

/** A thin rectangle near the paper's edge. A wall is thicker. */
function isFrame({ ink, width, height }: Page, box: Box): boolean {
  if (Math.min(box.width / width, box.height / height) < FRAME.leastSide) return false;
  const depth = Math.ceil(FRAME.thickest * Math.max(width, height));
  const corner = box.top * width + box.left;
  const sides = [
    [corner, 1, box.width, width],
    [corner + (box.height - 1) * width, 1, box.width, -width],
    [corner, width, box.height, 1],
    [corner + box.width - 1, width, box.height, -1],
  ] as const;
  return sides.every(([start, along, length, inward]) => {
    const inkedAt = (steps: number): number =>
      Array.from({ length }, (_, step) => ink[start + step * along + steps * inward]).filter(
        Boolean,
      ).length / length;
    return Math.max(inkedAt(0), inkedAt(1)) >= FRAME.leastInked && inkedAt(depth) < 0.5;
  });
}

function flood({ ink, width }: Page, seed: number, isOpen: (at: number) => boolean): Uint8Array {
  const reached = new Uint8Array(ink.length);
  const waiting = [seed];
  for (let at; (at = waiting.pop()) !== undefined;) {
    if (reached[at] !== 0 || !isOpen(at)) continue;
    reached[at] = 1;
    waiting.push(at - width, at + width);
    if (at % width > 0) waiting.push(at - 1);
    if (at % width < width - 1) waiting.push(at + 1);
  }
  return reached;
}
