import { useLingui } from '@lingui/react/macro';
import { Sofa } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { DashboardEntry } from '../../../src/contract/dashboard';
import { useDesignerState } from '../../app/context';
import { Icon } from '../../kit/icon';
import { LayerStack } from '../../pictures/layer-stack';
import * as styles from './package-card.css';

interface CardPictureProps {
  entry: DashboardEntry;
  highlight?: 'created' | 'duplicated';
  byStaff: boolean;
}

/** The design's own room, or else its package's picture, or else a plain ground. */
export function CardPicture({ entry, highlight, byStaff }: CardPictureProps): ReactNode {
  const { t } = useLingui();
  const companyName = useDesignerState().company?.name ?? '';
  const [failures, setFailures] = useState(0);
  const { layers, img, made_by } = entry.package;
  const coBuyer = entry.co_buyer;
  const stacks = [layers.map(({ phone }) => phone), img ? [img] : []];
  const addresses = stacks.filter((stack) => stack.length > 0)[failures];
  const origin = {
    company: t`Created by ${companyName}`,
    user: byStaff ? t`Created by the client` : t`Created by you`,
    'co-buyer': t`Created by a co-buyer`,
    staff: t`Prepared by the sales team`,
    unknown: t`Custom package`,
  }[made_by ?? 'unknown'];
  return (
    <div className={styles.picture}>
      {addresses ? (
        <LayerStack
          addresses={addresses}
          label={t`The room with the chosen finishes`}
          loadingLabel={t`Loading`}
          isLazy
          onFailed={() => setFailures(failures + 1)}
        />
      ) : (
        <Icon shape={Sofa} className={styles.placeholder} />
      )}
      <p className={styles.chips}>
        <span className={styles.chip.origin}>{coBuyer ? t`Draft by ${coBuyer}` : origin}</span>{' '}
        {highlight && (
          <span className={styles.chip.recent}>
            {highlight === 'created' ? t`Just created` : t`Just duplicated`}
          </span>
        )}
      </p>
    </div>
  );
}
