/** In centimetres: to the right, up from the ground, and towards the viewer. */
export type Vector = [x: number, y: number, z: number];

/** How far a point is from the surface; negative inside. */
export type Shape = (x: number, y: number, z: number) => number;

const { abs, max, min, sqrt } = Math;

function beyond(a: number, b: number, c = -Infinity): number {
  const outside = sqrt(max(a, 0) ** 2 + max(b, 0) ** 2 + max(c, 0) ** 2);
  return outside + min(max(a, b, c), 0);
}

/** Between two opposite corners. */
export function box([x0, y0, z0]: Vector, [x1, y1, z1]: Vector, rounding = 0.15): Shape {
  return (x, y, z) =>
    beyond(
      max(x0 - x, x - x1) + rounding,
      max(y0 - y, y - y1) + rounding,
      max(z0 - z, z - z1) + rounding,
    ) - rounding;
}

/** Between the centres of its two ends. */
export function rod([x0, y0, z0]: Vector, to: Vector, radius: number, rounding = 0.1): Shape {
  const length = Math.hypot(to[0] - x0, to[1] - y0, to[2] - z0);
  const [dx, dy, dz] = [(to[0] - x0) / length, (to[1] - y0) / length, (to[2] - z0) / length];
  return (x, y, z) => {
    const along = (x - x0) * dx + (y - y0) * dy + (z - z0) * dz;
    const across = sqrt(max(0, (x - x0) ** 2 + (y - y0) ** 2 + (z - z0) ** 2 - along ** 2));
    return beyond(across - radius + rounding, max(-along, along - length) + rounding) - rounding;
  };
}

/** The upper half of a ring that stands with its edge towards the viewer. */
export function arch([x0, y0, z0]: Vector, span: number, radius: number): Shape {
  return (x, y, z) => {
    const fromRing = sqrt(max(y - y0, 0) ** 2 + (z - z0) ** 2) - span / 2;
    return beyond(sqrt(fromRing ** 2 + (x - x0) ** 2) - radius, y0 - y);
  };
}

export function union(...shapes: Shape[]): Shape {
  return (x, y, z) => {
    let nearest = Infinity;
    for (const shape of shapes) nearest = min(nearest, shape(x, y, z));
    return nearest;
  };
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y, z) => max(shape(x, y, z), -hole(x, y, z));
}

/** Copies to the right or upwards of a shape that lies about `first` on that axis. */
export function repeated(
  shape: Shape,
  axis: 'x' | 'y',
  first: number,
  step: number,
  count: number,
): Shape {
  const shift = (at: number): number =>
    step * max(0, min(count - 1, Math.round((at - first) / step)));
  return axis === 'x'
    ? (x, y, z) => shape(x - shift(x), y, z)
    : (x, y, z) => shape(x, y - shift(y), z);
}

/** With its mirror image on the left. */
export function mirrored(shape: Shape): Shape {
  return (x, y, z) => shape(abs(x), y, z);
}
