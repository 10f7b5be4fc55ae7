import { useLingui } from '@lingui/react/macro';
import { ImagePlus, X } from 'lucide';
import { useId, useRef, useState, type ReactNode } from 'react';
import { listOf, type Row } from '../../../../src/designer/editor/draft';
import type { PdfPage } from '../../../../src/designer/editor/pdf-pages';
import { PICTURE_LISTS } from '../../../../src/designer/editor/placing';
import { firstOf } from '../../../../src/domain/by-code';
import { Button } from '../../../kit/button';
import * as kit from '../../../kit/field.css';
import { FileInput } from '../../../kit/file-input';
import { Icon } from '../../../kit/icon';
import { PICTURE_TYPES } from '../pictures/file-zone';
import { PagePicker } from '../pictures/page-picker';
import { useUploads } from '../pictures/use-uploads';
import type { Field } from '../use-fields';
import * as styles from './form.css';

interface PictureFieldProps {
  row: Row;
  field: Field;
  problem?: string;
  onChange: (ids: string) => Promise<unknown>;
}

export function PictureField({ row, field, problem, onChange }: PictureFieldProps): ReactNode {
  const { t } = useLingui();
  const uploads = useUploads();
  const chooser = useRef<HTMLButtonElement>(null);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState<{ isRunning?: true; pages?: PdfPage[]; problem?: string }>(
    {},
  );
  const { name, label, hint } = field;
  const ids = listOf(row, name);
  const isList = PICTURE_LISTS.includes(name);

  async function take(sources: (File | PdfPage)[]): Promise<void> {
    setUpload({ isRunning: true });
    const [added, problems]: [string[], string[]] = [[], []];
    let pages: PdfPage[] | undefined;
    for (const source of isList ? sources : sources.slice(0, 1)) {
      let sent = await (source instanceof File ? uploads.upload(source) : uploads.keep(source));
      if ('pages' in sent && sent.pages.length === 1)
        sent = await uploads.keep(firstOf(sent.pages));
      if ('pages' in sent) pages = [...(pages ?? []), ...sent.pages];
      else if ('file' in sent) added.push(sent.file);
      else problems.push(sent.problem);
    }
    if (added.length > 0) await onChange([...(isList ? ids : []), ...added].join('|'));
    setUpload({ pages, problem: problems.join(' ') || undefined });
  }

  /** The buttons that had the focus are about to go. */
  function leavePages(picked: PdfPage[]): void {
    chooser.current?.focus();
    void take(picked);
  }

  const said = upload.problem ?? problem;
  return (
    <div
      role="group"
      aria-labelledby={id}
      className={isList || upload.pages ? styles.wideField : kit.field}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        void take([...event.dataTransfer.files]);
      }}
    >
      <p id={id} className={kit.label}>
        {label}
      </p>
      <div className={styles.pictures}>
        {ids.map((file, at) => (
          <div key={file} className={styles.picture}>
            <img src={row.pictures?.[name]?.[at]} alt="" className={styles.image} />
            <Button
              look="icon"
              label={t`Remove the picture`}
              onClick={() => void onChange(ids.filter((one) => one !== file).join('|'))}
            >
              <Icon shape={X} />
            </Button>
          </div>
        ))}
        <Button
          ref={chooser}
          aria-busy={upload.isRunning}
          onClick={() => upload.isRunning ?? input.current?.click()}
        >
          <Icon shape={ImagePlus} />
          {upload.isRunning ? t`Uploading…` : ids[0] && !isList ? t`Replace` : t`Choose a file`}
        </Button>
        {upload.pages && <Button look="quiet" onClick={() => leavePages([])}>{t`Cancel`}</Button>}
      </div>
      <FileInput
        ref={input}
        accept={`${PICTURE_TYPES},.pdf`}
        multiple={isList}
        onFiles={(files) => void take(files)}
      />
      <p className={said ? styles.problem : styles.hint} aria-live="polite">
        {said ?? (upload.pages ? t`Which page of the PDF?` : hint)}
      </p>
      {upload.pages && <PagePicker pages={upload.pages} onPick={(page) => leavePages([page])} />}
    </div>
  );
}
