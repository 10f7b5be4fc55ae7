import { posix } from 'node:path';
import { cause, type Cause } from '../causes/cause';
import { suggestIfNear } from '../nearest';
import { quoted, Unreadable } from '../problem';

export interface FolderEntry {
  name: string;
  isFolder: boolean;
  /** What else the name may be, where an archive does not say how it is encoded. */
  otherNames?: string[];
}

/** A tree of files, on disk or in an archive. Paths are exact, with `/`; the top is `''`. */
export interface Folder {
  /** Empty where there is no such folder. */
  list(path: string): Promise<FolderEntry[]>;
  /** Throws `Unreadable`. */
  read(path: string, maxBytes: number): Promise<Uint8Array>;
  /** What to say when a file is not there. */
  adviceIfMissing?: Cause;
}

export function subfolder(folder: Folder, base: string): Folder {
  return {
    list: (path) => folder.list(joinPath(base, path)),
    read: (path, maxBytes) => folder.read(joinPath(base, path), maxBytes),
  };
}

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join('/');
}

export function leavesFolder(path: string): Unreadable {
  return new Unreadable(cause('outside-folder', { path: quoted(path) }));
}

/** The names along a path that someone typed, with either kind of slash. */
export function pathSegments(written: string): string[] {
  const path = posix.normalize(written.replaceAll('\\', '/'));
  if (/^(\/|~\/|[a-z][a-z\d+.-]*:\/|[a-z]:|\.\.(\/|$))/i.test(path)) throw leavesFolder(written);
  return path.split('/').filter((name) => name !== '' && name !== '.');
}

export type Found = { path: string; isFolder: boolean } | { path?: undefined; hints: Cause[] };

/** Windows and macOS ignore letter case and the form of accents, so typed paths rely on that. */
export async function findPath(folder: Folder, written: string): Promise<Found> {
  let found = { path: '', isFolder: true };
  for (const name of pathSegments(written)) {
    const entries = await folder.list(found.path);
    const entry =
      entries.find((candidate) => candidate.name === name) ??
      entries
        .flatMap((own) => [
          own,
          ...(own.otherNames ?? []).map((other) => ({ ...own, name: other })),
        ])
        .find((candidate) => looseName(candidate.name) === looseName(name));
    if (!entry) {
      const names = entries.map((candidate) => candidate.name);
      return { hints: suggestIfNear(name, names).concat(folder.adviceIfMissing ?? []) };
    }
    found = { path: joinPath(found.path, entry.name), isFolder: entry.isFolder };
  }
  return found;
}

export function looseName(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function byName(a: FolderEntry, b: FolderEntry): number {
  return a.name < b.name ? -1 : 1;
}

/** Lists the folders that are implied by files' paths. */
export function listerOf(paths: Iterable<string>): Folder['list'] {
  const listings = new Map<string, Map<string, FolderEntry>>();
  for (const path of paths) {
    let parent = '';
    path.split('/').forEach((name, depth, names) => {
      const listing = listings.get(parent) ?? new Map<string, FolderEntry>();
      listings.set(parent, listing.set(name, { name, isFolder: depth < names.length - 1 }));
      parent = joinPath(parent, name);
    });
  }
  return (path) => Promise.resolve([...(listings.get(path)?.values() ?? [])].sort(byName));
}
