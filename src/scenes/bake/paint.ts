import type { Laying } from '../../domain/catalogue/catalogue';
import { fixedCore, fixedCoverage } from '../pixels/coverage';
import { fillHidden } from '../pixels/fill-hidden';
import { narrowedTo, resize } from '../pixels/resize';
import type { RgbPicture } from '../pixels/size';
import { linearColor, meanColor } from '../pixels/tone';
import { perScreen, ROOM_WIDTHS, type PerScreen } from '../screens';
import { layPieces } from '../swatch/lay-pieces';
import { decodeTile, prepareTile, type Tile } from '../swatch/tile';
import { footprints } from './footprints';
import { layTile } from './lay-tile';
import { layerOf } from './layer';
import type { OpenScene, OpenSurface } from './open-scene';
import { shade, shadeMetal } from './shade';

export interface Finish {
  /** `#rrggbb`. Beside a swatch, it shows only through the swatch's transparent parts. */
  color?: string;
  swatch?: Uint8Array;
  /** How many metres the swatch's width shows. */
  swatchWidth?: number;
  /** Degrees clockwise. */
  swatchRotation?: number;
  /** The swatch, or else the colour, is then one piece. */
  laying?: Laying;
  /** From 0 for matt to 1 for the scene's full reflections. */
  gloss?: number;
  /** The buyer does not get it. What cannot be taken away is hatched, as on a drawing. */
  isLeftOut?: boolean;
}

/** A baked picture before encoding. The base has no alpha. */
export interface Painting extends RgbPicture {
  alpha?: Uint8Array;
}

const DEFAULT_GLOSS = 0.8;

const HATCH = { stripesAcross: 90, lineShare: 0.22, paper: 0.82, line: 0.4 };

export async function paintBase(scene: OpenScene): Promise<PerScreen<Painting>> {
  const { width, height, surfaces } = scene;
  const fixed = fixedCoverage(
    surfaces.map(({ coverage }) => coverage),
    scene,
  );
  // Whatever the file holds beneath the surfaces would seep out when the picture is scaled.
  const rgb = new Uint8Array(scene.base);
  await fillHidden({ rgb, width, height }, fixedCore(fixed, scene));
  return inBothSizes(scene, rgb);
}

export async function paintOverlay(
  scene: OpenScene,
  surfaceName: string,
  finish: Finish = {},
): Promise<PerScreen<Painting>> {
  const surface = scene.surfaces.find(({ name }) => name === surfaceName);
  if (!surface) throw new Error(`The scene has no surface named ${surfaceName}.`);

  if (finish.isLeftOut && (surface.removable ?? surface.follows)) return nothing(scene);

  // Together, so that sharp decodes the swatch while this thread plans the layer.
  const [look, layer] = await Promise.all([lookOf(finish, surface), layerOf(scene, surface)]);
  const gloss = finish.gloss ?? DEFAULT_GLOSS;
  const paint = (): Uint8Array => {
    if (finish.isLeftOut) return shade(scene, layer, hatching(scene, layer.core), 0);
    if (look instanceof Float32Array) {
      return (surface.metal ? shadeMetal : shade)(scene, layer, look, gloss);
    }
    const placement = { origin: surface.origin, rotation: finish.swatchRotation ?? 0 };
    const colors = layTile(look, placement, footprints(scene, surface, layer.core));
    return shade(scene, layer, colors, gloss);
  };
  return inBothSizes(scene, paint(), layer.alpha);
}

/** A tile to lay, or one linear colour. */
async function lookOf(finish: Finish, surface: OpenSurface): Promise<Tile | Float32Array> {
  const { color, swatch, swatchWidth, laying } = finish;
  if (surface.metal) {
    // A tap is a few pixels wide, and a photo of one has highlights of its own.
    if (swatch && !color) return Float32Array.from(meanColor((await decodeTile(swatch)).rgb));
  } else if (laying) {
    return layPieces(laying, swatch, color ?? (swatch ? undefined : surface.defaultColor));
  } else if (swatch) {
    return prepareTile(swatch, swatchWidth, color);
  }
  return Float32Array.from(linearColor(color ?? surface.defaultColor));
}

function nothing(scene: OpenScene): Promise<PerScreen<Painting>> {
  return perScreen((screen) => {
    const size = narrowedTo(scene, ROOM_WIDTHS[screen]);
    const pixels = size.width * size.height;
    const [rgb, alpha] = [new Uint8Array(pixels * 3), new Uint8Array(pixels)];
    return Promise.resolve({ ...size, rgb, alpha });
  });
}

function hatching({ width }: OpenScene, core: Int32Array): Float32Array {
  const pitch = width / HATCH.stripesAcross;
  const colors = new Float32Array(core.length * 3);
  core.forEach((pixel, slot) => {
    const away = Math.abs((((pixel % width) + Math.floor(pixel / width)) % pitch) - pitch / 2);
    const paper = Math.min(1, Math.max(0, away - (pitch * HATCH.lineShare) / 2 + 0.5));
    colors.fill(HATCH.line + (HATCH.paper - HATCH.line) * paper, slot * 3, slot * 3 + 3);
  });
  return colors;
}

/** Colour is resized apart from alpha; together, transparent pixels would turn black. */
function inBothSizes(
  scene: OpenScene,
  rgb: Uint8Array,
  alpha?: PerScreen<Uint8Array>,
): Promise<PerScreen<Painting>> {
  return perScreen(async (screen) => {
    const size = narrowedTo(scene, ROOM_WIDTHS[screen]);
    return { ...size, rgb: await resize(rgb, 3, scene, size), alpha: alpha?.[screen] };
  });
}
