import { Trans, useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Mail } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../kit/button';
import { muted } from '../../theme/base.css';
import { useAccount } from './account-provider';
import { Card } from './card';
import * as styles from './card.css';
import { ContactLine } from './contact-line';
import { LoginEmailField } from './form/login-email-field';
import { useAction } from './form/use-action';
import { useChecks } from './form/use-checks';
import { useForm } from './form/use-form';
import { useSuccessToast } from './use-success-toast';

export function ForgotPassword({ hasExpired }: { hasExpired: boolean }): ReactNode {
  const { t } = useLingui();
  const { resetting, accountRouter } = useAccount();
  const emailInput = useRef<HTMLInputElement>(null);
  const [sentTo, setSentTo] = useState<string>();
  const { formProps, field, canSubmit } = useForm(
    { email: useChecks().email },
    async ({ email }) => {
      if ((await resetting.sendLink(email)).ok) setSentTo(email.trim());
      return undefined;
    },
  );

  if (sentTo) return <LinkSent email={sentTo} />;
  return (
    <Card
      title={t`Forgot your password?`}
      lead={t`Enter your email, and we will send you a link for setting a new one.`}
    >
      {hasExpired && (
        <p className={styles.warning} role="alert">
          {t`Session expired please enter your email again.`}{' '}
          {t`A link works only once. If you have set a password with it, log in.`}
        </p>
      )}
      <form className={styles.stack} {...formProps}>
        <LoginEmailField ref={emailInput} {...field('email')} />
        <Button type="submit" look="primary" disabled={!canSubmit}>
          {t`Send link`}
        </Button>
      </form>
      <p className={styles.aside}>
        <Button
          look="link"
          onClick={() => accountRouter.go('/auth', 'push', { email: emailInput.current?.value })}
        >
          {t`Log in`}
        </Button>
      </p>
    </Card>
  );
}

function LinkSent({ email }: { email: string }): ReactNode {
  const { t } = useLingui();
  const { resetting } = useAccount();
  const showSuccess = useSuccessToast();
  const seconds = useStore(resetting.$cooldown);
  const resend = useAction(async () => {
    if ((await resetting.sendLink(email)).ok) showSuccess(t`Link sent! Check your email.`);
  });
  const lead = (
    <Trans>
      If <strong className={styles.strong}>{email}</strong> has an account, a link for setting a new
      password is on its way there.
    </Trans>
  );
  return (
    <Card icon={Mail} title={t`Check your email`} lead={lead}>
      <p className={muted}>{t`It can take a few minutes. Please look in your spam folder too.`}</p>
      <Button {...resend} disabled={resend.disabled || seconds > 0}>
        {seconds > 0 ? t`Send again in ${seconds} s` : t`Send again`}
      </Button>
      <ContactLine />
    </Card>
  );
}
