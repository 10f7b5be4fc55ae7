import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/button';
import { Dialog } from '../../../kit/dialog';
import { actions } from '../../account/card.css';
import { Copyable } from '../embed/embed-texts';
import { Callout } from '../states';

interface SecretDialogProps {
  title: string;
  label: string;
  secret: string;
  onClose: () => void;
  /** What it is for. */
  children: ReactNode;
}

export function SecretDialog(props: SecretDialogProps): ReactNode {
  const { title, label, secret, onClose, children } = props;
  const { t } = useLingui();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Copyable label={label} action={t`Copy`}>
        {secret}
      </Copyable>
      <Callout tone="warning">{t`Copy it now. It will not be shown again.`}</Callout>
      <div className={actions}>
        <Button look="primary" onClick={onClose}>{t`Done`}</Button>
      </div>
    </Dialog>
  );
}
