import type { Room } from '../../domain/catalogue/catalogue';
import type { Design } from '../../domain/design/design';
import { shownOverlays } from '../../domain/design/overlays';
import type { PictureKey } from '../../domain/order/order';
import { recipeKey } from '../pictures/recipes';
import { roomRecipes } from '../pictures/room-recipes';
import type { ApartmentLayout } from './stored-catalogue';

type Place = Pick<ApartmentLayout, 'catalogue' | 'layout'>;

/** Stacked in this order they show the room as designed. None if the room has no picture. */
export function roomLayerKeys(
  { catalogue, layout }: Place,
  room: Room,
  design: Design,
): PictureKey[] {
  const recipes = roomRecipes(catalogue, layout, room);
  if (!recipes) return [];
  const overlays = shownOverlays(recipes.overlays, room.code, design);
  return [recipes.base, ...overlays.map(({ recipe }) => recipe)].map(recipeKey);
}

/** Those of the first room that has a picture. */
export function firstRoomLayerKeys(place: Place, design: Design): PictureKey[] {
  const room = place.layout.rooms.find(({ image, scene }) => image ?? scene);
  return room ? roomLayerKeys(place, room, design) : [];
}
