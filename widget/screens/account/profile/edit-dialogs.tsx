import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { User } from '../../../../src/contract/accounts';
import { isEmail, isStaff, lacksName } from '../../../../src/domain/account';
import { useDesignerState } from '../../../app/context';
import { useAccount } from '../account-provider';
import { CurrentPasswordField, passwordRefusal } from '../form/current-password';
import { FormDialog } from '../form/form-dialog';
import { NameField } from '../form/name-field';
import { NewPasswordFields } from '../form/new-password-fields';
import { TextField } from '../form/text-field';
import { useChecks } from '../form/use-checks';
import { useForm, type Check } from '../form/use-form';
import { useSuccessToast } from '../use-success-toast';

interface EditProps {
  user: User;
  onClose: () => void;
}

export function NameDialog({ user, onClose }: EditProps): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const showSuccess = useSuccessToast();
  const form = useForm(
    { name: (name) => (name.trim() ? undefined : t`Your name can't be empty`) },
    async ({ name }) => {
      if (!(await profile.update({ name })).ok) return undefined;
      onClose();
      return void showSuccess();
    },
  );
  return (
    <FormDialog title={t`Change name`} action={t`Save`} form={form} onClose={onClose}>
      <NameField defaultValue={lacksName(user) ? '' : user.name} {...form.field('name')} />
    </FormDialog>
  );
}

export function EmailDialog({
  user,
  onClose,
  onSent,
}: EditProps & { onSent: () => void }): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const byStaff = isStaff(user.roles);
  const password = useStaffPasswordCheck(byStaff);
  const form = useForm(
    {
      password,
      email: (email) =>
        isEmail(email)
          ? undefined
          : t`You entered an invalid email address. Please use another one.`,
    },
    async (change) => {
      const outcome = await profile.update(change);
      if (outcome.ok) (outcome.data.pending_email ? onSent : onClose)();
      return passwordRefusal(outcome);
    },
  );
  return (
    <FormDialog title={t`Change email`} action={t`Save`} form={form} onClose={onClose}>
      <TextField
        label={t`Email`}
        type="email"
        autoComplete="email"
        defaultValue={user.email ?? ''}
        hint={
          byStaff
            ? t`It changes once you have verified it.`
            : t`It changes once you have verified it. Your apartments and orders come along.`
        }
        {...form.field('email')}
      />
      {byStaff && <CurrentPasswordField {...form.field('password')} />}
    </FormDialog>
  );
}

export function PasswordDialog({ user, onClose }: EditProps): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const showSuccess = useSuccessToast();
  const checks = useChecks(user.min_password_length);
  const form = useForm(
    { current: checks.filled, password: checks.newPassword, confirmation: checks.confirmation },
    async ({ current, password, confirmation }) => {
      const outcome = await profile.changePassword(current, password, confirmation);
      if (!outcome.ok) {
        if (outcome.code === 'common-password') return passwordRefusal(outcome);
        return {
          current: t`Wrong password entered or connection problem. Please verify and try again.`,
        };
      }
      onClose();
      return void showSuccess();
    },
  );
  return (
    <FormDialog title={t`Change password`} action={t`Save`} form={form} onClose={onClose}>
      <CurrentPasswordField {...form.field('current')} />
      <NewPasswordFields email={user.email ?? ''} field={form.field} rule={checks.passwordRule} />
    </FormDialog>
  );
}

export function DeleteDialog({ user, onClose }: EditProps): ReactNode {
  const { t } = useLingui();
  const { profile } = useAccount();
  const company = useDesignerState().company?.name ?? '';
  const byStaff = isStaff(user.roles);
  const form = useForm({ password: useStaffPasswordCheck(byStaff) }, async ({ password }) =>
    passwordRefusal(await profile.deleteAccount(password)),
  );
  return (
    <FormDialog
      title={t`Delete your account?`}
      action={t`Delete account`}
      look="danger"
      form={form}
      onClose={onClose}
    >
      <p>{t`Your login and unconfirmed designs are deleted for good. Orders that you have confirmed stay with ${company}.`}</p>
      {byStaff && <CurrentPasswordField {...form.field('password')} />}
    </FormDialog>
  );
}

function useStaffPasswordCheck(byStaff: boolean): Check {
  const { filled } = useChecks();
  return (password) => (byStaff ? filled(password) : undefined);
}
