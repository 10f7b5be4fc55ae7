import { useLingui } from '@lingui/react/macro';
import { memo, type ReactNode } from 'react';
import type { BoardApartment, BoardBuyer } from '../../../../src/contract/office';
import { isOpen } from '../../../../src/designer/office/board-view';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../../src/domain/dates';
import { formatCents } from '../../../../src/domain/money';
import { useIsPhone } from '../../../app/context';
import { tag } from '../controls.css';
import { ClientLink, OfficeLink } from '../links';
import { useOffice } from '../office-context';
import * as styles from './board.css';
import { StageDate, StageStrip, StageTag } from './stage-cells';
import { StateTag } from './state-tag';

interface ApartmentRowProps {
  apartment: BoardApartment;
  isTicked: boolean;
  onTick: (id: number) => void;
}

export const ApartmentRow = memo(function Row(props: ApartmentRowProps): ReactNode {
  const { apartment, isTicked, onTick } = props;
  const { t } = useLingui();
  const isPhone = useIsPhone();
  const hasStages = useOffice().project.stages.length > 0;
  const { id, state, stages, buyers, order, extras_cents, deadline, has_own_deadline } = apartment;
  const name = apartmentLabel(apartment);
  return (
    <tr className={styles.row}>
      <td className={styles.cell.tick}>
        {isOpen(apartment) && (
          <Tick label={t`Select ${name}`} checked={isTicked} onChange={() => onTick(id)} />
        )}
      </td>
      <th scope="row" className={styles.cell.apartment}>
        <OfficeLink to={{ section: 'board', apartmentId: id }} className={styles.open}>
          {name}
        </OfficeLink>
      </th>
      <td className={styles.cell.buyers}>
        {apartment.buyer_names.length > 0 && buyers.every(({ account }) => !account) && (
          <p className={styles.buyer}>{apartment.buyer_names.join(', ')}</p>
        )}
        {buyers.map((buyer) => (
          <Buyer key={buyer.email} buyer={buyer} />
        ))}
        <Marks apartment={apartment} />
      </td>
      <td className={styles.cell.state}>
        <StateTag state={state} />
      </td>
      <td className={styles.cell.extras}>
        {extras_cents !== null && (
          <span className={order ? styles.firm : styles.faint}>
            {apartment.has_on_request ? t`Price on request` : formatCents(extras_cents)}
          </span>
        )}
      </td>
      {hasStages && !isPhone ? (
        stages.map((stage) => (
          <td key={stage.code} className={styles.cell.stage}>
            <StageTag stage={stage} />
            <StageDate stage={stage} />
          </td>
        ))
      ) : (
        <td className={styles.cell.deadline}>
          {hasStages && <StageStrip stages={stages} />}
          {!hasStages && deadline && state !== 'unsold' && (
            <span className={has_own_deadline ? styles.firm : styles.faint}>
              {formatDate(deadline)}
            </span>
          )}
        </td>
      )}
    </tr>
  );
});

function Marks({ apartment }: { apartment: BoardApartment }): ReactNode {
  const { t } = useLingui();
  const { changes, is_ordered_while_reserved: isReserved } = apartment;
  if (!isReserved && changes.waiting + changes.declined + changes.lapsed === 0) return null;
  return (
    <p className={styles.marks}>
      {changes.waiting > 0 && <span className={tag.warning}>{t`Change waiting`}</span>}
      {changes.declined > 0 && <span className={tag.error}>{t`Change declined`}</span>}
      {changes.lapsed > 0 && <span className={tag.plain}>{t`Change lapsed`}</span>}
      {isReserved && <span className={tag.info}>{t`Ordered while reserved`}</span>}
    </p>
  );
}

function Buyer({ buyer: { email, account, last_mail } }: { buyer: BoardBuyer }): ReactNode {
  const { t } = useLingui();
  return (
    <p className={styles.buyer}>
      {account && (
        <ClientLink userId={account.id} className={styles.client} title={t`Open dashboard`}>
          {account.name}
        </ClientLink>
      )}
      <span className={styles.email}>{email}</span>
      {last_mail?.state === 'failed' && <span className={tag.error}>{t`Email failed`}</span>}
      {last_mail?.state === 'waiting' && <span className={tag.plain}>{t`Email waiting`}</span>}
    </p>
  );
}

export function Tick(props: { label: string; checked: boolean; onChange: () => void }): ReactNode {
  const { label, ...input } = props;
  return (
    <label className={styles.tick}>
      <input type="checkbox" aria-label={label} className={styles.checkbox} {...input} />
    </label>
  );
}
