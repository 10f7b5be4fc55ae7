import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useAccount } from './account-provider';
import { FormDialog } from './form/form-dialog';
import { NameField } from './form/name-field';
import { useChecks } from './form/use-checks';
import { useForm } from './form/use-form';

/** In place of a dialog that orders something, for as long as the account has no name. */
export function NameQuestion({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const form = useForm(
    { name: useChecks().fullName },
    async ({ name }) => void (await profile.update({ name })),
  );
  return (
    <FormDialog title={t`What is your name?`} action={t`Continue`} form={form} onClose={onClose}>
      <NameField hint={t`As it should stand on your order.`} {...form.field('name')} />
    </FormDialog>
  );
}
