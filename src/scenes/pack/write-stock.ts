import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BARE_FOLDER } from '../format/manifest';
import { stockFolder, type StockScene } from '../format/stock';
import { packScene } from './pack-scene';
import type { Passes } from './passes';

/** The stock rooms ship inside the npm package. */
const STOCK_BYTE_LIMIT = 2_000_000;

/** What each room is rendered without as well. */
export const FITTINGS: Partial<Record<StockScene, string>> = {
  'kitchen-living': 'fronts',
  'kitchen-compact': 'fronts',
  bedroom: 'wardrobe',
  bathroom: 'vanity',
  'shower-room': 'vanity',
  hallway: 'wardrobe',
};

/** The passes of a room, and of the same room without its fitting if it has one. */
export interface Renders {
  fitted: Passes;
  bare?: Passes;
}

/** Replaces a stock room, unless the new one is too large, and says what it wrote. */
export async function writeStock(room: StockScene, { fitted, bare }: Renders): Promise<string> {
  const files = await packScene(fitted, bare && FITTINGS[room]);
  for (const [name, bytes] of bare ? await packScene(bare) : []) {
    files.set(BARE_FOLDER + name, bytes);
  }
  const total = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  const sizes = [...files].map(([name, bytes]) => `${name} ${kilobytes(bytes.length)}`).join(', ');
  const report = `${room}: ${kilobytes(total)} (${sizes})`;
  if (total > STOCK_BYTE_LIMIT) {
    throw new Error(`A stock room may take ${kilobytes(STOCK_BYTE_LIMIT)} at most. ${report}`);
  }

  const folder = stockFolder(room);
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, bare ? BARE_FOLDER : ''), { recursive: true });
  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
  return report;
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000)} kB`;
}
