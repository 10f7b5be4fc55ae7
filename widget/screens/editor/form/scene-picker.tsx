import { useLingui } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import { label as labelStyle } from '../../../kit/field.css';
import { option, radio } from '../../room/group-options.css';
import * as styles from './form.css';

/** `src/scenes/tools/demo-pictures.ts` bakes these. */
const PICTURES = import.meta.glob<string>('./rooms/*.webp', { eager: true, import: 'default' });

interface ScenePickerProps {
  label: string;
  /** Labels by code. */
  choices: Map<string, string>;
  picked: string;
  onPick: (code: string) => void;
  children?: ReactNode;
}

export function ScenePicker(props: ScenePickerProps): ReactNode {
  const { t } = useLingui();
  const name = useId();
  return (
    <fieldset className={styles.tickList}>
      <legend className={`${labelStyle} ${styles.legend}`}>{props.label}</legend>
      <div className={styles.scenes}>
        {[...props.choices, ['', t`No picture`] as const].map(([code, text]) => {
          const picture = PICTURES[`./rooms/${code}.webp`];
          return (
            <label key={code} className={option}>
              <input
                type="radio"
                className={radio}
                name={name}
                checked={code === props.picked}
                onChange={() => props.onPick(code)}
              />
              {picture ? (
                <img src={picture} alt="" className={styles.scene} />
              ) : (
                <span className={styles.scene} />
              )}
              {text}
            </label>
          );
        })}
      </div>
      {props.children}
    </fieldset>
  );
}
