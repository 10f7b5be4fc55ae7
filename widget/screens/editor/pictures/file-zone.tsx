import { useLingui } from '@lingui/react/macro';
import { useRef, type ReactNode } from 'react';
import { stemOf } from '../../../../src/designer/editor/placing';
import { Button } from '../../../kit/button';
import { FileInput } from '../../../kit/file-input';
import { muted } from '../../../theme/base.css';
import { buttons, strong } from '../../office/page.css';
import { useFileDrop } from '../../office/use-file-drop';
import * as styles from './pictures.css';

/** Not every system knows HEIC as a picture. */
export const PICTURE_TYPES = 'image/*,.heic,.heif';

export interface BroughtFile {
  file: File;
  /** With its folders, if it came in one. */
  path: string;
}

interface FileZoneProps {
  title: string;
  hint: string;
  accept: string;
  offersFolder?: boolean;
  /** In the order of their names, without what a system keeps in a folder for itself. */
  onFiles: (files: BroughtFile[]) => void;
}

export function FileZone({ title, hint, accept, offersFolder, onFiles }: FileZoneProps): ReactNode {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);

  function take(files: BroughtFile[]): void {
    const own = files.filter(({ path }) => !/(^|\/)(\.|thumbs\.db$|desktop\.ini$)/i.test(path));
    const { compare } = new Intl.Collator('en', { numeric: true });
    onFiles(own.sort((a, b) => compare(stemOf(a.path), stemOf(b.path))));
  }

  function pick(isFolder: boolean): void {
    if (!input.current) return;
    input.current.webkitdirectory = isFolder;
    input.current.click();
  }

  const isDragging = useFileDrop((data) => void droppedFiles(data).then(take), { capture: true });

  return (
    <div className={styles.zone} data-dragging={isDragging}>
      <div className={styles.zoneText}>
        <p className={strong}>{title}</p>
        <p className={muted}>{hint}</p>
      </div>
      <div className={buttons}>
        {offersFolder && <Button onClick={() => pick(true)}>{t`Choose a folder`}</Button>}
        <Button onClick={() => pick(false)}>{t`Choose files`}</Button>
      </div>
      <FileInput
        ref={input}
        accept={accept}
        multiple
        onFiles={(files) => take(files.map(withPath))}
      />
    </div>
  );
}

const withPath = (file: File): BroughtFile => ({
  file,
  path: file.webkitRelativePath || file.name,
});

async function droppedFiles({ items }: DataTransfer): Promise<BroughtFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return Promise.resolve(file ? [withPath(file)] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<BroughtFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: BroughtFile[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files;
    for (const one of some) files.push(...(await filesIn(one)));
  }
}
