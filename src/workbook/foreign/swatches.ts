import type { FileId } from '../../domain/catalogue/catalogue';
import { checkPicture } from '../files/check-picture';
import { cutoutOf, findSubject } from '../files/shop-photo';
import { SourceFiles } from '../files/source-files';
import { LIMITS } from '../limits';
import { CUTOUT } from '../merging/as-rows';
import type { Cells } from '../merging/cells';
import { Unreadable } from '../problem';
import type { Archive } from '../storage/zip-folder';
import { INSIDE_XLSX } from '../xlsx/pictures';
import type { FoundPicture } from './entries/materials';
import { EMPTY } from './said';

/** Gives each material its picture. One that cannot be read is no reason to refuse the prices. */
export async function loadSwatches(
  found: FoundPicture[],
  parts: Archive,
): Promise<Map<FileId, Uint8Array>> {
  const files = new SourceFiles();
  const loads = new Map<string, Promise<Cells>>();

  async function load(path: string): Promise<Cells> {
    const { bytes, shape, preview } = await checkPicture(
      path,
      await parts.read(path, LIMITS.pictureBytes),
    );
    const subject = preview && findSubject(preview, shape);
    const cutout = subject && cutoutOf(subject, false);
    return { swatch: files.add(bytes), [CUTOUT]: cutout ? JSON.stringify(cutout) : EMPTY };
  }

  for (const { entry, name, cells } of found) {
    loads.set(name, loads.get(name) ?? load(name.slice(INSIDE_XLSX.length)));
    try {
      Object.assign(cells, await loads.get(name));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      entry.warn('swatch', error.cause);
    }
  }
  return files.byId;
}
