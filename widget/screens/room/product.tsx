import { useLingui } from '@lingui/react/macro';
import { ChevronDown, ChevronUp, ExternalLink } from 'lucide';
import { Fragment, useState, type ReactNode } from 'react';
import type { MaterialView } from '../../../src/contract/start';
import { useText } from '../../app/context';
import { Button } from '../../kit/button';
import { button } from '../../kit/button.css';
import { Icon } from '../../kit/icon';
import { isPictured, Swatch } from '../../pictures/swatch';
import { muted } from '../../theme/base.css';
import * as styles from './details-panel.css';
import { OptionRadio, type OptionProps } from './option-radio';
import { Photos } from './photos';

/** `children` say what the price is made of. */
export function Product({ children, ...props }: OptionProps & { children: ReactNode }): ReactNode {
  const { material } = props;
  const { t } = useLingui();
  const text = useText();
  const [showsMore, setShowsMore] = useState(false);
  const description = text(material.description);
  const finishing = text(material.finishing);
  return (
    <div part="product" className={styles.product}>
      <label className={styles.label}>
        <OptionRadio {...props} />
        {isPictured(material) ? (
          <Swatch material={material} className={styles.swatch} isLarge />
        ) : (
          <span className={styles.mark} />
        )}
        <span className={styles.words}>
          <span className={styles.name}>{text(material.name)}</span>
          <span className={styles.price}>{props.price}</span>
          {props.unitPrice && <span className={muted}>{props.unitPrice}</span>}
          {children}
          {description && <span className={muted}>{description}</span>}
          {finishing && <span className={muted}>{t`Finishing: ${finishing}`}</span>}
        </span>
      </label>
      <div className={styles.more}>
        {material.photos && <Photos name={text(material.name)} photos={material.photos} />}
        <Button look="link" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
          {showsMore ? t`Show less` : t`Show more`}
          {showsMore ? <Icon shape={ChevronUp} /> : <Icon shape={ChevronDown} />}
        </Button>
        {showsMore && <Facts material={material} />}
      </div>
    </div>
  );
}

function Facts({ material }: { material: MaterialView }): ReactNode {
  const { t } = useLingui();
  const facts = [
    [t`Manufacturer`, material.manufacturer],
    [t`Product code`, material.productCode],
    [t`Material ID`, material.code],
    [t`Sample`, material.sampleAvailable && t`Available`],
  ].filter(([, value]) => value);
  return (
    <>
      <dl className={styles.facts}>
        {facts.map(([label, value], index) => (
          <Fragment key={index}>
            <dt className={muted}>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {material.url && (
        <a className={button.link} href={material.url} target="_blank" rel="noreferrer">
          {t`Manufacturer's website`}
          <Icon shape={ExternalLink} />
        </a>
      )}
    </>
  );
}
