import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { CircleCheck, Copy, TriangleAlert } from 'lucide';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import type { DashboardEntry } from '../../../src/contract/dashboard';
import { createCardActions } from '../../../src/designer/dashboard/card-actions';
import { createCardRoutes } from '../../../src/designer/dashboard/card-routes';
import { offers, type CardAction } from '../../../src/designer/dashboard/plans';
import { createRecent } from '../../../src/designer/packages/recent';
import { apartmentLabel } from '../../../src/domain/catalogue/apartment-label';
import { formatDate } from '../../../src/domain/dates';
import { formatCents } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { allowsMotion } from '../../kit/scroll-behavior';
import { muted } from '../../theme/base.css';
import { usePart } from '../account/account-provider';
import { useAction } from '../account/form/use-action';
import { FileButton } from '../packages/special-details';
import { CardMenu } from './card-menu';
import { CardName } from './card-name';
import { CardPicture } from './card-picture';
import type { Ask } from './dialogs';
import * as styles from './package-card.css';
import { fact } from './plan-section.css';

interface PackageCardProps {
  entry: DashboardEntry;
  byStaff: boolean;
  ask: Ask;
}

export function PackageCard({ entry, byStaff, ask }: PackageCardProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const actions = usePart(createCardActions);
  const routes = usePart(createCardRoutes);
  const recent = useStore(usePart(createRecent));
  const duplicate = useAction(() => actions.duplicate(entry));
  const nameId = useId();
  const card = useRef<HTMLLIElement>(null);

  const highlight = recent?.id === entry.package_id ? recent.kind : undefined;
  useEffect(() => {
    if (!highlight) return;
    card.current?.focus({ preventScroll: true });
    const behavior = allowsMotion() ? 'smooth' : 'auto';
    card.current?.scrollIntoView({ block: 'nearest', behavior });
  }, [highlight]);

  const can = (action: CardAction): boolean => offers(action, entry, byStaff);
  const { custom, description, total_cents, vat, has_special, files } = entry.package;
  const number = entry.order_id;
  const place = entry.apartment_layout.apartment;
  const apartment = apartmentLabel({
    building: place.building.building_number,
    number: place.number,
  });
  const date = entry.confirmation_date && formatDate(entry.confirmation_date.slice(0, 10));
  return (
    <li
      ref={card}
      part="package-card"
      tabIndex={-1}
      aria-labelledby={nameId}
      className={styles.card[highlight ? 'highlighted' : entry.confirmed ? 'confirmed' : 'plain']}
    >
      <CardPicture entry={entry} highlight={highlight} byStaff={byStaff} />
      <div className={styles.body}>
        <CardName id={nameId} entry={entry} canRename={can('rename')} />
        <p className={muted}>{`${apartment} · ${text(entry.apartment_layout.name)}`}</p>
        {!custom && <p className={muted}>{text(description)}</p>}
        {date && (
          <p className={fact.done}>
            <Icon shape={CircleCheck} />
            {t`Confirmed on ${date}`}
          </p>
        )}
        {number !== null && <p className={muted}>{t`Order no. ${number}`}</p>}
        {has_special && (
          <p className={fact.warning}>
            <Icon shape={TriangleAlert} />
            {t`Has special solutions`}
          </p>
        )}
        {files.map((file) => (
          <FileButton key={file.id} specialId={file.special_id} file={file} />
        ))}
        <div className={styles.totalRow}>
          {total_cents !== null && (
            <p className={styles.totalLabel}>
              {vat === 0 ? t`Total` : t`Total with VAT`}{' '}
              <strong className={styles.total}>{formatCents(total_cents)}</strong>
              {entry.package.has_on_request && t`+ price on request`}
            </p>
          )}
          {can('duplicate') && (
            <Button look="icon" label={t`Duplicate`} className={styles.tool} {...duplicate}>
              <Icon shape={Copy} />
            </Button>
          )}
          <CardMenu entry={entry} can={can} ask={ask} />
        </div>
        {can('open') && (
          <div className={styles.actions}>
            <Button aria-describedby={nameId} onClick={() => void routes.edit(entry)}>
              {entry.confirmed || entry.co_buyer ? t`Open` : t`Edit`}
            </Button>
            {can('confirm') && (
              <Button
                look="primary"
                aria-describedby={nameId}
                onClick={() => void routes.confirm(entry)}
              >
                {t`Confirm`}
              </Button>
            )}
          </div>
        )}
      </div>
    </li>
  );
}
