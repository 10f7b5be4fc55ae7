import { Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { ConfirmDialog } from '../account/confirm-dialog';

interface RemoveButtonProps {
  label: string;
  /** By default the label. */
  question?: string;
  action: string;
  remove: () => Promise<unknown>;
  /** What follows from it. */
  children: ReactNode;
}

export function RemoveButton(props: RemoveButtonProps): ReactNode {
  const { label, question = label, action, remove, children } = props;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button look="icon" label={label} onClick={() => setAsking(true)}>
        <Icon shape={Trash2} />
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={question}
          action={action}
          look="danger"
          onConfirm={() => remove().then(close)}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
