import { useLingui } from '@lingui/react/macro';
import { FileDown } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { BoardApartment } from '../../../../src/contract/office';
import { createBoard } from '../../../../src/designer/office/board';
import { createFiles } from '../../../../src/designer/office/files';
import { createDownloads } from '../../../../src/designer/packages/downloads';
import { formatCents } from '../../../../src/domain/money';
import { LONGEST_REASON } from '../../../../src/domain/order/order';
import { useText } from '../../../app/context';
import { Button } from '../../../kit/button';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { FormDialog } from '../../account/form/form-dialog';
import { TextField } from '../../account/form/text-field';
import { useChecks } from '../../account/form/use-checks';
import { useForm } from '../../account/form/use-form';
import { useSuccessToast } from '../../account/use-success-toast';
import { ActionButton } from '../action-button';
import { useOffice } from '../office-context';
import { useConfirmedBy } from '../orders/void-orders';
import { Panel } from '../page';
import { buttons, figureValue } from '../page.css';
import { Callout } from '../states';
import { ResaleDialog } from './resale-dialog';

export function Order({ apartment }: { apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { isAdmin } = useOffice();
  const files = usePart(createFiles);
  const { handOverPdf } = usePart(createDownloads);
  const confirmedBy = useConfirmedBy();
  // The order that was asked about, and not one that took its place meanwhile.
  const [voidingId, setVoidingId] = useState<number>();
  const [isReselling, setReselling] = useState(false);
  const { order, extras_cents, state, is_retired } = apartment;

  if (!order) {
    const extras = formatCents(extras_cents ?? 0);
    const lead =
      extras_cents === null
        ? t`Nothing is confirmed yet.`
        : t`Nothing is confirmed yet. The buyers' latest draft comes to ${extras}.`;
    const rest = apartment.has_on_request
      ? ` ${t`What has its price on request is not in the total yet.`}`
      : '';
    return <Panel look="plain" title={t`Order`} lead={lead + rest} />;
  }
  const number = order.id;
  return (
    <Panel look="plain" title={t`Order`}>
      <div>
        <p className={figureValue}>{formatCents(order.total_cents)}</p>
        <p>
          {[t`Order no. ${number}`, text(order.package_name), text(order.layout.name)].join(' · ')}
        </p>
        <p className={muted}>
          {state === 'confirmed'
            ? confirmedBy(order.confirmed_on, order.buyer.name, order.helper)
            : t`This is what is agreed so far. Some stages are still open.`}
        </p>
      </div>
      {apartment.is_ordered_while_reserved && (
        <Callout tone="note" title={t`Ordered while reserved`} isQuiet>
          {t`The apartment was not sold yet, so the order belongs in the deed.`}
        </Callout>
      )}
      <div className={buttons}>
        <ActionButton icon={FileDown} act={() => files.orderPdf(order.id)}>
          {t`Download PDF`}
        </ActionButton>
        {state === 'confirmed' && (
          <ActionButton icon={FileDown} act={() => handOverPdf(order.id)}>
            {t`Hand-over folder`}
          </ActionButton>
        )}
        {isAdmin && !is_retired && (
          <Button look="quiet" onClick={() => setReselling(true)}>
            {t`Resell`}
          </Button>
        )}
        {isAdmin && (
          <Button look="quiet" onClick={() => setVoidingId(order.id)}>
            {t`Void the order`}
          </Button>
        )}
      </div>
      {isReselling && <ResaleDialog apartment={apartment} onClose={() => setReselling(false)} />}
      {voidingId === order.id && (
        <VoidDialog orderId={order.id} onClose={() => setVoidingId(undefined)} />
      )}
    </Panel>
  );
}

function VoidDialog({ orderId, onClose }: { orderId: number; onClose: () => void }): ReactNode {
  const { t } = useLingui();
  const board = usePart(createBoard);
  const checks = useChecks();
  const showSuccess = useSuccessToast();
  const form = useForm({ reason: (value) => checks.filled(value.trim()) }, async ({ reason }) => {
    if ((await board.voidOrder(orderId, reason)).ok) showSuccess(t`Order voided`);
    return undefined;
  });
  return (
    <FormDialog
      title={t`Void this order?`}
      action={t`Void the order`}
      look="danger"
      form={form}
      onClose={onClose}
    >
      <p>
        {t`It leaves the order list, and the apartment can be confirmed anew. The record stays, marked void. This cannot be undone.`}
      </p>
      <TextField
        label={t`Reason`}
        hint={t`Kept in the audit trail. The buyers get an email, without the reason.`}
        maxLength={LONGEST_REASON}
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
