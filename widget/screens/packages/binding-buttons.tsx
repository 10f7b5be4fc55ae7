import type { ReactNode } from 'react';
import { classNames } from '../../kit/class-names';
import { actions } from '../account/card.css';
import * as styles from './dialogs.css';

interface BindingButtonsProps {
  label: string;
  amount: string;
  children: ReactNode;
}

/** Nobody may see the button that binds them without the amount that it binds them to. */
export function BindingButtons({ label, amount, children }: BindingButtonsProps): ReactNode {
  return (
    <div className={classNames(actions, styles.pinned)}>
      <p className={styles.binding}>
        <span>{label} </span>
        <span className={styles.amount}>{amount}</span>
      </p>
      {children}
    </div>
  );
}
