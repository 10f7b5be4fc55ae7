import type { Passes } from '../../src/scenes/pack/passes';

/**
 * A room simple enough to trace exactly: a level camera faces a wall across a floor. The first
 * surface is the wall, the second the floor, and any others are slanted panels that stand on the
 * floor side by side. A white ceiling, a white disc and a thin black pole are fixed.
 */
export const WIDTH = 480;
export const HEIGHT = 300;
export const FOCAL_LENGTH = 360;
export const HORIZON = 110;
export const EYE_HEIGHT = 1.4;
export const WALL_DISTANCE = 5;
/** The u and v of the floor under the camera, and of the wall's foot straight ahead. */
export const ORIGIN = 8;
export const LIGHT = 0.8;

const SURFACE_ALBEDO = 0.6;
const SAMPLES_ACROSS = 4;

export type Hit = { layer: number; u: number; v: number } | { albedo: number };

export function trace(x: number, y: number, surfaceCount: number): Hit {
  if (y < 20 + x * 0.02 || Math.hypot(x - 60, y - 90) < 24) return { albedo: 0.85 };
  if (Math.abs(x - 130 - y * 0.03) < 0.8 && y < 170) return { albedo: 0.02 };

  const right = (x - WIDTH / 2) / FOCAL_LENGTH;
  const down = (y - HORIZON) / FOCAL_LENGTH;
  const across = right * WALL_DISTANCE;
  const up = EYE_HEIGHT - down * WALL_DISTANCE;
  if (up < 0) {
    const distance = EYE_HEIGHT / down;
    return { layer: 1, u: ORIGIN + right * distance, v: ORIGIN + distance };
  }
  const panel = Math.floor((across - 0.4 - up * 0.1) / 0.8);
  const onPanel = panel >= 0 && panel < surfaceCount - 2 && up < 1.5 + across * 0.1;
  return { layer: onPanel ? 2 + panel : 0, u: ORIGIN + across, v: ORIGIN + up };
}

/** From a place in the picture to the wall's u and v, `further` metres along. */
export function wallFace(further = 0): number[] {
  const step = WALL_DISTANCE / FOCAL_LENGTH;
  const [left, top] = [ORIGIN + further - (step * WIDTH) / 2, ORIGIN + EYE_HEIGHT + step * HORIZON];
  return [step, 0, left, 0, -step, top, 0, 0, 1];
}

const FLOOR = [
  ...[EYE_HEIGHT, ORIGIN, (-EYE_HEIGHT * WIDTH) / 2 - ORIGIN * HORIZON],
  ...[0, ORIGIN, EYE_HEIGHT * FOCAL_LENGTH - ORIGIN * HORIZON],
  ...[0, 1, -HORIZON],
];

export function syntheticPasses(names: string[], gloss = 0): Passes {
  const length = WIDTH * HEIGHT * 3;
  const albedo = new Float32Array(length);
  const surfaces = names.map((name, layer): Passes['surfaces'][number] => ({
    name,
    albedo: [SURFACE_ALBEDO, SURFACE_ALBEDO, SURFACE_ALBEDO],
    origin: [ORIGIN, ORIGIN],
    defaultColor: ['#e2dfd9', '#b89b78', '#8b9887'][layer] ?? '#c9c4bc',
    samples: new Float32Array(length),
    faces: [layer === 1 ? FLOOR : wallFace()],
  }));

  const weight = 1 / SAMPLES_ACROSS ** 2;
  const add = (pass: Float32Array, at: number, values: number[]): void =>
    values.forEach((value, channel) => (pass[at + channel] += value * weight));
  for (let row = 0; row < HEIGHT * SAMPLES_ACROSS; row++) {
    for (let column = 0; column < WIDTH * SAMPLES_ACROSS; column++) {
      const [x, y] = [(column + 0.5) / SAMPLES_ACROSS, (row + 0.5) / SAMPLES_ACROSS];
      const at = (Math.floor(y) * WIDTH + Math.floor(x)) * 3;
      const hit = trace(x, y, names.length);
      const reflectance = 'albedo' in hit ? hit.albedo : SURFACE_ALBEDO;
      add(albedo, at, [reflectance, reflectance, reflectance]);
      if ('layer' in hit) add(surfaces[hit.layer].samples, at, [hit.u, hit.v, 1]);
    }
  }
  return {
    width: WIDTH,
    height: HEIGHT,
    light: new Float32Array(length).fill(LIGHT),
    gloss: new Float32Array(length).fill(gloss),
    albedo,
    surfaces,
  };
}
