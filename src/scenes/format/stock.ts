import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readScene, type SoundScene } from './scene-files';

export const STOCK_SCENES = [
  'kitchen-living',
  'kitchen-compact',
  'bedroom',
  'bathroom',
  'shower-room',
  'wc',
  'hallway',
] as const;

export type StockScene = (typeof STOCK_SCENES)[number];

export function isStockScene(name: string): name is StockScene {
  return STOCK_SCENES.some((stock) => stock === name);
}

/** Found from the package's root, because the bundled build moves this module. */
export function stockFolder(name: StockScene): string {
  const root = dirname(createRequire(import.meta.url).resolve('home-designer/package.json'));
  return join(root, 'src', 'scenes', 'stock', name);
}

/** Decodes no picture: every quote reads these, and the tests check them in full. */
export async function readStockScene(name: StockScene): Promise<SoundScene> {
  const folder = stockFolder(name);
  const scene = await readScene((file) => readFile(join(folder, file)));
  if (!scene.ok) throw new Error(`The stock scene ${name} is damaged. ${scene.problems.join(' ')}`);
  return scene;
}
