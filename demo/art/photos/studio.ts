import { clamp } from '../noise';
import type { Rgb } from '../swatches/color';
import { box, union, type Shape, type Vector } from './shapes';

export interface Finish {
  color: Rgb | ((point: Vector) => Rgb);
  /** Metal only reflects, and a display only shines. */
  kind: 'metal' | 'paint' | 'light';
  /** From 0 for a mirror to 1 for matt. */
  roughness: number;
}

export interface Model {
  parts: [Shape, Finish][];
  /** Two opposite corners of a box that holds it all. */
  bounds: [Vector, Vector];
}

/** Degrees that the camera stands to the right of the front, and above the level. */
export type View = [turn: number, tilt: number];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const moved = (a: Vector, b: Vector, by: number): Vector => [
  a[0] + b[0] * by,
  a[1] + b[1] * by,
  a[2] + b[2] * by,
];
const unit = (a: Vector): Vector => moved([0, 0, 0], a, 1 / Math.sqrt(dot(a, a)));

function ramp(value: number, softness: number): number {
  const share = clamp(0.5 + value / softness);
  return share * share * (3 - 2 * share);
}

/** Upright lamps around the product: each one's bearing, half its width, and its brightness. */
const LAMPS = [
  [-1.15, 0.42, 1.5],
  [1.3, 0.14, 1.1],
  [2.3, 0.3, 0.6],
  [-2.5, 0.3, 0.5],
] as const;

/** What a surface mirrors: a white table, a lit ceiling, and dark walls between the lamps. */
function surroundings([x, y, z]: Vector, turn: number, roughness: number): number {
  const softness = 0.12 + roughness * 2.2;
  const bearing = Math.atan2(x, z) - turn + y * 0.35;
  let wall = 0.05 + 0.12 * roughness;
  for (const [at, half, brightness] of LAMPS) {
    const off = Math.abs(Math.atan2(Math.sin(bearing - at), Math.cos(bearing - at)));
    wall += brightness * ramp(half - off, softness);
  }
  const [table, ceiling] = [ramp(-y - 0.42, softness + 0.3), ramp(y - 0.62, softness + 0.15)];
  return wall * Math.max(0, 1 - table - ceiling) + 0.62 * table + 1.15 * ceiling;
}

/** Gives the colour at a point of a square photo on white, with both coordinates from -1 to 1. */
export function photographer(
  { parts, bounds: [low, high] }: Model,
  view: View,
): (u: number, v: number) => Rgb {
  const [turn, tilt] = view.map((degrees) => (degrees * Math.PI) / 180) as View;
  const size = Math.hypot(...moved(high, low, -1));
  const centre = moved(low, moved(high, low, -1), 0.5);
  const [solid, hull] = [union(...parts.map(([shape]) => shape)), box(low, high, 0)];
  const fine = size / 9000;
  const distance = ([x, y, z]: Vector): number => {
    const outside = hull(x, y, z);
    return outside > size / 4 ? outside : solid(x, y, z);
  };

  const back: Vector = [
    Math.sin(turn) * Math.cos(tilt),
    Math.sin(tilt),
    Math.cos(turn) * Math.cos(tilt),
  ];
  const right: Vector = [Math.cos(turn), 0, -Math.sin(turn)];
  const up = unit(moved([0, 1, 0], back, -back[1]));
  const eye = moved(centre, back, size * 2.6);
  const lamp = unit(moved(moved([0, 1.5, 0], right, -0.6), back, 0.9));
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const corner = low.map((at, axis) => (bits & (1 << axis) ? (high[axis] ?? 0) : at)) as Vector;
    return moved(corner, eye, -1);
  });
  const spread =
    1.14 *
    Math.max(
      ...corners.flatMap((to) =>
        [right, up].map((axis) => Math.abs(dot(to, axis) / dot(to, back))),
      ),
    );

  function hit(from: Vector, ray: Vector, reach: number): Vector | undefined {
    for (let along = 0, step = 0; along < reach && step < 200; step++) {
      const point = moved(from, ray, along);
      const gap = distance(point);
      if (gap < fine) return point;
      along += gap;
    }
    return undefined;
  }

  function lit(point: Vector): number {
    let share = 1;
    for (let along = size / 150; along < size && share > 0;) {
      const gap = solid(...moved(point, lamp, along));
      share = Math.min(share, 0.5 + (1.6 * gap) / along);
      along += Math.max(gap * 0.7, along / 8);
    }
    return ramp(share - 0.5, 1);
  }

  function openness(point: Vector, normal: Vector): number {
    let closed = 0;
    for (const reach of [0.004, 0.012, 0.03, 0.07].map((share) => share * size)) {
      closed += 0.22 * clamp(1 - solid(...moved(point, normal, reach)) / reach);
    }
    return 1 - closed;
  }

  function shade(point: Vector, ray: Vector, bounces: number): Vector {
    const [shape, { color, kind, roughness }] = parts.reduce((a, b) =>
      b[0](...point) < a[0](...point) ? b : a,
    );
    const rgb = typeof color === 'function' ? color(point) : color;
    const own = rgb.map((level) => (level / 255) ** 2.2) as Vector;
    if (kind === 'light') return own;

    const slope = (axis: Vector): number =>
      shape(...moved(point, axis, fine)) - shape(...moved(point, axis, -fine));
    const normal = unit([slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])]);
    const facing = Math.max(0, -dot(ray, normal));
    const bounced = moved(ray, normal, 2 * facing);
    const other =
      bounces > 0 && roughness < 0.15 && hit(moved(point, normal, fine * 4), bounced, size);
    const open = openness(point, normal);
    const room = surroundings(bounced, turn, roughness) * open;
    const mirrored: Vector = other ? shade(other, bounced, bounces - 1) : [room, room, room];
    const direct = Math.max(0, dot(normal, lamp)) * lit(moved(point, normal, size / 300));
    const light = (0.6 + 0.1 * normal[1]) * open + 0.48 * direct;
    const sheen = 0.045 + 0.6 * (1 - roughness) * (1 - facing) ** 5;
    return own.map((level, channel) => {
      const reflected = mirrored[channel] ?? 0;
      const scattered = level * light;
      return kind === 'metal'
        ? level * reflected * (1 - roughness) + scattered * roughness
        : scattered * (1 - sheen) + reflected * sheen;
    }) as Vector;
  }

  return (u, v) => {
    const ray = unit(moved(moved(moved([0, 0, 0], back, -1), right, u * spread), up, -v * spread));
    const toGround = ray[1] < 0 ? -eye[1] / ray[1] : Infinity;
    const point = hit(eye, ray, Math.min(toGround, size * 3.2));
    let light: Vector = [1, 1, 1];
    if (point) light = shade(point, ray, 1);
    else if (toGround < size * 4) {
      const ground = moved(eye, ray, toGround);
      const gap = distance(ground) / size;
      // The shadow ends before the photo's edges, which stay pure white.
      const fade = ramp(0.9 - Math.max(Math.abs(u), Math.abs(v)), 0.18);
      const shadow = fade * (0.5 * Math.exp(-gap * 70) + 0.26 * Math.exp(-gap * 18));
      light = moved(light, light, -shadow);
    }
    return light.map((level) => 255 * clamp(level) ** (1 / 2.2)) as Rgb;
  };
}
