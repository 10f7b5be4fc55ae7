import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Dialog } from '../../kit/dialog';
import { useAccount } from './account-provider';
import { stack } from './card.css';
import { FormActions } from './form/form-actions';
import { NameField } from './form/name-field';
import { useChecks } from './form/use-checks';
import { useForm } from './form/use-form';

/** In place of a dialog that orders something, for as long as the account has no name. */
export function NameQuestion({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const { formProps, field, canSubmit } = useForm(
    { name: useChecks().fullName },
    async ({ name }) => void (await profile.update({ name })),
  );
  return (
    <Dialog title={t`What is your name?`} onClose={onClose}>
      <form className={stack} {...formProps}>
        <NameField hint={t`As it should stand on your order.`} {...field('name')} />
        <FormActions label={t`Continue`} canSubmit={canSubmit} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
