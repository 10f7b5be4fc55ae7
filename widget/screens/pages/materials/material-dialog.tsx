import { useLingui } from '@lingui/react/macro';
import { ExternalLink } from 'lucide';
import type { ReactNode } from 'react';
import type { ListedMaterial } from '../../../../src/contract/materials';
import { formatDecimal, formatEuros } from '../../../../src/domain/money';
import { useText } from '../../../app/context';
import { Extra } from '../../../app/extra';
import { lazyView } from '../../../app/lazy-view';
import { button } from '../../../kit/button.css';
import { Dialog } from '../../../kit/dialog';
import { Icon } from '../../../kit/icon';
import { muted } from '../../../theme/base.css';
import { MaterialSwatch, UnitPrice } from './material-card';
import * as styles from './material.css';

const Gallery = lazyView(() => import('../../../pictures/gallery'));

export function MaterialDialog({
  material,
  onClose,
}: {
  material: ListedMaterial;
  onClose: () => void;
}): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { unit_price, install_price, vat } = material;
  const name = text(material.desc_short);
  const description = text(material.desc_long);
  const facts = [
    [t`Manufacturer`, material.manufacturer],
    [t`Product type`, material.product_type],
    [t`Finishing`, text(material.product_finishing)],
    [t`Product code`, material.producer_product_id],
    [t`Material ID`, material.material_id],
    [t`Sample`, material.is_sample_available && t`Available`],
    [t`Seller`, material.seller],
    [t`Material, without VAT`, unit_price && formatEuros(unit_price)],
    [t`Installation, without VAT`, install_price && formatEuros(install_price)],
    [t`VAT`, vat && vat !== '0' && `${formatDecimal(vat)}%`],
  ].filter(([, value]) => value);
  const picture = <MaterialSwatch material={material} className={styles.picture} isLarge />;
  return (
    <Dialog title={name} size="reading" onClose={onClose}>
      {/* It may scroll, and holds nothing else that the keyboard could reach. */}
      <div role="group" aria-label={name} tabIndex={0} className={styles.details}>
        {material.photos.length > 0 ? (
          <Extra fallback={picture}>
            <Gallery name={name} photos={material.photos} />
          </Extra>
        ) : (
          picture
        )}
        <UnitPrice material={material} className={styles.largePrice} />
        {description && <p className={styles.description}>{description}</p>}
        <dl className={styles.facts}>
          {facts.map(([label, value], index) => (
            <div key={index} className={styles.fact}>
              <dt className={muted}>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {material.url && (
          <a className={button.link} href={material.url} target="_blank" rel="noreferrer">
            {t`Manufacturer's website`}
            <Icon shape={ExternalLink} />
          </a>
        )}
      </div>
    </Dialog>
  );
}
