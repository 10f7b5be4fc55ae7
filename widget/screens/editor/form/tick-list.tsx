import type { ReactNode } from 'react';
import { label as labelStyle } from '../../../kit/field.css';
import { checkbox, checkLabel } from '../../account/form/form.css';
import * as styles from './form.css';

interface TickListProps {
  label: string;
  /** Labels by code. */
  choices: Map<string, string>;
  ticked: string[];
  onToggle: (code: string, isOn: boolean) => void;
  children?: ReactNode;
}

export function TickList({ label, choices, ticked, onToggle, children }: TickListProps): ReactNode {
  return (
    <fieldset className={styles.tickList}>
      <legend className={`${labelStyle} ${styles.legend}`}>{label}</legend>
      <div className={styles.ticks}>
        {[...choices].map(([code, text]) => (
          <label key={code} className={checkLabel}>
            <input
              type="checkbox"
              className={checkbox}
              checked={ticked.includes(code)}
              onChange={({ target }) => onToggle(code, target.checked)}
            />
            {text}
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}
