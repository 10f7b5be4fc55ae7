import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { createSaving } from '../../../src/designer/packages/saving';
import { isStaff } from '../../../src/domain/account';
import { MAX_PACKAGE_NAME_LENGTH } from '../../../src/domain/order/package-states';
import { Button } from '../../kit/button';
import { muted } from '../../theme/base.css';
import { useAccount, usePart } from '../account/account-provider';
import { FormDialog } from '../account/form/form-dialog';
import { TextField } from '../account/form/text-field';
import { useForm } from '../account/form/use-form';

interface NameDialogProps {
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

/** A failed save leaves it open with the name filled in, so that Save is the retry. */
export function NameDialog({ onSave, onClose }: NameDialogProps): ReactNode {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);
  const form = useForm(
    { name: (name) => (name.trim() ? undefined : t`This field is mandatory. Please fill.`) },
    async ({ name }) => void (await onSave(name.trim())),
  );
  useEffect(() => input.current?.focus(), []);
  return (
    <FormDialog title={t`Save as`} action={t`Save`} form={form} onClose={onClose}>
      <TextField
        ref={input}
        label={t`Package name`}
        hint={t`You will find it under your apartments and packages.`}
        maxLength={MAX_PACKAGE_NAME_LENGTH}
        autoComplete="off"
        {...form.field('name')}
      />
      <Account />
    </FormDialog>
  );
}

/** On a shared computer, the account may be somebody else's. */
function Account(): ReactNode {
  const { t } = useLingui();
  const { identity } = useAccount();
  const { saveAsSomeoneElse } = usePart(createSaving);
  const user = useStore(identity.$user);
  if (!user || isStaff(user.roles)) return null;
  const account = user.email ?? user.pending_email ?? user.name;
  return (
    <p className={muted}>
      {t`You are logged in as ${account}.`}{' '}
      <Button look="link" onClick={() => void saveAsSomeoneElse()}>{t`Not you? Log out`}</Button>
    </p>
  );
}
