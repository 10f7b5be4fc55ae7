import { isUtf8 } from 'node:buffer';
import { cause } from '../causes/cause';
import { quoted, Unreadable } from '../problem';
import { findPath, type Folder } from '../storage/folder';

/** The file whose path a cell gives. */
export async function readNamed(
  folder: Folder,
  written: string,
  maxBytes: number,
  kind: 'file' | 'picture' = 'file',
): Promise<Uint8Array> {
  const path = quoted(written);
  if (/^https?:/i.test(written)) throw new Unreadable(cause(`${kind}-on-web`, { path }));
  // Windows puts quotation marks around a path that is copied.
  const found = await findPath(folder, written.replace(/^"(.*)"$/, '$1'));
  if (found.path === undefined)
    throw new Unreadable(cause(`missing-${kind}`, { path }, found.hints));
  if (found.isFolder) throw new Unreadable(cause(`folder-for-${kind}`, { path }));
  return folder.read(found.path, maxBytes);
}

export function utf8Text(written: string, bytes: Uint8Array): string {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Unreadable(cause('not-utf8', { path: quoted(written) }));
  }
  const text = new TextDecoder().decode(bytes);
  if (!text.trim()) throw new Unreadable(cause('empty-file', { path: quoted(written) }));
  return text;
}
