import type { CompanyReply } from '../../contract/company';
import type { RoomView } from '../../contract/start';
import type { Picture } from '../../contract/values';
import type {
  Catalogue,
  Company,
  FileId,
  Layout,
  Material,
  Room,
} from '../../domain/catalogue/catalogue';
import {
  faviconRecipe,
  fittedRecipe,
  photoRecipes,
  recipeKey,
  swatchRecipe,
  type Purpose,
  type Recipe,
} from './recipes';
import { roomRecipes } from './room-recipes';

export interface PictureAddresses {
  /** By its recipe's key. */
  baked: (key: string) => Picture;
  fitted(source: FileId | undefined, purpose: Purpose): Picture | null;
  swatch(material: Material): Picture | null;
  photos(material: Material): Picture[];
  room(catalogue: Catalogue, layout: Layout, room: Room): RoomView['picture'];
  favicons(company: Company): CompanyReply['favicons'];
}

export function pictureAddresses(serverOrigin: string): PictureAddresses {
  const stemOf = (key: string): string => `${serverOrigin}/files/${key}`;
  function baked(key: string): Picture {
    return { phone: `${stemOf(key)}-phone.webp`, desktop: `${stemOf(key)}-desktop.webp` };
  }
  const pictureOf = (recipe: Recipe): Picture => baked(recipeKey(recipe));

  return {
    baked,
    fitted: (source, purpose) => (source ? pictureOf(fittedRecipe(source, purpose)) : null),
    swatch(material) {
      const recipe = swatchRecipe(material);
      return recipe ? pictureOf(recipe) : null;
    },
    photos: (material) => photoRecipes(material).map(pictureOf),
    room(catalogue, layout, room) {
      const recipes = roomRecipes(catalogue, layout, room);
      if (!recipes) return null;
      return {
        base: pictureOf(recipes.base),
        overlays: recipes.overlays.map(({ recipe, ...shown }) => ({
          ...shown,
          picture: pictureOf(recipe),
        })),
      };
    },
    favicons(company) {
      const stem = stemOf(recipeKey(faviconRecipe(company)));
      return {
        regular: `${stem}-192.png`,
        16: `${stem}-16.png`,
        32: `${stem}-32.png`,
        180: `${stem}-180.png`,
      };
    },
  };
}
