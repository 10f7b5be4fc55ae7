import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDecimal, type Decimal } from '../../../../src/domain/money';
import type { PurchaseRow } from '../../../../src/domain/order/purchases';
import { useText } from '../../../app/context';
import { useUnitName } from '../../../app/use-figures';
import { figures, muted } from '../../../theme/base.css';
import { tag } from '../../office/controls.css';
import { strong } from '../../office/page.css';
import { DataTable, type Column } from '../data-table';
import * as styles from '../papers.css';

function useQuantity(): (amount: Decimal, row: PurchaseRow) => string {
  const unitName = useUnitName();
  return (amount, { unit }) => `${formatDecimal(amount)}\u00a0${unitName(unit)}`;
}

export function PurchaseTable({ label, rows }: { label: string; rows: PurchaseRow[] }): ReactNode {
  const { t } = useLingui();
  const quantity = useQuantity();
  const orDash = (amount: Decimal, row: PurchaseRow): string =>
    amount === '0' ? '–' : quantity(amount, row);
  const columns: Column<PurchaseRow>[] = [
    { header: t`Material`, show: (row) => <Material row={row} /> },
    {
      header: t({ message: 'Agreed', context: 'quantity' }),
      width: '12%',
      show: (row) => orDash(row.agreed, row),
    },
    { header: t`Provisional`, width: '12%', show: (row) => orDash(row.provisional, row) },
    {
      header: t`Waste`,
      width: '9%',
      show: ({ waste_percent }) =>
        waste_percent === '0' ? '–' : `${formatDecimal(waste_percent)}%`,
    },
    { header: t`To order`, width: '17%', show: (row) => <ToOrder row={row} /> },
  ];
  if (rows.some(({ sent }) => sent !== null)) {
    columns.push({
      header: t`Since it was sent`,
      width: '17%',
      show: (row) => <Change row={row} />,
    });
  }
  return <DataTable label={label} columns={columns} rows={rows} keyOf={({ key }) => key} />;
}

function Material({ row }: { row: PurchaseRow }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { special, agreed_codes } = row;
  const codes = agreed_codes.join(', ');
  const facts = special
    ? [t`Special solution`, text(special.room), text(special.description)]
    : [row.manufacturer, row.product_code, row.material];
  return (
    <>
      <span className={strong}>{text(row.name)}</span>
      <span className={styles.below}>{facts.filter(Boolean).join(' · ')}</span>
      {row.is_retired && (
        <span
          className={styles.warning}
        >{t`No longer in the project. Check its waste and packs.`}</span>
      )}
      {codes && <span className={styles.warning}>{t`Agreed under the product code ${codes}`}</span>}
      <Apartments row={row} />
    </>
  );
}

/** A large project has thousands of these, so they are drawn when asked for. */
function Apartments({ row }: { row: PurchaseRow }): ReactNode {
  const { t } = useLingui();
  const quantity = useQuantity();
  const [isOpen, setOpen] = useState(false);
  const count = row.apartments.length;
  if (count === 0) return <span className={styles.below}>{t`No longer needed`}</span>;
  const sides = [
    ['agreed', t({ message: 'Agreed', context: 'quantity' })] as const,
    ['provisional', t`Provisional`] as const,
  ];
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={styles.summary}>
        {t`${plural(count, { one: '# apartment', other: '# apartments' })}`}
      </summary>
      {isOpen &&
        sides.map(([side, name]) => {
          const shares = row.apartments.filter((share) => share[side] !== '0');
          return (
            shares.length > 0 && (
              <div key={side} className={muted}>
                <p className={strong}>{name}</p>
                <ul className={styles.shares}>
                  {shares.map((share, at) => (
                    <li key={at}>{`${apartmentLabel(share)}: ${quantity(share[side], row)}`}</li>
                  ))}
                </ul>
              </div>
            )
          );
        })}
    </details>
  );
}

function ToOrder({ row }: { row: PurchaseRow }): ReactNode {
  const { t } = useLingui();
  const quantity = useQuantity();
  const { packs, pack_size } = row;
  const size = pack_size && quantity(pack_size, row);
  return (
    <>
      <span className={styles.amount}>{quantity(row.order_quantity, row)}</span>
      {packs !== null && packs > 0 && (
        <span className={styles.below}>
          {t`${plural(packs, { one: '# pack', other: '# packs' })} of ${size}`}
        </span>
      )}
    </>
  );
}

function Change({ row }: { row: PurchaseRow }): ReactNode {
  const { t } = useLingui();
  const quantity = useQuantity();
  const { change, sent } = row;
  if (change === null || change === '0') return <span className={muted}>{t`No change`}</span>;
  const [amount, before] = [quantity(change.replace('-', ''), row), quantity(sent ?? '0', row)];
  const isLess = change.startsWith('-');
  return (
    <>
      <span className={`${figures} ${isLess ? tag.warning : tag.info}`}>
        {isLess ? t`${amount} less` : t`${amount} more`}
      </span>
      <span className={styles.below}>{t`Sent: ${before}`}</span>
    </>
  );
}
