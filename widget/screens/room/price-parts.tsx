import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { priceParts } from '../../../src/designer/design/price-parts';
import type { PricedOption } from '../../../src/designer/design/room-groups';
import type { Work } from '../../../src/designer/state';
import { byCode } from '../../../src/domain/by-code';
import type { SlotAddress } from '../../../src/domain/design/design';
import { formatDifference, sumCents } from '../../../src/domain/money';
import { useText } from '../../app/context';
import { figures } from '../../theme/base.css';
import * as styles from './details-panel.css';

interface PricePartsProps {
  work: Work;
  slot: SlotAddress;
  option: PricedOption;
}

/** Nothing for an option whose price is its own line and no more. */
export function PriceParts({ work, slot, option }: PricePartsProps): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { groups, materials } = work.layout;
  const parts = priceParts(work, {
    room: slot.room,
    group: slot.group,
    material: option.material.code,
  });
  if (parts.length === 0) return null;
  const own = option.cents - sumCents(parts.map(({ cents }) => cents));
  const rows = [
    {
      name: t`This material`,
      price: option.onRequest ? t`Price on request` : formatDifference(own),
    },
    ...parts.map(({ group, material, count, cents }) => ({
      name: `${text(byCode(groups, group).name)}: ${count ? text(byCode(materials, material).name) : t`None`}`,
      price: formatDifference(cents),
    })),
  ];
  return rows.map(({ name, price }, index) => (
    <span key={index} part="price-part" className={styles.pricePart}>
      <span>{`${name} `}</span>
      <span className={figures}>{price}</span>
    </span>
  ));
}
