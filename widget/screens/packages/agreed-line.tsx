import { useLingui } from '@lingui/react/macro';
import { LockKeyhole } from 'lucide';
import type { ReactNode } from 'react';
import type { Line } from '../../../src/domain/design/lines';
import { useText } from '../../app/context';
import { classNames } from '../../kit/class-names';
import { Icon } from '../../kit/icon';
import * as styles from './agreed.css';

export function AgreedTag({ className }: { className?: string }): ReactNode {
  const { t } = useLingui();
  return (
    <span part="agreed-tag" className={classNames(styles.tag, className)}>
      <Icon shape={LockKeyhole} className={styles.tagIcon} />
      {t`Agreed`}
    </span>
  );
}

/** What a line holds, in its own words and with its count. */
export function useLineName(): (line: Line) => string {
  const { t } = useLingui();
  const text = useText();
  return ({ count, name, isDropped }) => {
    if (count === 0) return isDropped ? t`Left out` : t`Not ordered`;
    return `${count > 1 ? `${count} × ` : ''}${text(name) || t`Special solution`}`;
  };
}
