import type {
  Color,
  Company,
  Cutout,
  FileId,
  Material,
  Scene,
} from '../../domain/catalogue/catalogue';
import { BAKER_VERSION } from '../../scenes/baker-version';
import type { Purpose } from '../../scenes/renditions';
import { hashOf } from '../base/hash';

export type { Purpose };

export type Finish = Pick<
  Material,
  'color' | 'swatch' | 'swatchCutout' | 'swatchWidth' | 'swatchRotation' | 'laying' | 'gloss'
> & { isLeftOut?: true };

/** All that decides a picture's pixels, and nothing else: no name, code or price. */
export type Recipe =
  | { kind: 'base'; scene: Scene['files'] }
  | { kind: 'overlay'; scene: Scene['files']; surface: string; finish?: Finish }
  | { kind: 'fitted'; source: FileId; purpose: Purpose }
  | { kind: 'swatch'; source: FileId; width?: number; cutout?: Cutout }
  | { kind: 'laid'; finish: Finish & Pick<Required<Material>, 'laying'> }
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
  const swatch = 'finish' in recipe ? recipe.finish?.swatch : undefined;
  return [...('scene' in recipe ? Object.values(recipe.scene) : []), ...(swatch ? [swatch] : [])];
}

export function fittedRecipe(source: FileId, purpose: Purpose): Recipe {
  return { kind: 'fitted', source, purpose };
}

export function photoRecipes({ photos = [] }: Material): Recipe[] {
  return photos.map((source) => ({ kind: 'photo', source }));
}

/** What stands for a material in lists and papers: its first photo, or else its swatch. */
export function swatchRecipe(material: Material): Recipe | undefined {
  const { color, swatch, swatchWidth, swatchCutout, laying } = material;
  const [photo] = photoRecipes(material);
  if (photo) return photo;
  if (laying && (swatch ?? color)) {
    return { kind: 'laid', finish: { color, swatch, swatchCutout, laying } };
  }
  return swatch
    ? { kind: 'swatch', source: swatch, width: swatchWidth, cutout: swatchCutout }
    : undefined;
}

export function faviconRecipe({ favicon, primaryColor }: Company): Recipe {
  return favicon
    ? { kind: 'favicon', source: favicon }
    : { kind: 'plain-favicon', color: primaryColor };
}
