import { constants, setPriority } from 'node:os';
import type { Color, Cutout, FileId, Scene } from '../../domain/catalogue/catalogue';
import {
  bakeBase,
  bakeOverlay,
  openScene,
  type Finish as OpenFinish,
  type OpenScene,
} from '../../scenes/baker';
import {
  cutOut,
  faviconPicture,
  fitPicture,
  laidPicture,
  photoPicture,
  swatchPicture,
  type Renditions,
} from '../../scenes/renditions';
import { FAVICON_SIZES, type Finish, type Recipe } from './recipes';

export interface BakeTask {
  recipe: Recipe;
  sources: Record<FileId, Uint8Array | undefined>;
}

// Buyers' requests come first when both want the same core.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** Jobs are queued room by room, so the last scene is nearly always the next one too. */
let lastScene: { key: string; scene: OpenScene } | undefined;

/** Gives the recipe's files in the order of `outputsOf`. */
export default async function bake({ recipe, sources }: BakeTask): Promise<Uint8Array[]> {
  function source(id: FileId | undefined): Uint8Array {
    const bytes = sources[id ?? ''];
    if (!bytes) throw new Error('A source picture is missing from the file store. Import again.');
    return bytes;
  }

  async function swatchOf(id: FileId, cutout: Cutout | undefined): Promise<Uint8Array> {
    return cutout ? cutOut(source(id), cutout) : source(id);
  }

  async function opened({ swatch, swatchCutout, ...finish }: Finish): Promise<OpenFinish> {
    return swatch ? { ...finish, swatch: await swatchOf(swatch, swatchCutout) } : finish;
  }

  async function sceneOf(files: Scene['files']): Promise<OpenScene> {
    const key = JSON.stringify(files);
    if (lastScene?.key !== key) {
      lastScene = { key, scene: await openScene((name) => Promise.resolve(source(files[name]))) };
    }
    return lastScene.scene;
  }

  switch (recipe.kind) {
    case 'base':
      return inOrder(await bakeBase(await sceneOf(recipe.scene)));
    case 'overlay': {
      const finish = await opened(recipe.finish ?? {});
      return inOrder(await bakeOverlay(await sceneOf(recipe.scene), recipe.surface, finish));
    }
    case 'laid': {
      const { swatch, color } = await opened(recipe.finish);
      return inOrder(await laidPicture(recipe.finish.laying, swatch, color));
    }
    case 'fitted':
      return inOrder(await fitPicture(source(recipe.source), recipe.purpose));
    case 'swatch':
      return inOrder(
        await swatchPicture(await swatchOf(recipe.source, recipe.cutout), recipe.width),
      );
    case 'photo':
      return inOrder(await photoPicture(source(recipe.source)));
    case 'favicon':
      return favicons(source(recipe.source));
    case 'plain-favicon':
      return favicons(houseIcon(recipe.color));
  }
}

function inOrder({ phone, desktop }: Renditions): Uint8Array[] {
  return [phone, desktop];
}

function favicons(bytes: Uint8Array): Promise<Uint8Array[]> {
  return Promise.all(FAVICON_SIZES.map((size) => faviconPicture(bytes, size)));
}

function houseIcon(color: Color): Uint8Array {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="192" height="192">
      <rect width="32" height="32" rx="7" fill="${color}"/>
      <path d="M8 15l8-7 8 7v9h-5.5v-6h-5v6H8z" fill="#fff"/>
    </svg>`,
  );
}
