import type { Catalogue, FileId } from '../../domain/catalogue/catalogue';
import type { Workbook } from '../../workbook/read-workbook';
import { fileIdsOf } from '../../workbook/write-workbook';
import type { FileStore } from '../base/file-store';
import type { Storage } from '../base/storage';
import { sourceKey } from '../pictures/file-keys';
import { importsOf } from './bases';

/** A catalogue with its files, under the paths that the project's files had at that version. */
export async function storedWorkbook(
  { db, files }: Storage,
  catalogue: Catalogue,
  projectId: number,
  version?: number,
): Promise<Workbook> {
  const paths = new Map((await importsOf(db, projectId, version)).paths);
  const ids = [...fileIdsOf(catalogue), ...paths.values()];
  return { catalogue, paths, files: await loadSources(files, ids) };
}

/** Leaves out those that the store has lost. */
export async function loadSources(
  store: FileStore,
  ids: FileId[],
): Promise<Map<FileId, Uint8Array>> {
  const sources = new Map<FileId, Uint8Array>();
  for (const id of new Set(ids)) {
    const bytes = await store.get(sourceKey(id));
    if (bytes) sources.set(id, bytes);
  }
  return sources;
}
