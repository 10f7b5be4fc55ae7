import type { FileByLanguage, FileId, Scene } from '../../domain/catalogue/catalogue';
import type { Text } from '../../domain/language';
import type { LoadedPicture } from '../files/load-pictures';

/** What the workbook's paths and scene names have turned out to mean. */
export interface Lookups {
  files: Pick<ReadonlyMap<string, FileId>, 'get'>;
  pictures: ReadonlyMap<string | undefined, LoadedPicture>;
  scenes: ReadonlyMap<string, Scene>;
  terms: Text;
}

export function fileId(lookups: Lookups, path: string): FileId;
export function fileId(lookups: Lookups, path: string | undefined): FileId | undefined;
export function fileId({ files }: Lookups, path: string | undefined): FileId | undefined {
  if (path === undefined) return undefined;
  const id = files.get(path);
  if (id === undefined) throw new Error(`The file "${path}" was never loaded`);
  return id;
}

export function fileByLanguage(lookups: Lookups, paths: Text): FileByLanguage {
  return Object.fromEntries(
    Object.entries(paths).map(([locale, path]) => [locale, fileId(lookups, path)]),
  );
}
