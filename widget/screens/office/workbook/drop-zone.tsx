import { useLingui } from '@lingui/react/macro';
import { Upload } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { createImporting, type Transport } from '../../../../src/designer/office/importing';
import { Button } from '../../../kit/button';
import { FileInput } from '../../../kit/file-input';
import { Icon } from '../../../kit/icon';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { badge } from '../../status/status-message.css';
import { panelTitle } from '../page.css';
import { useFileDrop } from '../use-file-drop';
import * as styles from './workbook.css';

export function DropZone(): ReactNode {
  const { t } = useLingui();
  const importing = usePart(createImporting);
  const input = useRef<HTMLInputElement>(null);

  function take([file]: Iterable<File>): void {
    if (file) void importing.upload(file, progressTransport);
  }

  const isDragging = useFileDrop(({ files }) => take(files));

  return (
    <div className={styles.zone} data-dragging={isDragging}>
      <span className={badge}>
        <Icon shape={Upload} />
      </span>
      <div>
        <h3 className={panelTitle}>{t`Drop a workbook here`}</h3>
        <p className={muted}>{t`An .xlsx file, or a .zip with its pictures`}</p>
      </div>
      <Button look="primary" onClick={() => input.current?.click()}>
        {t`Choose a file`}
      </Button>
      <FileInput ref={input} accept=".xlsx,.zip" onFiles={take} />
    </div>
  );
}

/** Only XMLHttpRequest tells how much of a body has gone out, in every browser. */
const progressTransport: Transport = (onSent, cancelled) => (url, init) =>
  new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(init?.method ?? 'POST', url as string);
    new Headers(init?.headers).forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => total > 0 && onSent(loaded / total);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = request.onabort = () => reject(new TypeError('The upload did not finish'));
    for (const signal of [cancelled, init?.signal])
      signal?.addEventListener('abort', () => request.abort());
    request.send(init?.body as FormData);
  });
