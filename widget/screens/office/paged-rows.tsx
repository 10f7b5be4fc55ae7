import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactNode } from 'react';
import type { Listed } from '../../../src/designer/office/paged-list';
import { ActionButton } from './action-button';
import * as styles from './page.css';

export function PagedRows<Item extends { id: number }>(props: {
  listed: Listed<Item>;
  loadOlder: () => Promise<void>;
  /** Gives an `li`. */
  row: (item: Item) => ReactNode;
}): ReactNode {
  const { listed, loadOlder, row } = props;
  const { t } = useLingui();
  return (
    <>
      <ul className={styles.rows}>
        {listed.items.map((item) => (
          <Fragment key={item.id}>{row(item)}</Fragment>
        ))}
      </ul>
      {listed.next !== null && (
        <ActionButton className={styles.start} act={loadOlder}>
          {t`Show older`}
        </ActionButton>
      )}
    </>
  );
}
