import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Download, ReceiptEuro } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { createInvoices } from '../../../../src/designer/office/invoices';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatCents, sumCents } from '../../../../src/domain/money';
import {
  INVOICE_STATES,
  type InvoiceRow,
  type InvoiceState,
} from '../../../../src/domain/order/invoice-rows';
import { matcherFor } from '../../../../src/domain/search';
import { Button } from '../../../kit/button';
import { SelectField } from '../../../kit/select-field';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../../office/action-button';
import { filters, wideFilter } from '../../office/board/board.css';
import { useOffice } from '../../office/office-context';
import { Figures, Page } from '../../office/page';
import { buttons, panel, start } from '../../office/page.css';
import { SearchField } from '../../office/search-field';
import { Notice, WhenLoaded } from '../../office/states';
import { InvoiceTable } from './invoice-table';

const PAGE_SIZE = 50;

export function InvoicesPage(): ReactNode {
  const { t } = useLingui();
  const { project } = useOffice();
  const invoices = usePart(createInvoices);
  const loaded = useStore(invoices.$rows);
  useEffect(() => {
    void invoices.open(project.id);
    return invoices.close;
  }, [invoices, project.id]);
  return (
    <Page
      title={t`To invoice`}
      lead={t`Every revision with an amount. Issue the invoice in your accounting program, and note its number here.`}
    >
      <WhenLoaded
        loaded={loaded}
        retry={() => invoices.open(project.id)}
        show={({ rows }) => (
          <>
            <Totals rows={rows} />
            <Rows rows={rows} />
          </>
        )}
      />
    </Page>
  );
}

function Totals({ rows }: { rows: InvoiceRow[] }): ReactNode {
  const { t } = useLingui();
  const { download } = usePart(createInvoices);
  const sum = (state: InvoiceState): string =>
    formatCents(sumCents(rows.filter((row) => row.state === state).map((row) => row.gross_cents)));
  const disabled = !rows.some(({ state }) => state === 'open');
  return (
    <div className={panel.sheet}>
      <Figures
        figures={[
          [t`Still to invoice`, sum('open')],
          [t`Invoiced, not paid`, sum('invoiced')],
          [t`Paid`, sum('paid')],
        ]}
      />
      <div className={buttons}>
        <ActionButton
          look="primary"
          icon={Download}
          disabled={disabled}
          act={() => download({ format: 'xlsx', rows: 'open' })}
        >
          {t`Still to invoice (.xlsx)`}
        </ActionButton>
        <ActionButton
          icon={Download}
          disabled={disabled}
          act={() => download({ format: 'csv', rows: 'open' })}
        >
          {t`Still to invoice (.csv)`}
        </ActionButton>
        <ActionButton
          look="quiet"
          icon={Download}
          disabled={rows.length === 0}
          act={() => download({ format: 'xlsx', rows: 'all' })}
        >
          {t`All rows (.xlsx)`}
        </ActionButton>
      </div>
    </div>
  );
}

function Rows({ rows }: { rows: InvoiceRow[] }): ReactNode {
  const { t } = useLingui();
  const [filter, setFilter] = useState({ state: 'open', search: '' });
  // A row that has just left the filter stays for now, so that a slip can be undone.
  const [marked, setMarked] = useState<string[]>([]);
  const [limit, setLimit] = useState(PAGE_SIZE);
  function narrow(change: Partial<typeof filter>): void {
    setFilter({ ...filter, ...change });
    setMarked([]);
    setLimit(PAGE_SIZE);
  }

  const names: Record<InvoiceState, string> = {
    open: t`Still to invoice`,
    invoiced: t`Invoiced, not paid`,
    paid: t`Paid`,
    cancelled: t`Cancelled before invoicing`,
  };
  const matches = matcherFor(filter.search);
  const shown = rows.filter(({ id, state, apartment, buyers, invoice_number }) => {
    const words = [
      apartmentLabel(apartment),
      invoice_number,
      ...buyers.flatMap(({ name, email }) => [name, email]),
    ];
    return (
      (!filter.state || state === filter.state || marked.includes(id)) && matches(words.join(' '))
    );
  });
  const left = shown.length - limit;
  return (
    <div className={panel.sheet}>
      <div className={filters}>
        <div className={wideFilter}>
          <SelectField
            label={t`State`}
            value={filter.state}
            options={[
              ...INVOICE_STATES.map((value) => ({ value, label: names[value] })),
              { value: '', label: t`All` },
            ]}
            onChange={(state) => narrow({ state })}
          />
        </div>
        <SearchField
          label={t`Search`}
          placeholder={t`Apartment, buyer or invoice`}
          value={filter.search}
          onChange={(search) => narrow({ search })}
        />
      </div>
      {shown.length === 0 ? (
        <Notice
          icon={ReceiptEuro}
          title={t`No rows here`}
          text={t`Choose another filter, or invite your buyers from the board. A row appears when one agrees to something that has a price.`}
        />
      ) : (
        <InvoiceTable
          rows={shown.slice(0, limit)}
          all={rows}
          onMark={(ids) => setMarked((earlier) => [...earlier, ...ids])}
        />
      )}
      {left > 0 && (
        <Button className={start} onClick={() => setLimit(limit + 4 * PAGE_SIZE)}>
          {t`Show more (${left} left)`}
        </Button>
      )}
    </div>
  );
}
