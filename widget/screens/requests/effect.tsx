import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { OfferEffect, RequestView } from '../../../src/contract/requests';
import type { Outcome } from '../../../src/designer/account/calls';
import type { OpenOffer } from '../../../src/designer/requests/requests';
import { formatCents } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { muted } from '../../theme/base.css';
import { useAction } from '../account/form/use-action';
import TermsDialog from '../account/terms/terms-dialog';
import { useSuccessToast } from '../account/use-success-toast';
import { amount, orderNote, sum, sums } from '../changes/changes.css';
import { Comparison, signed, SumLine } from '../changes/comparison';
import { BindingButtons } from '../packages/binding-buttons';
import { terms } from '../packages/dialogs.css';
import { apartmentOf } from './request-words';
import * as styles from './requests.css';

/** What an offer does to the choices and to the total. */
export function Effect({ effect }: { effect: OfferEffect }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { fee_cents, amount_cents, total_cents, vat, waits_for } = effect;
  const design = effect.design && text(effect.design);
  const stages = waits_for.flatMap(({ code, name }) => (code ? text(name) : [])).join(' · ');
  return (
    <>
      <Comparison change={effect} />
      <div part="offer-sums" className={sums}>
        {fee_cents > 0 && <SumLine label={t`Change fee`} amount={signed(fee_cents)} />}
        <p className={sum}>
          <strong>{vat === '0' ? t`Adds to the total` : t`Adds to the total, with VAT`} </strong>
          <span className={amount}>{signed(amount_cents)}</span>
        </p>
        <SumLine
          label={design ? t`The total of “${design}” with it` : t`The order's total with it`}
          amount={formatCents(total_cents)}
        />
      </div>
      {waits_for.length > 0 && (
        <p className={muted}>
          {stages
            ? t`It enters the order with its stage: ${stages}.`
            : t`It enters the order when the package is confirmed.`}
        </p>
      )}
    </>
  );
}

interface AcceptDialogProps {
  request: RequestView;
  /** As it was when the dialog opened. A later one is never accepted in its place. */
  offer: OpenOffer;
  byStaff: boolean;
  accept: () => Promise<Outcome>;
  onClose: () => void;
}

export function AcceptDialog({
  request,
  offer,
  byStaff,
  accept,
  onClose,
}: AcceptDialogProps): ReactNode {
  const { t } = useLingui();
  const note = useText()(offer.order_note);
  const showSuccess = useSuccessToast();
  const [showsTerms, setShowsTerms] = useState(false);
  const accepting = useAction(async () => {
    const outcome = await accept();
    // After a lost answer, trying again is safe. After a refusal, what is shown is out of date.
    if (!outcome.ok && outcome.code === 'network') return;
    onClose();
    if (outcome.ok) showSuccess(t`Offer accepted`);
  });
  return (
    <Dialog title={t`Accept the offer`} onClose={onClose}>
      <p className={muted}>{apartmentOf(request)}</p>
      <Effect effect={offer} />
      {note && (
        <p>
          <strong className={styles.strong}>{t`Tax and payment`}</strong>
          <span className={orderNote}>{note}</span>
        </p>
      )}
      {byStaff && <p>{t`You are answering for the client. This is recorded with your name.`}</p>}
      <p>
        {offer.waits_for.length > 0
          ? t`Accepting is final: these choices and this planning variant are then fixed in all your designs. By accepting you agree to the terms and conditions.`
          : t`Accepting is final, and changes your order. By accepting you agree to the terms and conditions.`}
      </p>
      <Button look="link" className={terms} onClick={() => setShowsTerms(true)}>
        {t`Read the terms`}
      </Button>
      <BindingButtons label={t`Adds to the total`} amount={signed(offer.amount_cents)}>
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <Button look="primary" {...accepting}>
          {offer.is_payable ? t`Accept with obligation to pay` : t`Accept`}
        </Button>
      </BindingButtons>
      {showsTerms && <TermsDialog onClose={() => setShowsTerms(false)} />}
    </Dialog>
  );
}
