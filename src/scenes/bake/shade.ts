import { LIGHT_RANGE } from '../format/manifest';
import { spread } from '../pixels/spread';
import { LINEAR, tone } from '../pixels/tone';
import type { Layer } from './layer';
import type { OpenScene } from './open-scene';

const TYPICAL_LIGHT = 0.8;
const COLOR_SAMPLES = 1000;

/**
 * A material in the scene's light, as sRGB for the whole picture.
 *
 * @param colors Linear RGB: one for each core pixel, or one for them all.
 */
export function shade(
  scene: OpenScene,
  { core, margin }: Layer,
  colors: Float32Array,
  glossStrength: number,
): Uint8Array {
  const { light, gloss } = scene;
  const colorStride = colors.length === 3 ? 0 : 3;
  // The encoder paints transparent blocks with a colour from further off, and a little of that
  // bleeds back across the edge. So even distant pixels get the material's colour, not black.
  const rgb = Buffer.alloc(light.length, typicalColor(colors));
  for (let slot = 0; slot < core.length; slot++) {
    const first = (core[slot] ?? 0) * 3;
    for (let channel = 0; channel < 3; channel++) {
      const at = first + channel;
      const diffuse = (colors[slot * colorStride + channel] ?? 0) * (LINEAR[light[at] ?? 0] ?? 0);
      rgb[at] = tone(LIGHT_RANGE * (diffuse + glossStrength * (LINEAR[gloss[at] ?? 0] ?? 0)));
    }
  }
  spread(margin, rgb);
  return rgb;
}

/** A tap is so few pixels wide that its bands of light and dark need help to show. */
const METAL_CONTRAST = 1.25;
/** Even a matt coat reflects this much untinted, which is all that gives black its shape. */
const SHEEN = 0.04;
/** A highlight this many times the typical reflection is white in any metal. */
const GLINT = 3;

/**
 * Metal shows its surroundings in its own colour. Less polish blends them with the soft light
 * that a matt surface would show.
 */
export function shadeMetal(
  { light, gloss }: OpenScene,
  { core, margin }: Layer,
  color: Float32Array,
  polish: number,
): Uint8Array {
  const brightnessAt = (pixel: number): number =>
    [0, 1, 2].reduce((sum, channel) => sum + (LINEAR[gloss[pixel * 3 + channel] ?? 0] ?? 0), 0) / 3;
  // Exposed for the metal, so that it shows about its own colour in any room.
  const brightness = Float32Array.from(core, brightnessAt);
  const typical = Math.max(1e-4, brightness.toSorted()[Math.floor(core.length * 0.6)] ?? 0);
  const mirrored = 0.25 + 0.75 * polish;

  const rgb = Buffer.alloc(light.length, typicalColor(color));
  core.forEach((pixel, slot) => {
    const gain =
      (TYPICAL_LIGHT / typical) * ((brightness[slot] ?? 0) / typical) ** (METAL_CONTRAST - 1);
    for (let channel = 0; channel < 3; channel++) {
      const at = pixel * 3 + channel;
      const soft = LIGHT_RANGE * (LINEAR[light[at] ?? 0] ?? 0);
      const sharp = gain * (LINEAR[gloss[at] ?? 0] ?? 0);
      const tinted = (color[channel] ?? 0) * (soft + (Math.min(sharp, GLINT) - soft) * mirrored);
      rgb[at] = tone(tinted + SHEEN * sharp);
    }
  });
  spread(margin, rgb);
  return rgb;
}

function typicalColor(colors: Float32Array): Uint8Array {
  const stride = 3 * Math.ceil(colors.length / 3 / COLOR_SAMPLES);
  return Uint8Array.from([0, 1, 2], (channel) => {
    let sum = 0;
    let count = 0;
    for (let at = channel; at < colors.length; at += stride, count++) sum += colors[at] ?? 0;
    return tone((sum / count) * TYPICAL_LIGHT);
  });
}
