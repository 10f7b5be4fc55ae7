import { useLingui } from '@lingui/react/macro';
import { Columns2 } from 'lucide';
import type { ReactNode } from 'react';
import type { Picture } from '../../src/contract/values';
import { packageTotalOf, totalOf } from '../../src/designer/design/totals';
import { hasUnsavedChanges } from '../../src/designer/design/unsaved';
import type { Work } from '../../src/designer/state';
import { useDesigner, useDesignerState, useText } from '../app/context';
import { useFigures } from '../app/use-figures';
import { withPanelTexts } from '../app/with-panel-texts';
import { item } from '../kit/dropdown.css';
import { Icon } from '../kit/icon';
import * as styles from './package-list.css';

export default withPanelTexts(PackageList);

function PackageList({ work }: { work: Work }): ReactNode {
  const { t } = useLingui();
  const text = useText();
  const { choosing, prompts, router } = useDesigner();
  const { price } = useFigures(work.layout);
  const isCustom = hasUnsavedChanges(work);
  const own = useDesignerState().holdings?.packages.filter(({ custom, order }) => custom && !order);
  return (
    <>
      <li className={styles.compare}>
        <button
          type="button"
          className={item}
          onClick={() => prompts.$prompt.set({ name: 'compare' })}
        >
          <Icon shape={Columns2} />
          {t`Compare side by side`}
        </button>
      </li>
      {isCustom && (
        <Entry
          name={t`Custom`}
          description={t`Your own choices`}
          price={price(totalOf(work))}
          isCurrent
        />
      )}
      {work.layout.packages.map(({ code, name, description, image }) => (
        <Entry
          key={code}
          name={text(name)}
          description={text(description)}
          image={image}
          price={price(packageTotalOf(work, code))}
          isCurrent={!isCustom && !work.saved?.custom && code === work.design.package}
          onClick={() => prompts.beforePackageChange(() => choosing.choosePackage(code))}
        />
      ))}
      {own?.map(({ id, name, co_buyer }) => (
        <Entry
          key={id}
          name={name ?? ''}
          description={co_buyer ?? t`Your saved package`}
          isCurrent={!isCustom && id === work.saved?.id}
          onClick={() => prompts.beforePackageChange(() => void router.openSavedPackage(id))}
        />
      ))}
    </>
  );
}

interface EntryProps {
  name: string;
  description: string;
  image?: Picture | null;
  price?: string;
  isCurrent: boolean;
  onClick?: () => void;
}

function Entry({ name, description, image, price, isCurrent, onClick }: EntryProps): ReactNode {
  return (
    <li>
      <button type="button" className={item} aria-current={isCurrent} onClick={onClick}>
        {image && <img className={styles.picture} src={image.phone} alt="" />}
        <span className={styles.words}>
          <span className={styles.name}>{name} </span>
          <span className={styles.price}>{price} </span>
          {description && <span className={styles.description}>{description}</span>}
        </span>
      </button>
    </li>
  );
}
