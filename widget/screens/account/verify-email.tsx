import { useLingui } from '@lingui/react/macro';
import { Check, CircleAlert, LockKeyhole } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { VerifyLink } from '../../../src/designer/account/verifying';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Spinner } from '../../kit/spinner';
import { useAccount } from './account-provider';
import { Card } from './card';
import * as styles from './card.css';
import { passwordRefusal } from './form/current-password';
import { TextField } from './form/text-field';
import { useChecks } from './form/use-checks';
import { useForm } from './form/use-form';
import { useLoad } from './form/use-load';
import { NotLoaded } from './not-loaded';

export function VerifyEmail({ link }: { link: VerifyLink }): ReactNode {
  const { t } = useLingui();
  const { verifying, accountRouter } = useAccount();
  const { loaded, retry } = useLoad(() => verifying.verify(link));
  const [isProven, setProven] = useState(false);
  if (!loaded) return <Spinner label={t`Loading`} />;

  const outcome = loaded.value;
  const logIn = (
    <Button look="primary" onClick={() => accountRouter.go('/auth', 'replace')}>
      {t`Log in`}
    </Button>
  );
  if (outcome.ok || isProven) {
    return (
      <Card icon={Check} title={t`Your email is verified`}>
        {logIn}
      </Card>
    );
  }
  if (outcome.code === 'password-needed')
    return <AskPassword link={link} onProven={() => setProven(true)} />;
  if (outcome.code !== 'link-expired' && outcome.code !== 'email-taken')
    return <NotLoaded outcome={outcome} retry={retry} />;
  return (
    <Card icon={CircleAlert} title={t`The email could not be verified`} lead={outcome.message}>
      {logIn}
    </Card>
  );
}

function AskPassword({ link, onProven }: { link: VerifyLink; onProven: () => void }): ReactNode {
  const { t } = useLingui();
  const { verifying, accountRouter } = useAccount();
  const hasProviders = Boolean(useDesignerState().company?.social_providers.length);
  const { formProps, field, canSubmit } = useForm(
    { password: useChecks().filled },
    async ({ password }) => {
      const outcome = await verifying.verifyWithPassword(link, password);
      if (outcome.ok) onProven();
      return passwordRefusal(outcome);
    },
  );
  return (
    <Card
      icon={LockKeyhole}
      title={t`Confirm that it is you`}
      lead={t`The account was not created in this browser, so please enter its password. If you do not know it, or did not register yourself, set a new one instead.`}
    >
      <form className={styles.stack} {...formProps}>
        <TextField
          label={t`Password`}
          type="password"
          autoComplete="current-password"
          {...field('password')}
        />
        <Button type="submit" look="primary" disabled={!canSubmit}>
          {t`Verify email`}
        </Button>
      </form>
      <p className={styles.aside}>
        <Button look="link" onClick={() => accountRouter.go('/auth/forgot-password')}>
          {t`Set a new password`}
        </Button>
      </p>
      {hasProviders && (
        <p className={styles.aside}>
          {t`If you use Google or Facebook to log in, do that here first, and then open this link again.`}
          <Button look="link" onClick={() => accountRouter.go('/auth')}>{t`Log in`}</Button>
        </p>
      )}
    </Card>
  );
}
