import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatCents, sumCents } from '../../../../src/domain/money';
import { LONGEST_INVOICE_NUMBER, type InvoiceRow } from '../../../../src/domain/order/invoice-rows';
import { stack } from '../../account/card.css';
import { Checkbox } from '../../account/form/checkbox';
import { FormDialog } from '../../account/form/form-dialog';
import { TextField } from '../../account/form/text-field';
import { useChecks } from '../../account/form/use-checks';
import { useForm } from '../../account/form/use-form';
import { strong } from '../../office/page.css';
import { Callout } from '../../office/states';
import { useRowName } from './use-row-name';

interface InvoiceDialogProps {
  row: InvoiceRow;
  ofOrder: InvoiceRow[];
  /** Gives whether it worked. */
  mark: (ids: string[], invoiceNumber: string) => Promise<boolean>;
  onClose: () => void;
}

export function InvoiceDialog({ row, ofOrder, mark, onClose }: InvoiceDialogProps): ReactNode {
  const { t } = useLingui();
  const checks = useChecks();
  const rowName = useRowName();
  const [ids, setIds] = useState([row.id]);
  // Another sale's rows are another buyer's.
  const others = ofOrder.filter(
    ({ id, state, credits, buyers }) =>
      id !== row.id &&
      state === row.state &&
      !credits === !row.credits &&
      buyers[0]?.name === row.buyers[0]?.name,
  );
  const chosen = [row, ...others].filter(({ id }) => ids.includes(id));
  const form = useForm({ number: (value) => checks.filled(value.trim()) }, async ({ number }) => {
    if (
      await mark(
        chosen.map(({ id }) => id),
        number,
      )
    )
      onClose();
    return undefined;
  });
  const title = row.credits ? t`Mark as credited` : t`Mark as invoiced`;
  const named = (one: InvoiceRow): string => `${rowName(one)}: ${formatCents(one.gross_cents)}`;
  const total = formatCents(sumCents(chosen.map(({ gross_cents }) => gross_cents)));
  return (
    <FormDialog title={title} action={title} form={form} onClose={onClose}>
      <p>
        <span className={strong}>{apartmentLabel(row.apartment)}</span> {named(row)}
      </p>
      {row.state === 'cancelled' && (
        <Callout tone="warning" isQuiet>
          {t`This sale has ended. Mark the row only if its invoice had gone out, and it gets a row to credit.`}
        </Callout>
      )}
      <TextField
        label={row.credits ? t`Number of the credit note` : t`Number of the invoice`}
        maxLength={LONGEST_INVOICE_NUMBER}
        autoComplete="off"
        {...form.field('number')}
      />
      {others.length > 0 && (
        <div role="group" aria-label={t`Also under this number`} className={stack}>
          <p className={strong}>{t`Also under this number`}</p>
          {others.map((other) => (
            <Checkbox
              key={other.id}
              label={named(other)}
              checked={ids.includes(other.id)}
              onChange={({ target }) =>
                setIds(target.checked ? [...ids, other.id] : ids.filter((id) => id !== other.id))
              }
            />
          ))}
          <p>{t`In all ${total}`}</p>
        </div>
      )}
    </FormDialog>
  );
}
