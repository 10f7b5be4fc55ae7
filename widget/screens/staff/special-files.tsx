import { useLingui } from '@lingui/react/macro';
import { Trash2, Upload } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import type { SpecialSolutionView } from '../../../src/contract/saved-packages';
import type { Outcome } from '../../../src/designer/account/calls';
import { createStaffWork } from '../../../src/designer/packages/staff-work';
import {
  ATTACHMENT_EXTENSIONS,
  ATTACHMENT_TYPES,
  MAX_ATTACHMENT_BYTES,
} from '../../../src/domain/attachments';
import { Button } from '../../kit/button';
import { field } from '../../kit/field.css';
import { FileInput } from '../../kit/file-input';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import { error as errorLine, hintLine } from '../account/form/form.css';
import { FileButton } from '../packages/special-details';
import * as styles from './staff.css';

export function SpecialFiles({ special }: { special: SpecialSolutionView }): ReactNode {
  const { t } = useLingui();
  const staffWork = usePart(createStaffWork);
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const megabytes = MAX_ATTACHMENT_BYTES / 1024 / 1024;
  const kinds = ATTACHMENT_EXTENSIONS.join(', ').toUpperCase();

  async function change(request: Promise<Outcome>): Promise<void> {
    setBusy(true);
    const outcome = await request;
    setBusy(false);
    if (outcome.ok) setError(undefined);
    else if (outcome.code === 'network') setError(t`Upload failed — the file may be too large.`);
    else setError(outcome.message);
  }

  function upload(files: File[]): void {
    const name = files.find(({ size }) => size > MAX_ATTACHMENT_BYTES)?.name;
    if (name) setError(t`${name} is larger than ${megabytes} MB.`);
    else if (files.length > 0) void change(staffWork.addFiles(special.id, files));
  }

  return (
    <div className={field}>
      <ul>
        {special.files.map((file) => {
          const { name } = file;
          return (
            <li key={file.id} className={styles.switchRow}>
              <FileButton specialId={special.id} file={file} />
              <Button
                look="icon"
                label={t`Remove ${name}`}
                disabled={isBusy}
                onClick={() => void change(staffWork.removeFile(special.id, file.id))}
              >
                <Icon shape={Trash2} />
              </Button>
            </li>
          );
        })}
      </ul>
      <FileInput ref={picker} accept={ATTACHMENT_TYPES} multiple onFiles={upload} />
      <Button disabled={isBusy} onClick={() => picker.current?.click()}>
        <Icon shape={Upload} />
        {isBusy ? t`Uploading…` : t`Add files`}
      </Button>
      <p className={error ? errorLine : hintLine} aria-live="polite">
        {error ?? t`${kinds}. Up to ${megabytes} MB each.`}
      </p>
    </div>
  );
}
