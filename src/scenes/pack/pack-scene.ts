import sharp, { type AvifOptions, type Sharp } from 'sharp';
import { LIGHT_RANGE, MANIFEST_FILE, manifestSchema, SCENE_VERSION } from '../format/manifest';
import { fixedCore, fixedCoverage, surfaceCore } from '../pixels/coverage';
import { fillHidden } from '../pixels/fill-hidden';
import { planSpread, spread, type Spread } from '../pixels/spread';
import { toLevel } from '../pixels/tone';
import { faceMap } from './face-map';
import { fixedObjects } from './fixed-objects';
import type { Passes } from './passes';

/** Far enough past a surface's core to reach its faintest edge pixel. */
const LIGHT_MARGIN = 4;

/** Full chroma, or one surface's light would tint the next. */
const avif = (quality: number): AvifOptions => ({ quality, effort: 3, chromaSubsampling: '4:4:4' });

/**
 * Turns a render's passes into the files of a scene folder.
 *
 * @param fitting The surface that the room's bare twin lacks.
 */
export async function packScene(
  passes: Passes,
  fitting?: string,
): Promise<Map<string, Uint8Array>> {
  const { width, height } = passes;
  const picture = (samples: Uint8Array, channels: 1 | 3): Sharp =>
    sharp(samples, { raw: { width, height, channels } });

  const masks = surfaceMasks(passes);
  const lit = masks
    .map((mask) => surfaceCore(mask, passes))
    .reduce((all, core) => all.map((marked, pixel) => marked | (core[pixel] ?? 0)));
  const margin = planSpread(lit, passes, LIGHT_MARGIN);
  const light = codeLight(passes.light, lit, margin);
  const gloss = codeLight(passes.gloss, lit, margin);
  const base = fixedObjects(passes, gloss);
  await fillHidden({ rgb: base, width, height }, fixedCore(fixedCoverage(masks, passes), passes));

  const { map, faces } = faceMap(passes);
  const pictures: Record<string, Sharp> = {
    'base.avif': picture(base, 3).avif(avif(90)),
    'light.avif': picture(light, 3).avif(avif(97)),
    'gloss.avif': picture(gloss, 3).avif(avif(92)),
    'faces.webp': picture(map, 1).webp({ lossless: true }),
  };
  const surfaces = passes.surfaces.map((surface, layer) => {
    const { name, origin, defaultColor, metal, follows, removable } = surface;
    const mask = `mask-${name}.webp`;
    pictures[mask] = picture(masks[layer] ?? new Uint8Array(), 1).webp({ lossless: true });
    return {
      ...{ name, mask, origin, defaultColor },
      ...(metal && { metal }),
      ...(follows && { follows }),
      ...(removable && { removable }),
    };
  });
  const manifest = manifestSchema.parse({
    version: SCENE_VERSION,
    width,
    height,
    base: 'base.avif',
    light: 'light.avif',
    gloss: 'gloss.avif',
    uv: {
      map: 'faces.webp',
      faces: faces.map((face) => face.map((term) => Number(term.toPrecision(8)))),
    },
    fitting,
    surfaces,
  });

  const files = new Map<string, Uint8Array>();
  files.set(MANIFEST_FILE, Buffer.from(`${JSON.stringify(manifest)}\n`));
  for (const [name, encoder] of Object.entries(pictures)) files.set(name, await encoder.toBuffer());
  return files;
}

/** Black away from the surfaces, where nothing reads it and detail would only take room. */
function codeLight(pass: Float32Array, lit: Uint8Array, margin: Spread): Uint8Array {
  const coded = new Uint8Array(pass.length);
  for (let at = 0; at < pass.length; at++) {
    if (lit[Math.floor(at / 3)]) coded[at] = toLevel((pass[at] ?? 0) / LIGHT_RANGE);
  }
  spread(margin, coded);
  return coded;
}

/** Rounds the running total, not each surface, so that masks that meet add up to exactly 255. */
function surfaceMasks({ width, height, surfaces }: Passes): Uint8Array[] {
  const total = new Float32Array(width * height);
  return surfaces.map(({ samples }) => {
    const mask = new Uint8Array(total.length);
    for (let pixel = 0; pixel < total.length; pixel++) {
      const before = total[pixel] ?? 0;
      const after = Math.fround(Math.min(1, before + Math.max(0, samples[pixel * 3 + 2] ?? 0)));
      mask[pixel] = Math.round(after * 255) - Math.round(before * 255);
      total[pixel] = after;
    }
    return mask;
  });
}
