import { Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { ConfirmDialog } from '../account/confirm-dialog';

interface RemoveButtonProps {
  /** Names the button, and is the title of its question. */
  label: string;
  action: string;
  remove: () => Promise<unknown>;
  /** What follows from it. */
  children: ReactNode;
}

export function RemoveButton({ label, action, remove, children }: RemoveButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button look="icon" label={label} onClick={() => setAsking(true)}>
        <Icon shape={Trash2} />
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={label}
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
