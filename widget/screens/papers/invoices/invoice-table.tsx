import { useLingui } from '@lingui/react/macro';
import { Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { createInvoices } from '../../../../src/designer/office/invoices';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../../src/domain/dates';
import { formatCents } from '../../../../src/domain/money';
import type { InvoiceRow, InvoiceStep } from '../../../../src/domain/order/invoice-rows';
import { figures } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../../office/action-button';
import { tag } from '../../office/controls.css';
import { strong } from '../../office/page.css';
import { DataTable, type Column } from '../data-table';
import * as styles from '../papers.css';
import { InvoiceDialog } from './invoice-dialog';
import { useRowName } from './use-row-name';

interface InvoiceTableProps {
  rows: InvoiceRow[];
  /** Also those that are not shown, since one invoice may have several. */
  all: InvoiceRow[];
  onMark: (ids: string[]) => void;
}

export function InvoiceTable({ rows, all, onMark }: InvoiceTableProps): ReactNode {
  const { t } = useLingui();
  const invoices = usePart(createInvoices);
  const [invoicing, setInvoicing] = useState<InvoiceRow>();
  const ofOrder = ({ order_id }: InvoiceRow): InvoiceRow[] =>
    all.filter((row) => row.order_id === order_id);

  async function mark(ids: string[], step: InvoiceStep, invoice_number?: string): Promise<boolean> {
    onMark(ids);
    return (await invoices.mark({ ids, step, invoice_number })).ok;
  }

  /** An invoice is paid as a whole. */
  function take(row: InvoiceRow, step: InvoiceStep): Promise<unknown> {
    if (step === 'invoice') return Promise.resolve(setInvoicing(row));
    const isAlike = ({ invoice_number, credits }: InvoiceRow): boolean =>
      invoice_number === row.invoice_number && !credits === !row.credits;
    const together = step === 'uninvoice' ? [row] : ofOrder(row).filter(isAlike);
    return mark(
      together.map(({ id }) => id),
      step,
    );
  }

  const money = (cents: number): ReactNode => <span className={figures}>{formatCents(cents)}</span>;
  const columns: Column<InvoiceRow>[] = [
    { header: t`Apartment and buyer`, show: (row) => <What row={row} /> },
    { header: t`Net`, show: (row) => money(row.net_cents) },
    { header: t`VAT`, show: (row) => money(row.vat_cents) },
    { header: t`Gross`, show: (row) => <span className={strong}>{money(row.gross_cents)}</span> },
    { header: t`State`, look: 'text', width: '17%', show: (row) => <State row={row} /> },
    {
      header: t`Actions`,
      look: 'actions',
      width: '24%',
      show: (row) => <Steps row={row} take={take} />,
    },
  ];
  return (
    <>
      <DataTable label={t`To invoice`} columns={columns} rows={rows} keyOf={({ id }) => id} />
      {invoicing && (
        <InvoiceDialog
          row={invoicing}
          ofOrder={ofOrder(invoicing)}
          mark={(ids, number) => mark(ids, 'invoice', number)}
          onClose={() => setInvoicing(undefined)}
        />
      )}
    </>
  );
}

function What({ row }: { row: InvoiceRow }): ReactNode {
  const { t } = useLingui();
  const rowName = useRowName();
  const buyers = row.buyers.map(({ name }) => name).join(', ') || t`No buyer`;
  const [order, revision] = [row.order_id, row.revision];
  return (
    <>
      <span className={strong}>{apartmentLabel(row.apartment)}</span> {buyers}
      <span className={styles.below}>{rowName(row)}</span>
      <span className={styles.below}>
        {formatDate(row.date)} · {t`Order no. ${order}, revision ${revision}`}
      </span>
    </>
  );
}

function State({ row }: { row: InvoiceRow }): ReactNode {
  const { t } = useLingui();
  const { state, credits, invoice_number, ended_by } = row;
  const [look, name] = (
    {
      open: credits ? [tag.warning, t`To credit`] : [tag.plain, t`Not invoiced`],
      invoiced: [tag.info, credits ? t`Credited` : t`Invoiced`],
      paid: [tag.success, credits ? t`Paid back` : t`Paid`],
      cancelled: [tag.faint, t`Cancelled`],
    } as const
  )[state];
  const date = row.paid_on ?? row.invoiced_on;
  return (
    <>
      <span className={look}>{name}</span>
      {date && <span className={styles.below}>{`${invoice_number} · ${formatDate(date)}`}</span>}
      {ended_by && (
        <span className={styles.below}>
          {ended_by === 'void' ? t`The order was voided` : t`The apartment was resold`}
        </span>
      )}
    </>
  );
}

/** One button takes each step in turn, so that the focus stays on it. */
function Steps(props: {
  row: InvoiceRow;
  take: (row: InvoiceRow, step: InvoiceStep) => Promise<unknown>;
}): ReactNode {
  const { row, take } = props;
  const { t } = useLingui();
  const invoice = ['invoice', row.credits ? t`Mark as credited` : t`Mark as invoiced`] as const;
  const [step, words] = (
    {
      open: invoice,
      cancelled: invoice,
      invoiced: ['pay', t`Mark as paid`],
      paid: ['unpay', t`Mark as not paid`],
    } as const
  )[row.state];
  const number = row.invoice_number;
  const isDue = row.state === 'open' || row.state === 'invoiced';
  return (
    <span className={styles.rowActions}>
      <ActionButton look={isDue ? 'secondary' : 'quiet'} act={() => take(row, step)}>
        {words}
      </ActionButton>
      {row.state === 'invoiced' && (
        <ActionButton
          look="icon"
          icon={Undo2}
          label={t`Take this row off invoice ${number}`}
          act={() => take(row, 'uninvoice')}
        />
      )}
    </span>
  );
}
