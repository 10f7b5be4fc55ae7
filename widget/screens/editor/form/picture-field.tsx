import { useLingui } from '@lingui/react/macro';
import { ImagePlus, X } from 'lucide';
import { useId, useRef, useState, type ReactNode } from 'react';
import { listOf, type Row } from '../../../../src/designer/editor/draft';
import { useFailureText } from '../../../app/use-failure-text';
import { Button } from '../../../kit/button';
import * as kit from '../../../kit/field.css';
import { Icon } from '../../../kit/icon';
import { useEditor } from '../editor-context';
import type { Field } from '../use-fields';
import * as styles from './form.css';

const LISTS = ['photos', 'wardrobe_plans'];

interface PictureFieldProps {
  row: Row;
  field: Field;
  problem?: string;
  onChange: (ids: string) => Promise<unknown>;
}

export function PictureField({ row, field, problem, onChange }: PictureFieldProps): ReactNode {
  const { t } = useLingui();
  const { drafting } = useEditor();
  const failureText = useFailureText();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [upload, setUpload] = useState<{ isRunning?: true; problem?: string }>({});
  const { name, label, hint } = field;
  const ids = listOf(row, name);
  const isList = LISTS.includes(name);

  async function take(files: File[]): Promise<void> {
    setUpload({ isRunning: true });
    const [added, problems]: [string[], string[]] = [[], []];
    for (const file of isList ? files : files.slice(0, 1)) {
      const outcome = await drafting.uploadPicture(file);
      if (!outcome.ok) problems.push(failureText(outcome));
      else if ('file' in outcome.data) added.push(outcome.data.file);
      else problems.push(outcome.data.problem);
    }
    if (added.length > 0) await onChange([...(isList ? ids : []), ...added].join('|'));
    setUpload({ problem: problems.join(' ') || undefined });
  }

  const said = upload.problem ?? problem;
  return (
    <div
      role="group"
      aria-labelledby={id}
      className={isList ? styles.wideField : kit.field}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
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
          aria-busy={upload.isRunning}
          onClick={() => upload.isRunning ?? input.current?.click()}
        >
          <Icon shape={ImagePlus} />
          {upload.isRunning ? t`Uploading…` : ids[0] && !isList ? t`Replace` : t`Choose a file`}
        </Button>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        multiple={isList}
        hidden
        onChange={({ target }) => {
          void take([...(target.files ?? [])]);
          // Otherwise the same file could not be picked again.
          target.value = '';
        }}
      />
      <p className={said ? styles.problem : styles.hint} aria-live="polite">
        {said ?? hint}
      </p>
    </div>
  );
}
