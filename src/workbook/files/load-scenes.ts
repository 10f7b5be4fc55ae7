import type { Scene } from '../../domain/catalogue/catalogue';
import { checkScene } from '../../scenes/format/check-scene';
import { MANIFEST_FILE } from '../../scenes/format/manifest';
import { notedScene, type SceneCheck } from '../../scenes/format/scene-files';
import { isStockScene, readStockScene, STOCK_SCENES } from '../../scenes/format/stock';
import { cause } from '../causes/cause';
import { LIMITS } from '../limits';
import { suggestIfNear } from '../nearest';
import { quoted, Unreadable, type Findings } from '../problem';
import type { Sheets } from '../sheets/sheet';
import { findPath, subfolder, type Folder } from '../storage/folder';
import type { SourceFiles } from './source-files';

/** Gives each scene under every name that the rooms sheet has for it. */
export async function loadScenes(
  { rooms }: Sheets,
  folder: Folder,
  files: SourceFiles,
  findings: Findings,
): Promise<Map<string, Scene>> {
  const scenes = new Map<string, Scene>();
  const seen = new Set<string>();
  for (const row of rooms.rows) {
    const written = row.values.scene;
    if (written === undefined || seen.has(written)) continue;
    try {
      const { code, check } = await findScene(folder, written);
      seen.add(written);
      if (check.ok) {
        scenes.set(
          written,
          notedScene(code, check, (bytes) => files.add(bytes)),
        );
      } else {
        for (const problem of check.problems) {
          findings.refuse(
            row.place('scene'),
            cause('broken-scene', { name: quoted(written), problem }),
          );
        }
      }
    } catch (error) {
      findings.refuseUnreadable(row.place('scene'), error);
    }
  }
  return scenes;
}

async function findScene(
  folder: Folder,
  written: string,
): Promise<{ code: string; check: SceneCheck }> {
  const found = await findPath(folder, written.replace(/[/\\]scene\.json$/i, ''));
  const stockName = written.toLowerCase();

  if (found.path !== undefined && found.isFolder) {
    const own = subfolder(folder, found.path);
    // A folder of bathroom photos is no reason to lose the stock bathroom.
    const hasManifest = (await findPath(own, MANIFEST_FILE)).path !== undefined;
    if (hasManifest || !isStockScene(stockName)) {
      const check = await checkScene(async (name) => {
        const { path } = await findPath(own, name);
        return path === undefined ? undefined : own.read(path, LIMITS.pictureBytes);
      });
      return { code: found.path.normalize('NFC') || '.', check };
    }
  }
  if (isStockScene(stockName)) return { code: stockName, check: await readStockScene(stockName) };

  const slip = suggestIfNear(written, STOCK_SCENES);
  const hints = slip.length === 0 && found.path === undefined ? found.hints : slip;
  throw new Unreadable(
    cause('unknown-scene', { name: quoted(written), stock: STOCK_SCENES.join(', ') }, hints),
  );
}
