import { useLingui } from '@lingui/react/macro';
import { Check } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { CheckedLink, ResetLink } from '../../../src/designer/account/resetting';
import { Button } from '../../kit/button';
import { useAccount } from './account-provider';
import { Card } from './card';
import { stack } from './card.css';
import { passwordRefusal } from './form/current-password';
import { NameField } from './form/name-field';
import { NewPasswordFields } from './form/new-password-fields';
import { useChecks } from './form/use-checks';
import { useForm } from './form/use-form';
import { useLoad } from './form/use-load';
import { NotLoaded } from './not-loaded';

export function ResetPassword({ link }: { link: ResetLink }): ReactNode {
  const { resetting } = useAccount();
  const { loaded, retry } = useLoad(() => resetting.checkLink(link));
  if (!loaded?.value.ok) return <NotLoaded outcome={loaded?.value} retry={retry} />;
  return <NewPassword link={link} checked={loaded.value.data} />;
}

function NewPassword({ link, checked }: { link: ResetLink; checked: CheckedLink }): ReactNode {
  const { t } = useLingui();
  const { resetting } = useAccount();
  const checks = useChecks(checked.min_password_length);
  const [isDone, setDone] = useState(false);
  const { formProps, field, canSubmit } = useForm(
    {
      name: (name) => (checked.asks_name ? checks.fullName(name) : undefined),
      password: checks.newPassword,
      confirmation: checks.confirmation,
    },
    async ({ name, password, confirmation }) => {
      const outcome = await resetting.setPassword(link, password, confirmation, name || undefined);
      setDone(outcome.ok);
      return passwordRefusal(outcome);
    },
  );
  const { email } = link;

  if (isDone)
    return (
      <Card
        icon={Check}
        title={t`Your new password is set`}
        lead={t`You can log in with it now.`}
      />
    );
  return (
    <Card
      title={checked.restores_email ? t`Undo the change of email` : t`Set a new password`}
      lead={
        checked.restores_email
          ? t`Set a new password, and your account goes back to ${email}. Everyone is logged out of it, and Google and Facebook are disconnected.`
          : email
      }
    >
      <form className={stack} {...formProps}>
        {checked.asks_name && (
          <NameField hint={t`As it should stand on your order.`} {...field('name')} />
        )}
        <NewPasswordFields email={email} field={field} rule={checks.passwordRule} />
        <Button type="submit" look="primary" disabled={!canSubmit}>
          {t`Set new password`}
        </Button>
      </form>
    </Card>
  );
}
