import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { QuoteSent } from '../../../src/designer/prompts';
import { useDesignerState } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { actions } from '../account/card.css';

export function QuoteSentDialog({ email, isVerified, leave, stay }: QuoteSent): ReactNode {
  const { t } = useLingui();
  const companyName = useDesignerState().company?.name ?? '';
  return (
    <Dialog title={t`Your quote request has been sent`} onClose={stay}>
      <p>{t`${companyName} has your design, and its sales team will write to you at ${email}. The request does not commit you to anything.`}</p>
      {!isVerified && (
        <p>{t`To open your saved design later, verify your address with the link that we have emailed you.`}</p>
      )}
      <p className={muted}>{t`In a few seconds you will be taken on to the company's website.`}</p>
      <div className={actions}>
        <Button onClick={stay}>{t`Stay here`}</Button>
        <Button look="primary" onClick={leave}>{t`Continue`}</Button>
      </div>
    </Dialog>
  );
}
