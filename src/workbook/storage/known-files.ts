import { cause } from '../causes/cause';
import { requireSize } from '../limits';
import { quoted } from '../problem';
import { listerOf, type Folder } from './folder';

export type FilesByPath = ReadonlyMap<string, Uint8Array>;

/** Stands in for the folder of an .xlsx file that was uploaded without one. */
export function knownFiles(files: FilesByPath): Folder {
  return {
    list: listerOf(files.keys()),
    read(path, maxBytes) {
      const bytes = files.get(path);
      if (!bytes) throw new Error(`"${path}" was read without being looked for`);
      requireSize(quoted(path), bytes.length, maxBytes);
      return Promise.resolve(bytes);
    },
    adviceIfMissing: cause('upload-a-zip'),
  };
}
