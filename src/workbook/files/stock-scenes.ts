import { isDeepStrictEqual } from 'node:util';
import type { Scene } from '../../domain/catalogue/catalogue';
import { notedScene } from '../../scenes/format/scene-files';
import { isStockScene, readStockScene } from '../../scenes/format/stock';
import { fileIdOf } from './source-files';

/** The base pictures of release 0.1.0's stock rooms, which its projects still hold. */
const EARLIER_BASES = new Map([
  ['kitchen-living', 'f7d8f30fdb01c41bbcafc0b3eb559cdb'],
  ['bedroom', '46a9cec0b99b9f41ccb3f444db1983cf'],
  ['bathroom', '6bf5598ec635fc55a268a2dbf5a57a04'],
  ['hallway', '073d07bdceb84800649af9b306156774'],
]);

/** What those rooms had no way to show. */
const NEWER_SURFACES = ['taps', 'handles', 'skirting'];

/** By content, because a workbook's own scene may have a stock room's name. */
export async function isStock(scene: Scene): Promise<boolean> {
  const { code, files } = scene;
  if (!isStockScene(code)) return false;
  if (isEarlierStock(scene)) return true;
  return isDeepStrictEqual(files, notedScene(code, await readStockScene(code), fileIdOf).files);
}

export function isEarlierStock({ code, files }: Scene): boolean {
  return EARLIER_BASES.has(code) && files['base.webp'] === EARLIER_BASES.get(code);
}

/** A project keeps its pictures until one of its groups asks for what only today's rooms show. */
export function needsTodaysRooms(groups: { surface?: unknown }[] = []): boolean {
  return groups.some(({ surface }) => NEWER_SURFACES.includes(String(surface)));
}
