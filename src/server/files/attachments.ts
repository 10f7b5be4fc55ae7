import { randomBytes } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import { ATTACHMENT_EXTENSIONS } from '../../domain/attachments';
import type { FileId } from '../../domain/catalogue/catalogue';
import { oneLine } from '../../domain/language';
import { hashOf } from '../base/hash';
import { ApiError } from '../base/http/api-error';
import type { UploadedFile } from '../base/http/uploads';
import type { Storage } from '../base/storage';
import type { StoredFile } from './signed-links';

const MAX_STEM_LENGTH = 100;
const HASH_LENGTH = 32;

export interface CheckedFile {
  name: string;
  type: string;
  file: FileId;
}

/** Apart from the pictures, so `/files` cannot reach it. */
export function attachmentKey(file: FileId): string {
  return `attachments/${file}`;
}

export function storedAttachment({ file, name, type }: CheckedFile): StoredFile {
  return { file: attachmentKey(file), name, type };
}

/** Done before the company's turn, since writing large files would hold up everyone else's. */
export async function storeAttachments(
  { files }: Storage,
  uploads: UploadedFile[],
): Promise<CheckedFile[]> {
  const checked = await Promise.all(uploads.map(checkFile));
  for (const { file, bytes } of checked) await files.put(attachmentKey(file), bytes);
  return checked.map(({ bytes, ...file }) => file);
}

async function checkFile({ name, bytes }: UploadedFile): Promise<CheckedFile & UploadedFile> {
  // A file that is cut short makes the reader throw.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!found || !ATTACHMENT_EXTENSIONS.includes(found.ext)) {
    throw new ApiError('file-type', `${cleanName(name)}; ${ATTACHMENT_EXTENSIONS.join(', ')}`);
  }
  // The ending follows the content, so that a download opens as what was checked.
  const ending = new RegExp(`\\.(${found.ext.replace('jpg', 'jpe?g')})$`, 'i');
  const stem = [...cleanName(name).replace(ending, '')].slice(0, MAX_STEM_LENGTH).join('');
  return {
    name: `${stem || 'file'}.${found.ext}`,
    type: found.mime,
    file: newFileId(bytes),
    bytes,
  };
}

/** Never given twice, so that no upload can name a file that the clean-up is just removing. */
function newFileId(bytes: Buffer): FileId {
  const hash = hashOf(bytes).slice(0, HASH_LENGTH);
  return `${hash}-${randomBytes(8).toString('hex')}`;
}

export function haveSameContent(one: FileId, other: FileId): boolean {
  return one.startsWith(other.slice(0, HASH_LENGTH));
}

/** Without folders, invisible characters, and those that a file system forbids. */
function cleanName(name: string): string {
  const last = name.normalize('NFC').split(/[/\\]/).at(-1) ?? '';
  return oneLine(last.replace(/\p{Cf}/gu, '').replace(/[<>:"|?*]/g, ' ')).replace(/^[. ]+/, '');
}
