import { placeOnFace, type Face } from '../format/faces';
import { MOST_FACES, UV_RANGE_METRES } from '../format/manifest';
import { planSpread } from '../pixels/spread';
import type { Passes, SurfacePass } from './passes';

/** In pixels. Keeping the neighbour's face where two nearly coincide keeps the map plain. */
const AS_GOOD_AS_ANY = 0.3;
/** Further from every face, a pixel blends two of them. */
const ON_A_FACE = 1.2;
/** Far enough to cross the pixels that blend faces. */
const REACH = 6;

/**
 * Which face each pixel shows, counted from 1. With the faces' mappings, this takes a twentieth
 * of the room that a UV map takes, and has none of the renderer's noise.
 */
export function faceMap(passes: Passes): { map: Uint8Array; faces: Face[] } {
  const map = new Uint8Array(passes.width * passes.height);
  const bestCoverage = new Float32Array(map.length);
  const faces: Face[] = [];
  for (const surface of passes.surfaces) {
    const own = facesOfSurface(surface, passes);
    const levels = new Map<number, number>();
    for (let pixel = 0; pixel < map.length; pixel++) {
      const coverage = surface.samples[pixel * 3 + 2] ?? 0;
      const index = own[pixel] ?? -1;
      if (index < 0 || coverage <= (bestCoverage[pixel] ?? 0)) continue;
      if (!levels.has(index)) levels.set(index, faces.push(surface.faces[index] ?? []));
      bestCoverage[pixel] = coverage;
      map[pixel] = levels.get(index) ?? 0;
    }
  }
  if (faces.length > MOST_FACES) throw new Error(`A room may show ${MOST_FACES} faces at most.`);
  return { map, faces };
}

/** An index into the surface's faces for each pixel, or -1. */
function facesOfSurface({ name, samples, faces }: SurfacePass, passes: Passes): Int16Array {
  const { width } = passes;
  const own = new Int16Array(samples.length / 3).fill(-1);
  for (let pixel = 0; pixel < own.length; pixel++) {
    const coverage = samples[pixel * 3 + 2] ?? 0;
    if (coverage <= 0) continue;
    const [u, v] = [(samples[pixel * 3] ?? 0) / coverage, (samples[pixel * 3 + 1] ?? 0) / coverage];
    const stray = [u, v].find((metres) => metres < 0 || metres > UV_RANGE_METRES);
    if (stray !== undefined) {
      throw new Error(`${name} has a u or v of ${stray}, outside 0 to ${UV_RANGE_METRES} m.`);
    }
    const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
    const miss = (index: number): number => pixelsAway(faces[index], x, y, u, v);
    const neighbour = [own[pixel - 1] ?? -1, own[pixel - width] ?? -1].find(
      (index) => miss(index) < AS_GOOD_AS_ANY,
    );
    const misses = neighbour === undefined ? faces.map((_, index) => miss(index)) : [];
    const least = Math.min(...misses);
    own[pixel] = neighbour ?? (least < ON_A_FACE ? misses.indexOf(least) : -1);
  }

  const isKnown = Uint8Array.from(own, (index) => Number(index >= 0));
  const { order, rings } = planSpread(isKnown, passes, REACH);
  const around = [-1, -width, 1, width, -width - 1, -width + 1, width - 1, width + 1];
  for (const pixel of order) {
    const step = around.find((by) => (rings[pixel + by] ?? Infinity) < (rings[pixel] ?? 0));
    own[pixel] = own[pixel + (step ?? 0)] ?? -1;
  }
  return own;
}

const [here, right, below] = [new Float64Array(2), new Float64Array(2), new Float64Array(2)];

/** How far from (x, y) the face shows (u, v). */
function pixelsAway(face: Face | undefined, x: number, y: number, u: number, v: number): number {
  if (!face) return Infinity;
  placeOnFace(face, x, y, here);
  placeOnFace(face, x + 1, y, right);
  placeOnFace(face, x, y + 1, below);
  const [hereU, hereV] = [here[0] ?? 0, here[1] ?? 0];
  const [rightU, rightV] = [(right[0] ?? 0) - hereU, (right[1] ?? 0) - hereV];
  const [downU, downV] = [(below[0] ?? 0) - hereU, (below[1] ?? 0) - hereV];
  const [offU, offV] = [u - hereU, v - hereV];
  const distance =
    Math.hypot(offU * downV - offV * downU, offV * rightU - offU * rightV) /
    Math.abs(rightU * downV - rightV * downU);
  // Beside a face's horizon, one pixel spans more than any room.
  const isSteady = Math.hypot(rightU, rightV, downU, downV) < 1;
  return isSteady && distance >= 0 ? distance : Infinity;
}
