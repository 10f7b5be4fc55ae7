import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Preview } from '../../../../src/contract/workbook-preview';
import { formatUnitPrice, priceChange } from '../../../../src/designer/office/price-change';
import { apartmentLabel } from '../../../../src/domain/catalogue/apartment-label';
import { formatCents, formatDifference } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { muted } from '../../../theme/base.css';
import { tag } from '../controls.css';
import { Panel } from '../page';
import { BeforeAfter } from './changes';
import { LongList } from './long-list';
import * as styles from './workbook.css';

export function Prices({
  prices,
  withVat,
}: {
  prices: Preview['prices'];
  withVat: boolean;
}): ReactNode {
  const { t } = useLingui();
  const text = useText();
  if (prices.length === 0) return null;
  const columns = {
    unit_price: t`Unit price`,
    install_price: t`Installation`,
    additional_price: t`Surcharge`,
  };
  return (
    <Panel
      title={t`Price differences`}
      lead={withVat ? t`With VAT, as you enter them.` : t`Without VAT, as you enter them.`}
    >
      <LongList
        items={prices}
        show={({ codes, name, column, before, after }) => {
          const change = priceChange(before, after);
          return (
            <>
              <p className={styles.subject}>
                {text(name) || codes.join(' · ')}
                <span className={styles.aside}>{[...codes, columns[column]].join(' · ')}</span>
              </p>
              <p className={styles.detail}>
                <BeforeAfter before={formatUnitPrice(before)} after={formatUnitPrice(after)} />
              </p>
              {change && <span className={tag.plain}>{change}</span>}
            </>
          );
        }}
      />
    </Panel>
  );
}

export function GainedSlots({ slots }: { slots: Preview['gained_slots'] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  if (slots.length === 0) return null;
  return (
    <Panel
      title={t`Not in the orders that are agreed`}
      lead={t`These are new in a stage that some apartments have agreed. Only a change adds them to those orders.`}
    >
      <LongList
        items={slots}
        show={({ room, group, apartments }) => (
          <>
            <p className={styles.subject}>
              {text(group)}
              <span className={styles.aside}>{text(room)}</span>
            </p>
            <p className={styles.detail}>
              {apartments
                .map(({ building, apartment }) => apartmentLabel({ building, number: apartment }))
                .join(', ')}
            </p>
          </>
        )}
      />
    </Panel>
  );
}

export function SavedPackages({ packages }: { packages: Preview['saved_packages'] }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  if (packages.length === 0) return null;
  return (
    <Panel
      title={t`Saved packages affected`}
      lead={t`Buyers' drafts follow the new prices and choices. Confirmed orders never change.`}
    >
      <LongList
        items={packages}
        show={({ building, apartment, name, owner, lost, before_cents, after_cents }) => {
          const choices = lost
            .map(({ room, material }) => `${text(material)} (${text(room)})`)
            .join(', ');
          return (
            <>
              <p className={styles.subject}>
                {`${apartmentLabel({ building, number: apartment })} · ${text(name)}`}
                <span className={styles.aside}>{owner}</span>
              </p>
              <div className={styles.detail}>
                <BeforeAfter
                  before={formatCents(before_cents)}
                  after={after_cents === null ? t`its plan is retired` : formatCents(after_cents)}
                />
                {choices && <p className={muted}>{t`Will be replaced: ${choices}`}</p>}
              </div>
              {after_cents !== null && after_cents !== before_cents && (
                <span className={tag.plain}>{formatDifference(after_cents - before_cents)}</span>
              )}
            </>
          );
        }}
      />
    </Panel>
  );
}
