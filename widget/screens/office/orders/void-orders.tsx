import { useLingui } from '@lingui/react/macro';
import { FileDown } from 'lucide';
import type { ReactNode } from 'react';
import type { OfficeOrder } from '../../../../src/contract/office';
import { createFiles } from '../../../../src/designer/office/files';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../../src/domain/dates';
import { formatCents } from '../../../../src/domain/money';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { Revisions } from '../apartment/revisions';
import { Panel } from '../page';
import * as styles from '../page.css';
import { useTimes } from '../use-times';
import { Attachments } from './choices';
import { summary, wholeRow } from './choices.css';

/** Those of the orders that are void, with their papers. */
export function VoidOrders(props: { orders: OfficeOrder[]; look: 'sheet' | 'plain' }): ReactNode {
  const { t } = useLingui();
  const files = usePart(createFiles);
  const confirmedBy = useConfirmedBy();
  const { day } = useTimes();
  const orders = props.orders.flatMap(({ voided, ...order }) =>
    voided ? { ...order, voided } : [],
  );
  if (orders.length === 0) return null;
  return (
    <Panel look={props.look} title={t`Voided orders`}>
      <ul className={styles.rows}>
        {orders.map(({ id: number, apartment, choices, voided, ...order }) => {
          const [date, name, reason] = [day(voided.at), voided.by, voided.reason];
          const title = [t`Order no. ${number}`, apartmentLabel(apartment)];
          return (
            <li key={number} className={styles.row}>
              <div className={styles.rowText}>
                <p className={styles.strong}>
                  {[...title, formatCents(choices.total_cents)].join(' · ')}
                </p>
                <p className={muted}>
                  {confirmedBy(order.confirmed_on, order.buyer, order.helper)}
                </p>
                <p className={muted}>{t`Voided on ${date} by ${name}: ${reason}`}</p>
                <Attachments choices={choices} orderId={number} />
              </div>
              <ActionButton icon={FileDown} act={() => files.orderPdf(number, 'standing')}>
                {t`Download PDF`}
              </ActionButton>
              <details className={wholeRow}>
                <summary className={summary}>{t`Revisions`}</summary>
                <Revisions order={{ id: number, ...order }} />
              </details>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

export function useConfirmedBy(): (day: string, buyer: string, staff: string | null) => string {
  const { t } = useLingui();
  return (day, buyer, staff) => {
    const date = formatDate(day);
    if (!buyer) return staff ? t`Agreed on ${date} by ${staff}.` : '';
    return staff
      ? t`Confirmed on ${date} by ${staff}, on behalf of ${buyer}.`
      : t`Confirmed on ${date} by ${buyer}.`;
  };
}
