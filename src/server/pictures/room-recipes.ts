import { byCode, once } from '../../domain/by-code';
import type {
  Catalogue,
  Group,
  Layout,
  Material,
  Room,
  Scene,
} from '../../domain/catalogue/catalogue';
import type { Shown } from '../../domain/design/overlays';
import { filesOfView } from '../../scenes/format/scene-files';
import { fittedRecipe, type Finish, type Recipe } from './recipes';

type Overlay = Shown & { recipe: Recipe };

export interface RoomRecipes {
  base: Recipe;
  /** In drawing order. One that is shown for no option is always drawn. */
  overlays: Overlay[];
}

/** One render of a room: with its fitting, or bare. */
type View = Pick<Scene, 'surfaces' | 'follows' | 'files'>;

/** Hardware is on doors too, so its group does not prove that a room has a kitchen or a cupboard. */
const HARDWARE = ['handles', 'taps'];

function shownGroups(catalogue: Catalogue, layout: Layout, room: Room): Group[] {
  return layout.slots
    .filter((slot) => slot.room === room.code)
    .map((slot) => byCode(catalogue.groups, slot.group))
    .filter(({ surface }) => surface !== undefined);
}

/** The same for rooms that have the same recipes, as most of a project's layouts' rooms do. */
export function lookOf(catalogue: Catalogue, layout: Layout, room: Room): string {
  const groups = shownGroups(catalogue, layout, room).map(({ code }) => code);
  return JSON.stringify([room.image, room.layers, room.scene, groups]);
}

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

  const scene = byCode(catalogue.scenes, room.scene);
  const groups = shownGroups(catalogue, layout, room);
  const groupOf = (surface: string): Group | undefined =>
    groups.find((group) => group.surface === surface);
  const recipesOf = (view: View): RoomRecipes => ({
    base: { kind: 'base', scene: view.files },
    overlays: view.surfaces.flatMap((surface) => overlaysOf(catalogue, view, surface, groupOf)),
  });
  if (!scene.bare) return recipesOf(scene);

  const { fitted, bare } = viewsOf(scene);
  const isFitted = fitted.surfaces.some(
    (surface) =>
      groupOf(surface) && !bare.surfaces.includes(surface) && !HARDWARE.includes(surface),
  );
  if (!isFitted) return recipesOf(bare);
  const { base, overlays } = recipesOf(fitted);
  const fitting = groupOf(scene.bare.fitting);
  if (!fitting?.optional) return { base, overlays };

  const dropped = recipesOf(bare);
  const cover: Overlay = { shownFor: null, covers: true, recipe: dropped.base };
  return { base, overlays: [...overlays, ...without(fitting, [cover, ...dropped.overlays])] };
}

const viewsOf = once((scene: Scene): Record<'fitted' | 'bare', View> => {
  const files = Object.entries(scene.files);
  return {
    fitted: { ...scene, files: filesOfView(files, 'fitted') },
    bare: { ...scene, surfaces: scene.bare?.surfaces ?? [], files: filesOfView(files, 'bare') },
  };
});

/** Every surface needs an overlay, or the edges of its neighbours would be jagged. */
function overlaysOf(
  catalogue: Catalogue,
  { files: scene, follows }: View,
  surface: string,
  groupOf: (surface: string) => Group | undefined,
): Overlay[] {
  function optionsOf(group: Group | undefined): Overlay[] {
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
            ? { isLeftOut: true }
            : finishOf(materialsOf(catalogue).get(material) as Material),
      },
    }));
  }

  const own = groupOf(surface);
  const leader = follows && Object.hasOwn(follows, surface) ? follows[surface] : undefined;
  if (leader === undefined) return optionsOf(own);
  if (!own) return optionsOf(groupOf(leader));
  return [...optionsOf(own), ...(own.optional ? without(own, optionsOf(groupOf(leader))) : [])];
}

function without({ code }: Group, overlays: Overlay[]): Overlay[] {
  return overlays.map((overlay) => ({ ...overlay, without: [...(overlay.without ?? []), code] }));
}

/** Searching the list for each option of each room would take quadratic time. */
const materialsOf = once(
  ({ materials }: Catalogue) => new Map(materials.map((one) => [one.code, one])),
);

function finishOf(material: Material): Finish | undefined {
  const { color, swatch, swatchCutout, swatchWidth, swatchRotation, laying, gloss } = material;
  if (swatchCutout?.thing) return { color: color ?? swatchCutout.thing.color, gloss };
  if (!swatch && !laying) return color ? { color, gloss } : undefined;
  return { color, swatch, swatchCutout, swatchWidth, swatchRotation, laying, gloss };
}
