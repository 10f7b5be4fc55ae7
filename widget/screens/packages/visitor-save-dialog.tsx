import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactNode } from 'react';
import { createUnlisted } from '../../../src/designer/account/unlisted';
import { createGuestLink } from '../../../src/designer/packages/guest-link';
import { createSaving } from '../../../src/designer/packages/saving';
import { isEmail } from '../../../src/domain/account';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { divider, lead, stack } from '../account/card.css';
import { Checkbox } from '../account/form/checkbox';
import { TextField } from '../account/form/text-field';
import { useChecks } from '../account/form/use-checks';
import { useForm } from '../account/form/use-form';
import TermsDialog from '../account/terms/terms-dialog';
import { useSuccessToast } from '../account/use-success-toast';
import { pair } from './dialogs.css';

export function VisitorSaveDialog(): ReactNode {
  const { t } = useLingui();
  const saving = usePart(createSaving);
  const unlisted = usePart(createUnlisted);
  const isForSale = useDesignerState().work?.layout.apartment.status !== 'sold';
  return (
    <Dialog title={t`Save your design`} onClose={saving.cancel}>
      <p className={lead}>
        {t`Log in or register to save it. With an account you can compare packages, download the PDF and confirm your choices.`}
      </p>
      <div className={pair}>
        <Button onClick={() => saving.logInToSave('/auth')}>{t`Log in`}</Button>
        <Button look="primary" onClick={() => saving.logInToSave('/auth/register')}>
          {t`Register`}
        </Button>
      </div>
      {isForSale && (
        <p className={muted}>
          {t`This apartment is for sale, so the sales team sees a design that you save for it, and may write to you.`}
        </p>
      )}
      {!unlisted.applies() && (
        <>
          <p className={divider}>{t`or get a link by email`}</p>
          <GuestLinkForm onSent={saving.cancel} />
        </>
      )}
    </Dialog>
  );
}

function GuestLinkForm({ onSent }: { onSent: () => void }): ReactNode {
  const { t } = useLingui();
  const sendLink = usePart(createGuestLink);
  const showSuccess = useSuccessToast();
  const terms = useRef<HTMLInputElement>(null);
  const [showsTerms, setShowsTerms] = useState(false);
  const wrongEmail = t`You entered an invalid email address. Please use another one.`;
  const { formProps, field, canSubmit } = useForm(
    { email: (email) => (isEmail(email) ? undefined : wrongEmail), terms: useChecks().filled },
    async ({ email }) => {
      const outcome = await sendLink(email);
      if (!outcome.ok) return outcome.code === 'invalid-email' ? { email: wrongEmail } : undefined;
      showSuccess(t`Link sent! Check your email.`);
      onSent();
      return undefined;
    },
  );

  function agree(): void {
    if (terms.current) terms.current.checked = true;
    setShowsTerms(false);
  }

  return (
    <>
      <form className={stack} {...formProps}>
        <TextField label={t`Email`} type="email" autoComplete="email" {...field('email')} />
        <Checkbox ref={terms} name="terms" label={t`I agree to the terms`} required>
          <Button look="link" onClick={() => setShowsTerms(true)}>{t`Read the terms`}</Button>
        </Checkbox>
        <Button type="submit" disabled={!canSubmit}>
          {t`Send link`}
        </Button>
      </form>
      {showsTerms && <TermsDialog onClose={() => setShowsTerms(false)} onAgree={agree} />}
    </>
  );
}
