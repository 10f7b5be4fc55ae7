import { useLingui } from '@lingui/react/macro';
import { FileDown } from 'lucide';
import type { ReactNode } from 'react';
import type { OfficeOrder, OfficeRevision } from '../../../../src/contract/office';
import { createFiles } from '../../../../src/designer/office/files';
import { formatCents, formatDifference } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { muted } from '../../../theme/base.css';
import { usePart } from '../../account/account-provider';
import { ActionButton } from '../action-button';
import { marks } from '../board/board.css';
import { tag } from '../controls.css';
import { rows, rowText, strong } from '../page.css';
import { useTimes } from '../use-times';
import * as styles from './apartment-panel.css';

/** Newest first, with those of earlier sales, which only staff see. */
export function Revisions({ order }: { order: Pick<OfficeOrder, 'id' | 'revisions'> }): ReactNode {
  return (
    <ul className={rows}>
      {[...order.revisions].reverse().map((revision) => (
        <Revision key={revision.number} orderId={order.id} revision={revision} />
      ))}
    </ul>
  );
}

function Revision({ orderId, revision }: { orderId: number; revision: OfficeRevision }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const files = usePart(createFiles);
  const { moment } = useTimes();
  const { number, buyer, helper: staff, was_reserved, is_earlier_sale } = revision;
  const kinds: Record<OfficeRevision['kind'], string> = {
    confirmation: t`Confirmation`,
    'close-out': t`Closed out with the standard`,
    change: t({ message: 'Change', context: 'revision' }),
    resale: t`Resale`,
  };
  const who = buyer && staff ? `${buyer}, ${staff}` : (buyer ?? staff);
  const [fee, total] = [formatCents(revision.fee_cents), formatCents(revision.total_cents)];
  const held = (option: OfficeRevision['changes'][number]['from']): string =>
    option?.count
      ? `${option.count > 1 ? `${option.count} × ` : ''}${text(option.name)}`
      : t`Nothing`;
  return (
    <li className={styles.revision}>
      <div className={rowText}>
        <p className={strong}>{`${number}. ${kinds[revision.kind]}`}</p>
        {revision.stage_names.length > 0 && <p>{revision.stage_names.map(text).join(' · ')}</p>}
        {revision.changes.map(({ room, group, from, to }, index) => (
          <p key={index}>
            {`${[text(room), text(group)].filter(Boolean).join(', ')}: ${held(from)} → ${held(to)}`}
          </p>
        ))}
        {revision.reason && <p className={muted}>{revision.reason}</p>}
        <p className={muted}>{[moment(revision.made_at), who].filter(Boolean).join(' · ')}</p>
        {revision.fee_cents !== 0 && <p className={muted}>{t`With a fee of ${fee}`}</p>}
        {(was_reserved || is_earlier_sale) && (
          <p className={marks}>
            {is_earlier_sale && <span className={tag.plain}>{t`Earlier sale`}</span>}
            {was_reserved && <span className={tag.info}>{t`Ordered while reserved`}</span>}
          </p>
        )}
      </div>
      <div className={styles.amount}>
        <p className={strong}>{formatDifference(revision.amount_cents)}</p>
        <p className={muted}>{t`In all ${total}`}</p>
        <ActionButton
          look="link"
          icon={FileDown}
          label={t`PDF of revision ${number}`}
          act={() => files.orderPdf(orderId, number)}
        >
          PDF
        </ActionButton>
      </div>
    </li>
  );
}
