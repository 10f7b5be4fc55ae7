import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { Drawing } from '../../../src/designer/changes/drawing-up';
import { LONGEST_REASON } from '../../../src/domain/order/order';
import { Button } from '../../kit/button';
import { classNames } from '../../kit/class-names';
import { Dialog } from '../../kit/dialog';
import { actions } from '../account/card.css';
import { ConfirmDialog } from '../account/confirm-dialog';
import { Checkbox } from '../account/form/checkbox';
import { TextField } from '../account/form/text-field';
import { useAction } from '../account/form/use-action';
import { useSuccessToast } from '../account/use-success-toast';
import { LoadFailure } from '../office/states';
import { pinned } from '../packages/dialogs.css';
import { Comparison, signed, Sums } from './comparison';

interface ReviewProps {
  drawing: Drawing;
  onSent: () => void;
  onClose: () => void;
}

export function ReviewDialog({ drawing, onSent, onClose }: ReviewProps): ReactNode {
  const { t } = useLingui();
  const showSuccess = useSuccessToast();
  const { isFeeWaived } = useStore(drawing.$draft);
  const { outcome, isBusy } = useStore(drawing.$pricing);
  const [reason, setReason] = useState('');
  const [isAsked, setAsked] = useState(false);
  const change = outcome?.ok ? outcome.data : undefined;
  const amount = signed(change?.amount_cents ?? 0);
  // While the fee is on its way back, the tick must stay where the focus is.
  const [hasFee, setHasFee] = useState(isFeeWaived);

  async function send(for_buyer: boolean): Promise<void> {
    const isSent = await drawing.send({ for_buyer, reason });
    setAsked(false);
    if (!isSent) return;
    showSuccess(for_buyer ? t`Change accepted` : t`The change is waiting for the buyer`);
    onSent();
  }
  const sending = useAction(() => send(false));
  const disabled = !change || isBusy || sending.disabled;

  return (
    <Dialog title={t`Review the change`} onClose={onClose}>
      {outcome?.ok === false && <LoadFailure failure={outcome} retry={drawing.price} />}
      {change && (
        <>
          <Comparison change={change} />
          <Sums change={change} />
          <TextField
            label={t`Reason`}
            hint={t`Optional. The buyer reads it.`}
            maxLength={LONGEST_REASON}
            autoComplete="off"
            required={false}
            value={reason}
            onChange={({ currentTarget }) => setReason(currentTarget.value)}
          />
          {(hasFee || change.fee_cents > 0) && (
            <Checkbox
              label={t`Waive the change fee`}
              checked={isFeeWaived}
              onChange={({ currentTarget: { checked } }) => {
                setHasFee(true);
                drawing.waiveFee(checked);
              }}
            />
          )}
        </>
      )}
      <div className={classNames(actions, pinned)}>
        <Button disabled={disabled} onClick={() => setAsked(true)}>
          {t`Agree it for the buyer`}
        </Button>
        <Button look="primary" disabled={disabled} onClick={sending.onClick}>
          {t`Send to the buyer`}
        </Button>
      </div>
      {isAsked && (
        <ConfirmDialog
          title={t`Accept this change for the buyer?`}
          action={t`Accept for the buyer`}
          onConfirm={() => send(true)}
          onClose={() => setAsked(false)}
        >
          {t`Do this only if the buyer has agreed. The order changes by ${amount}, and it is recorded with your name.`}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
