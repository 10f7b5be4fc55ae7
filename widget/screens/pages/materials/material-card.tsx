import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { ListedMaterial } from '../../../../src/contract/materials';
import { formatCents } from '../../../../src/domain/money';
import { useIsPhone, useText } from '../../../app/context';
import { useUnitName } from '../../../app/use-figures';
import { Swatch } from '../../../pictures/swatch';
import { muted } from '../../../theme/base.css';
import * as styles from './material.css';

export function MaterialCard({
  material,
  onOpen,
}: {
  material: ListedMaterial;
  onOpen: () => void;
}): ReactNode {
  const text = useText();
  const { manufacturer, product_type, seller } = material;
  return (
    <li>
      <button
        type="button"
        part="material"
        className={styles.card}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <MaterialSwatch material={material} className={styles.thumbnail} isLarge={!useIsPhone()} />
        <span className={styles.name}>{text(material.desc_short)} </span>
        <span className={styles.maker}>{manufacturer} </span>
        <span className={muted}>{product_type} </span>
        <UnitPrice material={material} className={styles.price} />
        {seller && <span className={styles.seller}>{seller}</span>}
      </button>
    </li>
  );
}

export function MaterialSwatch(props: {
  material: ListedMaterial;
  className: string;
  isLarge: boolean;
}): ReactNode {
  const { color, photos, url_sup: phone, url_pip: desktop } = props.material;
  return (
    <Swatch
      {...props}
      material={{ color, photos, swatch: phone && desktop ? { phone, desktop } : null }}
    />
  );
}

export function UnitPrice({
  material,
  className,
}: {
  material: ListedMaterial;
  className: string;
}): ReactNode {
  const { t } = useLingui();
  const unitName = useUnitName();
  // The seller comes with the prices, for those who may see them.
  if (material.on_request && material.seller !== undefined)
    return (
      <span className={className}>
        <span className={styles.onRequest}>{t`Price on request`}</span>{' '}
      </span>
    );
  if (material.price_cents === undefined) return null;
  return (
    <span part="material-price" className={className}>
      {formatCents(material.price_cents)}{' '}
      <span className={styles.unit}>/ {unitName(material.unit.label)} </span>
    </span>
  );
}
