import { useLingui } from '@lingui/react/macro';
import { Paperclip, TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import { createDownloads } from '../../../src/designer/packages/downloads';
import type { Attachment } from '../../../src/domain/design/lines';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { usePart } from '../account/account-provider';
import * as styles from './special.css';

export function SpecialWarning(): ReactNode {
  const { t } = useLingui();
  return (
    <p part="special-warning" className={styles.warning}>
      <Icon shape={TriangleAlert} />
      {t`Special solution. The picture does not show it.`}
    </p>
  );
}

interface FileButtonProps {
  specialId: number;
  file: Attachment;
  /** The apartment layout whose order keeps the file, whatever has become of its package. */
  agreedIn?: number;
}

export function FileButton({ specialId, file, agreedIn }: FileButtonProps): ReactNode {
  const downloads = usePart(createDownloads);
  return (
    <Button
      look="link"
      className={styles.file}
      onClick={() =>
        void (agreedIn
          ? downloads.agreedFile(specialId, file.id, agreedIn)
          : downloads.specialFile(specialId, file.id))
      }
    >
      <Icon shape={Paperclip} />
      <span className={styles.fileName}>{file.name}</span>
    </Button>
  );
}
