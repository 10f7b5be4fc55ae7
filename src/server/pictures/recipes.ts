import { byCode, once } from '../../domain/by-code';
import type {
  Catalogue,
  Color,
  Company,
  Cutout,
  FileId,
  Layout,
  Material,
  Room,
  Scene,
} from '../../domain/catalogue/catalogue';
import type { Shown } from '../../domain/design/overlays';
import { BAKER_VERSION } from '../../scenes/baker-version';
import type { Purpose } from '../../scenes/renditions';
import { hashOf } from '../base/hash';

export type { Purpose };

export type Finish = Pick<
  Material,
  'color' | 'swatch' | 'swatchCutout' | 'swatchWidth' | 'swatchRotation' | 'gloss'
>;

/** All that decides a picture's pixels, and nothing else: no name, code or price. */
export type Recipe =
  | { kind: 'base'; scene: Scene['files'] }
  | { kind: 'overlay'; scene: Scene['files']; surface: string; finish?: Finish }
  | { kind: 'fitted'; source: FileId; purpose: Purpose }
  | { kind: 'swatch'; source: FileId; width?: number; cutout?: Cutout }
  | { kind: 'photo'; source: FileId }
  | { kind: 'favicon'; source: FileId }
  | { kind: 'plain-favicon'; color: Color };

export const FAVICON_SIZES = [16, 32, 180, 192] as const;

/** A picture's address follows from its recipe, so it is known before baking and never stale. */
export function recipeKey(recipe: Recipe): string {
  return hashOf(JSON.stringify([BAKER_VERSION, recipe])).slice(0, 32);
}

/** The endings of the files that a recipe gives, in the order that they are stored. */
export function outputsOf({ kind }: Recipe): string[] {
  return kind === 'favicon' || kind === 'plain-favicon'
    ? FAVICON_SIZES.map((size) => `${size}.png`)
    : ['phone.webp', 'desktop.webp'];
}

export function sourcesOf(recipe: Recipe): FileId[] {
  if ('source' in recipe) return [recipe.source];
  if (!('scene' in recipe)) return [];
  const swatch = recipe.kind === 'overlay' ? recipe.finish?.swatch : undefined;
  return [...Object.values(recipe.scene), ...(swatch ? [swatch] : [])];
}

export function fittedRecipe(source: FileId, purpose: Purpose): Recipe {
  return { kind: 'fitted', source, purpose };
}

export function photoRecipes({ photos = [] }: Material): Recipe[] {
  return photos.map((source) => ({ kind: 'photo', source }));
}

/** What stands for a material in lists and papers: its first photo, or else its swatch. */
export function swatchRecipe(material: Material): Recipe | undefined {
  const { swatch, swatchWidth, swatchCutout } = material;
  const [photo] = photoRecipes(material);
  if (photo) return photo;
  return swatch
    ? { kind: 'swatch', source: swatch, width: swatchWidth, cutout: swatchCutout }
    : undefined;
}

export function faviconRecipe({ favicon, primaryColor }: Company): Recipe {
  return favicon
    ? { kind: 'favicon', source: favicon }
    : { kind: 'plain-favicon', color: primaryColor };
}

export interface RoomRecipes {
  base: Recipe;
  /** In drawing order. One that is shown for no option is always drawn. */
  overlays: (Shown & { recipe: Recipe })[];
}

/** A scene's base has no usable pixels under a surface, so what is left out is drawn bare. */
const UNFINISHED: Finish = { color: '#c9c7c2', gloss: 0 };

export function roomRecipes(
  catalogue: Catalogue,
  layout: Layout,
  room: Room,
): RoomRecipes | undefined {
  if (room.image) {
    return {
      base: fittedRecipe(room.image, 'room'),
      overlays: room.layers
        .toSorted((a, b) => a.layer - b.layer)
        .map(({ group, material, image }) => ({
          shownFor: { group, material },
          recipe: fittedRecipe(image, 'room'),
        })),
    };
  }
  if (!room.scene) return undefined;

  const { files: scene, surfaces } = byCode(catalogue.scenes, room.scene);
  const groups = layout.slots
    .filter((slot) => slot.room === room.code)
    .map((slot) => byCode(catalogue.groups, slot.group));
  return {
    base: { kind: 'base', scene },
    overlays: surfaces.flatMap((surface): RoomRecipes['overlays'] => {
      const group = groups.find((candidate) => candidate.surface === surface);
      // Every surface needs an overlay, or the edges of its neighbours would be jagged.
      if (!group) return [{ shownFor: null, recipe: { kind: 'overlay', scene, surface } }];
      const materials = group.options.map(({ material }) => material);
      return [...materials, ...(group.optional ? [null] : [])].map((material, at) => ({
        shownFor: { group: group.code, material, ...(at === 0 && { standsIn: true as const }) },
        recipe: {
          kind: 'overlay',
          scene,
          surface,
          finish:
            material === null
              ? UNFINISHED
              : finishOf(materialsOf(catalogue).get(material) as Material),
        },
      }));
    }),
  };
}

/** Searching the list for each option of each room would take quadratic time. */
const materialsOf = once(
  ({ materials }: Catalogue) => new Map(materials.map((one) => [one.code, one])),
);

function finishOf(material: Material): Finish | undefined {
  const { color, swatch, swatchCutout, swatchWidth, swatchRotation, gloss } = material;
  if (swatchCutout?.thing) return { color: color ?? swatchCutout.thing.color, gloss };
  if (swatch) return { color, swatch, swatchCutout, swatchWidth, swatchRotation, gloss };
  return color ? { color, gloss } : undefined;
}
